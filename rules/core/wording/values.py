"""Typed results: each reads one way to a player and another to a program."""

from fractions import Fraction
from functools import cache

from rules.core.wording.locale import NO_BREAK, Lang, Locale, written_number
from rules.core.wording.text import Json, Shown, Value, show, signed

_STEPS = 1000
_PERCENT_SIGN = {"en": "%", "fr": f"{NO_BREAK}%"}


class _Number(Shown):
    __slots__ = ("number",)

    def __init__(self, number: Fraction | int) -> None:
        self.number = number

    def data(self) -> Json:
        return to_data(self.number)

    def magnitude(self) -> Fraction | int:
        return self.number


class Signed(_Number):
    """A modifier, shown with its sign."""

    def show(self, locale: Locale) -> str:
        return signed(self.number, locale.lang)


class Percent(_Number):
    """A score that the game itself counts in percent, such as a skill."""

    def show(self, locale: Locale) -> str:
        return written_number(self.number, locale.lang, 1) + _PERCENT_SIGN[locale.lang]


class Exact(_Number):
    """A number that programs get as an exact fraction in a string."""

    def data(self) -> str:
        return str(self.number)


class Mean(Exact):
    """An average."""

    def show(self, locale: Locale) -> str:
        if 0 < self.number < Fraction(1, 100):
            return f"<{NO_BREAK}{written_number(Fraction(1, 100), locale.lang)}"
        return written_number(self.number, locale.lang)


class Chance(Exact):
    """A probability. Only the impossible reads 0% and only the certain 100%.

    >>> Chance(Fraction(5, 12)).show(Locale()), Chance(Fraction(1, 5000)).show(Locale()).split()
    ('41.7%', ['<', '0.1%'])
    """

    def show(self, locale: Locale) -> str:
        return percentage(*self.number.as_integer_ratio(), locale.lang)


class Named(Shown):
    """A value for programs under its own wording for people: `Named(None, OFF_THE_TABLE)`."""

    __slots__ = ("label", "value")

    def __init__(self, value: Value, label: Value) -> None:
        self.value, self.label = value, label

    def show(self, locale: Locale) -> str:
        return show(self.label, locale)

    def data(self) -> Json:
        return to_data(self.value)

    def magnitude(self) -> Fraction | int | None:
        return magnitude(self.value)


def to_data(value: Value) -> Json:
    """Any value as JSON-safe data."""
    if type(value) is int:
        return value
    if isinstance(value, Shown):
        return value.data()
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return [to_data(item) for item in value] if isinstance(value, tuple) else value


def magnitude(value: Value) -> Fraction | int | None:
    if isinstance(value, Shown):
        return value.magnitude()
    return value if isinstance(value, int | Fraction) and not isinstance(value, bool) else None


def percentage(above: int, below: int, lang: Lang) -> str:
    """As a `Chance` reads. It takes whole numbers, since a chart has dozens of these and Fractions are slow."""
    scaled = _STEPS * above
    if 0 < scaled < below:
        return f"<{NO_BREAK}{_tenths_of_percent(1, lang)}"
    if above < below and _STEPS * (below - above) < below:
        return f">{NO_BREAK}{_tenths_of_percent(_STEPS - 1, lang)}"
    return _tenths_of_percent((2 * scaled + below) // (2 * below), lang)


@cache
def _tenths_of_percent(tenths: int, lang: Lang) -> str:
    whole, tenth = divmod(tenths, 10)
    point = "," if lang == "fr" else "."
    return (f"{whole}{point}{tenth}" if tenth else str(whole)) + _PERCENT_SIGN[lang]
