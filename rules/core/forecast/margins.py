"""Figures that come from a sample, each with the margin within which it is right 19 times in 20."""

import math
from fractions import Fraction

from rules.core.wording.text import Text, t
from rules.core.wording.values import Percent

_Z = 1.96


def bounds(count: int, fights: int) -> tuple[float, float]:
    """Wilson's interval, which stays sound near 0 and 1."""
    middle = count + _Z**2 / 2
    spread = _Z * math.sqrt(count * (fights - count) / fights + _Z**2 / 4)
    return (middle - spread) / (fights + _Z**2), (middle + spread) / (fights + _Z**2)


def share(count: int, fights: int) -> tuple[Text, Text]:
    """The figure and its margin. What was never seen is not said to be impossible.

    >>> from rules.core.wording.locale import Locale
    >>> [part.show(Locale()) for count in (712, 0) for part in share(count, 1000)]
    ['71%', '± 3', 'never seen', '(< 0.4%)']
    """
    low, high = bounds(count, fights)
    if count == 0:
        return t("never seen"), t("(< {p})", p=Percent(Fraction(math.ceil(1000 * high), 10)))
    if count == fights:
        return t("every time"), t("(> {p})", p=Percent(Fraction(math.floor(1000 * low), 10)))
    seen = Fraction(count, fights)
    steps = 1 if Fraction(2, 100) <= seen <= Fraction(98, 100) else 10
    figure = min(max(round(100 * steps * seen), 1), 100 * steps - 1)
    margin = math.ceil(100 * steps * max(high - count / fights, count / fights - low))
    return t("{p}", p=Percent(Fraction(figure, steps))), t("± {n}", n=Fraction(margin, steps))


def mean(total: int, squares: int, fights: int) -> tuple[Text, Text]:
    variance = max(0, squares - total * total / fights) / max(1, fights - 1)
    margin = math.ceil(10 * _Z * math.sqrt(variance / fights))
    return t("{p}", p=Fraction(round(Fraction(10 * total, fights)), 10)), t("± {n}", n=Fraction(margin, 10))


def in_words(count: int, fights: int) -> Text:
    """As one would say it at the table: "about 7 fights in 10"."""
    seen = Fraction(count, fights)
    if count == fights:
        return t("all {n:fight|fights} played", n=fights)
    if seen > Fraction(19, 20):
        return t("nearly every fight")
    if seen < Fraction(1, 100):
        return t("fewer than 1 fight in 100")
    if seen < Fraction(36, 100):
        one_in = round(1 / seen) if seen > Fraction(1, 20) else 5 * round(1 / seen / 5)
        return t("about {n:fight|fights} in {of}", n=1, of=one_in)
    return t("about {n:fight|fights} in {of}", n=min(9, round(10 * seen)), of=10)
