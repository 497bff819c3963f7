"""Calculators and tables for damage, explosions and recovery."""

from fractions import Fraction

from rules.bulletproof import damage, health, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import (
    ATTACKER,
    ENDURANCE_LOST,
    HIGHEST_ENDURANCE,
    HIGHEST_RATING,
    HIT,
    LAYERS,
    LOST,
    PENETRATING,
    POWER_RANK,
    RATING,
    RESULTS,
    TWO_DICE,
    explain_damage,
    explain_stunning,
    loss_line,
    read_roll,
)
from rules.core import (
    LENGTH,
    Chance,
    Choice,
    Flag,
    Measure,
    Named,
    Output,
    Roll,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    joined,
    metres,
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
_ON_TARGET = t("On target")
_PLACED: dict[tasks.Degree, Text] = {"failure": RESULTS["failure"], "success": _ON_TARGET, "extreme": _ON_TARGET}
_TABLED_LOSSES = range(1, 13)
_VESTS = {"light": t("Light"), "normal": t("Normal"), "heavy": t("Heavy")}

vests = Table(
    "vests",
    t("Tactical vests"),
    (t("Vest"), terms.PROTECTION),
    lambda: (Row(key, (_VESTS[key], protection)) for key, protection in damage.VESTS.items()),
    notes=[t("These values come from outside the Actions chapter.")],
)

recovery_times = Table(
    "recovery_times",
    t("Time to heal"),
    (
        ENDURANCE_LOST,
        t.context("short column heading", "Still lost after a breather"),
        t("Days, with care"),
        t("Days, without"),
    ),
    lambda: (
        Row(lost, (lost, *damage.recovery(lost, care=True), damage.recovery(lost, care=False).days))
        for lost in _TABLED_LOSSES
    ),
    rulings=["halves"],
)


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
        Flag("stunning", t("Stunning attack"), rare=True),
    ],
    outputs=[
        LOST,
        RATING,
        Output("stunning", terms.STUNNING),
        Output("endurance_left", t("Endurance left")),
        Output("state", t("The target is")),
    ],
    example={"rating": 8, "protection": [5, 2]},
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
        after = health.hurt(health.Health(endurance, lost), dealt, stunning)
        rule = "damage#unconsciousness"
        work.add("endurance_left", endurance - lost, t("Endurance before the blow"), rule)
        work.add("endurance_left", -dealt, ENDURANCE_LOST, rule)
        values |= {"endurance_left": after.left, "state": Named(after.state, STATES[after.state])}
    return values


@calculator(
    "explosion",
    t("Explosion"),
    rule="damage#explosions",
    inputs=[
        Whole("rating", t("Rating at the centre"), 0, HIGHEST_RATING, default=0),
        Measure("radius", t("Radius"), LENGTH, default=0),
        Measure("distance", t("Distance from the centre"), LENGTH, default=0),
        LAYERS,
        Whole("attribute", ATTACKER, 1, TOP_RANK, default=1),
        PENETRATING,
        TWO_DICE,
    ],
    outputs=[
        RATING,
        LOST,
        Output("full_radius_m", t("Full force out to")),
        HIT._replace(main=False),
    ],
    example={"rating": 7, "radius": "20 m", "distance": "12 m", "protection": [2], "attribute": 3},
)
def explosion(
    work: Working,
    rating: int,
    radius: Fraction,
    distance: Fraction,
    protection: tuple[int, ...],
    attribute: int,
    penetrating: bool,
    dice: Roll,
) -> Values:
    aim = t("The attack roll is against {difficulty}, with no extreme success.", difficulty=damage.EXPLOSION_DIFFICULTY)
    work.say(aim)
    felt = damage.explosion_rating(rating, radius, distance)
    words: Values = {"distance": metres(distance), "half": metres(radius / 2), "radius": metres(radius)}
    if distance > radius:
        zone = t("{distance} is outside the {radius} radius", **words)
    elif 2 * distance > radius:
        zone = t("{distance} is past {half}: half, rounded up", **words)
    else:
        zone = t("{distance} is within {half}: full force", **words)
    work.add("damage_rating", rating, t("Rating at the centre"))
    work.add("damage_rating", felt - rating, zone, ruling="blast-radius")
    dealt = explain_damage(work, felt, protection, penetrating)
    if rolled := read_roll(dice, attribute, damage.EXPLOSION_DIFFICULTY, _PLACED):
        work.rolled(rolled[1] if rolled[0] == "failure" else joined(rolled[1], loss_line(dealt)))
    hit = Chance(tasks.odds(attribute, damage.EXPLOSION_DIFFICULTY).success)
    return {"damage_rating": felt, "damage": dealt, "full_radius_m": words["half"], "hit": hit}


@calculator(
    "recovery",
    t("Recovery"),
    rule="damage#recovery",
    inputs=[
        Whole("lost", ENDURANCE_LOST, 0, 2 * HIGHEST_ENDURANCE, default=0),
        Flag("care", t("Long rest or medical care")),
    ],
    outputs=[
        Output("after_rest", t("Still lost after a breather"), main=True),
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
    work.say(t("The rest heals at one point {pace}: {n:day|days}.", pace=pace, n=result.days))
    if lost in _TABLED_LOSSES:
        work.highlight("recovery_times", lost)
    return {"after_rest": result.after_rest, "days": result.days}
