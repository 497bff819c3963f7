"""Calculators and tables for damage and recovery."""

from collections.abc import Mapping
from typing import Any

from rules.bulletproof import damage, health, manoeuvres, t, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import (
    ENDURANCE_LOST,
    HIGHEST_ENDURANCE,
    HIGHEST_RATING,
    LAYERS,
    LOST,
    MOST_LOST,
    PENETRATING,
    POWER_RANK,
    RATING,
    STUNNING,
    explain_damage,
    explain_stunning,
)
from rules.core import (
    OURS,
    Choice,
    Flag,
    InputError,
    Named,
    Output,
    Row,
    Switches,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
)

KINDS = {
    "ranged": t("Power or ranged weapon"),
    "unarmed": t("Bare hands"),
    "weapon": t("Hand-to-hand weapon"),
    "squeeze": t("Squeezing a captive"),
}
STATES: dict[damage.State, Text] = {
    "standing": t("Still standing"),
    "unconscious": t("Unconscious"),
    "dying": t("Probably dead"),
}
_TABLED_LOSSES = range(1, 13)
VESTS = {"light": t("Light"), "normal": t("Normal"), "heavy": t("Heavy")}
_ALREADY_LOST = t("Endurance already lost")
STUNNED = Whole("stunned", t("Also lost to stunning blows"), 0, MOST_LOST, default=0, rare=True)
WOUNDS = (Whole("wounds", _ALREADY_LOST, 0, MOST_LOST, default=0, rare=True), STUNNED)

vests = Table(
    "vests",
    t("Tactical vests"),
    (t("Vest"), terms.PROTECTION),
    lambda: (Row(key, (VESTS[key], protection)) for key, protection in damage.VESTS.items()),
    notes=[t("From the published rules: our source does not give these values.")],
)

recovery_times = Table(
    "recovery_times",
    t("Time to heal"),
    (
        ENDURANCE_LOST,
        t.context("short column heading", "Still lost after a short rest"),
        t("Days, with care"),
        t("Days, without"),
    ),
    lambda: (
        Row(lost, (lost, *damage.recovery(lost, care=True), damage.recovery(lost, care=False).days))
        for lost in _TABLED_LOSSES
    ),
    rulings=["halves"],
)


def wounded(inputs: Mapping[str, Any], switches: Switches) -> health.Health:
    """From the inputs `endurance` and `WOUNDS`."""
    kills = switches.reading("stunning", inputs["stunned"]) == damage.STUNNING_KILLS
    return health.Health(inputs["endurance"], inputs["wounds"], inputs["stunned"], stunning_kills=kills)


def explain_thresholds(work: Working, now: health.Health) -> None:
    text = t("Losing {endurance} Endurance means unconsciousness, and losing {fatal} probable death.")
    filled = text.filled(endurance=now.to_drop, fatal=now.to_die)
    work.say(filled, "damage#unconsciousness", ruling="stunning" if now.stunned else None)


def stunning_reading(before: health.Health, points: int, stunning: bool, switches: Switches) -> str:
    """The table's reading of stunning damage, if this blow leaves enough of it to matter."""
    fatal = before.lost + before.stunned + points >= damage.fatal_loss(before.endurance)
    return switches.reading("stunning") if fatal and (before.stunned or (stunning and points)) else OURS


def hurt(before: health.Health, points: int, switches: Switches, stunning: bool = False) -> health.Health:
    return health.hurt(before, points, stunning, stunning_reading(before, points, stunning, switches))


@calculator(
    "damage",
    t("Damage"),
    rule="damage#rating",
    inputs=[
        Choice("kind", t("Attack"), KINDS, default="ranged"),
        Whole(
            "rating",
            POWER_RANK,
            0,
            HIGHEST_RATING,
            default=0,
            when=("kind", ("ranged", "weapon")),
        ),
        Whole("brawn", terms.BRAWN, 1, TOP_RANK, default=1, when=("kind", ("unarmed", "weapon", "squeeze"))),
        Whole("agility", terms.AGILITY, 1, TOP_RANK, default=1, when=("kind", ("squeeze",))),
        LAYERS,
        Flag("overwhelming", t("Overwhelming attack")),
        Whole("extra_hits", t("Other hits combined with it"), 0, 100, default=0, rare=True),
        Whole("endurance", t("Target's normal Endurance"), 1, HIGHEST_ENDURANCE),
        Whole("lost", _ALREADY_LOST, 0, MOST_LOST, default=0, rare=True),
        STUNNED,
        PENETRATING,
        STUNNING,
    ],
    outputs=[
        LOST,
        RATING,
        Output("stunning", terms.STUNNING),
        Output("endurance_left", t("Endurance left")),
        Output("state", t("State")),
    ],
    example={"rating": 8, "brawn": 4, "protection": [5, 2], "endurance": 6},
)
def deal_damage(work: Working, **inputs: Any) -> Values:
    kind, extra_hits, endurance = inputs["kind"], inputs["extra_hits"], inputs["endurance"]
    rating, (dealt, stunning) = _blow(inputs).rating, set_up(inputs, work.switches)
    sources = {
        "unarmed": terms.BRAWN,
        "weapon": t("The higher of the weapon ({weapon}) and Brawn + 1", weapon=inputs["rating"]),
        "squeeze": t("The higher of Brawn and Agility"),
    }
    work.add("damage_rating", rating, sources.get(kind, POWER_RANK), ruling="squeeze" if kind == "squeeze" else None)
    if inputs["overwhelming"]:
        rating += damage.OVERWHELMING
        work.add(
            "damage_rating",
            damage.OVERWHELMING,
            terms.OVERWHELMING,
            "attacks#extreme",
            ruling="past-14" if rating > TOP_RANK else None,
        )
    if extra_hits:
        rating += damage.PER_EXTRA_HIT * extra_hits
        work.add(
            "damage_rating",
            damage.PER_EXTRA_HIT * extra_hits,
            t("{n:other hit|other hits} combined", n=extra_hits),
            "attacks#combined",
        )
    explain_damage(work, rating, inputs["protection"], inputs["penetrating"])
    values: Values = {"damage": dealt, "damage_rating": rating, "stunning": stunning}
    if stunning:
        explain_stunning(work)
    if endurance:
        before = health.Health(endurance, inputs["lost"], inputs["stunned"])
        after = hurt(before, dealt, work.switches, stunning)
        if after.stunning_kills:
            work.say(t("Stunning damage counts towards death."), "damage#stunning", ruling="stunning")
        work.redraw("blow", before=before)
        rule = "damage#unconsciousness"
        work.add("endurance_left", before.left, t("Endurance before the blow"), rule)
        work.add("endurance_left", -dealt, ENDURANCE_LOST, rule)
        values |= {"endurance_left": after.left, "state": Named(after.state, STATES[after.state])}
    return values


def _blow(inputs: Mapping[str, Any]) -> manoeuvres.Blow:
    kind, rating, brawn = inputs["kind"], inputs["rating"], inputs["brawn"]
    if kind == "squeeze":
        return manoeuvres.squeeze(brawn, inputs["agility"])
    if kind == "unarmed":
        return manoeuvres.Blow(brawn, damage.stuns(brawn))
    return manoeuvres.Blow(damage.weapon_rating(rating, brawn) if kind == "weapon" else rating, stunning=False)


def set_up(inputs: Mapping[str, Any], switches: Switches) -> tuple[int, bool]:
    """The damage that gets through, and whether it is stunning."""
    rating, stunning = _blow(inputs)
    rating += damage.OVERWHELMING * inputs["overwhelming"] + damage.PER_EXTRA_HIT * inputs["extra_hits"]
    protection = damage.protection_value(inputs["protection"], inputs["penetrating"])
    return damage.damage(rating, protection), stunning or inputs["stunning"]


@calculator(
    "recovery",
    t("Recovery"),
    rule="damage#recovery",
    inputs=[
        Whole("lost", ENDURANCE_LOST, 0, 2 * HIGHEST_ENDURANCE, default=0),
        Flag("care", t("Long rest or medical care")),
        Whole("older", t("Of which left over from an earlier rest"), 0, MOST_LOST, default=0, rare=True),
        Whole("elapsed", t("Days that go by"), 0, 9999, rare=True),
    ],
    outputs=[
        Output("after_rest", t("Still lost after a short rest"), main=True),
        Output("days", t("Days to heal fully"), main=True),
        Output("regained", t("Regained in those days"), main=True),
    ],
    example={"lost": 7, "care": True},
)
def recovery(work: Working, lost: int, care: bool, older: int, elapsed: int | None) -> Values:
    if older > lost:
        raise InputError("out_of_range", t("That is more than the Endurance lost."), "older")
    result = damage.recovery(lost, care, older)
    work.add("after_rest", lost, ENDURANCE_LOST)
    work.add(
        "after_rest",
        result.after_rest - lost,
        t("Half comes back after {n} minutes of rest", n=damage.REST_MINUTES),
        ruling="halves" if (lost - older) % 2 else None,
    )
    pace = t("a day") if care else t("a week")
    work.say(t("The remainder heals at one point {pace}: {n:day|days}.", pace=pace, n=result.days))
    if lost in _TABLED_LOSSES and not older:
        work.highlight("recovery_times", lost)
    values: Values = {"after_rest": result.after_rest, "days": result.days}
    if elapsed is not None:
        values["regained"] = min(lost, lost - result.after_rest + damage.healed(elapsed, care))
    return values
