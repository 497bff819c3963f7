"""The options and boxes that a question names."""

from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from rules.core.inputs.fields import Choice, Choices, Field, Flag
from rules.core.questions.words import Phrase, labelled, phrases, stem
from rules.core.wording.text import Json


class Tick(NamedTuple):
    field: Field
    option: str | bool
    stems: Phrase


def named_ticks(fields: Sequence[Field], said: Set[str], others: Mapping[str, str]) -> list[Tick]:
    """Those named in full. The longest name takes a word, then the input that the form has in view, then the first.

    `others` are a phrasebook's `options`.
    """
    named = [tick for field in fields for tick in _ticks(field, others) if tick.stems <= said]
    ticks: list[Tick] = []
    for tick in sorted(named, key=lambda tick: (-len(tick.stems), tick.field.rare)):
        rivals = [other for other in ticks if other.field is tick.field and not isinstance(tick.field, Choices)]
        if not rivals and not any(tick.stems <= other.stems for other in ticks) and not _is_in_doubt(tick, named):
            ticks.append(tick)
    return ticks


def ticked(ticks: Sequence[Tick]) -> dict[str, Json]:
    return {
        field.name: [tick.option for tick in ticks if tick.field is field] if isinstance(field, Choices) else option
        for field, option, _ in ticks
    }


def _is_in_doubt(tick: Tick, named: Sequence[Tick]) -> bool:
    """In "running", is it the shooter or the target?"""
    twins = (other for other in named if other.stems == tick.stems and other[:2] != tick[:2])
    return any(other.field is tick.field or (other.field.rare and tick.field.rare) for other in twins)


def _ticks(field: Field, others: Mapping[str, str]) -> Iterator[Tick]:
    for option, own in _options(field).items():
        key = field.name if option is True else f"{field.name}={option}"
        yield from (Tick(field, option, stems) for stems in (*own, *phrases(others.get(key, ""))))


@cache
def _options(field: Field) -> dict[str | bool, list[Phrase]]:
    if isinstance(field, Flag):
        return {True: [_id(field.name), *labelled("", field.label)]}
    if not isinstance(field, Choice | Choices):
        return {}
    own = {option: [_id(option), *labelled("", label)] for option, label in field.options.items()}
    # "Long range" names the input as well as its option.
    headings = [frozenset[str](), *labelled(field.name, field.label)]
    return {option: [stems | heading for stems in names for heading in headings] for option, names in own.items()}


def _id(name: str) -> Phrase:
    """Its small words count: `against_backstab` is not `backstab`."""
    return frozenset(map(stem, name.split("_")))
