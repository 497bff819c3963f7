"""This game's fights."""

from rules.core import declared
from rules.core.fights.actions import Action
from rules.core.fights.combat import Combat
from rules.three_d6 import t, terms
from rules.three_d6.play.actions import attacks, care, hazards, tests, turns
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.order import Order
from rules.three_d6.play.parts import PARTS
from rules.three_d6.play.tactics import TACTICS
from rules.three_d6.reference.order import KIND
from rules.three_d6.reference.shared import FULL_EP, stat_input

COMBAT = Combat(
    "three_d6",
    Fighter,
    Order,
    actions=declared(Action, attacks, turns, tests, hazards, care),
    tactics=TACTICS,
    guide=t(
        "The highest Physical acts first, and each character has two actions. Tap Attack, pick a target, then Roll "
        "and Apply. The same panel can spend the other action, or have the target defend out of turn. Stances, "
        "injuries, Help, Hinder and broken weapons are counted for you. Tap a name for everything else. Damage per "
        "turn is taken by itself, until the character is treated."
    ),
    rule="combat#order",
    joining=[stat_input("physical", terms.PHYSICAL), FULL_EP, KIND],
    scene=turns.SCENE,
    parts=PARTS,
)
