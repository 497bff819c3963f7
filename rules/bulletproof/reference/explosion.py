"""An explosion: whether it lands, and what it does at a distance from its centre."""

from fractions import Fraction

from rules.bulletproof import damage, t, tasks
from rules.bulletproof.reference.shared import (
    ATTACKER,
    BEST_BONUS,
    DEALT,
    DEGREE,
    FINAL_DIFFICULTY,
    HIGHEST_RATING,
    HIT,
    LAYERS,
    LOST,
    MODIFIER,
    PENETRATING,
    RATING,
    RESULTS,
    TWO_DICE,
    explain_damage,
    loss_line,
    rank_input,
    read_roll,
)
from rules.core import (
    LENGTH,
    Chance,
    Measure,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    joined,
    metres,
)

_CENTRE = t("Damage rating at the centre")
_ON_TARGET = t("On target")
_PLACED: dict[tasks.Degree, Text] = {"failure": RESULTS["failure"], "success": _ON_TARGET, "extreme": _ON_TARGET}


@calculator(
    "explosion",
    t("Explosion"),
    rule="damage#explosions",
    inputs=[
        Whole("rating", _CENTRE, 0, HIGHEST_RATING, default=0),
        Measure("radius", t("Radius"), LENGTH, default=0),
        Measure("distance", t("Distance from the centre"), LENGTH, default=0),
        LAYERS,
        rank_input("attribute", ATTACKER),
        BEST_BONUS,
        MODIFIER,
        PENETRATING,
        TWO_DICE,
    ],
    outputs=[
        RATING,
        LOST,
        HIT,
        Output("full_radius_m", t("Full force out to")),
        FINAL_DIFFICULTY,
        DEGREE,
        DEALT._replace(label=t("Lost to this roll")),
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
    bonus: int,
    modifier: int,
    penetrating: bool,
    dice: Roll,
) -> Values:
    score, difficulty = attribute + bonus, _explain_difficulty(work, modifier)
    text = t(
        "The dice need {difficulty} − {score} = {needed} or more. An explosion has no extreme success.",
        difficulty=difficulty,
        score=score,
        needed=difficulty - score,
    )
    work.say(text)
    felt = _explain_distance(work, rating, radius, distance)
    rolled = read_roll(dice, score, difficulty, _PLACED)
    if missed := bool(rolled and rolled[0] == "failure"):
        work.add("damage_rating", -felt, t("The attack misses"), ruling="blast-aim")
        work.conclude(t("The explosion misses its mark. The GM says whether it goes off somewhere else."))
        felt = 0
    dealt = explain_damage(work, felt, () if missed else protection, penetrating)
    values: Values = {
        "damage_rating": felt,
        "damage": dealt,
        "hit": Chance(tasks.odds(score, difficulty).success),
        "full_radius_m": metres(radius / 2),
        "difficulty": difficulty,
    }
    if rolled:
        degree: tasks.Degree = "failure" if missed else "success"
        values |= {"degree": Named(degree, _PLACED[degree]), "damage_dealt": dealt}
        work.rolled(rolled[1] if missed else joined(rolled[1], loss_line(dealt)))
    return values


def _explain_difficulty(work: Working, modifier: int) -> int:
    work.add("difficulty", damage.EXPLOSION_DIFFICULTY, t("Aiming at a place"))
    if modifier:
        work.add("difficulty", modifier, MODIFIER.label, "task-rolls#modifiers", ruling="blast-aim")
    return damage.EXPLOSION_DIFFICULTY + modifier


def _explain_distance(work: Working, rating: int, radius: Fraction, distance: Fraction) -> int:
    felt = damage.explosion_rating(rating, radius, distance)
    words: Values = {"distance": metres(distance), "half": metres(radius / 2), "radius": metres(radius)}
    if distance > radius:
        zone = t("{distance} is outside the {radius} radius", **words)
    elif 2 * distance > radius:
        zone = t("{distance} is past {half}: half, rounded up", **words)
    else:
        zone = t("{distance} is within {half}: full force", **words)
    work.add("damage_rating", rating, _CENTRE)
    work.add("damage_rating", felt - rating, zone, ruling="blast-radius")
    return felt
