"""The melee modifiers, and a whole melee attack."""

from dataclasses import replace
from typing import Any

from rules.core import Choices, Flag, Signed, Values, Whole, Working, calculator
from rules.shadowrun import defence, melee, t, terms
from rules.shadowrun.reference import exchange, outcome, soaking
from rules.shadowrun.reference.defence import situations_input
from rules.shadowrun.reference.ranged import CALLED, MODIFIER_OR_CALLED_SHOT, OFF_HAND, POOR_SIGHT, WOUNDS
from rules.shadowrun.reference.rolling import Entry, Modifiers
from rules.shadowrun.reference.shared import (
    ATTACK_POOL,
    DEFENCE_POOL,
    IMPACT,
    RULESET,
    WOUND_PENALTY,
    page,
)
from rules.shadowrun.reference.sight import VISIBILITY, VISION

_FRIENDS = t("Friends in the melee")
_SITUATIONS = {
    "charging": t("Charging"),
    "better_position": t("Better position"),
    "opponent_prone": t("Opponent prone"),
    "touch_only": t("Only trying to touch"),
    "off_hand": OFF_HAND,
}

MODIFIERS = Modifiers(
    "melee_modifiers",
    "melee#modifiers",
    {
        "friends": Entry(_FRIENDS, t("{n:+} each, up to {most:+}", n=melee.PER_FRIEND, most=melee.MOST_FROM_FRIENDS)),
        "reach": Entry(t("Difference in Reach"), t("{n:+} per point", n=melee.PER_REACH)),
        **{key: Entry(label, Signed(melee.SITUATIONS[key])) for key, label in _SITUATIONS.items()},
        "receiving_charge": Entry(t("Receiving a charge"), t("{n:+} to defend", n=melee.RECEIVING_CHARGE), "charge"),
        "split": Entry(t("Several targets"), t("split the pool"), "split-pool"),
        "visibility": POOR_SIGHT,
        "wounds": WOUNDS,
        "called_shot": CALLED,
    },
)
melee_modifiers = MODIFIERS.as_table(t("Melee modifiers"), [page(159)])
_ATTACKER = MODIFIERS.options(*melee.SITUATIONS) | {
    "opponent_prone": t(
        "Opponent prone ({attack:+}, and {defence:+} to their defence)",
        attack=melee.SITUATIONS["opponent_prone"],
        defence=defence.ALWAYS["prone"],
    )
}


REACH = Whole("reach", terms.REACH, -10, 10, default=0, hint=t("Type your Reach minus your opponent's"))
BLOW_INPUTS = (
    Whole("defender_reach", t("Defender's Reach, if not taken off already"), 0, 10, default=0, rare=True),
    Flag("reach_hinders", t("Reach takes dice from the other side"), rare=True),
    Whole("friends", _FRIENDS, 0, 20, default=0, rare=True),
    WOUND_PENALTY,
    MODIFIER_OR_CALLED_SHOT,
    VISIBILITY,
    VISION,
)
STRIKER = Choices("situations", t("The attacker"), _ATTACKER, rare=True)
STRUCK = situations_input("defender_situations", *defence.MELEE_ONLY)


@calculator(
    "melee",
    t("Melee attack"),
    rule="melee#attack",
    inputs=[
        ATTACK_POOL,
        DEFENCE_POOL,
        soaking.BASE,
        soaking.AP,
        exchange.TARGET_BODY,
        replace(soaking.ARMOUR, label=IMPACT.label, hint=t("Type 6, or 8/6")),
        REACH,
        RULESET,
        *BLOW_INPUTS,
        Whole("targets", t("Targets"), 1, 10, default=1, rare=True),
        *exchange.RARE_INPUTS,
        exchange.ALONE,
        STRIKER,
        STRUCK,
        *exchange.ROLLS,
    ],
    outputs=(*exchange.OUTPUTS, *exchange.ALONE_OUTPUTS),
    example={"attack_pool": 10, "defence_pool": 7, "base": 6, "ap": -1, "body": 4, "armour": 4, "reach": 1},
)
def melee_attack(work: Working, **inputs: Any) -> Values:
    setup = exchange.set_up(inputs, work)
    exchange.explain_attacker(work, inputs, setup, MODIFIERS)
    return outcome.tell(work, inputs, setup)
