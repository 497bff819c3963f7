"""How fast a major disease drains a characteristic."""

from rules.brp import disease, t, terms
from rules.brp.reference.shared import FROM_OUTSIDE, HIGHEST_CHARACTERISTIC
from rules.core import Named, Output, Row, Table, Values, Whole, Working, calculator, seconds

RATES = {
    1: t("1 point a week"),
    2: t("1 point a day"),
    3: t("1 point an hour"),
    4: t("1 point a minute"),
}
_FAILURES = t("Failed rolls")
_LOSS = t("Loss")

severity_table = Table(
    "severity",
    t("Severity of a disease"),
    (_FAILURES, _LOSS),
    lambda: [
        Row(row, (Named(row, f"{row}+") if row == disease.WORST_SEVERITY else row, RATES[row]))
        for row in disease.SECONDS_PER_POINT
    ],
    notes=[FROM_OUTSIDE],
    rulings=["severity", "minor-disease"],
)


@calculator(
    "severity",
    terms.SEVERITY,
    rule="disease#severity",
    inputs=[
        Whole("failures", _FAILURES, 1, 100, default=1, hint=t("Catching it counts")),
        Whole(
            "score",
            t("Points left"),
            1,
            HIGHEST_CHARACTERISTIC,
            default=10,
            hint=t("In the characteristic"),
        ),
        Whole("lost", t("Points lost so far"), 1, HIGHEST_CHARACTERISTIC, default=1),
    ],
    outputs=[
        Output("seconds_per_point", _LOSS, main=True),
        Output("seconds_to_zero", t("At this rate, dead in"), main=True),
        Output("weeks_to_regain", t("Weeks to regain the loss")),
    ],
    example={"failures": 2, "score": 10, "lost": 2},
)
def severity(work: Working, failures: int, score: int, lost: int) -> Values:
    row = disease.severity(failures)
    rate, left = Named(disease.SECONDS_PER_POINT[row], RATES[row]), seconds(disease.seconds_to_zero(score, failures))
    weeks = disease.weeks_to_regain(lost)
    work.say(
        t("After {n:failed roll|failed rolls}, the patient loses {rate}.", n=failures, rate=rate),
        ruling=("severity", "minor-disease"),
    )
    work.say(t("At that rate, {n:point|points} will last {left}. At 0 the patient dies.", n=score, left=left))
    work.say(
        t("Once cured, regaining {n:point|points} takes {weeks:week|weeks}.", n=lost, weeks=weeks), "disease#afterwards"
    )
    if row < disease.WORST_SEVERITY:
        work.conclude(t("One more failure, and it is {rate}.", rate=RATES[row + 1]))
    work.highlight("severity", row)
    return {"seconds_per_point": rate, "seconds_to_zero": left, "weeks_to_regain": weeks}
