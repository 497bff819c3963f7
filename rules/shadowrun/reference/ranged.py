"""The ranged modifiers, and the pool that they build."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core import (
    OURS,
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
from rules.shadowrun import monitor, pools, ranged, recoil, sight, t, terms
from rules.shadowrun.pools import Modifier
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.recoil import (
    BURST,
    COMPENSATION,
    HEAVY,
    Volley,
    check_shots,
    recoil_reading,
    unused_gear,
)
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
    attribute_of,
    page,
    skill_of,
)
from rules.shadowrun.reference.sight import RANGE, VISIBILITY, VISION
from rules.shadowrun.rulesets import Ruleset

WOUNDS = Entry(t("Wounds"), t("−1 per {n} boxes", n=monitor.BOXES_PER_PENALTY))
CALLED = Entry(terms.CALLED_SHOT, t("varies (French core book, p. 160)"))
POOR_SIGHT = Entry(t("Poor visibility"), t("down to {n}", n=min(map(min, sight.VISIBILITY.values()))))
OFF_HAND = t("Off hand")
MODIFIER_OR_CALLED_SHOT = Whole(
    "modifier", OTHER, -30, 30, default=0, rare=True, hint=t("Type any other, such as a Called Shot's")
)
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
        "range": Entry(RANGE.label, t("down to {n}", n=min(sight.RANGES.values()))),
        "magnification": Entry(t("Image magnification"), t("cancels the range penalty")),
        "visibility": POOR_SIGHT,
        "recoil": Entry(t("Recoil: bullets after the first"), t("−1 each"), "recoil"),
        "compensation": Entry(COMPENSATION, t("offsets the recoil penalty")),
        "gyro": Entry(_GYRO, t("offsets recoil or movement penalties"), "gyro"),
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
AIM = Whole("aim", t("Take Aim actions"), 0, 10, default=0, rare=True)
GYRO = Whole("gyro", _GYRO, 0, 20, default=0, rare=True)
EARLIER_BULLETS = Whole(
    "earlier_bullets",
    t("Other bullets fired this phase"),
    0,
    99,
    default=0,
    rare=True,
    when=_COUNTED,
    hint=t("Type them if the game master allows more shots than a phase holds"),
)
SHOT_INPUTS = (
    Whole("compensation", COMPENSATION, 0, 20, default=0, when=_COUNTED),
    Flag("heavy", HEAVY, rare=True, when=_COUNTED),
    RANGE,
    VISIBILITY,
    VISION,
    AIM,
    WOUND_PENALTY,
    Whole("extra_targets", t("Further targets"), 0, 10, default=0, rare=True),
    GYRO,
    MODIFIER_OR_CALLED_SHOT,
)
RECOIL_IF_ASKED = Choice("recoil", terms.RECOIL, _EARLIER, blank=t("Already in the pool"))


def check_shot(shot: ranged.Shot, ruleset: Ruleset) -> None:
    check_shots(*shot.fired, ruleset, "recoil")
    if "point_blank" in shot.situations and shot.range not in ("short", "point_blank"):
        raise InputError("not_allowed", t("A point-blank shot is at short range."), "range")


def note_shot(work: Working, shot: ranged.Shot, modifiers: Sequence[Modifier]) -> None:
    """What the sum of a shot's modifiers does not show: how recoil was taken, and the gear that did nothing."""
    given = {modifier.key: modifier.dice for modifier in modifiers}
    if not shot.counts_recoil and shot.burst != "none":
        work.conclude(t("Recoil is taken to be in the attack pool already."))
    elif (shot.compensation or shot.heavy) and not shot.recoil:
        text = t("Compensation or a heavy weapon is given, so we count recoil, as for the first shot of the phase.")
        work.say(text, "ranged#recoil")
    if recoil_reading(work, *shot.fired, earlier=shot.earlier_bullets) != OURS:
        work.say(t("Only this shot's bullets count towards its recoil."), "ranged#recoil", "recoil")
    if unused := shot.compensation - given.get("compensation", 0):
        work.say(unused_gear(COMPENSATION, unused), "ranged#recoil")
    if (unused := shot.gyro - given.get("gyro", 0)) and shot.counts_recoil:
        work.say(unused_gear(_GYRO, unused), "ranged#recoil", "gyro")
    elif unused:
        text = t("The gyro mount is not used against recoil that is already in the pool. Choose which shot this is.")
        work.say(text, "ranged#recoil", "gyro")
        work.conclude(text)
    if "tracers" in shot.situations and "tracers" not in given:
        work.say(t("The tracers go unused: they help only a burst."), MODIFIERS.rule)
    if "magnification" in shot.situations and "magnification" not in given:
        work.say(t("Image magnification goes unused: short range has no penalty."), "ranged#sight")
    if shot.range not in ("short", "point_blank"):
        work.highlight("ranges", shot.range)
    if shot.visibility:
        work.highlight("visibility", shot.visibility)
    if shot.burst != "none":
        work.highlight("bursts", shot.burst)
    if built_up := -given.get("recoil", 0):
        offset = min(built_up, given.get("compensation", 0) + shot.gyro)
        earlier, own = (recoil.BULLETS[fired] for fired in shot.fired)
        modifier = recoil.modifier(built_up, offset, shot.heavy)
        volley = Volley(t("This shot"), shot.earlier_bullets + earlier + own, own, built_up, offset, modifier)
        work.draw("burst", volleys=[volley], heavy=shot.heavy)


@calculator(
    "ranged_pool",
    t("Build a ranged pool"),
    rule="ranged#modifiers",
    inputs=[
        attribute_of("agility", _AGILITY),
        skill_of("skill", SKILL_NAME),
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
    check_shot(shot, ruleset)
    trained = skill or pools.DEFAULTING
    work.add("attack_dice", agility, _AGILITY)
    if skill:
        work.add("attack_dice", skill, SKILL_NAME)
    else:
        work.add("attack_dice", trained, WITHOUT_SKILL, "tests#defaulting")
    modifiers = ranged.modifiers(
        agility + trained, shot, recoil_reading(work, *shot.fired, earlier=shot.earlier_bullets)
    )
    dice = agility + trained + MODIFIERS.explain(work, "attack_dice", modifiers)
    pool = finish_pool(work, "attack_dice", dice, 0, Rated(skill, agility), ruleset)
    note_shot(work, shot, modifiers)
    values: Values = {"attack_dice": pool.dice, "mean_hits": Mean(pools.mean_hits(pool))}
    if result := read_roll(attack_roll, pool):
        work.rolled(headed(t("Attack"), describe(result)))
        values["hits"] = result.hits
    return values
