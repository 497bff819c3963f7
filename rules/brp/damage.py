"""Damage dice against armour."""

from fractions import Fraction

from rules.core import DiceExpression, means_above


def after_armour(rolled: int, armour: int) -> int:
    return max(0, rolled - armour)


def mean_after_armour(dice: DiceExpression, armour: int) -> Fraction:
    return means_above(dice, (armour,))[armour]
