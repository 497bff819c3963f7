"""The vitality that damage dice take through armour."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core import DiceExpression, means_above


class Losses(NamedTuple):
    mean: Fraction
    at_least: dict[int, Fraction]


def through_armour(dice: DiceExpression, stopped: int, amounts: Sequence[int]) -> Losses:
    """The average loss, and the chance of losing at least each of `amounts`, which are 1 or more.

    >>> through_armour(DiceExpression(((1, 6),)), stopped=2, amounts=[3])
    Losses(mean=Fraction(5, 3), at_least={3: Fraction(1, 3)})
    """
    means = means_above(dice, {stopped, *(stopped + amount - step for amount in amounts for step in (0, 1))})
    # One more point stopped lowers the average by the chance that this point would have got through.
    return Losses(means[stopped], {amount: means[stopped + amount - 1] - means[stopped + amount] for amount in amounts})
