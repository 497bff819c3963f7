"""The ranged modifiers, and the pool that they build."""

from dataclasses import replace

from rules.core import (
    Choice,
    Choices,
    Flag,
    InputError,
    Mean,
    Output,
    Roll,
    Signed,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    in_records,
)
from rules.shadowrun import condition, pools, ranged, recoil, t, terms
from rules.shadowrun.reference.recoil import BURST, COMPENSATION, HEAVY, check_shots
from rules.shadowrun.reference.rolling import Entry, Modifiers, describe, finish_pool, headed, read_roll
from rules.shadowrun.reference.shared import (
    ATTACK_DICE,
    ATTACK_ROLL,
    HITS_ROLLED,
    MEAN_HITS,
    OTHER,
    RULESET,
    SKILL_NAME,
    WITHOUT_SKILL,
    WOUND_PENALTY,
    page,
    rating_input,
)
from rules.shadowrun.reference.sight import RANGE, VISIBILITY, VISION
from rules.shadowrun.rulesets import Ruleset

SEE_TABLE = t("see the table")
WOUNDS = Entry(t("Wounds"), t("−1 per {n} boxes", n=condition.BOXES_PER_PENALTY))
CALLED = Entry(terms.CALLED_SHOT, t("varies (p. 160)"))
POOR_SIGHT = Entry(t("Poor visibility"), SEE_TABLE)
OFF_HAND = t("Off hand")
MODIFIER_OR_CALLED_SHOT = Whole("modifier", OTHER, -30, 30, default=0, rare=True, hint=t("Such as a Called Shot"))
_GYRO = t("Gyro mount")
_AGILITY = t("Agility")


def _fixed(key: str, label: Text, ruling: str | None = None) -> dict[str, Entry]:
    return {key: Entry(label, Signed(ranged.SITUATIONS[key]), ruling)}


MODIFIERS = Modifiers(
    "ranged_modifiers",
    "ranged#modifiers",
    {
        "aim": Entry(terms.TAKE_AIM, t("{n:+} per action", n=ranged.PER_AIM)),
        **_fixed("smartgun", t("Smartgun")),
        **_fixed("laser_sight", t("Laser sight, without smartgun")),
        **_fixed("point_blank", t("Point blank")),
        "tracers": Entry(t("Tracers, by burst"), t("{short:+}, {long:+} or {full:+}", **recoil.TRACERS)),
        **_fixed("running", t("Shooter running")),
        **_fixed("moving_vehicle", t("From a moving vehicle")),
        **_fixed("from_cover", t("From behind cover")),
        **_fixed("in_melee", t("Shooter in melee")),
        **_fixed("off_hand", OFF_HAND),
        **_fixed("blind_fire", t("Blind fire"), "blind-fire"),
        "split": Entry(t("Two guns"), t("split the pool"), "split-pool"),
        "extra_targets": Entry(
            t("Further targets this phase"), t.context("per target", "{n:+} each", n=ranged.PER_EXTRA_TARGET)
        ),
        "range": Entry(RANGE.label, SEE_TABLE),
        "magnification": Entry(t("Image magnification"), t("cancels range")),
        "visibility": POOR_SIGHT,
        "recoil": Entry(t("Recoil: bullets after the first"), t("−1 each"), "recoil"),
        "compensation": Entry(COMPENSATION, t("offsets recoil")),
        "gyro": Entry(_GYRO, t("offsets recoil or movement"), "gyro"),
        "heavy": Entry(HEAVY, t("recoil left × {n}", n=recoil.HEAVY_FACTOR)),
        "wounds": WOUNDS,
        "called_shot": CALLED,
    },
)
ranged_modifiers = MODIFIERS.as_table(t("Ranged attack modifiers"), [page(150)])

_EARLIER = {
    "first_shot": t("First shot"),
    "after_single": t("After one bullet"),
    "after_short": t("After a short burst"),
    "after_long": t("After a long burst"),
}
_COUNTED = ("recoil", tuple(_EARLIER))
SHOOTER = Choices(
    "situations",
    t("The shooter"),
    MODIFIERS.options(*ranged.SITUATIONS, "tracers", "magnification")
    | {"two_weapons": MODIFIERS.options("split")["split"]},
    rare=True,
)
SHOT_INPUTS = (
    Whole("compensation", COMPENSATION, 0, 20, default=0, rare=True, when=_COUNTED),
    Flag("heavy", HEAVY, rare=True, when=_COUNTED),
    RANGE,
    VISIBILITY,
    VISION,
    Whole("aim", t("Take Aim actions"), 0, 10, default=0, rare=True),
    WOUND_PENALTY,
    Whole("extra_targets", t("Further targets"), 0, 10, default=0, rare=True),
    Whole("gyro", _GYRO, 0, 20, default=0, rare=True),
    MODIFIER_OR_CALLED_SHOT,
)
RECOIL_IF_ASKED = Choice("recoil", terms.RECOIL, _EARLIER, blank=t("Already in the pool"), rare=True)


def explain_shot(work: Working, dice: int, shot: ranged.Shot, ruleset: Ruleset) -> int:
    """The modifiers of a shot, as terms of `attack_dice`. Gives the pool that they leave, which may be negative."""
    check_shots(*shot.fired, ruleset, "recoil")
    if "point_blank" in shot.situations and shot.range != "short":
        raise InputError("not_allowed", t("A point-blank shot is at short range."), "range")
    if shot.range != "short":
        work.highlight("ranges", shot.range)
    if shot.visibility:
        work.highlight("visibility", shot.visibility)
    if shot.burst != "none":
        work.highlight("bursts", shot.burst)
    return dice + MODIFIERS.explain(work, "attack_dice", ranged.modifiers(dice, shot))


@calculator(
    "ranged_pool",
    t("Build a ranged pool"),
    rule="ranged#modifiers",
    inputs=[
        rating_input("agility", _AGILITY, 1),
        rating_input("skill", SKILL_NAME),
        BURST,
        Choice("recoil", terms.RECOIL, _EARLIER, default="first_shot"),
        *(replace(field, rare=field.name not in ("compensation", "range")) for field in SHOT_INPUTS),
        SHOOTER,
        RULESET,
        ATTACK_ROLL,
    ],
    outputs=[
        Output("attack_dice", ATTACK_DICE, main=True),
        Output("mean_hits", MEAN_HITS, main=True),
        HITS_ROLLED,
    ],
    example={
        "agility": 5,
        "skill": 4,
        "burst": "short",
        "compensation": 1,
        "range": "medium",
    },
)
@in_records(shot=ranged.Shot)
def ranged_pool(
    work: Working, agility: int, skill: int, shot: ranged.Shot, ruleset: Ruleset, attack_roll: Roll
) -> Values:
    trained = skill or pools.DEFAULTING
    work.add("attack_dice", agility, _AGILITY)
    if skill:
        work.add("attack_dice", skill, SKILL_NAME)
    else:
        work.add("attack_dice", trained, WITHOUT_SKILL, "tests#defaulting")
    pool = finish_pool(work, "attack_dice", explain_shot(work, agility + trained, shot, ruleset), 0, skill, ruleset)
    values: Values = {"attack_dice": pool.dice, "mean_hits": Mean(pools.mean_hits(pool))}
    if result := read_roll(attack_roll, pool):
        work.rolled(headed(t("Attack"), describe(result)))
        values["hits"] = result.hits
    return values
