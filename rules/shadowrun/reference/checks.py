"""One character's roll against a threshold, whichever calculator it is in."""

from collections.abc import Mapping
from typing import Any

from rules.core import Text, Working
from rules.shadowrun import edge, hazards, pools, t
from rules.shadowrun.edge import Roll
from rules.shadowrun.pools import Result
from rules.shadowrun.reference import caps, late_edge
from rules.shadowrun.reference.caps import UNRATED, Rated
from rules.shadowrun.reference.rolling import finish_pool, typed_dice
from rules.shadowrun.reference.shared import JOLTED, OTHER, WITHOUT_SKILL, Reader

Term = tuple[int, Text, str]
"""Dice, their label and their rule."""


def modifiers(inputs: Mapping[str, Any]) -> list[Term]:
    """Those among them that the calculator has."""
    jolt = hazards.SHOCK_MODIFIER[inputs["ruleset"]] * inputs.get(JOLTED.name, False)
    found = [
        (inputs.get("modifier", 0), OTHER, "tests#test"),
        (pools.DEFAULTING * inputs.get("defaulting", False), WITHOUT_SKILL, "tests#defaulting"),
        (pools.PER_FAILURE * inputs.get("failures", 0), t("Trying again"), "tests#retries"),
        (-inputs.get("wound_penalty", 0), t("Wounds"), "damage#wounds"),
        (jolt, JOLTED.label, "hazards#shock"),
    ]
    return [term for term in found if term[0]]


def modified(inputs: Mapping[str, Any], dice: int) -> int:
    return dice + sum(term[0] for term in modifiers(inputs))


def set_up(inputs: Mapping[str, Any], table: Reader, name: str, dice: int, rated: Rated = UNRATED) -> Roll:
    """`dice` is the pool before its `modifiers`."""
    (before, point), ruleset = late_edge.OWN.read(inputs), inputs["ruleset"]
    readings = caps.cap_readings(table, rated, ruleset, before or bool(point))
    test = edge.Test(modified(inputs, dice), before, 0, rated.skill, ruleset, rated.attribute, readings)
    return edge.planned(name, test, point)


def explain(work: Working, inputs: Mapping[str, Any], dice: int, rated: Rated = UNRATED) -> None:
    """The terms of `dice_rolled` that follow the pool's own `dice`."""
    for term in modifiers(inputs):
        work.add("dice_rolled", *term)
    finish_pool(work, "dice_rolled", modified(inputs, dice), late_edge.OWN.read(inputs)[0], rated, inputs["ruleset"])


def play(work: Working, inputs: Mapping[str, Any], roll: Roll) -> Result | None:
    """None when nobody rolled, or there was nothing to roll."""
    if not (roll.pool.dice or roll.late) or not (result := roll.play(typed_dice(inputs))):
        return None
    late_edge.note_kept(work, roll.late and roll.late[0], result.late_edge)
    return result
