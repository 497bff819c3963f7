"""Blocking, dodging and diving for cover."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from rules.bulletproof import movement, t, tasks, terms
from rules.bulletproof.reference.benchmarks import MOVES
from rules.bulletproof.reference.movement import FARTHEST, POWER
from rules.bulletproof.reference.shared import (
    DEALT,
    DEGREE,
    FINAL_DIFFICULTY,
    HIGHEST_RATING,
    LAYERS,
    MODIFIER,
    OWN_RATING,
    PENETRATING,
    POWER_RANK,
    SUCCESS,
    TWO_DICE,
    YesOrNo,
    explain_damage,
    explain_odds,
    explain_opposed,
    explain_rating,
    loss_line,
    rank_input,
    read_roll,
)
from rules.core import (
    LENGTH,
    Chance,
    Flag,
    Measure,
    Named,
    Output,
    Quantity,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    joined,
    metres,
)

_TOO_FAR = t("Too far: diving would gain nothing.")
_DEFENCES: dict[tasks.Degree, Text] = {
    "failure": t("The attack lands"),
    "success": t("Attack stopped"),
    "extreme": t("Stopped, and the attacker acts later"),
}


@calculator(
    "block",
    t("Block or dodge"),
    rule="defence#block",
    inputs=[
        rank_input("attribute", t("Prowess or Agility"), hint=t("Type Prowess to block, or Agility to dodge")),
        Whole("rank", POWER_RANK, 1, HIGHEST_RATING, default=1),
        OWN_RATING,
        LAYERS,
        Flag("expertise", terms.EXPERTISE),
        MODIFIER,
        PENETRATING,
        TWO_DICE,
    ],
    outputs=[
        SUCCESS,
        FINAL_DIFFICULTY._replace(main=True),
        Output("damage", t("Damage if it fails"), main=True),
        Output("extreme", terms.EXTREME_SUCCESS),
        DEGREE,
        DEALT,
    ],
    example={"attribute": 5, "rank": 7, "protection": [3], "expertise": True},
)
def block(
    work: Working,
    attribute: int,
    rank: int,
    rating: int | None,
    protection: tuple[int, ...],
    expertise: bool,
    modifier: int,
    penetrating: bool,
    dice: Roll,
) -> Values:
    difficulty = explain_opposed(work, rank, POWER_RANK) + modifier
    if modifier:
        work.add("difficulty", modifier, t("Difficulty modifier"), "task-rolls#modifiers")
    score = tasks.with_expertise(attribute, expertise)
    if expertise:
        work.say(t("With expertise, the roll is 2d6 + {a} + {b}.", a=attribute, b=tasks.EXPERTISE))
    odds = explain_odds(work, score, difficulty, _DEFENCES)
    reorder = t(
        "A success cancels the attack. If it is extreme, the attacker acts after the defender from the next round."
    )
    work.say(reorder, "order-of-play#reorder", ruling="reorder")
    dealt = explain_damage(work, explain_rating(work, rank, rating), protection, penetrating)
    values: Values = {
        "success": Chance(odds.success),
        "extreme": Chance(odds.extreme),
        "difficulty": difficulty,
        "damage": dealt,
    }
    work.redraw("blow", unsettled=True)
    if rolled := read_roll(dice, tasks.Attempt(attribute, difficulty, score - attribute), _DEFENCES):
        degree, line = rolled
        work.redraw("blow", unsettled=False, **({} if degree == "failure" else {"rating": 0}))
        values |= {"degree": Named(degree, _DEFENCES[degree]), "damage_dealt": dealt if degree == "failure" else 0}
        work.rolled(joined(line, loss_line(dealt)) if degree == "failure" else line)
    return values


_SAFETY = Measure("distance", t("Distance to safety"), LENGTH, default=0, maximum=FARTHEST)
_DIVES = ("dive", ("yes",))
DIVING = (
    YesOrNo("dive", t("The target"), {"no": t("Stays"), "yes": t("Dives")}, default="no", rare=True),
    replace(_SAFETY, name="safety", rare=True, when=_DIVES),
    replace(rank_input("diver_agility", t("Diver's Agility")), rare=True, when=_DIVES),
    replace(POWER, name="diver_power", rare=True, when=_DIVES),
)
"""For a calculator whose target may dive out of the way."""


def gets_clear(inputs: Mapping[str, Any]) -> bool:
    return inputs["dive"] == "yes" and movement.reaches_safety(*(inputs[field.name] for field in DIVING[1:]))


def explain_dive(work: Working, inputs: Mapping[str, Any]) -> None:
    if inputs["dive"] == "yes":
        _explain_reach(work, *(inputs[field.name] for field in DIVING[1:]))
        clear = t("The target dives clear, lands prone, and gives up a turn.")
        work.conclude(clear if gets_clear(inputs) else _TOO_FAR)


def _explain_reach(work: Working, distance: Fraction, agility: int, power: int | None) -> Quantity:
    reach = metres(movement.fastest(agility, power).all_out)
    text = t("An all-out move covers {reach}, and safety is {distance} away.", reach=reach, distance=metres(distance))
    work.say(text, "movement#powers" if power else "movement#ground")
    return reach


@calculator(
    "dive",
    t("Can I reach cover?"),
    rule="defence#dive",
    inputs=[
        _SAFETY,
        rank_input("agility", terms.AGILITY),
        POWER,
    ],
    outputs=[Output("safe", t("Gets clear"), main=True), Output("reach_m", MOVES[2], main=True)],
    example={"distance": "40 m", "agility": 3},
)
def dive(work: Working, distance: Fraction, agility: int, power: int | None) -> Values:
    reach, safe = _explain_reach(work, distance, agility, power), movement.reaches_safety(distance, agility, power)
    work.conclude(t("You land prone, and give up your next turn.") if safe else _TOO_FAR)
    return {"safe": safe, "reach_m": reach}
