"""Masses, lengths, speeds and durations, held exactly and shown in the reader's units."""

import math
from fractions import Fraction
from typing import NamedTuple

from rules.core.wording.locale import NO_BREAK, Locale, written_number
from rules.core.wording.text import Json, Shown, Text, t
from rules.core.wording.values import to_data

_CONVERTED_DIGITS = 3
_ROUGH_DIGITS = ((1, Fraction(1, 50)), (2, Fraction(1, 20)))
"""Fewer digits, each with the share by which it may be off."""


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

    An `int` is one of a game's own figures, and converts to one about as rough: `grain` is what it is counted in,
    tens for 60 m. A Fraction was typed or computed, and keeps three digits unless it is given a grain.

    A conversion rounds down, so that typing a figure read off a table lands in that figure's row.
    The lower edge of a band is marked `minimum`, and rounds up for the same reason.

    >>> [metres(length).show(Locale(units="imperial")).split() for length in (8, Fraction(8))]
    [['26', 'ft'], ['26.2', 'ft']]
    """

    __slots__ = ("amount", "dimension", "grain", "minimum")

    def __init__(
        self, amount: Fraction | int, dimension: Dimension, minimum: bool = False, grain: Fraction | int = 0
    ) -> None:
        self.amount, self.dimension, self.minimum = Fraction(amount), dimension, minimum
        self.grain = grain or (_grain(amount) if isinstance(amount, int) else 0)

    def show(self, locale: Locale) -> str:
        if self.dimension is DURATION:
            return _duration(self.amount, locale)
        unit = next(unit for start, unit in reversed(self.dimension.scale(locale)) if abs(self.amount) >= start)
        return unit.show(self.count(unit), locale, places=9)

    def count(self, unit: Unit) -> Fraction:
        """How many of `unit` to print: exact when that takes three decimals at most, else rounded."""
        count = self.amount / unit.size
        if (count * 1000).denominator == 1:
            return count
        for digits, slack in _ROUGH_DIGITS if self.grain else ():
            rounded = self._rounded(count, digits)
            # Within a grain, so that neighbours in a table differ, unless the grain is finer than the unit.
            if abs(rounded - count) < min(slack * abs(count), max(self.grain, unit.size) / unit.size):
                return rounded
        return self._rounded(count, _CONVERTED_DIGITS)

    def _rounded(self, count: Fraction, digits: int) -> Fraction:
        step = Fraction(10) ** (math.floor(math.log10(abs(count))) + 1 - digits)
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


def _grain(figure: int) -> int:
    """Its last digit that is not 0, or the quarter that it ends on: 1 for 32, 10 for 60, 25 for 125."""
    digits = str(figure).rstrip("0")
    return int(("25" if digits.endswith(("25", "75")) else "1") + str(figure)[len(digits) :])


def _duration(left: Fraction, locale: Locale) -> str:
    parts = []
    for unit in (DAY, HOUR, MINUTE):
        count, left = divmod(left, unit.size)
        if count:
            parts.append(unit.show(count, locale))
    if left or not parts:
        parts.append(SECOND.show(left, locale))
    return " ".join(parts)
