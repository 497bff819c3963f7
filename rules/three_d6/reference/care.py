"""Healing and repairs: the odds of the Mental test, and what a result gives back."""

from rules.core import Chance, Flag, Mean, Output, Roll, Row, Table, Text, Values, Whole, Working, calculator, histogram
from rules.three_d6 import checks, damage, injury, terms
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
)

_RECOVERED = Text("EP restored", "PE rendus")
_HELPS = Text("Chance to help", "Chances de soigner")
_MEAN = Text("Average EP restored", "PE rendus en moyenne")
_DEFECT = Text("Risk of crippling", "Risque d'estropier")
_PATIENT = (
    Whole(
        "missing",
        Text("EP the patient lacks", "PE manquants"),
        0,
        HIGHEST_EP,
        hint=Text("Negative EP count as 0", "Les PE négatifs valent 0"),
    ),
    Flag("robot", Text("The patient is a robot", "Le patient est un robot")),
    stat_input("physical", Text("Robot's Physical", "Physique du robot"), when="robot"),
)


def _care_row(mental: int) -> Row:
    odds, spread = checks.odds(mental, 1), checks.distribution(mental, checks.USUAL_DICE, injury.recovered)
    return Row(mental, (mental, Chance(odds.success), Mean(spread.mean()), Chance(odds.critical_failure)))


care_odds = Table(
    "care_odds",
    Text("Treating a living being", "Soigner un être vivant"),
    (terms.MENTAL, _HELPS, _MEAN, _DEFECT),
    lambda: map(_care_row, checks.STATS),
    rulings=["defect"],
)


@calculator(
    "care",
    Text("Odds of care", "Chances des soins"),
    rule="injury#care",
    inputs=[
        stat_input("mental", Text("Healer's Mental", "Mental du soigneur")),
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
            Text(
                "Any success restores {n} EP, doubled by a critical.",
                "Toute réussite rend {n} PE, le double sur un critique.",
                n=injury.recovered(checks.Result(1), machine),
            ),
            ruling="robot-repair",
        )
    else:
        work.say(
            Text(
                "Each success restores 1 EP, doubled by a critical.",
                "Chaque succès rend 1 PE, le double sur un critique.",
            )
        )
    if missing is not None:
        work.say(
            Text("The patient can regain {n} EP at most.", "Le patient peut regagner {n} PE au plus.", n=missing),
            ruling="care-limits",
        )
    work.say(
        Text("A critical failure leaves the patient Crippled.", "Un échec critique laisse le patient Estropié."),
        ruling="defect",
    )
    if not robot and count == checks.USUAL_DICE:
        work.highlight("care_odds", mental)
    work.chart(histogram(_RECOVERED, spread, lambda points: "good" if points else "bad"))
    values: Values = {
        "success": Chance(odds.success),
        "mean_recovered": Mean(spread.mean()),
        "defect": Chance(odds.critical_failure),
    }
    if faces := dice.take(count):
        result = checks.read(faces, mental)
        points = values["recovered"] = injury.recovered(result, machine, missing)
        if result.critical_failure:
            work.rolled(Text("Critical failure: the patient is Crippled.", "Échec critique : le patient est Estropié."))
        else:
            work.rolled(
                Text("{dice}: {n} EP restored.", "{dice} : {n} PE {n:~rendu|rendus}.", dice=describe(result), n=points)
            )
    return values


@calculator(
    "healing",
    Text("EP restored by a test", "PE rendus par un test"),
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
        work.add(
            "recovered",
            plain,
            Text("Twice the robot's Physical", "Le double du Physique du robot"),
            ruling="robot-repair",
        )
    else:
        work.add(
            "recovered",
            plain,
            Text("1 EP for each success", "1 PE par succès") if plain else describe(checks.Result(0)),
        )
    if whole > plain:
        work.add("recovered", whole - plain, Text("A critical doubles them", "Le critique les double"))
    if kept < whole:
        work.add(
            "recovered",
            kept - whole,
            Text("Past the patient's full EP", "Au-delà du maximum du patient"),
            ruling="care-limits",
        )
    return {"recovered": kept}
