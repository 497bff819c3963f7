"""Word a solution for one reader, as JSON-safe data."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from rules.core.answers.charts import Bar, Chart
from rules.core.answers.solving import Solution
from rules.core.answers.working import Listing, Step
from rules.core.declaring.calculator import Calculator
from rules.core.declaring.game import Game
from rules.core.declaring.switches import OURS
from rules.core.inputs.errors import Question
from rules.core.inputs.fields import Choice, Measure
from rules.core.inputs.reading import Inputs
from rules.core.wording.locale import MINUS, Locale
from rules.core.wording.quantities import Quantity
from rules.core.wording.text import Json, Text, joined, show, signed, t
from rules.core.wording.values import Exact, percentage, to_data

Reply = dict[str, Json]
_TYPED = attrgetter("typed")


def reply(game: Game, calculator: Calculator, solution: Solution, locale: Locale) -> Reply:
    values, working = solution.values, solution.working
    return {
        "calculator": f"{game.id}.{calculator.name}",
        "title": calculator.title.show(locale),
        "inputs": solution.inputs.neutral(),
        "values": {name: to_data(value) for name, value in values.items()},
        "shown": [
            {
                "name": output.name,
                "label": output.label.show(locale),
                "text": show(value := values[output.name], locale),
                "main": output.main,
                "exact": isinstance(value, Exact),
            }
            for output in calculator.outputs
            if output.name in values
        ],
        "readings": _readings(calculator, solution, locale) + _sums(calculator, solution.inputs, locale),
        "verdicts": [
            verdict.show(locale) for verdict in (*working.verdicts, *own_readings(game, working.switches.used))
        ],
        "switches": switches(game, working.switches.used, locale),
        "questions": questions(solution.inputs.questions(), locale),
        "dice": _dice(calculator, solution.inputs, locale),
        "outcome": working.outcome and working.outcome.show(locale),
        "steps": [_step(step, game, locale) for step in working.steps],
        "charts": [_chart(chart, locale) for chart in working.charts],
        "listings": [_listing(listing, locale) for listing in working.listings],
        "rows": [{"table": f"{game.id}.{table}", "row": row} for table, row in working.rows],
    }


def switches(game: Game, readings: Mapping[str, str], locale: Locale) -> list[Json]:
    known = game.switches() if readings else {}
    return [
        {
            "id": name,
            "reading": reading,
            "other": known[name].switch,
            "title": known[name].title.show(locale),
            "text": show(known[name].alternative, locale),
            "address": game.ruling_address(name.replace(".", "/")),
        }
        for name, reading in readings.items()
        # A saved fight may name a switch that is gone.
        if name in known
    ]


def questions(asked: Iterable[Question], locale: Locale) -> list[Json]:
    return [
        {
            "field": question.field,
            "message": question.message.show(locale),
            "options": [{"label": label.show(locale), "text": text} for label, text in question.options],
        }
        for question in asked
    ]


def own_readings(game: Game, readings: Mapping[str, str]) -> list[Text]:
    titles = tuple(game.switches()[name].title for name, reading in readings.items() if reading != OURS)
    return [t("This uses your table's own ruling on “{title}”", title=title) for title in titles]


def _dice(calculator: Calculator, inputs: Inputs, locale: Locale) -> list[Json]:
    """The faces that the result came from."""
    rolls = [roll for roll in inputs.rolls() if roll.taken and roll.faces]
    labels = {field.name: field.label for field in calculator.inputs} if rolls else {}
    return [
        {
            "field": roll.field,
            "label": labels[roll.field].show(locale),
            "faces": list(roll.faces),
            "scored": list(roll.scored),
        }
        for roll in rolls
    ]


def _sums(calculator: Calculator, inputs: Inputs, locale: Locale) -> list[str]:
    return [
        t(
            "{label}: {read}", label=field.label, read=joined(reading.summed.replace("-", MINUS), "=", reading.value)
        ).show(locale)
        for field in calculator.inputs
        if (reading := inputs.readings[field.name]).summed
    ]


def _readings(calculator: Calculator, solution: Solution, locale: Locale) -> list[str]:
    """How each quantity was understood, in the unit typed and in the reader's usual one."""
    if not any(map(_TYPED, solution.inputs.readings.values())):
        return []
    inputs = solution.inputs.values()
    choices = [field for field in calculator.inputs if isinstance(field, Choice) and inputs[field.name]]
    replaced = {name for choice in choices for name in choice.replaces}
    lines = []
    for field in calculator.inputs:
        typed = solution.inputs.readings[field.name].typed
        hidden = field.when and inputs[field.when[0]] not in field.when[1]
        if not isinstance(field, Measure) or not typed or hidden or field.name in replaced:
            continue
        dimension = field.dimension_for(inputs)
        usual = field.unit or dimension.usual_unit(locale)
        read = " ".join(unit.show(count, locale, places=9) for count, unit in typed)
        if [unit for _, unit in typed] != [usual]:
            count = Quantity(inputs[field.name], dimension).count(usual)
            read += (" = " if count * usual.size == inputs[field.name] else " ≈ ") + usual.show(count, locale, places=9)
        lines.append(t("{label}: {read}", label=field.label, read=read).show(locale))
    return lines


def _step(step: Step, game: Game, locale: Locale) -> Json:
    worded = {
        "text": step.text.show(locale),
        "rule": game.address(step.rule),
        "rulings": [
            {"id": name, "title": game.rulings[name].title.show(locale), "address": game.ruling_address(name)}
            for name in step.rulings
        ],
    }
    if step.amount is None:
        return worded
    term = {"amount": to_data(step.amount), "amount_text": signed(step.amount, locale.lang)}
    return {**worded, **term, "adds_to": step.adds_to, "struck": step.struck}


def _chart(chart: Chart, locale: Locale) -> Json:
    return {
        "title": chart.title.show(locale),
        "upright": chart.upright,
        "whole": chart.whole,
        "bars": [_bar(bar, locale) for bar in chart.bars],
    }


def _bar(bar: Bar, locale: Locale) -> Json:
    label, chance, tone = bar
    above, below = chance.as_integer_ratio()
    return {
        "label": show(label, locale),
        "chance": f"{above}/{below}" if below > 1 else str(above),
        "share": 10_000 * above // below / 10_000,
        "text": percentage(above, below, locale.lang),
        "tone": tone,
    }


def _listing(listing: Listing, locale: Locale) -> Json:
    return {
        "title": listing.title.show(locale),
        "columns": [show(column, locale) for column in listing.columns],
        "rows": [[show(cell, locale) for cell in row] for row in listing.rows],
    }
