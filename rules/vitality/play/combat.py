"""This game's fights."""

from rules.core import Flag, declared
from rules.core.fights.actions import Action
from rules.core.fights.combat import Combat
from rules.vitality import t, terms
from rules.vitality.play.actions import attacks, care, turns
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.order import INITIATIVE, Order
from rules.vitality.play.parts import PARTS
from rules.vitality.play.sheet import VITALITY
from rules.vitality.play.tactics import TACTICS
from rules.vitality.reference.shared import ARMOUR, POINTS_PER_LEVEL, zones_input

COMBAT = Combat(
    "vitality",
    Fighter,
    Order,
    actions=declared(Action, attacks, care, turns),
    tactics=TACTICS,
    guide=t(
        "The highest initiative goes first; our source does not say how to get that number, so type it. Tap Attack, "
        "pick a target, then Roll and Apply: defences, armour wear and wounds are counted for you. Unless you choose "
        "otherwise, the target defends only with an action that does not cost them their attack. Tap a name to hurt or "
        "heal that character, or to make their free attack after a critical block. Armour reduces Damage, but not a "
        "Direct loss such as a fall."
    ),
    rule="attack#defence",
    joining=[VITALITY, ARMOUR, INITIATIVE.field, POINTS_PER_LEVEL, zones_input(), Flag("minion", terms.MINION)],
    initiative=INITIATIVE,
    parts=PARTS,
)
