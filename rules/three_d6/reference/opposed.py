"""Two characters' tests, one against the other."""

from collections.abc import Mapping
from typing import Any

from rules.core import Bar, Chance, Faces, Flag, Named, Output, Text, Values, Working, breakdown, calculator
from rules.three_d6 import checks, t
from rules.three_d6.reference.shared import (
    ADVANTAGE,
    DICE,
    DISADVANTAGE,
    FACES_OR_SUCCESSES,
    STAT,
    describe,
    explain_dice,
    stat_input,
    take_result,
)

SIDES = ("", "foe_")
"""What the names of each side's inputs begin with."""
_VERDICTS: dict[checks.Verdict, Text] = {"win": t("Win"), "tie": t("Tie"), "loss": t("Loss")}
_OUTCOMES: dict[checks.Verdict, Text] = {
    "win": t("The opponent loses, with {theirs} against {yours}."),
    "tie": t("The opponent ties, with {theirs} against {yours}."),
    "loss": t("The opponent wins, with {theirs} against {yours}."),
}


def side(inputs: Mapping[str, Any], prefix: str) -> tuple[int, bool, bool]:
    """One side's stat, advantage and disadvantage."""
    return inputs[prefix + "stat"], inputs[prefix + "advantage"], inputs[prefix + "disadvantage"]


@calculator(
    "opposed",
    t("Opposed test"),
    rule="tests#opposed",
    inputs=[
        stat_input("stat", STAT),
        stat_input("foe_stat", t("Opponent's stat")),
        ADVANTAGE,
        DISADVANTAGE,
        Flag("foe_advantage", t("The foe has an advantage"), rare=True),
        Flag("foe_disadvantage", t("The foe has a disadvantage"), rare=True),
        DICE,
        Faces("foe_dice", t("Opponent's dice"), hint=FACES_OR_SUCCESSES),
    ],
    outputs=[*(Output(name, label, main=True) for name, label in _VERDICTS.items()), Output("verdict", t("Result"))],
    example={"stat": 4, "foe_stat": 3},
)
def oppose(work: Working, **inputs: Any) -> Values:
    stats = [inputs[prefix + "stat"] for prefix in SIDES]
    counts = []
    for prefix, heading in zip(SIDES, (t("You roll first."), t("Then your opponent rolls.")), strict=True):
        work.say(heading)
        counts.append(explain_dice(work, *side(inputs, prefix)))
    work.say(
        t("More successes win. A critical success beats any plain roll, and a critical failure loses to any."),
        ruling="opposed",
    )
    chances = checks.opposed_odds(stats[0], counts[0], stats[1], counts[1])
    bars = (
        Bar(_VERDICTS["loss"], chances["loss"], "bad"),
        Bar(_VERDICTS["tie"], chances["tie"]),
        Bar(_VERDICTS["win"], chances["win"], "best"),
    )
    work.chart(breakdown(t("How the test can go"), *bars))
    values: Values = {name: Chance(chance) for name, chance in chances.items()}
    yours, theirs = (
        take_result(work, inputs[prefix + "dice"], stat, count)
        for prefix, stat, count in zip(SIDES, stats, counts, strict=True)
    )
    if yours and theirs:
        verdict = checks.verdict(yours, theirs)
        values["verdict"] = Named(verdict, _VERDICTS[verdict])
        work.rolled(_OUTCOMES[verdict].filled(yours=describe(yours), theirs=describe(theirs)))
    return values
