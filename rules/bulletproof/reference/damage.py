"""Calculators and tables for damage and recovery."""

from rules.bulletproof import damage, health, t, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import (
    ENDURANCE_LOST,
    HIGHEST_ENDURANCE,
    HIGHEST_RATING,
    LAYERS,
    LOST,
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
}
STATES: dict[damage.State, Text] = {
    "standing": t("still standing"),
    "unconscious": t("unconscious"),
    "dying": t("probably dead"),
}
_TABLED_LOSSES = range(1, 13)
_VESTS = {"light": t("Light"), "normal": t("Normal"), "heavy": t("Heavy")}

vests = Table(
    "vests",
    t("Tactical vests"),
    (t("Vest"), terms.PROTECTION),
    lambda: (Row(key, (_VESTS[key], protection)) for key, protection in damage.VESTS.items()),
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


def explain_thresholds(work: Working, endurance: int) -> None:
    text = t(
        "Losing {endurance} Endurance means unconsciousness, and losing {fatal} probable death.",
        endurance=endurance,
        fatal=damage.fatal_loss(endurance),
    )
    work.say(text, "damage#unconsciousness")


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
        Whole("brawn", terms.BRAWN, 1, TOP_RANK, default=1, when=("kind", ("unarmed", "weapon"))),
        LAYERS,
        Flag("overwhelming", t("Overwhelming attack")),
        Whole("extra_hits", t("Other hits combined with it"), 0, 100, default=0, rare=True),
        Whole(
            "endurance",
            t("Target's normal Endurance"),
            1,
            HIGHEST_ENDURANCE,
            rare=True,
        ),
        Whole(
            "lost",
            t("Endurance already lost"),
            0,
            2 * HIGHEST_ENDURANCE,
            default=0,
            rare=True,
        ),
        PENETRATING,
        STUNNING,
    ],
    outputs=[
        LOST,
        RATING,
        Output("stunning", terms.STUNNING),
        Output("endurance_left", t("Endurance left")),
        Output("state", t("The target is")),
    ],
    example={"rating": 8, "brawn": 4, "protection": [5, 2]},
)
def deal_damage(
    work: Working,
    kind: str,
    rating: int,
    brawn: int,
    protection: tuple[int, ...],
    overwhelming: bool,
    extra_hits: int,
    endurance: int | None,
    lost: int,
    penetrating: bool,
    stunning: bool,
) -> Values:
    if kind == "unarmed":
        rating, stunning = brawn, stunning or damage.stuns(brawn)
        source: Text = terms.BRAWN
    elif kind == "weapon":
        source = t("The higher of the weapon ({weapon}) and Brawn + 1", weapon=rating)
        rating = damage.weapon_rating(rating, brawn)
    else:
        source = POWER_RANK
    work.add("damage_rating", rating, source)
    if overwhelming:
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
    dealt = explain_damage(work, rating, protection, penetrating)
    values: Values = {"damage": dealt, "damage_rating": rating, "stunning": stunning}
    if stunning:
        explain_stunning(work)
    if endurance:
        after = hurt(health.Health(endurance, lost), dealt, work.switches, stunning)
        if after.stunning_kills:
            work.say(t("Stunning damage counts towards death."), "damage#stunning", ruling="stunning")
        rule = "damage#unconsciousness"
        work.add("endurance_left", endurance - lost, t("Endurance before the blow"), rule)
        work.add("endurance_left", -dealt, ENDURANCE_LOST, rule)
        values |= {"endurance_left": after.left, "state": Named(after.state, STATES[after.state])}
    return values


@calculator(
    "recovery",
    t("Recovery"),
    rule="damage#recovery",
    inputs=[
        Whole("lost", ENDURANCE_LOST, 0, 2 * HIGHEST_ENDURANCE, default=0),
        Flag("care", t("Long rest or medical care")),
    ],
    outputs=[
        Output("after_rest", t("Still lost after a short rest"), main=True),
        Output("days", t("Days to heal fully"), main=True),
    ],
    example={"lost": 7, "care": True},
)
def recovery(work: Working, lost: int, care: bool) -> Values:
    result = damage.recovery(lost, care)
    work.add("after_rest", lost, ENDURANCE_LOST)
    work.add(
        "after_rest",
        result.after_rest - lost,
        t("Half comes back after {n} minutes of rest", n=damage.REST_MINUTES),
        ruling="halves" if lost % 2 else None,
    )
    pace = t("a day") if care else t("a week")
    work.say(t("The remainder heals at one point {pace}: {n:day|days}.", pace=pace, n=result.days))
    if lost in _TABLED_LOSSES:
        work.highlight("recovery_times", lost)
    return {"after_rest": result.after_rest, "days": result.days}
