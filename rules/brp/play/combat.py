"""This game's fights."""

from rules.brp import injury, t, terms
from rules.brp.play.actions import attacks, care, hazards, turns
from rules.brp.play.fighter import Fighter
from rules.brp.play.order import Order
from rules.brp.play.parts import PARTS
from rules.brp.play.tactics import TACTICS
from rules.brp.reference.order import WEAPON_LENGTH, WEAPON_SKILL
from rules.brp.reference.shared import HIGHEST_HIT_POINTS, characteristic
from rules.core import Whole, declared
from rules.core.fights.actions import Action
from rules.core.fights.combat import Combat

COMBAT = Combat(
    "brp",
    Fighter,
    Order,
    actions=declared(Action, attacks, care, hazards, turns),
    tactics=TACTICS,
    guide=t(
        "Fighters act from the highest DEX rank to the lowest. Moving, or drawing or stowing a weapon, lowers the "
        "rank for the round. To attack, tap Attack, pick a target, then Roll and Apply. The target parries or dodges, "
        "whichever they do better. Tap a name to wound or heal that fighter. At {unconscious} hit points (HP) or fewer "
        "they are unconscious, and lose their turn. At {dying} or fewer when the round ends, they are dead.",
        unconscious=injury.UNCONSCIOUS_AT,
        dying=injury.DYING_AT,
    ),
    rule="combat#order",
    joining=[
        characteristic("dex", terms.DEX),
        Whole("hit_points", terms.HIT_POINTS, 1, HIGHEST_HIT_POINTS, default=10),
        WEAPON_LENGTH,
        WEAPON_SKILL,
    ],
    parts=PARTS,
)
