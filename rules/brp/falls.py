"""Falling damage."""

from fractions import Fraction

from rules.core import DiceExpression

METRES_PER_DIE = 3
SIDES = 6
DODGED_DICE = 1


def dice_count(height: Fraction | int, dodged: bool = False) -> int:
    """For a height in metres.

    >>> dice_count(7), dice_count(7, dodged=True)
    (3, 2)
    """
    return max(0, -(-height // METRES_PER_DIE) - DODGED_DICE * dodged)


def damage_dice(height: Fraction | int, dodged: bool = False) -> DiceExpression:
    count = dice_count(height, dodged)
    return DiceExpression(((count, SIDES),) if count else ())
