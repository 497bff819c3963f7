"""How fast a major disease drains a characteristic."""

from rules.brp import disease, terms
from rules.brp.reference.shared import FROM_OUTSIDE, HIGHEST_CHARACTERISTIC
from rules.core import Named, Output, Row, Table, Text, Values, Whole, Working, calculator, seconds

RATES = {
    1: Text("1 point a week", "1 point par semaine"),
    2: Text("1 point a day", "1 point par jour"),
    3: Text("1 point an hour", "1 point par heure"),
    4: Text("1 point a minute", "1 point par minute"),
}
_FAILURES = Text("Failed rolls", "Tests ratés")
_LOSS = Text("Loss", "Perte")

severity_table = Table(
    "severity",
    Text("Severity of a disease", "Gravité d'une maladie"),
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
        Whole("failures", _FAILURES, 1, 100, default=1, hint=Text("Catching it counts", "Contagion comprise")),
        Whole(
            "score",
            Text("Points left", "Points restants"),
            1,
            HIGHEST_CHARACTERISTIC,
            default=10,
            hint=Text("In the characteristic", "Dans la caractéristique"),
        ),
        Whole("lost", Text("Points lost so far", "Points déjà perdus"), 1, HIGHEST_CHARACTERISTIC, default=1),
    ],
    outputs=[
        Output("seconds_per_point", _LOSS, main=True),
        Output("seconds_to_zero", Text("At this rate, dead in", "À ce rythme, mort dans"), main=True),
        Output("weeks_to_regain", Text("Weeks to regain the loss", "Semaines pour récupérer")),
    ],
    example={"failures": 2, "score": 10, "lost": 2},
)
def severity(work: Working, failures: int, score: int, lost: int) -> Values:
    row = disease.severity(failures)
    rate, left = Named(disease.SECONDS_PER_POINT[row], RATES[row]), seconds(disease.seconds_to_zero(score, failures))
    weeks = disease.weeks_to_regain(lost)
    work.say(
        Text(
            "After {n:failed roll|failed rolls}, the patient loses {rate}.",
            "Après {n:test raté|tests ratés}, le malade perd {rate}.",
            n=failures,
            rate=rate,
        ),
        ruling=("severity", "minor-disease"),
    )
    work.say(
        Text(
            "At that rate, {n:point|points} will last {left}. At 0 the patient dies.",
            "À ce rythme, il faut {left} pour perdre {n:point|points}. À 0, c'est la mort.",
            n=score,
            left=left,
        )
    )
    work.say(
        Text(
            "Once cured, regaining {n:point|points} takes {weeks:week|weeks}.",
            "Après la guérison, regagner {n:point|points} prend {weeks:semaine|semaines}.",
            n=lost,
            weeks=weeks,
        ),
        "disease#afterwards",
    )
    if row < disease.WORST_SEVERITY:
        work.conclude(
            Text("One more failure, and it is {rate}.", "Encore un échec, et ce sera {rate}.", rate=RATES[row + 1])
        )
    work.highlight("severity", row)
    return {"seconds_per_point": rate, "seconds_to_zero": left, "weeks_to_regain": weeks}
