"""This game's fights."""

from rules.bulletproof import t
from rules.bulletproof.play.actions import (
    ailments,
    alone,
    attacks,
    care,
    hazards,
    holds,
    manoeuvres,
    moves,
    plot,
    teamwork,
    tests,
    throws,
    turns,
)
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.order import INITIATIVE, Order
from rules.bulletproof.play.parts import PARTS
from rules.bulletproof.play.states import LIGHT
from rules.bulletproof.play.tactics import TACTICS
from rules.bulletproof.reference.shared import ENDURANCE, rank_input
from rules.core import declared
from rules.core.fights.actions import Action, Other
from rules.core.fights.combat import Combat

COMBAT = Combat(
    "bulletproof",
    Fighter,
    Order,
    actions=declared(
        Action, attacks, alone, throws, manoeuvres, teamwork, holds, turns, moves, plot, hazards, ailments, care, tests
    ),
    tactics=TACTICS,
    guide=t(
        "Add characters in the order they noticed the fight, or roll initiative. On a turn, pick an action and its "
        "targets, then Roll and Apply. Once an attack hits, its target may still block or dodge, at the price of "
        "their next turn. States such as Held or In cover change the rolls by themselves. Fire, poison and lack of "
        "air come back when the environment acts, until you end them."
    ),
    rule="order-of-play#turns",
    joining=[
        ENDURANCE,
        INITIATIVE.field,
        Other("after", t("Or acts just after")),
        rank_input("perception", t("Perception, for ties")),
    ],
    initiative=INITIATIVE,
    scene=[LIGHT],
    parts=PARTS,
)
