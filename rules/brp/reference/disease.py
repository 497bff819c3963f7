"""Catching a disease, and the odds of shaking it off day by day."""

from collections.abc import Iterator

from rules.brp import disease, rolls, t, terms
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
_DAY = t("Day")
_MULTIPLIER = t("Multiplier")
_BAD_CONDITIONS = t("Bad conditions")
_MEDICINE = t("Medicine")
_WELL = t("Well by then")
_FALLS_ILL = t("Falls ill")
_CONDITIONS = {
    "in_bed": t("In bed at home, cared for"),
    "out_of_bed": t("Away from home or out of bed"),
    "hiking": t("Hiking in the wild"),
    "strenuous": t("Strenuous activity"),
    "wounded": t("Already injured"),
}
_TABLED_CON = range(3, 19)
_MOST_DAYS_SHOWN = 14

conditions_table = Table(
    "conditions",
    t("Conditions of recovery"),
    (t("The patient"), _MULTIPLIER),
    lambda: [Row(key, (_CONDITIONS[key], Signed(-steps))) for key, steps in disease.CONDITIONS.items()],
    rulings=["recovery"],
)

recovery_odds = grid(
    "recovery",
    t("Odds of being well again"),
    down=(terms.CON, _TABLED_CON),
    across=(t("By the morning of day"), range(disease.FIRST_MORNING, 9)),
    cell=lambda con, day: Chance(disease.recovery_day(disease.Patient(con)).at_most(day)),
    notes=[t("Resting in bed, without medicine.")],
    rulings=["recovery"],
)


@calculator(
    "exposure",
    t("Exposure to a disease"),
    rule="disease#exposure",
    inputs=[_CON, D100],
    outputs=[
        Output("chance", terms.STAMINA_ROLL, main=True),
        Output("catches", _FALLS_ILL, main=True),
        Output("ill", t("Ill after this roll")),
    ],
    example={"con": 12},
)
def exposure(work: Working, con: int, dice: Roll) -> Values:
    chance = disease.stamina(con)
    highest = rolls.characteristic_success(chance)
    text = t(
        "CON {con} × {times} = {chance}%: the character stays well on {rolls}.",
        con=con,
        times=disease.STAMINA_MULTIPLIER,
        chance=chance,
        rolls=span(1, highest),
    )
    work.say(text, ruling="extreme-rolls" if highest == rolls.SIDES else None)
    values: Values = {"chance": Percent(chance), "catches": Chance(disease.catching(con))}
    if roll := read_d100(dice):
        values["ill"] = ill = roll > highest
        work.rolled(against(_FALLS_ILL if ill else t("Stays well"), roll, chance))
    return values


@calculator(
    "disease",
    t("Shaking off a disease"),
    rule="disease#recovery",
    inputs=[
        _CON,
        Whole(
            "day",
            _DAY,
            disease.FIRST_MORNING,
            365,
            default=disease.FIRST_MORNING,
            hint=t("Caught on day 1"),
        ),
        Whole(
            "conditions",
            _BAD_CONDITIONS,
            0,
            10,
            default=0,
            hint=t("In bed 0, hiking {n}", n=disease.CONDITIONS["hiking"]),
        ),
        Whole("medicine", _MEDICINE, 0, 10, default=0, hint=t("Adds to the multiplier")),
        Flag("major", t("Major disease")),
        D100,
    ],
    outputs=[
        Output("chance", t("This morning's roll"), main=True),
        Output("well_by_day", _WELL, main=True),
        Output("mean_day", t("Average day of cure"), main=True),
        Output("multiplier", _MULTIPLIER),
        Output("last_day", t("Well for certain on day")),
        Output("recovered", t("Well after this roll")),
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
        line = against(t("Well again") if recovered else t("Still ill"), roll, chance)
        work.rolled(line if recovered else joined(line, _after_failure(patient, day, major)))
    return values


def _explain_roll(work: Working, patient: disease.Patient, day: int) -> int:
    multiplier, chance = disease.multiplier(patient, day), disease.recovery_chance(patient, day)
    work.add("multiplier", day, t("Morning of day {n}", n=day), ruling="recovery")
    if patient.conditions:
        work.add("multiplier", -patient.conditions, _BAD_CONDITIONS, "disease#conditions")
    if patient.medicine:
        work.add("multiplier", patient.medicine, _MEDICINE, "disease#conditions")
    if shortfall := multiplier - (day - patient.conditions + patient.medicine):
        work.add("multiplier", shortfall, t("Never below 1"), ruling="recovery")
    highest = rolls.characteristic_success(chance)
    text = t(
        "CON {con} × {times} = {product}%: the patient recovers on {rolls}.",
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
    text = t(
        "Odds of failing every roll up to day {day}: {ill}. That leaves {well} of being well by then.",
        day=day,
        ill=Chance(1 - well),
        well=Chance(well),
    )
    work.say(text)
    shown = list(days.weights)[:_MOST_DAYS_SHOWN]
    work.listing(t("Day by day"), (_DAY, terms.CON, t("Roll"), _WELL), _day_rows(patient, days, shown))
    bars = (Bar(morning, days.at_most(morning), "best" if morning == day else "good") for morning in shown)
    work.chart(series(t("Odds of being well, by day"), *bars))
    return Chance(well)


def _day_rows(patient: disease.Patient, days: Distribution, shown: list[int]) -> Iterator[tuple[Value, ...]]:
    for day in shown:
        times, chance = disease.multiplier(patient, day), disease.recovery_chance(patient, day)
        yield day, f"× {times}", Percent(chance), Chance(days.at_most(day))


def _explain_major(work: Working, days: Distribution, day: int) -> None:
    row = disease.severity(day - 1)
    text = t(
        "Before this roll the patient has failed {n:time|times}, and is losing {rate}.", n=day - 1, rate=RATES[row]
    )
    work.say(text, "disease#severity", ("severity", "minor-disease", "falling-con"))
    work.conclude(joined(text, t("The odds assume that they live to roll.")))
    bars = (Bar(RATES[worst], odds, "bad") for worst, odds in disease.worst_severity(days).chances().items())
    work.chart(breakdown(t("Worst severity reached"), *bars))
    work.highlight("severity", row)


def _after_failure(patient: disease.Patient, day: int, major: bool) -> Text:
    tomorrow = t("Tomorrow: {n}%.", n=disease.recovery_chance(patient, day + 1))
    loss = t("Loses {rate}.", rate=RATES[disease.severity(day)])
    return joined(loss if major else None, tomorrow)
