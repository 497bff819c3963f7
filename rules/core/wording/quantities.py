"""Masses, lengths, speeds and durations, held exactly and shown in the reader's units."""

import math
from fractions import Fraction
from typing import NamedTuple

from rules.core.wording.locale import NO_BREAK, Locale, written_number
from rules.core.wording.text import Json, Shown, Text, t
from rules.core.wording.values import to_data

_CONVERTED_DIGITS = 3
_MOST_OVER, _MOST_UNDER, _MOST_UNDER_A_FEW_FEET = Fraction(1, 50), Fraction(1, 20), Fraction(1, 10)
"""The shares by which a rough figure may be off."""
_METRES_IN_TEN_FEET = 3
"""As gamers count them."""
_FEW_FEET = 100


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

    >>> [metres(length).show(Locale(units="imperial")).split()[0] for length in (3, 16, Fraction(16))]
    ['10', '50', '52.4']

    A figure typed back from a table must land in its row. So the edge of a band is marked `minimum` or `maximum`, and
    rounds into the band; or else its rule compares with `reaches`.
    """

    __slots__ = ("amount", "dimension", "grain", "maximum", "minimum")

    def __init__(
        self,
        amount: Fraction | int,
        dimension: Dimension,
        minimum: bool = False,
        grain: Fraction | int = 0,
        maximum: bool = False,
    ) -> None:
        self.amount, self.dimension, self.minimum, self.maximum = Fraction(amount), dimension, minimum, maximum
        self.grain = grain or (_grain(amount) if isinstance(amount, int) else 0)

    def show(self, locale: Locale) -> str:
        if self.dimension is DURATION:
            return _duration(self.amount, locale)
        unit = self.unit(locale)
        return unit.show(self.count(unit), locale, places=9)

    def unit(self, locale: Locale) -> Unit:
        return next(unit for start, unit in reversed(self.dimension.scale(locale)) if abs(self.amount) >= start)

    def count(self, unit: Unit) -> Fraction:
        """How many of `unit` to print: exact when that takes three decimals at most, else rounded."""
        count = self.amount / unit.size
        if (count * 1000).denominator == 1:
            return count
        place = Fraction(10) ** math.floor(math.log10(abs(count)))
        edge = self.minimum or self.maximum
        if self.grain and not edge and (rough := self._rough(count, unit, place)):
            return rough
        step = place / Fraction(10) ** (_CONVERTED_DIGITS - 1)
        if self.grain >= 1 and unit is FOOT:
            step = max(step, Fraction(1))
        return step * (math.ceil(count / step) if self.minimum else math.floor(count / step))

    def _rough(self, count: Fraction, unit: Unit, place: Fraction) -> Fraction | None:
        """The roundest figure that is near enough."""
        if unit is FOOT and self.grain >= 1 and self.amount % _METRES_IN_TEN_FEET == 0:
            return self.amount / _METRES_IN_TEN_FEET * 10
        under = _MOST_UNDER_A_FEW_FEET if unit is FOOT and count < _FEW_FEET else _MOST_UNDER
        # Within a grain, so that neighbours in a table differ, unless the grain is finer than the unit.
        furthest = max(self.grain / unit.size, Fraction(self.grain >= 1))
        # 85 ft is as round as 880 lb.
        by_fives = unit is FOOT or count < 5 * place
        for step in (place, *[place / 2] * by_fives, place / 10):
            below = step * math.floor(count / step)
            for rough in sorted((below, below + step), key=lambda rough: abs(rough - count)):
                if -under <= rough / count - 1 <= _MOST_OVER and abs(rough - count) < furthest:
                    return rough
        return None

    def data(self) -> Json:
        return to_data(self.amount)

    def magnitude(self) -> Fraction:
        return self.amount


class Stride(Quantity):
    """A length that a rule counts in exactly, where its rough figure alone would give other results.

    >>> Stride(3, LENGTH).show(Locale(units="imperial")).split()
    ['3', 'm', '(just', 'under', '10', 'ft)']
    """

    __slots__ = ()

    def show(self, locale: Locale) -> str:
        metric, unit = super().show(Locale(locale.lang)), self.unit(locale)
        if locale.units == "metric":
            return metric
        over = self.count(unit) * unit.size > self.amount
        wording = t("{metric} (just under {rough})") if over else t("{metric} (just over {rough})")
        return wording.filled(metric=metric, rough=super().show(locale)).show(locale)


def reaches(figure: Fraction | int, amount: Fraction | int, dimension: Dimension) -> bool:
    """Whether a game's figure is at least `amount`. Against whole feet, pounds or miles, it counts as it is printed.

    >>> reaches(15, 50 * FOOT.size, LENGTH), reaches(15, 51 * FOOT.size, LENGTH), reaches(15, Fraction("15.1"), LENGTH)
    (True, False, False)
    """
    if amount <= figure or amount > figure * (1 + _MOST_OVER):
        return amount <= figure
    printed = Quantity(figure, dimension)
    unit = printed.unit(Locale(units="imperial"))
    return amount <= printed.count(unit) * unit.size and (10 * amount / unit.size).denominator == 1


def kilograms(amount: Fraction | int) -> Quantity:
    return Quantity(amount, MASS)


def metres(amount: Fraction | int, minimum: bool = False, maximum: bool = False) -> Quantity:
    return Quantity(amount, LENGTH, minimum, maximum=maximum)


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
