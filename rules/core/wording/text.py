"""Sentences in any language, and the values that can stand in them."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from typing import Any, TypeAlias

from rules.core.wording.catalogue import Catalogue, files_of
from rules.core.wording.locale import NO_BREAK, Lang, Locale, is_plural, written_number

Json: TypeAlias = Any
Translation: TypeAlias = Callable[[str, Lang], str]
"""How to look the English up in another language."""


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
    """One sentence, with the values that fill its braces. A `Translator` makes it.

    `{n:+}` signs a number, `{n:day|days}` counts a noun, and `{n:~is|are}` gives the agreeing word alone.
    French spacing and apostrophes are typeset here, so write them plainly.

    >>> t("{n:day|days} left", n=1).show(Locale()).split()
    ['1', 'day', 'left']
    """

    __slots__ = ("en", "translation", "values")

    def __init__(self, en: str, translation: Translation, /, **values: Value) -> None:
        self.en, self.translation, self.values = en, translation, values

    def template(self, lang: Lang) -> str:
        """Its words in one language, with the braces unfilled."""
        return self.en if lang == "en" else self.translation(self.en, lang)

    def filled(self, **values: Value) -> "Text":
        return Text(self.en, self.translation, **values)

    def capitalised(self) -> "Text":
        def capital(words: str) -> str:
            return words[:1].upper() + words[1:]

        return Text(capital(self.en), lambda _, lang: capital(self.template(lang)), **self.values)

    def show(self, locale: Locale) -> str:
        text = ""
        for words, name, form in _parts(self.template(locale.lang), locale.lang):
            text += words if name is None else words + _fill(self.values[name], form, locale)
        return text


class Translator:
    """Makes `Text` from English alone. Each package that has a catalogue names its own `t`."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._translate = Catalogue(read).translate

    @classmethod
    def of_package(cls, name: str) -> "Translator":
        return cls(files_of(name))

    def __call__(self, english: str, /, **values: Value) -> Text:
        return Text(english, self._translate, **values)

    def context(self, context: str, english: str, /, **values: Value) -> Text:
        """For English that another language says in two ways. The translator sees `context`."""
        return Text(english, partial(self._translate, context=context), **values)


t = Translator.of_package("rules.core")

YES, NO = t("yes"), t("no")
NOTHING = "—"
_AND = t("{first} and {last}")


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
        return _AND.filled(first=", ".join(first), last=last).show(locale) if first else last
    return NOTHING if value is None else written_number(value, locale.lang)


class Joined(Text):
    """Its values are its parts."""

    __slots__ = ()


def _untranslated(slots: str, lang: Lang) -> str:
    return slots


def joined(*parts: Value, separator: str = " ") -> Text:
    """Sentences, or any values, on one line. A part that is None is left out."""
    values = {f"part{place}": part for place, part in enumerate(parts) if part is not None}
    slots = separator.join(f"{{{name}}}" for name in values)
    return Joined(slots, _untranslated, **values)


def signed(number: Fraction | int, lang: Lang) -> str:
    return ("+" if number >= 0 else "") + written_number(number, lang)


def typeset(text: str, lang: Lang) -> str:
    """Curl apostrophes and, in French, keep double punctuation with its word."""
    text = re.sub(r"(?<=[\w}])'", "’", text)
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
