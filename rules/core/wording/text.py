"""Sentences in both languages, and the values that can stand in them."""

import re
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from rules.core.wording.locale import NO_BREAK, Lang, Locale, is_plural, written_number

Json: TypeAlias = Any


class Shown:
    """A value that knows how it reads to a person and to a program."""

    __slots__ = ()

    def show(self, locale: Locale) -> str:
        raise NotImplementedError

    def data(self) -> Json:
        """The value in an answer's `values`, the same in every language."""
        raise NotImplementedError

    def magnitude(self) -> Fraction | int | None:
        """The number it sorts by, if it has one."""
        return None


Value: TypeAlias = "Shown | Fraction | int | str | tuple[Value, ...] | None"


class Text(Shown):
    """One sentence in English and French, with the values that fill its braces.

    `{n:+}` signs a number, `{n:day|days}` counts a noun, and `{n:~is|are}` gives the agreeing word alone.
    French spacing and apostrophes are typeset here, so write them plainly.

    >>> Text("{n:day|days} left", "encore {n:jour|jours}", n=0).show(Locale("fr")).split()
    ['encore', '0', 'jour']
    """

    __slots__ = ("en", "fr", "values")

    def __init__(self, en: str, fr: str, /, **values: Value) -> None:
        self.en, self.fr, self.values = en, fr, values

    def show(self, locale: Locale) -> str:
        parts = _parts(self.fr if locale.lang == "fr" else self.en, locale.lang)
        text = ""
        for words, name, form in parts:
            text += words if name is None else words + _fill(self.values[name], form, locale)
        return text


YES, NO = Text("yes", "oui"), Text("no", "non")
NOTHING = "—"
_AND = {"en": " and ", "fr": " et "}


def show(value: Value, locale: Locale) -> str:
    """Any value as its reader would write it. A tuple reads as "a, b and c"."""
    if type(value) is int:
        return written_number(value, locale.lang)
    if isinstance(value, Shown):
        return value.show(locale)
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return (YES if value else NO).show(locale)
    if isinstance(value, tuple):
        *first, last = [show(item, locale) for item in value] or [NOTHING]
        return ", ".join(first) + _AND[locale.lang] + last if first else last
    return NOTHING if value is None else written_number(value, locale.lang)


class Joined(Text):
    """Its values are its parts."""

    __slots__ = ()


def joined(*parts: Value, separator: str = " ") -> Text:
    """Sentences, or any values, on one line. A part that is None is left out."""
    values = {f"part{place}": part for place, part in enumerate(parts) if part is not None}
    slots = separator.join(f"{{{name}}}" for name in values)
    return Joined(slots, slots, **values)


def signed(number: Fraction | int, lang: Lang) -> str:
    return ("+" if number >= 0 else "") + written_number(number, lang)


def typeset(text: str, lang: Lang) -> str:
    """Curl apostrophes and, in French, keep double punctuation with its word."""
    text = re.sub(r"(?<=\w)'", "’", text)
    return re.sub(r" (?=[:;?!%»])|(?<=«) ", NO_BREAK, text) if lang == "fr" else text


@cache
def _parts(template: str, lang: Lang) -> tuple[tuple[str, str | None, str | None], ...]:
    """Each run of words, with the name and form of the braces that follow it."""
    pieces: list[Any] = [*re.split(r"\{(\w+)(?::([^{}]*))?\}", typeset(template, lang)), None, None]
    return tuple(zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True))


def _fill(value: Value, form: str | None, locale: Locale) -> str:
    if not form:
        return show(value, locale)
    count = value.magnitude() if isinstance(value, Shown) else value
    if not isinstance(count, int | Fraction):
        raise TypeError(f"{{:{form}}} needs a number, not {value!r}")
    if form == "+":
        return signed(count, locale.lang)
    word = form.lstrip("~").split("|")[is_plural(count, locale.lang)]
    return word if form.startswith("~") else show(value, locale) + NO_BREAK + word
