"""Which input each amount of a question is meant for, going by its unit and the words beside it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Choice, Context, Dice, Faces, Field, Measure, Number
from rules.core.questions.words import LINKING_WORDS, OPPOSING_WORDS, SMALL_WORDS, Token, stem, wordings
from rules.core.wording.locale import Locale
from rules.core.wording.quantities import Dimension

_POOL_WORDS = frozenset(("dice", "pool"))


class Place(NamedTuple):
    field: Field
    text: str
    label: frozenset[int] = frozenset()
    """Where the words that named the input are in the question."""
    fit: float = 0
    choice: tuple[str, str] | None = None
    """The option that gives a `Measure` the dimension that was typed."""


def takes_amount(field: Field) -> bool:
    return isinstance(field, Number | Measure | Dice)


def best_places(
    question: Sequence[Token], fields: Sequence[Field], leading: Sequence[Field], subject: str, locale: Locale
) -> list[Place] | None:
    """A place for every amount, or None. Numbers with no label and no unit may only go to the `leading` inputs."""
    arrangements: list[list[Place]] = [[]]
    for position, token in enumerate(question):
        if token.kind != "word":
            # In "melee 9", the `subject` does not label a rare input such as "Friends in the melee".
            places = [
                place
                for place in _places(question, position, fields, leading, locale)
                if not (place.field.rare and {question[at].text for at in place.label} == {subject})
            ]
            arrangements = [[*taken, place] for taken in arrangements for place in places if _is_free(place, taken)]
    return max(arrangements, key=lambda places: sum(place.fit for place in places), default=None)


def _is_free(place: Place, taken: list[Place]) -> bool:
    return all(other.field is not place.field and not other.label & place.label for other in taken)


def _places(
    question: Sequence[Token], position: int, fields: Sequence[Field], leading: Sequence[Field], locale: Locale
) -> Iterator[Place]:
    token = question[position]
    sides = {field.sides for field in fields if isinstance(field, Faces)}
    linked = position > 0 and question[position - 1].text in LINKING_WORDS
    is_second = linked and any(earlier.kind != "word" for earlier in question[:position])
    is_opposed = is_second and question[position - 1].text in OPPOSING_WORDS
    for field in fields:
        if isinstance(field, Choice) and token.kind == "dice" and token.text in field.options:
            yield Place(field, token.text, fit=1)
        text = _as_typed_in(field, token, sides) if takes_amount(field) else None
        place = None if text is None else _readable(Place(field, text), locale)
        if not place:
            continue
        # Labels come before their numbers more often than after.
        for direction, habit in ((-1, 0.1), (1, 0)):
            label, share = _label(question, position, direction, field)
            # In "10 vs 4 edge", the 4 is the other side's, and no count of Edge dice.
            if label and not (is_opposed and direction == 1 and field not in leading and not field.when):
                yield place._replace(label=label, fit=len(label) + share + habit)
        tells_its_kind = token.kind in ("measure", "percent") or (token.kind == "dice" and isinstance(field, Dice))
        if field in leading[is_second : is_second + 1] or (tells_its_kind and not field.rare):
            yield place


def _as_typed_in(field: Field, token: Token, sides: set[int]) -> str | None:
    """What to type in this field for the amount, if it takes that kind."""
    if token.kind == "measure":
        return token.text if isinstance(field, Measure) else None
    if token.kind == "dice" and isinstance(field, Dice):
        return token.text
    if token.kind not in ("dice", "pool"):
        return token.text
    handful = re.fullmatch(r"(\d+)(?:d(\d+))?", token.text)
    counts_dice = any(_POOL_WORDS.intersection(words) for words in wordings(field.name, field.label))
    return handful[1] if handful and counts_dice and (not handful[2] or int(handful[2]) in sides) else None


def _readable(place: Place, locale: Locale) -> Place | None:
    field = place.field
    choices: list[tuple[str, str] | None] = [None]
    if isinstance(field, Measure) and not isinstance(field.dimension, Dimension):
        name, dimensions = field.dimension
        choices += [(name, option) for option in dimensions]
    for choice in choices:
        try:
            field.read(place.text, Context(locale, dict([choice] if choice else [])))
        except InputError:
            continue
        return place._replace(choice=choice)
    return None


def _label(question: Sequence[Token], position: int, direction: int, field: Field) -> tuple[frozenset[int], float]:
    """The words on one side of an amount that belong to this field's label, and how much of the label they are."""
    labels = wordings(field.name, field.label)
    stems = [set(map(stem, words)) for words in labels]
    initials = {"".join(word[0] for word in words[:count]) for words in labels for count in (2, 3) if words[1:]}
    found: dict[int, str] = {}
    while 0 <= (position := position + direction) < len(question) and question[position].kind == "word":
        word = question[position].text
        if any(stem(word) in label for label in stems) or word in initials - SMALL_WORDS:
            found[position] = stem(word)
        elif word not in SMALL_WORDS or word in LINKING_WORDS - {"a"}:
            break
    return frozenset(found), max(len(label.intersection(found.values())) / len(label) for label in stems)
