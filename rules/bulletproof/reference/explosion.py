"""An explosion: whether it lands, and what it does at a distance from its centre."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from rules.bulletproof import damage, modifiers, t, tasks
from rules.bulletproof.reference.attack_dice import AIMED_WITH, AIMING, DAMAGES
from rules.bulletproof.reference.circumstances import explain_bonus, explain_side, ticks
from rules.bulletproof.reference.defence import DIVING, explain_dive, gets_clear
from rules.bulletproof.reference.shared import (
    AILMENT,
    ATTACKER,
    AUTOMATIC,
    BEST_BONUS,
    DEALT,
    DEGREE,
    EXPERT,
    FINAL_BONUS,
    FINAL_DIFFICULTY,
    HIGHEST_RATING,
    HIT,
    LAYERS,
    LOST,
    MODIFIER,
    PENETRATING,
    RATING,
    RESULTS,
    STUNNING,
    TWO_DICE,
    explain_ailment,
    explain_damage,
    rank_input,
    read_roll,
)
from rules.core import (
    LENGTH,
    Chance,
    Measure,
    Named,
    Output,
    Signed,
    Switches,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    metres,
)

_CENTRE = t("Damage rating at the centre")
_ON_TARGET = t("On target")
_PLACED: dict[tasks.Degree, Text] = {"failure": RESULTS["failure"], "success": _ON_TARGET, "extreme": _ON_TARGET}
_LANDS = t("The explosion is on target")
LANDING: dict[tasks.Degree, Text] = {"failure": t("The explosion misses"), "success": _LANDS, "extreme": _LANDS}
_OF_THE_ATTACKER = (
    "unseen_defender",
    "attacker_restrained",
    "attacker_running",
    "attacker_blind",
    "attacker_sprinting",
)


class Blast(NamedTuple):
    aim: tasks.Attempt
    dives: bool
    """The target dives, and gets clear."""
    rating: int
    """Where the target was."""
    damage: int


def set_up(inputs: Mapping[str, Any], switches: Switches) -> Blast:
    difficulty = damage.EXPLOSION_DIFFICULTY + _hindrances(inputs).amount + inputs["ailment"]
    bonus, dives = tasks.with_expertise(inputs["bonus"], inputs["expertise"]), gets_clear(inputs)
    felt = damage.explosion_rating(inputs["rating"], inputs["radius"], inputs["distance"])
    dealt = 0 if dives else damage.damage(felt, damage.protection_value(inputs["protection"], inputs["penetrating"]))
    return Blast(tasks.Attempt(inputs["attribute"], difficulty, bonus, inputs["automatic"]), dives, felt, dealt)


def _hindrances(inputs: Mapping[str, Any]) -> modifiers.Side:
    return modifiers.difficulty_modifiers(inputs["circumstances"], other=inputs["modifier"])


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
        ticks(_OF_THE_ATTACKER),
        AILMENT,
        EXPERT,
        AUTOMATIC,
        *DIVING,
        AIMING,
        DAMAGES,
        STUNNING,
        PENETRATING,
        TWO_DICE,
    ],
    outputs=[
        RATING,
        LOST,
        HIT,
        Output("full_radius_m", t("Full force out to")),
        FINAL_BONUS,
        FINAL_DIFFICULTY,
        DEGREE,
        DEALT._replace(label=t("Lost to this roll")),
    ],
    example={"rating": 7, "radius": "20 m", "distance": "12 m", "protection": [2], "attribute": 3},
)
def explosion(work: Working, **inputs: Any) -> Values:
    blast = set_up(inputs, work.switches)
    _explain_aim(work, blast.aim, inputs)
    _explain_distance(work, inputs["rating"], inputs["radius"], inputs["distance"], blast.rating)
    rolled = read_roll(inputs["dice"], blast.aim, LANDING, AIMED_WITH.get(inputs["aimed_with"]))
    if missed := bool(rolled and rolled[0] == "failure"):
        work.add("damage_rating", -blast.rating, t("The attack misses"), ruling="blast-aim")
        work.conclude(t("The explosion misses its mark. The GM says whether it goes off somewhere else."))
    else:
        explain_dive(work, inputs)
        if blast.dives:
            work.add("damage_rating", -blast.rating, t("The target dives clear"), "defence#dive", ruling="huge")
    felt = 0 if missed or blast.dives else blast.rating
    if not missed:
        rings = {name: inputs[name] for name in ("rating", "radius", "distance")}
        work.draw("blast", ["full_radius_m"], dives=blast.dives, dealt=blast.damage, **rings)
    explain_damage(work, felt, () if missed or blast.dives else inputs["protection"], inputs["penetrating"])
    work.redraw("blow", damages=inputs["damages"], stunning=inputs["stunning"], unsettled=not rolled)
    values: Values = {
        "damage_rating": felt,
        "damage": (dealt := 0 if missed else blast.damage),
        "hit": Chance(blast.aim.odds.success),
        "full_radius_m": metres(inputs["radius"] / 2),
        "bonus": Signed(blast.aim.bonus),
        "difficulty": blast.aim.difficulty,
    }
    if rolled:
        degree: tasks.Degree = "failure" if missed else "success"
        values |= {"degree": Named(degree, _PLACED[degree]), "damage_dealt": dealt}
        work.rolled(rolled[1])
    return values


def _explain_aim(work: Working, aim: tasks.Attempt, inputs: Mapping[str, Any]) -> None:
    explain_bonus(work, modifiers.bonuses((), other=inputs["bonus"]), inputs["expertise"])
    hindrances = _hindrances(inputs)
    ruling = "blast-aim" if hindrances.amount else None
    work.add("difficulty", damage.EXPLOSION_DIFFICULTY, t("Aiming at a place"), ruling=ruling)
    explain_side(work, "difficulty", hindrances)
    explain_ailment(work, inputs["ailment"])
    text = t(
        "The dice need {difficulty} − {score} = {needed} or more. An explosion has no extreme success.",
        difficulty=aim.difficulty,
        score=aim.score,
        needed=aim.difficulty - aim.score,
    )
    work.say(text)
    if aim.bought:
        work.say(t("A plot point makes that roll succeed."), "plot-points#spending")


def _explain_distance(work: Working, rating: int, radius: Fraction, distance: Fraction, felt: int) -> None:
    words: Values = {"distance": metres(distance), "half": metres(radius / 2), "radius": metres(radius)}
    if distance > radius:
        zone = t("{distance} is outside the {radius} radius", **words)
    elif 2 * distance > radius:
        zone = t("{distance} is past {half}: half, rounded up", **words)
    else:
        zone = t("{distance} is within {half}: full force", **words)
    work.add("damage_rating", rating, _CENTRE)
    work.add("damage_rating", felt - rating, zone, ruling="blast-radius")
