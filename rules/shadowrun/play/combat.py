"""This game's fights."""

from dataclasses import replace

from rules.core import declared
from rules.core.fights.actions import Action
from rules.core.fights.combat import Combat
from rules.shadowrun import t
from rules.shadowrun.play.actions import attacks, care, turns
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.order import INITIATIVE, Order
from rules.shadowrun.play.parts import PARTS
from rules.shadowrun.play.sheet import EDGE, PASSES
from rules.shadowrun.play.tactics import TACTICS
from rules.shadowrun.reference.shared import BODY, WILLPOWER

COMBAT = Combat(
    "shadowrun",
    Fighter,
    Order,
    actions=declared(Action, attacks, care, turns),
    tactics=TACTICS,
    guide=t(
        "Add the combatants, then roll or type Initiative, and do so again at each Combat Turn. In a character's "
        "phase, tap Attack, pick a target, then Roll and Apply. The tracker counts wounds, recoil, earlier defences "
        "and Edge, and applies damage, knockdown, shocks and death. Tap a name to mark any of these by hand."
    ),
    rule="actions#order",
    joining=[INITIATIVE.field, PASSES, BODY, WILLPOWER, replace(EDGE, rare=True)],
    initiative=INITIATIVE,
    parts=PARTS,
)
