"""Damage dice against armour.

The odds are counted without listing every total, so that a hundred large dice cost no more than a few small ones.
"""

import math
from collections import Counter
from fractions import Fraction

from rules.core import DiceExpression


def after_armour(rolled: int, armour: int) -> int:
    return max(0, rolled - armour)


def at_least(dice: DiceExpression, total: int) -> Fraction:
    """The chance of rolling `total` or more.

    >>> at_least(DiceExpression(((2, 6),)), 8)
    Fraction(5, 12)
    """
    return 1 - _cumulated(dice, total - 1, times=1)


def mean_after_armour(dice: DiceExpression, armour: int) -> Fraction:
    # The last term gives back what low rolls would otherwise count below 0.
    return dice.mean() - armour + _cumulated(dice, armour - 1, times=2)


def _cumulated(dice: DiceExpression, total: int, times: int) -> Fraction:
    """Once, the chance of `total` or less. Twice, the sum of those chances up to `total`."""
    spare = total - dice.minimum()
    if spare < 0:
        return Fraction(0)
    sides = dice.sides()
    slots = len(sides) + times - 1
    ways = sum(sign * math.comb(spare - spent + slots, slots) for spent, sign in _overflows(sides, spare).items())
    return Fraction(ways, math.prod(sides))


def _overflows(sides: tuple[int, ...], spare: int) -> dict[int, int]:
    """Inclusion and exclusion of the dice that would pass their top face: the product of every 1 − x^sides."""
    terms = {0: 1}
    for size, count in Counter(sides).items():
        before = list(terms.items())
        for over in range(1, count + 1):
            shift, factor = over * size, (-1) ** over * math.comb(count, over)
            for spent, sign in before:
                if spent + shift <= spare:
                    terms[spent + shift] = terms.get(spent + shift, 0) + sign * factor
    return terms
