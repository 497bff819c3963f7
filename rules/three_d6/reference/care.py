"""Healing and repairs: the odds of the Mental test, and what a result gives back."""

from rules.core import Chance, Flag, Mean, Output, Roll, Row, Table, Values, Whole, Working, calculator, histogram
from rules.three_d6 import checks, damage, injury, t, terms
from rules.three_d6.reference.shared import (
    ADVANTAGE,
    CRITICAL,
    DICE,
    DISADVANTAGE,
    HIGHEST_EP,
    SUCCESSES,
    describe,
    explain_dice,
    stat_input,
    stated_result,
    take_result,
)

_RECOVERED = t("EP restored")
_HELPS = t("Chance to heal")
_MEAN = t("Average EP restored")
_DEFECT = t("Risk of crippling the patient")
_PATIENT = (
    Whole(
        "missing",
        t("EP the patient lacks"),
        0,
        HIGHEST_EP,
        hint=t("If the patient is below 0 EP, count from 0"),
    ),
    Flag("robot", t("The patient is a robot")),
    stat_input("physical", t("Robot's Physical"), when="robot"),
)


def _care_row(mental: int) -> Row:
    odds, spread = checks.odds(mental, 1), checks.distribution(mental, checks.USUAL_DICE, injury.recovered)
    return Row(mental, (mental, Chance(odds.success), Mean(spread.mean()), Chance(odds.critical_failure)))


care_odds = Table(
    "care_odds",
    t("Treating a living being"),
    (terms.MENTAL, _HELPS, _MEAN, _DEFECT),
    lambda: map(_care_row, checks.STATS),
    rulings=["defect"],
)


@calculator(
    "care",
    t("Healing someone"),
    rule="injury#care",
    inputs=[
        stat_input("mental", t("Healer's Mental")),
        *_PATIENT,
        ADVANTAGE,
        DISADVANTAGE,
        DICE,
    ],
    outputs=[
        Output("success", _HELPS, main=True),
        Output("mean_recovered", _MEAN, main=True),
        Output("defect", _DEFECT, main=True),
        Output("recovered", _RECOVERED),
    ],
    example={"mental": 3},
)
def give_care(
    work: Working,
    mental: int,
    missing: int | None,
    robot: bool,
    physical: int,
    advantage: bool,
    disadvantage: bool,
    dice: Roll,
) -> Values:
    count, machine = explain_dice(work, mental, advantage, disadvantage), physical if robot else None
    odds = checks.odds(mental, 1, count)
    spread = checks.distribution(mental, count, lambda result: injury.recovered(result, machine, missing))
    if robot:
        work.say(
            t(
                "A successful test restores {n} EP, or twice that on a critical success.",
                n=injury.recovered(checks.Result(1), machine),
            ),
            ruling="robot-repair",
        )
    else:
        work.say(t("Each success restores 1 EP. A critical success doubles the total."))
    if missing is not None:
        work.say(t("The patient can regain {n} EP at most.", n=missing), ruling="care-limits")
    work.say(t("A critical failure leaves the patient Crippled."), ruling="defect")
    if not robot and count == checks.USUAL_DICE:
        work.highlight("care_odds", mental)
    work.chart(histogram(_RECOVERED, spread, lambda points: "good" if points else "bad"))
    values: Values = {
        "success": Chance(odds.success),
        "mean_recovered": Mean(spread.mean()),
        "defect": Chance(odds.critical_failure),
    }
    if result := take_result(work, dice, mental, count):
        points = values["recovered"] = injury.recovered(result, machine, missing)
        if result.critical_failure:
            work.rolled(t("The care ends in a critical failure, which cripples the patient."))
        else:
            work.rolled(t("With {dice}, the care restores {n} EP.", dice=describe(result), n=points))
    return values


@calculator(
    "healing",
    t("EP restored by a test"),
    rule="injury#care",
    inputs=[SUCCESSES, *_PATIENT, CRITICAL],
    outputs=[Output("recovered", _RECOVERED, main=True)],
    example={"successes": 2, "robot": True, "physical": 4},
)
def healing(work: Working, successes: int, missing: int | None, robot: bool, physical: int, critical: bool) -> Values:
    result, machine = stated_result(work, successes, critical), physical if robot else None
    whole, kept = injury.recovered(result, machine), injury.recovered(result, machine, missing)
    plain = whole // damage.CRITICAL_FACTOR if critical else whole
    if robot and plain:
        work.add("recovered", plain, t("Twice the robot's Physical"), ruling="robot-repair")
    else:
        work.add(
            "recovered",
            plain,
            t("1 EP for each success") if plain else t("No success"),
        )
    if whole > plain:
        work.add("recovered", whole - plain, t("A critical success doubles the EP restored"))
    if kept < whole:
        work.add("recovered", kept - whole, t("Past the patient's full EP"), ruling="care-limits")
    return {"recovered": kept}
