"""Masses, lengths, speeds and durations, held exactly and shown in the reader's units."""

import math
from fractions import Fraction
from typing import NamedTuple

from rules.core.wording.locale import NO_BREAK, Locale, written_number
from rules.core.wording.text import Json, Shown, Text, t
from rules.core.wording.values import to_data

_CONVERTED_DIGITS = 3


class Unit(NamedTuple):
    symbol: str
    """How links spell it."""
    size: Fraction
    """In the dimension's base unit."""
    spellings: str
    """What people type for it, without accents, spaces or a plural s."""
    wording: Text | None = None
    """How `{n}` of it reads, where the symbol would not do."""

    def name(self, count: Fraction | int, locale: Locale) -> str:
        return self.wording.filled(n=count).show(locale) if self.wording else self.symbol

    def show(self, count: Fraction | int, locale: Locale, places: int = 3) -> str:
        return written_number(count, locale.lang, places) + NO_BREAK + self.name(count, locale)


KILOGRAM = Unit("kg", Fraction(1), "kg kilo kilogram kilogramme")
GRAM = Unit("g", Fraction(1, 1000), "g gram gramme")
TONNE = Unit("t", Fraction(1000), "t tonne metricton")
POUND = Unit("lb", Fraction("0.45359237"), "lb livre pound")
US_TON = Unit(
    "US tons", 2000 * POUND.size, "uston shortton tonneus tonnesus tonnecourte tonnescourte", t("US {n:~ton|tons}")
)
METRE = Unit("m", Fraction(1), "m metre meter")
CENTIMETRE = Unit("cm", Fraction(1, 100), "cm centimetre centimeter")
KILOMETRE = Unit("km", Fraction(1000), "km kilometre kilometer")
FOOT = Unit("ft", Fraction("0.3048"), "ft foot feet pied pi '", t("{n:~ft|ft}"))
INCH = Unit("in", FOOT.size / 12, 'in inch inche pouce po "', t("{n:~in|in}"))
YARD = Unit("yd", 3 * FOOT.size, "yd yard")
MILE = Unit("mi", 5280 * FOOT.size, "mi mile")
KM_PER_HOUR = Unit("km/h", Fraction(1), "km/h kph kmh km/hr km/heure")
MILE_PER_HOUR = Unit("mph", MILE.size / 1000, "mph mi/h")
METRE_PER_SECOND = Unit("m/s", Fraction(18, 5), "m/s")
SECOND = Unit("s", Fraction(1), "s sec second seconde")
MINUTE = Unit("min", Fraction(60), "min mn minute")
HOUR = Unit("h", Fraction(3600), "h hr hour heure")
DAY = Unit("d", 24 * HOUR.size, "d j day jour", t("{n:~day|days}"))
WEEK = Unit("wk", 7 * DAY.size, "w wk week sem semaine", t("{n:~week|weeks}"))


class Dimension(NamedTuple):
    name: Text
    units: tuple[Unit, ...]
    metric: tuple[tuple[int, Unit], ...]
    """The unit to show from each size on, in base units. The first is the one a bare number takes."""
    imperial: tuple[tuple[int, Unit], ...]

    def scale(self, locale: Locale) -> tuple[tuple[int, Unit], ...]:
        return self.imperial if locale.units == "imperial" else self.metric

    def usual_unit(self, locale: Locale) -> Unit:
        return self.scale(locale)[0][1]


MASS = Dimension(
    t("a mass"), (KILOGRAM, TONNE, POUND, US_TON, GRAM), ((0, KILOGRAM), (1000, TONNE)), ((0, POUND), (5000, US_TON))
)
LENGTH = Dimension(
    t("a distance"),
    (METRE, KILOMETRE, FOOT, MILE, YARD, CENTIMETRE, INCH),
    ((0, METRE), (1000, KILOMETRE)),
    ((0, FOOT), (1609, MILE)),
)
SPEED = Dimension(
    t("a speed"), (KM_PER_HOUR, MILE_PER_HOUR, METRE_PER_SECOND), ((0, KM_PER_HOUR),), ((0, MILE_PER_HOUR),)
)
DURATION = Dimension(t("a duration"), (SECOND, MINUTE, HOUR, DAY, WEEK), ((0, SECOND),), ((0, SECOND),))
DIMENSIONS = (MASS, LENGTH, SPEED, DURATION)


class Quantity(Shown):
    """An `amount` of kilograms, metres, km/h or seconds.

    A conversion rounds down, so that typing a figure read off a table lands in that figure's row.
    The lower edge of a band is marked `minimum`, and rounds up for the same reason.

    >>> metres(16).show(Locale(units="imperial")).split()
    ['52.4', 'ft']
    """

    __slots__ = ("amount", "dimension", "minimum")

    def __init__(self, amount: Fraction | int, dimension: Dimension, minimum: bool = False) -> None:
        self.amount, self.dimension, self.minimum = Fraction(amount), dimension, minimum

    def show(self, locale: Locale) -> str:
        if self.dimension is DURATION:
            return _duration(self.amount, locale)
        unit = next(unit for start, unit in reversed(self.dimension.scale(locale)) if abs(self.amount) >= start)
        return unit.show(self.count(unit), locale, places=9)

    def count(self, unit: Unit) -> Fraction:
        """How many of `unit` to print: exact when that takes three decimals at most, else three digits."""
        count = self.amount / unit.size
        if (count * 1000).denominator == 1:
            return count
        step = Fraction(10) ** (math.floor(math.log10(abs(count))) + 1 - _CONVERTED_DIGITS)
        return step * (math.ceil(count / step) if self.minimum else math.floor(count / step))

    def data(self) -> Json:
        return to_data(self.amount)

    def magnitude(self) -> Fraction:
        return self.amount


def kilograms(amount: Fraction | int) -> Quantity:
    return Quantity(amount, MASS)


def metres(amount: Fraction | int, minimum: bool = False) -> Quantity:
    return Quantity(amount, LENGTH, minimum)


def km_per_hour(amount: Fraction | int) -> Quantity:
    return Quantity(amount, SPEED)


def seconds(amount: Fraction | int) -> Quantity:
    return Quantity(amount, DURATION)


def _duration(left: Fraction, locale: Locale) -> str:
    parts = []
    for unit in (DAY, HOUR, MINUTE):
        count, left = divmod(left, unit.size)
        if count:
            parts.append(unit.show(count, locale))
    if left or not parts:
        parts.append(SECOND.show(left, locale))
    return " ".join(parts)
