"""The odds of shaking off a disease day by day, or of dying of it."""

from rules.brp import disease, rolls, t, terms
from rules.brp.reference.severity import rate
from rules.brp.reference.shared import D100, HIGHEST_CHARACTERISTIC, against, characteristic, read_d100, span
from rules.core import (
    OURS,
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

_DAY = t("Day")
_MULTIPLIER = t("Multiplier")
_BAD_CONDITIONS = t("Penalty for conditions")
_MEDICINE = t("Medicine")
_WELL = t("Well by then")
_ILL = t("Still ill")
_DEAD = t("Dead by then")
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
    t("Odds of being over a minor disease"),
    down=(terms.CON, _TABLED_CON),
    across=(t("By the morning of day"), range(disease.FIRST_MORNING, 9)),
    cell=lambda con, day: Chance(disease.recovery_day(disease.Patient(con)).at_most(day)),
    notes=[t("Resting in bed, without medicine.")],
    rulings=["recovery"],
)


@calculator(
    "disease",
    t("Shaking off a disease"),
    rule="disease#recovery",
    inputs=[
        characteristic("con", terms.CON),
        Whole(
            "day",
            _DAY,
            disease.FIRST_MORNING,
            365,
            default=disease.FIRST_MORNING,
            hint=t("Count the day of infection as day 1"),
        ),
        Whole(
            "conditions",
            _BAD_CONDITIONS,
            0,
            10,
            default=0,
            hint=t("Type the worst penalty that applies: 0 in bed, {n} when hiking", n=disease.CONDITIONS["hiking"]),
        ),
        Whole("medicine", _MEDICINE, 0, 10, default=0, hint=t("Type what it adds to the multiplier")),
        Flag("major", t("Major disease")),
        Whole(
            "score",
            t("Characteristic attacked"),
            1,
            HIGHEST_CHARACTERISTIC,
            hint=t("Type its full score, unless it is CON"),
            when=("major", (True,)),
        ),
        D100,
    ],
    outputs=[
        Output("chance", t("This morning's roll"), main=True),
        Output("well_by_day", _WELL, main=True),
        Output("dead_by_day", _DEAD, main=True),
        Output("still_ill", _ILL),
        Output("recovers", t("Recovers in the end")),
        Output("dies", t("Dies in the end")),
        Output("mean_day", t("Average day of cure")),
        Output("multiplier", _MULTIPLIER),
        Output("last_day", t("Last possible day of cure")),
        Output("recovered", t("Well after this roll")),
    ],
    example={"con": 12, "day": 4, "conditions": 1},
)
def recovery(
    work: Working, con: int, day: int, conditions: int, medicine: int, major: bool, score: int | None, dice: Roll
) -> Values:
    patient = disease.Patient(con, conditions, medicine)
    drain = disease.Drain(score or con, work.reading("severity")) if major else None
    days, chance = disease.recovery_day(patient), disease.recovery_chance(patient, day)
    cured, fate = disease.cure_day(days, drain), disease.fate(days, day, drain)
    values: Values = {
        "multiplier": _explain_roll(work, patient, day),
        "chance": Percent(chance),
        "well_by_day": Chance(fate.well),
        "still_ill": Chance(fate.ill),
        "mean_day": Mean(cured.mean()) if cured else None,
        "last_day": max(cured.weights) if cured else None,
    }
    if drain:
        values |= _explain_major(work, days, day, drain)
    else:
        text = t(
            "Odds of failing every roll up to day {day}: {still_ill}. That leaves {well_by_day} of being well by then.",
            day=day,
            **values,
        )
        work.say(text)
        if con in _TABLED_CON and conditions == medicine:
            work.highlight("recovery", con)
    _show_days(work, patient, days, day, drain)
    if drain and day > drain.last_roll():
        if dice.take(1):
            values["recovered"] = False
            work.rolled(t("The roll comes too late: the patient is dead by day {n}.", n=day))
    elif roll := read_d100(dice, rolls.characteristic_success(chance)):
        values["recovered"] = recovered = roll <= rolls.characteristic_success(chance)
        line = against(t("The disease ends") if recovered else t("The disease goes on"), roll, chance)
        work.rolled(line if recovered else joined(line, _after_failure(patient, day, drain)))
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
    return multiplier


def _show_days(
    work: Working, patient: disease.Patient, days: Distribution, day: int, drain: disease.Drain | None
) -> None:
    mornings = [
        morning for morning in days.weights if not drain or morning <= max(drain.dead_from(), disease.FIRST_MORNING)
    ]
    fates = {morning: disease.fate(days, morning, drain) for morning in mornings[:_MOST_DAYS_SHOWN]}
    rows: list[tuple[Value, ...]] = []
    for morning, fate in fates.items():
        times, chance = f"× {disease.multiplier(patient, morning)}", Percent(disease.recovery_chance(patient, morning))
        roll = (None, None) if drain and morning > drain.last_roll() else (times, chance)
        rows.append((morning, *roll, *map(Chance, fate if drain else [fate.well])))
    work.listing(t("Day by day"), (_DAY, terms.CON, t("Roll"), _WELL, *([_ILL, _DEAD] if drain else [])), rows)
    if not drain:
        bars = (Bar(morning, fate.well, "best" if morning == day else "good") for morning, fate in fates.items())
        work.chart(series(t("Odds of being well, by day"), *bars))


def _explain_major(work: Working, days: Distribution, day: int, drain: disease.Drain) -> Values:
    last, rulings = drain.last_roll(), ("severity", "minor-disease", "falling-con")
    fate, end = disease.fate(days, day, drain), disease.fate(days, drain.dead_from(), drain)
    if day <= last:
        text = t(
            "Before this roll the patient has failed {n:time|times}, has lost {lost:point|points} of {score}, and is "
            "losing {rate}.",
            n=day - 1,
            lost=drain.lost_by(day),
            score=drain.score,
            rate=rate(day - 1, drain.losses),
        )
        work.say(text, "disease#severity", rulings)
        if drain.losses == OURS:
            work.highlight("severity", disease.severity(day - 1))
    fatal = t(
        "A patient who fails on day {day} does not live to roll again: the characteristic runs out of its "
        "{n:point|points}.",
        day=last,
        n=drain.score,
    )
    work.say(fatal, "disease#severity", rulings)
    well, ill, dead = map(Chance, fate)
    text = t(
        "By the morning of day {day}: {well} well, {ill} still ill, {dead} dead.",
        day=day,
        well=well,
        ill=ill,
        dead=dead,
    )
    work.say(text)
    work.conclude(joined(text, fatal if end.dead else None))
    bars = (Bar(_WELL, fate.well, "best"), Bar(_ILL, fate.ill), Bar(_DEAD, fate.dead, "bad"))
    work.chart(breakdown(t("The patient on the morning of day {n}", n=day), *bars))
    if drain.losses == OURS:
        reached = disease.worst_severity(days.map(lambda cure: min(cure, last + 1))).chances()
        work.chart(
            breakdown(
                t("Worst severity reached"), *(Bar(rate(row, OURS), odds, "bad") for row, odds in reached.items())
            )
        )
    return {"dead_by_day": dead, "recovers": Chance(end.well), "dies": Chance(end.dead)}


def _after_failure(patient: disease.Patient, day: int, drain: disease.Drain | None) -> Text:
    loss = t("It now takes {rate}.", rate=rate(day, drain.losses)) if drain else None
    if drain and day == drain.last_roll():
        return joined(loss, t("The patient dies before the next roll."))
    return joined(loss, t("Tomorrow's chance will be {n}%.", n=disease.recovery_chance(patient, day + 1)))
