"""One calculator's form, filled in from a question. A question that is only half understood fills nothing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core.declaring.calculator import Calculator
from rules.core.inputs.fields import Choice, Dice, Field, Measure
from rules.core.questions.phrasebook import Phrasebook
from rules.core.questions.placing import Place, best_places, takes_amount
from rules.core.questions.ticking import Tick, named_ticks, ticked
from rules.core.questions.words import SMALL_WORDS, Phrase, Token, labelled, phrases, stem
from rules.core.wording.locale import Locale
from rules.core.wording.quantities import DURATION
from rules.core.wording.text import Json

MOST_AMOUNTS = 8


class Filled(NamedTuple):
    inputs: dict[str, Json]
    fit: float
    """How well the question's words name this calculator and these inputs."""
    left_over: set[str]
    """The words that name neither. There is an answer only if each of them names a result."""


def fill(
    calculator: Calculator,
    question: Sequence[Token],
    book: Phrasebook,
    about: Phrase,
    settings: Mapping[str, str],
    locale: Locale,
) -> Filled | None:
    """`about` holds the caller's own words for this calculator."""
    fields = calculator.inputs
    amounts = [token for token in question if token.kind != "word"]
    if not 0 < len(amounts) <= MOST_AMOUNTS or any(field.widget == "rows" for field in fields):
        return None
    words = {at: stem(token.text) for at, token in enumerate(question) if _is_telling(token)}
    said = said_in(question)
    unasked = {field.name: field.default for field in fields} | dict(settings)
    ticks = named_ticks(fields, said, book.options)
    places = best_places(question, fields, _leading(fields, unasked | ticked(ticks)), calculator.name, locale)
    if places is None:
        return None

    # In "dodge 50", one word names both an input and the option that shows it.
    labels = {at for place in places for at in place.label}
    free = {word for at, word in words.items() if at not in labels}
    showing = {place.field.when[0] for place in places if place.field.when}
    if any(not tick.stems & free and tick.field.name not in showing and _is_a_change(tick) for tick in ticks):
        # Is "cover 5" the cover's points alone, or a target in cover too?
        return None
    ticks = [tick for tick in ticks if tick.stems & free or tick.field.name in showing]
    inputs = ticked(ticks)
    for name, value in (*(place.choice for place in places if place.choice), *((p.field.name, p.text) for p in places)):
        if inputs.setdefault(name, value) != value:
            return None

    options = {word for tick in ticks for word in tick.stems}
    title = _typed_in_full(labelled(calculator.name, calculator.title), said, ticks)
    synonyms = _typed_in_full(phrases(book.names.get(calculator.name, "")), said, ticks)
    cued = synonyms | options | (about & said) | _typed_in_full(phrases(book.cues.get(calculator.name, "")), said, ())
    # The choice that opens a form says what it is about, as in "grapple 5 vs 3".
    is_opened = any(tick.field is fields[0] and not tick.field.remembered for tick in ticks)
    has_unit = any(token.kind != "number" for token in amounts)
    if not words:
        is_meant = has_unit and not any(isinstance(place.field, Dice) for place in places)
    elif title or is_opened or (synonyms and amounts[1:]):
        is_meant = True
    else:
        # A lone number may be a count of the word beside it: "xp 20" must not fill the first box of that form.
        is_meant = bool(cued) and (has_unit or all(place.label for place in places))
    is_whole = not _has_unknown_unit(question, places, labels) and _is_complete(fields, inputs, unasked | inputs)
    if not (is_meant and is_whole):
        return None
    own = title | synonyms
    return Filled(inputs, len(labels) + len(free & (own | options | about)) + len(own) / 2, free - own - options)


def said_in(question: Sequence[Token]) -> set[str]:
    return {stem(token.text) for token in question if token.kind == "word"}


def is_shown(field: Field, inputs: Mapping[str, Json]) -> bool:
    return not field.when or inputs.get(field.when[0]) in field.when[1]


def replaced(fields: Sequence[Field], inputs: Mapping[str, Json]) -> set[str]:
    return {name for field in fields if isinstance(field, Choice) and inputs.get(field.name) for name in field.replaces}


def _typed_in_full(names: Sequence[Phrase], said: set[str], ticks: Sequence[Tick]) -> set[str]:
    """The words of those that were, unless an option has taken them, as with the "attack" of "sneak attack"."""
    taken = {word for tick in ticks if _is_a_change(tick) for word in tick.stems}
    return {word for name in names if name <= said and not name <= taken for word in name}


def _is_a_change(tick: Tick) -> bool:
    return bool(tick.option != tick.field.default)


def _is_telling(token: Token) -> bool:
    return token.kind == "word" and token.text not in SMALL_WORDS


def _leading(fields: Sequence[Field], inputs: Mapping[str, Json]) -> list[Field]:
    """The form's first number, and the next one if it can be set against it, as in "14 vs 11"."""
    gone = replaced(fields, inputs)
    shown = [field for field in fields if takes_amount(field) and not field.rare and is_shown(field, inputs)]
    first_two = [field for field in shown if field.name not in gone][:2]
    return first_two if all(field.widget == "number" for field in first_two) else first_two[:1]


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
