"""Breaking out of a grapple."""

from collections.abc import Mapping
from typing import Any

from rules.bulletproof import manoeuvres, t, tasks
from rules.bulletproof.reference.shared import (
    AUTOMATIC,
    DEGREE,
    FINAL_DIFFICULTY,
    MODIFIER,
    OPPOSED_ROLL,
    SUCCESS,
    TWO_DICE,
    explain_attempt,
    rank_input,
    read_roll,
)
from rules.core import (
    Chance,
    Flag,
    Named,
    Output,
    Switches,
    Text,
    Values,
    Working,
    calculator,
)

_HOLDER = t("Holder's Brawn or Agility")
_EXTREME_GRAB = t("The grab was an extreme success")
_FREE_ACTION = t("Free, as a free action")
_ESCAPES: dict[tasks.Degree, Text] = {
    "failure": t("Still held"),
    "success": t("Free"),
    "extreme": _FREE_ACTION,
}
_STRUGGLES: dict[tasks.Degree, Text] = {
    "failure": t("The hold stays firm"),
    "success": t("The hold is broken"),
    "extreme": t("The hold is broken, as a free action"),
}


def explain_escape(work: Working, value: str, holder: int, extreme_grab: bool) -> int:
    """The difficulty of breaking free, as the terms of `value`."""
    work.add(value, tasks.OPPOSED_BASE, OPPOSED_ROLL, "task-rolls#opposed")
    work.add(value, holder, _HOLDER)
    if extreme_grab:
        work.add(value, manoeuvres.EXTREME_GRAB, _EXTREME_GRAB)
    return manoeuvres.escape_difficulty(holder, extreme_grab)


@calculator(
    "escape",
    t("Breaking free"),
    rule="attacks#grapple",
    inputs=[
        rank_input("holder", _HOLDER, hint=t("Type the higher of the two")),
        rank_input("held", t("Captive's Brawn or Agility"), hint=t("Type the higher, or their rank in Telekinesis")),
        Flag("extreme_grab", _EXTREME_GRAB),
        MODIFIER,
        AUTOMATIC,
        TWO_DICE,
    ],
    outputs=[
        SUCCESS,
        Output("free_action", t("As a free action"), main=True),
        FINAL_DIFFICULTY._replace(main=True),
        DEGREE,
    ],
    example={"holder": 5, "held": 4},
)
def escape(work: Working, **inputs: Any) -> Values:
    attempt = set_up(inputs, work.switches)
    explain_escape(work, "difficulty", inputs["holder"], inputs["extreme_grab"])
    if inputs["modifier"]:
        work.add("difficulty", inputs["modifier"], MODIFIER.label, "task-rolls#modifiers")
    odds = explain_attempt(work, attempt, _ESCAPES)
    values: Values = {
        "success": Chance(odds.success),
        "free_action": Chance(odds.extreme),
        "difficulty": attempt.difficulty,
    }
    if rolled := read_roll(inputs["dice"], attempt, _STRUGGLES):
        values["degree"] = Named(rolled[0], _ESCAPES[rolled[0]])
        work.rolled(rolled[1])
    return values


def set_up(inputs: Mapping[str, Any], switches: Switches) -> tasks.Attempt:
    difficulty = manoeuvres.escape_difficulty(inputs["holder"], inputs["extreme_grab"]) + inputs["modifier"]
    return tasks.Attempt(inputs["held"], difficulty, bought=inputs["automatic"])
