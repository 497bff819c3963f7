"""This game's fights."""

from rules.brp import injury, t, terms
from rules.brp.play.actions import attacks, care, diseases, hazards, tests, turns
from rules.brp.play.fighter import Fighter
from rules.brp.play.order import Order
from rules.brp.play.parts import PARTS
from rules.brp.play.states import LIGHT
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
    # A calculator's page takes its parts from the first action that uses it.
    actions=declared(Action, tests, attacks, turns, care, hazards, diseases),
    tactics=TACTICS,
    guide=t(
        "Fighters act from the highest DEX rank to the lowest. Moving, or drawing or stowing a weapon, lowers the "
        "rank for the round: end the turn, and it comes back at the new rank. The target of an attack parries or "
        "dodges, whichever they do better. A blow puts both sides in melee. Cover, an ambush and darkness count by "
        "themselves once they are set. At {unconscious} hit points (HP) or fewer "
        "fighters are unconscious, and lose their turn. At {dying} or fewer when the round ends, they are dead.",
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
    scene=[LIGHT],
    parts=PARTS,
)
