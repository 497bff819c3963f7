"""Catching a disease, and the odds of shaking it off day by day."""

from collections.abc import Iterator

from rules.brp import disease, rolls, terms
from rules.brp.reference.severity import RATES
from rules.brp.reference.shared import D100, against, characteristic, read_d100, span
from rules.core import (
    Bar,
    Chance,
    Distribution,
    Flag,
    Mean,
    Output,
    Percent,
    Roll,
    Row,
    Signed,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
    grid,
    joined,
    series,
)

_CON = characteristic("con", terms.CON)
_DAY = Text("Day", "Jour")
_MULTIPLIER = Text("Multiplier", "Multiplicateur")
_BAD_CONDITIONS = Text("Bad conditions", "Mauvaises conditions")
_MEDICINE = Text("Medicine", "Médecine")
_WELL = Text("Well by then", "Guéri d'ici là")
_FALLS_ILL = Text("Falls ill", "Tombe malade")
_CONDITIONS = {
    "in_bed": Text("In bed at home, cared for", "Alité chez soi, et soigné"),
    "out_of_bed": Text("Away from home or out of bed", "Hors de chez soi ou debout"),
    "hiking": Text("Hiking in the wild", "En marche dans la nature"),
    "strenuous": Text("Strenuous activity", "En plein effort"),
    "wounded": Text("Already injured", "Déjà blessé"),
}
_TABLED_CON = range(3, 19)
_MOST_DAYS_SHOWN = 14

conditions_table = Table(
    "conditions",
    Text("Conditions of recovery", "Conditions de guérison"),
    (Text("The patient", "Le malade"), _MULTIPLIER),
    lambda: [Row(key, (_CONDITIONS[key], Signed(-steps))) for key, steps in disease.CONDITIONS.items()],
    rulings=["recovery"],
)

recovery_odds = grid(
    "recovery",
    Text("Odds of being well again", "Chances d'être guéri"),
    down=(terms.CON, _TABLED_CON),
    across=(Text("By the morning of day", "Au matin du jour"), range(disease.FIRST_MORNING, 9)),
    cell=lambda con, day: Chance(disease.recovery_day(disease.Patient(con)).at_most(day)),
    notes=[Text("Resting in bed, without medicine.", "Au lit, sans l'aide de la médecine.")],
    rulings=["recovery"],
)


@calculator(
    "exposure",
    Text("Exposure to a disease", "Exposition à une maladie"),
    rule="disease#exposure",
    inputs=[_CON, D100],
    outputs=[
        Output("chance", terms.STAMINA_ROLL, main=True),
        Output("catches", _FALLS_ILL, main=True),
        Output("ill", Text("Ill after this roll", "Malade après ce jet")),
    ],
    example={"con": 12},
)
def exposure(work: Working, con: int, dice: Roll) -> Values:
    chance = disease.stamina(con)
    highest = rolls.characteristic_success(chance)
    text = Text(
        "CON {con} × {times} = {chance}%: the character stays well on {rolls}.",
        "CON {con} × {times} = {chance} % : le personnage reste sain sur {rolls}.",
        con=con,
        times=disease.STAMINA_MULTIPLIER,
        chance=chance,
        rolls=span(1, highest),
    )
    work.say(text, ruling="extreme-rolls" if highest == rolls.SIDES else None)
    values: Values = {"chance": Percent(chance), "catches": Chance(disease.catching(con))}
    if roll := read_d100(dice):
        values["ill"] = ill = roll > highest
        work.rolled(against(_FALLS_ILL if ill else Text("Stays well", "Reste sain"), roll, chance))
    return values


@calculator(
    "disease",
    Text("Shaking off a disease", "Guérir d'une maladie"),
    rule="disease#recovery",
    inputs=[
        _CON,
        Whole(
            "day",
            _DAY,
            disease.FIRST_MORNING,
            365,
            default=disease.FIRST_MORNING,
            hint=Text("Caught on day 1", "Contagion au jour 1"),
        ),
        Whole(
            "conditions",
            _BAD_CONDITIONS,
            0,
            10,
            default=0,
            hint=Text("In bed 0, hiking {n}", "Au lit 0, en marche {n}", n=disease.CONDITIONS["hiking"]),
        ),
        Whole("medicine", _MEDICINE, 0, 10, default=0, hint=Text("Adds to the multiplier", "Bonus au multiplicateur")),
        Flag("major", Text("Major disease", "Maladie majeure")),
        D100,
    ],
    outputs=[
        Output("chance", Text("This morning's roll", "Test de ce matin"), main=True),
        Output("well_by_day", _WELL, main=True),
        Output("mean_day", Text("Average day of cure", "Jour moyen de guérison"), main=True),
        Output("multiplier", _MULTIPLIER),
        Output("last_day", Text("Well for certain on day", "Guérison certaine au jour")),
        Output("recovered", Text("Well after this roll", "Guéri après ce jet")),
    ],
    example={"con": 12, "day": 4, "conditions": 1},
)
def recovery(work: Working, con: int, day: int, conditions: int, medicine: int, major: bool, dice: Roll) -> Values:
    patient = disease.Patient(con, conditions, medicine)
    days, chance = disease.recovery_day(patient), disease.recovery_chance(patient, day)
    values: Values = {
        "multiplier": _explain_roll(work, patient, day),
        "chance": Percent(chance),
        "well_by_day": _explain_days(work, patient, days, day),
        "mean_day": Mean(days.mean()),
        "last_day": max(days.weights),
    }
    if major:
        _explain_major(work, days, day)
    if roll := read_d100(dice):
        values["recovered"] = recovered = roll <= rolls.characteristic_success(chance)
        line = against(Text("Well again", "Guéri") if recovered else Text("Still ill", "Toujours malade"), roll, chance)
        work.rolled(line if recovered else joined(line, _after_failure(patient, day, major)))
    return values


def _explain_roll(work: Working, patient: disease.Patient, day: int) -> int:
    multiplier, chance = disease.multiplier(patient, day), disease.recovery_chance(patient, day)
    work.add("multiplier", day, Text("Morning of day {n}", "Matin du jour {n}", n=day), ruling="recovery")
    if patient.conditions:
        work.add("multiplier", -patient.conditions, _BAD_CONDITIONS, "disease#conditions")
    if patient.medicine:
        work.add("multiplier", patient.medicine, _MEDICINE, "disease#conditions")
    if shortfall := multiplier - (day - patient.conditions + patient.medicine):
        work.add("multiplier", shortfall, Text("Never below 1", "Jamais moins de 1"), ruling="recovery")
    highest = rolls.characteristic_success(chance)
    text = Text(
        "CON {con} × {times} = {product}%: the patient recovers on {rolls}.",
        "CON {con} × {times} = {product} % : le malade guérit sur {rolls}.",
        con=patient.con,
        times=multiplier,
        product=patient.con * multiplier,
        rolls=span(1, highest),
    )
    work.say(text, ruling="extreme-rolls" if highest in (rolls.ALWAYS_SUCCEEDS, rolls.SIDES) else None)
    for key, steps in disease.CONDITIONS.items():
        if steps == patient.conditions:
            work.highlight("conditions", key)
    if patient.con in _TABLED_CON and patient.conditions == patient.medicine:
        work.highlight("recovery", patient.con)
    return multiplier


def _explain_days(work: Working, patient: disease.Patient, days: Distribution, day: int) -> Chance:
    well = days.at_most(day)
    text = Text(
        "Odds of failing every roll up to day {day}: {ill}. That leaves {well} of being well by then.",
        "Risque de rater tous les tests jusqu'au jour {day} : {ill}. Il reste {well} de chances d'être guéri d'ici là.",
        day=day,
        ill=Chance(1 - well),
        well=Chance(well),
    )
    work.say(text)
    shown = list(days.weights)[:_MOST_DAYS_SHOWN]
    work.listing(
        Text("Day by day", "Jour après jour"),
        (_DAY, terms.CON, Text("Roll", "Test"), _WELL),
        _day_rows(patient, days, shown),
    )
    bars = (Bar(morning, days.at_most(morning), "best" if morning == day else "good") for morning in shown)
    work.chart(series(Text("Odds of being well, by day", "Chances d'être guéri, selon le jour"), *bars))
    return Chance(well)


def _day_rows(patient: disease.Patient, days: Distribution, shown: list[int]) -> Iterator[tuple[Value, ...]]:
    for day in shown:
        times, chance = disease.multiplier(patient, day), disease.recovery_chance(patient, day)
        yield day, f"× {times}", Percent(chance), Chance(days.at_most(day))


def _explain_major(work: Working, days: Distribution, day: int) -> None:
    row = disease.severity(day - 1)
    text = Text(
        "Before this roll the patient has failed {n:time|times}, and is losing {rate}.",
        "Avant ce test, le malade compte {n:échec|échecs} et perd {rate}.",
        n=day - 1,
        rate=RATES[row],
    )
    work.say(text, "disease#severity", ("severity", "minor-disease", "falling-con"))
    work.conclude(
        joined(
            text, Text("The odds assume that they live to roll.", "Ces chances supposent qu'il survit jusqu'au test.")
        )
    )
    bars = (Bar(RATES[worst], odds, "bad") for worst, odds in disease.worst_severity(days).chances().items())
    work.chart(breakdown(Text("Worst severity reached", "Pire gravité atteinte"), *bars))
    work.highlight("severity", row)


def _after_failure(patient: disease.Patient, day: int, major: bool) -> Text:
    tomorrow = Text("Tomorrow: {n}%.", "Demain : {n} %.", n=disease.recovery_chance(patient, day + 1))
    loss = Text("Loses {rate}.", "Perd {rate}.", rate=RATES[disease.severity(day)])
    return joined(loss if major else None, tomorrow)
