"""Breaking out of a grapple."""

from rules.bulletproof import manoeuvres, t, tasks
from rules.bulletproof.reference.shared import (
    DEGREE,
    FINAL_DIFFICULTY,
    OPPOSED_ROLL,
    SUCCESS,
    TWO_DICE,
    explain_odds,
    rank_input,
    read_roll,
)
from rules.core import (
    Chance,
    Flag,
    Named,
    Output,
    Roll,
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
def escape(work: Working, holder: int, held: int, extreme_grab: bool, dice: Roll) -> Values:
    difficulty = explain_escape(work, "difficulty", holder, extreme_grab)
    odds = explain_odds(work, held, difficulty, _ESCAPES)
    values: Values = {"success": Chance(odds.success), "free_action": Chance(odds.extreme), "difficulty": difficulty}
    if rolled := read_roll(dice, held, difficulty, _ESCAPES):
        values["degree"] = Named(rolled[0], _ESCAPES[rolled[0]])
        work.rolled(rolled[1])
    return values
