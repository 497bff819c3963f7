"""One calculator's form, filled in from a question. A question that is only half understood fills nothing."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.core.asking.placing import Place, best_places, takes_amount
from rules.core.asking.words import SMALL_WORDS, Token, stem, wordings
from rules.core.declaring.calculator import Calculator
from rules.core.inputs.fields import Choice, Choices, Dice, Field, Flag, Measure
from rules.core.wording.locale import Locale
from rules.core.wording.quantities import DURATION
from rules.core.wording.text import Json

MOST_AMOUNTS = 8


class Filled(NamedTuple):
    inputs: dict[str, Json]
    fit: float
    """How well the question's words name this calculator and these inputs."""


class _Tick(NamedTuple):
    field: Field
    option: str | bool
    stems: frozenset[str]


def fill(
    calculator: Calculator,
    question: Sequence[Token],
    about: Collection[str],
    settings: Mapping[str, str],
    locale: Locale,
) -> Filled | None:
    """`about` holds words of the question that are known to mean this calculator's subject."""
    fields = [field for field in calculator.inputs if field.in_form]
    amounts = [token for token in question if token.kind != "word"]
    if not 0 < len(amounts) <= MOST_AMOUNTS or any(field.widget == "rows" for field in fields):
        return None
    words = {at: stem(token.text) for at, token in enumerate(question) if _is_telling(token)}
    unasked = {field.name: field.default for field in fields} | dict(settings)
    named = unasked | _ticked(_ticks(fields, set(words.values())))
    places = best_places(question, fields, _leading(fields, named), locale)
    if places is None:
        return None

    # In "dodge 50", one word names both an input and the option that shows it.
    labels = {at for place in places for at in place.label}
    free = {word for at, word in words.items() if at not in labels}
    showing = {place.field.when[0] for place in places if place.field.when}
    ticks = [tick for tick in _ticks(fields, set(words.values())) if tick.stems & free or tick.field.name in showing]
    ticked = {word for tick in ticks for word in tick.stems}
    inputs = _ticked(ticks) | dict(place.choice for place in places if place.choice)
    inputs |= {place.field.name: place.text for place in places}

    title = {stem(word) for label in wordings(calculator.name, calculator.title) for word in label}
    results = {stem(word) for output in calculator.outputs for label in wordings("", output.label) for word in label}
    said = set(words.values())
    subject = (title | set(map(stem, about)) | ticked) & said
    has_unit = any(token.kind != "number" for token in amounts)
    # A player's own word names a subject, but not an input: "hp 12" must not fill the first box of that form.
    placed = has_unit or (title | ticked) & said or all(place.label for place in places)
    named_enough = subject if words else has_unit and not any(isinstance(place.field, Dice) for place in places)
    understood = free <= subject | results and not _has_unknown_unit(question, places, labels)
    if not (understood and placed and named_enough and _is_complete(fields, inputs, unasked | inputs)):
        return None
    return Filled(inputs, len(labels) + len(free & subject) + len(title & subject) / 2)


def is_shown(field: Field, inputs: Mapping[str, Json]) -> bool:
    return not field.when or inputs.get(field.when[0]) in field.when[1]


def replaced(fields: Sequence[Field], inputs: Mapping[str, Json]) -> set[str]:
    return {name for field in fields if isinstance(field, Choice) and inputs.get(field.name) for name in field.replaces}


def _is_telling(token: Token) -> bool:
    return token.kind == "word" and token.text not in SMALL_WORDS


def _leading(fields: Sequence[Field], inputs: Mapping[str, Json]) -> list[Field]:
    """The form's first number, and the next one if it can be set against it, as in "14 vs 11"."""
    gone = replaced(fields, inputs)
    shown = [field for field in fields if takes_amount(field) and not field.rare and is_shown(field, inputs)]
    first_two = [field for field in shown if field.name not in gone][:2]
    return first_two if all(field.widget == "number" for field in first_two) else first_two[:1]


def _ticks(fields: Sequence[Field], words: set[str]) -> list[_Tick]:
    """The options and boxes that the question names in full. The longest name takes a word, then the first field."""
    named = [tick for field in fields for tick in _options(field) if tick.stems <= words]
    ticks: list[_Tick] = []
    for tick in sorted(named, key=lambda tick: -len(tick.stems)):
        rivals = [other for other in ticks if other.field is tick.field and not isinstance(tick.field, Choices)]
        if not rivals and not any(tick.stems <= other.stems for other in ticks):
            ticks.append(tick)
    return ticks


def _options(field: Field) -> Iterator[_Tick]:
    if isinstance(field, Flag):
        yield from (_Tick(field, True, frozenset(map(stem, words))) for words in wordings(field.name, field.label))
    elif isinstance(field, Choice | Choices):
        for option, label in field.options.items():
            yield from (_Tick(field, option, frozenset(map(stem, words))) for words in wordings(option, label))


def _ticked(ticks: Sequence[_Tick]) -> dict[str, Json]:
    return {
        field.name: [tick.option for tick in ticks if tick.field is field] if isinstance(field, Choices) else option
        for field, option, _ in ticks
    }


def _has_unknown_unit(question: Sequence[Token], places: Sequence[Place], labels: set[int]) -> bool:
    """In "fall 3 storeys", the 3 is not metres."""
    positions = [at for at, token in enumerate(question) if token.kind != "word"]
    return any(
        isinstance(place.field, Measure) and question[at].kind == "number" and _is_telling(question[at + 1])
        for at, place in zip(positions, places, strict=True)
        if at + 1 < len(question) and at + 1 not in labels
    )


def _is_complete(fields: Sequence[Field], given: Mapping[str, Json], inputs: Mapping[str, Json]) -> bool:
    """Everything given counts, and the form's first number is there, as is any mass or distance that it needs."""
    gone = replaced(fields, inputs)
    counted = [field for field in fields if is_shown(field, inputs) and field.name not in gone]
    needed = _leading(fields, inputs)[:1] + [
        field
        for field in counted
        if isinstance(field, Measure) and not field.rare and field.default is not None and field.dimension != DURATION
    ]
    return {field.name for field in needed} <= given.keys() <= {field.name for field in counted}
