"""The vitality that damage dice take through armour, without listing every total, so that 100D100 stays quick."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from operator import mul, sub
from typing import NamedTuple

from rules.core import DiceExpression


class Losses(NamedTuple):
    mean: Fraction
    at_least: dict[int, Fraction]


def through_armour(dice: DiceExpression, stopped: int, amounts: Sequence[int]) -> Losses:
    """The average loss, and the chance of losing at least each of `amounts`, which are 1 or more.

    >>> through_armour(DiceExpression(((1, 6),)), stopped=2, amounts=[3])
    Losses(mean=Fraction(5, 3), at_least={3: Fraction(1, 3)})
    """
    means = _means_above(dice, {stopped, *(stopped + amount - step for amount in amounts for step in (0, 1))})
    # One more point stopped lowers the average by the chance that this point would have got through.
    return Losses(means[stopped], {amount: means[stopped + amount - 1] - means[stopped + amount] for amount in amounts})


def _means_above(dice: DiceExpression, floors: set[int]) -> dict[int, Fraction]:
    """For each floor, the average of what the roll has above it. Dice are symmetric, so the nearer end is counted."""
    faces = sorted(dice.sides())
    gaps = {floor: max(0, min(dice.maximum() - floor, floor - dice.minimum())) for floor in floors}
    length = max(gaps.values())
    # The sums wanted are coefficients of ∏(1 − x^sides) ÷ (1 − x)^(dice + 2). Each side is expanded once.
    numerator = [1] + [0] * length
    for sides, degree in zip(faces, accumulate(faces), strict=True):
        numerator[sides : degree + 1] = map(sub, numerator[sides : degree + 1], numerator)
    binomials = list(accumulate(range(1, length), lambda last, at: last * (at + len(faces) + 1) // at, initial=1))
    return {
        floor: max(Fraction(0), dice.mean() - floor)
        + Fraction(sum(map(mul, numerator, reversed(binomials[:gap]))), math.prod(faces))
        for floor, gap in gaps.items()
    }
