"""This game's fights."""

from rules.bulletproof import t
from rules.bulletproof.play.actions import attacks, care, holds, turns
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.order import INITIATIVE, Order
from rules.bulletproof.play.parts import PARTS
from rules.bulletproof.play.tactics import TACTICS
from rules.bulletproof.reference.shared import ENDURANCE, rank_input
from rules.core import declared
from rules.core.fights.actions import Action, Other
from rules.core.fights.combat import Combat

COMBAT = Combat(
    "bulletproof",
    Fighter,
    Order,
    actions=declared(Action, attacks, holds, care, turns),
    tactics=TACTICS,
    guide=t(
        "Add characters in the order they noticed the fight, or roll initiative. On a turn, tap Attack, pick a "
        "target, then Roll and Apply. Once the attack hits, you can still pick a block or a dodge, which costs the "
        "target their next turn. Tap a name for everything else. After an extreme block or dodge, the list shows "
        "the new order at once; it takes effect next round."
    ),
    rule="order-of-play#turns",
    joining=[
        ENDURANCE,
        INITIATIVE.field,
        Other("after", t("Or acts just after")),
        rank_input("perception", t("Perception, for ties")),
    ],
    initiative=INITIATIVE,
    parts=PARTS,
)
