"""Exact odds when the sixes of two opposed pools both explode without limit, so that neither has a highest score."""

from fractions import Fraction
from itertools import accumulate
from math import comb
from typing import NamedTuple


class Lead(NamedTuple):
    """By how many hits the first pool beats the second."""

    chances: list[Fraction]
    """Of a lead of 1, of 2, and so on. The last stands for itself and all above."""
    mean: Fraction
    """No lead counts as 0."""


def lead(dice: int, against: int, top: int) -> Lead:
    """One die's generating function is g(x) = (4 + x)/(6 − x), so that of the net hits is g(x)^dice × g(1/x)^against.

    Its positive powers of x all come from the pole at 6: the sum, for k below `dice`, of c[k] / (6 − x)^(dice − k).

    >>> lead(1, 1, top=2)
    Lead(chances=[Fraction(25, 126), Fraction(5, 126)], mean=Fraction(2, 7))
    """
    numerators = _pole(dice, against)
    # Dividing by 6 − x is a running sum, once the powers of 6 are set aside.
    series = [0] * top
    for k, numerator in enumerate(numerators):
        series[0] += numerator * 35 ** (dice - k) * 6**k
        series = list(accumulate(series))
    scale = 7**against * 210**dice
    exact = [Fraction(series[hits], scale * 6**hits) for hits in range(1, top)]
    # The pole's sum and its slope at x = 1 give the whole tail and its mean.
    terms = [numerator * 7 ** (dice - k) * 6**dice for k, numerator in enumerate(numerators)]
    ahead = Fraction(sum(terms) - series[0], scale)
    mean = Fraction(sum(term * (dice - k) for k, term in enumerate(terms)), 5 * scale)
    return Lead([*exact, ahead - sum(exact)], mean)


def _pole(dice: int, against: int) -> list[int]:
    """Each c[k] × 35^k × 7^against. With 6 − x = 35v, they start (10 − 35v)^dice × ((5 − 28v)/(1 − 6v))^against."""
    series: list[int] = [comb(dice, k) * 10 ** (dice - k) * (-35) ** k for k in range(dice)]
    for _ in range(against):
        product = (5 * here - 28 * before for here, before in zip(series, [0, *series], strict=False))
        series = list(accumulate(product, lambda total, term: 6 * total + term))
    return series
