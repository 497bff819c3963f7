"""This game's fights."""

from rules.core import Choice, Flag, declared
from rules.core.fights.actions import Action
from rules.core.fights.combat import Combat
from rules.vitality import t, terms
from rules.vitality.play.actions import attacks, care, hazards, tests, turns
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
    actions=declared(Action, attacks, tests, hazards, care, turns),
    tactics=TACTICS,
    guide=t(
        "The highest initiative goes first; our source does not say how to get that number, so type it. Tap Attack, "
        "pick a target, then Roll and Apply: defences, cover, armour wear and wounds are counted for you. Unless you "
        "choose otherwise, the target defends only with an action that does not cost them their attack. Tap a name "
        "for everything else: a test, a fall, cover, a bonus, healing, or the free attack after a critical block."
    ),
    rule="attack#defence",
    joining=[VITALITY, ARMOUR, INITIATIVE.field, POINTS_PER_LEVEL, zones_input(), Flag("minion", terms.MINION)],
    initiative=INITIATIVE,
    scene=[Choice("light", t("Light"), {"normal": t("Enough to see by"), "dark": t("Darkness")}, default="normal")],
    parts=PARTS | {"test": tests.opposed.parts},
)
