"""A whole ranged attack, on one target or as a blast."""

from dataclasses import replace
from typing import Any

from rules.core import LENGTH, Choice, Flag, Measure, Values, Whole, Working, calculator, metres, record
from rules.shadowrun import attacks, defence, t
from rules.shadowrun.ranged import Shot
from rules.shadowrun.reference import exchange, outcome, ranged, soaking
from rules.shadowrun.reference.defence import situations_input
from rules.shadowrun.reference.ranged import MODIFIERS, RECOIL_IF_ASKED, SHOOTER, SHOT_INPUTS, check_shot, note_shot
from rules.shadowrun.reference.recoil import BURST, SPREAD
from rules.shadowrun.reference.shared import ATTACK_POOL, DEFENCE_POOL, RULESET, WOUND_PENALTY
from rules.shadowrun.reference.sight import RANGE, VISIBILITY, VISION

FALLOFF = Whole("falloff", t("DV lost per metre"), 0, 20, default=0, hint=t("Type 2 for a code such as 10P (-2/m)"))
_FULL_DEFENCE = Flag(
    "full_defence", t("Full defence: the defence pool holds a skill"), rare=True, when=("ruleset", ("sheet",))
)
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
        ranged.EARLIER_BULLETS,
        RULESET,
        *exchange.RARE_INPUTS,
        _FULL_DEFENCE,
        exchange.ALONE,
        SHOOTER,
        situations_input("defender_situations", *defence.RANGED_ONLY),
        *exchange.ROLLS,
    ],
    outputs=(*exchange.OUTPUTS, *exchange.ALONE_OUTPUTS),
    example={"attack_pool": 11, "defence_pool": 4, "base": 5, "ap": -1, "body": 4, "armour": 8, "recoil": "first_shot"},
)
def ranged_attack(work: Working, **inputs: Any) -> Values:
    shot = record(Shot, inputs)
    check_shot(shot, inputs["ruleset"])
    setup = exchange.set_up(inputs, work)
    exchange.explain_attacker(work, inputs, setup, MODIFIERS)
    note_shot(work, shot, setup.attack_modifiers)
    return outcome.tell(work, inputs, setup, "full-burst" if shot.burst == "full" else None)


@calculator(
    "blast",
    t("Grenade or missile"),
    rule="ranged#blast",
    inputs=[
        ATTACK_POOL,
        DEFENCE_POOL,
        soaking.BASE,
        soaking.AP,
        FALLOFF,
        Measure("distance", t("Distance from the blast"), LENGTH, default="0 m", maximum=100_000),
        exchange.TARGET_BODY,
        soaking.ARMOUR,
        replace(_COVER, rare=True),
        RULESET,
        RANGE,
        VISIBILITY,
        VISION,
        ranged.AIM,
        WOUND_PENALTY,
        ranged.GYRO,
        ranged.MODIFIER_OR_CALLED_SHOT,
        *exchange.RARE_INPUTS,
        _FULL_DEFENCE,
        replace(SHOOTER, label=t("The attacker")),
        situations_input("defender_situations", "running", "in_melee"),
        *exchange.ROLLS,
    ],
    outputs=exchange.OUTPUTS,
    example={
        "attack_pool": 8,
        "defence_pool": 4,
        "base": 10,
        "ap": -2,
        "falloff": 2,
        "distance": "2 m",
        "body": 4,
        "armour": "8/6",
    },
)
def blast(work: Working, **inputs: Any) -> Values:
    check_shot(record(Shot, inputs), inputs["ruleset"])
    setup = exchange.set_up(inputs, work)
    exchange.explain_attacker(work, inputs, setup, MODIFIERS)
    if lost := attacks.spent_by_distance(inputs["falloff"], inputs["distance"]):
        text = t("At {distance}, the blast has lost {n} of its DV.", distance=metres(inputs["distance"]), n=lost)
        work.say(text, ruling="blast")
    return outcome.tell(work, inputs, setup)
