"""How fast a major disease drains a characteristic."""

from rules.brp import disease, t, terms
from rules.brp.reference.shared import FROM_OUTSIDE, HIGHEST_CHARACTERISTIC
from rules.core import OURS, Chance, Named, Output, Row, Table, Text, Values, Whole, Working, calculator, seconds

RATES = {
    1: t("1 point a week"),
    2: t("1 point a day"),
    3: t("1 point an hour"),
    4: t("1 point a minute"),
}
_ONE_POINT = t("1 point for each failed roll")
_TABLED_CON = range(4, 19, 2)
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


def rate(failures: int, losses: str) -> Text:
    return RATES[disease.severity(failures)] if losses == OURS else _ONE_POINT


def _survival_row(con: int) -> Row:
    drain = disease.Drain(con)
    fate = disease.fate(disease.recovery_day(disease.Patient(con)), drain.dead_from(), drain)
    return Row(con, (con, Chance(fate.well), Chance(fate.dead)))


survival_table = Table(
    "survival",
    t("Surviving a major disease"),
    (terms.CON, t("Recovers"), t("Dies")),
    lambda: [_survival_row(con) for con in _TABLED_CON],
    notes=[t("For a disease that drains CON, resting in bed, without medicine.")],
    rulings=["severity", "falling-con"],
)


@calculator(
    "severity",
    terms.SEVERITY,
    rule="disease#severity",
    inputs=[
        Whole("failures", _FAILURES, 1, 100, default=1, hint=t("Count the roll that caught the disease too")),
        Whole(
            "score",
            t("Points left"),
            1,
            HIGHEST_CHARACTERISTIC,
            default=10,
            hint=t("Type the score of the characteristic attacked"),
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
    row, losses = disease.severity(failures), work.reading("severity")
    loss = Named(disease.seconds_per_point(failures, losses), rate(failures, losses))
    left = seconds(disease.seconds_to_zero(score, failures, losses))
    weeks = disease.weeks_to_regain(lost)
    work.say(
        t("After {n:failed roll|failed rolls}, the patient loses {rate}.", n=failures, rate=loss),
        ruling=("severity", "minor-disease"),
    )
    if losses != OURS:
        work.say(t("The patient rolls once a day, so that is 1 point a day if every roll fails."))
    work.say(t("At that rate, {n:point|points} will last {left}. At 0 the patient dies.", n=score, left=left))
    work.say(
        t("Once cured, regaining {n:point|points} takes {weeks:week|weeks}.", n=lost, weeks=weeks), "disease#afterwards"
    )
    if losses == OURS and row < disease.WORST_SEVERITY:
        work.conclude(t("One more failure, and it is {rate}.", rate=RATES[row + 1]))
    if losses == OURS:
        work.highlight("severity", row)
    return {"seconds_per_point": loss, "seconds_to_zero": left, "weeks_to_regain": weeks}
