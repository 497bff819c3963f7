"""A whole ranged attack."""

from typing import Any

from rules.core import Choice, Flag, Values, Working, calculator, record
from rules.shadowrun import defence, t
from rules.shadowrun.ranged import Shot
from rules.shadowrun.reference import exchange, outcome, soaking
from rules.shadowrun.reference.defence import situations_input
from rules.shadowrun.reference.ranged import MODIFIERS, RECOIL_IF_ASKED, SHOOTER, SHOT_INPUTS, check_shot, note_shot
from rules.shadowrun.reference.recoil import BURST, SPREAD
from rules.shadowrun.reference.shared import ATTACK_POOL, DEFENCE_POOL, RULESET

_COVER = Choice(
    "cover",
    t("Target's cover"),
    {"none": t.context("cover", "None"), "partial_cover": t("Partial"), "good_cover": t.context("cover", "Good")},
    default="none",
)


@calculator(
    "attack",
    t("Ranged attack"),
    rule="ranged#attack",
    inputs=[
        ATTACK_POOL,
        DEFENCE_POOL,
        soaking.BASE,
        soaking.AP,
        exchange.TARGET_BODY,
        soaking.ARMOUR,
        BURST,
        SPREAD,
        _COVER,
        RECOIL_IF_ASKED,
        *SHOT_INPUTS,
        RULESET,
        *exchange.RARE_INPUTS,
        Flag(
            "full_defence",
            t("Full defence: the defence pool holds a skill"),
            rare=True,
            when=("ruleset", ("sheet",)),
        ),
        SHOOTER,
        situations_input("defender_situations", *defence.RANGED_ONLY),
        *exchange.ROLLS,
    ],
    outputs=exchange.OUTPUTS,
    example={"attack_pool": 11, "defence_pool": 4, "base": 5, "ap": -1, "body": 4, "armour": 8, "recoil": "first_shot"},
)
def ranged_attack(work: Working, **inputs: Any) -> Values:
    shot = record(Shot, inputs)
    check_shot(shot, inputs["ruleset"])
    played = exchange.play(work, inputs)
    exchange.explain_attacker(work, inputs, played.setup, MODIFIERS)
    note_shot(work, shot, played.setup.attack_modifiers)
    exchange.explain_defender(work, inputs, played.setup, ranged=True)
    return outcome.tell(work, inputs["armour"], played, "full-burst" if shot.burst == "full" else None)
