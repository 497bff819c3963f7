"""This game's fights."""

from dataclasses import replace

from rules.core import declared
from rules.core.fights.actions import Action
from rules.core.fights.combat import Combat
from rules.shadowrun import t
from rules.shadowrun.play.actions import attacks, care, edge, hazards, holds, tests, turns, weapons
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.order import INITIATIVE, Order
from rules.shadowrun.play.parts import PARTS
from rules.shadowrun.play.sheet import EDGE, PASSES
from rules.shadowrun.play.states import LIGHT
from rules.shadowrun.play.tactics import TACTICS
from rules.shadowrun.reference.shared import BODY, WILLPOWER

COMBAT = Combat(
    "shadowrun",
    Fighter,
    Order,
    actions=declared(Action, attacks, holds, turns, weapons, edge, hazards, care, tests),
    tactics=TACTICS,
    guide=t(
        "Add the combatants, then roll or type Initiative at each Combat Turn. Wounds, recoil, bullets, cover and "
        "Edge are counted for you, and Edge is offered again once the dice are on the table. Magic, the Matrix and "
        "first aid are not covered: use Improvise."
    ),
    rule="actions#order",
    joining=[INITIATIVE.field, PASSES, BODY, WILLPOWER, replace(EDGE, rare=True)],
    initiative=INITIATIVE,
    scene=[LIGHT],
    parts=PARTS,
)
