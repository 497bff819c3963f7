"""Odds of a sum of dice without listing every total, so that 100D100 stays quick."""

import math
from collections.abc import Collection
from fractions import Fraction
from itertools import accumulate
from operator import mul

from rules.core.odds.dice import DiceExpression


def at_least(dice: DiceExpression, total: int) -> Fraction:
    """The chance of rolling `total` or more.

    >>> at_least(DiceExpression(((2, 6),)), 8)
    Fraction(5, 12)
    """
    # Raising the floor by one lowers the average by the chance that the roll had that point.
    means = means_above(dice, (total - 1, total))
    return means[total - 1] - means[total]


def means_above(dice: DiceExpression, floors: Collection[int]) -> dict[int, Fraction]:
    """For each floor, the average of what the roll has above it: damage through that much armour."""
    if dice.scales:
        totals = dice.distribution()
        return {floor: (totals - floor).map(lambda left: max(0, left)).mean() for floor in floors}
    # Dice are symmetric, so the nearer end of the range is counted.
    gaps = {floor: max(0, min(dice.maximum() - floor, floor - dice.minimum())) for floor in floors}
    length = max(gaps.values())
    # With every floor outside the range there is nothing to count, however many dice a long fall has.
    sides = dice.sides() if length else ()
    # The sums wanted are coefficients of ∏(1 − x^sides) ÷ (1 − x)^(dice + 2). Each side is expanded once.
    numerator = _product(sides, length)
    binomials = list(accumulate(range(1, length), lambda last, at: last * (at + len(sides) + 1) // at, initial=1))
    return {
        floor: max(Fraction(0), dice.mean() - floor)
        + Fraction(sum(map(mul, numerator, reversed(binomials[:gap]))), math.prod(sides))
        for floor, gap in gaps.items()
    }


def _product(sides: tuple[int, ...], depth: int) -> list[int]:
    """The coefficients of the product of every 1 − x^sides, up to x^depth."""
    # The coefficients lie side by side in one integer, so that each die costs one shift and one subtraction.
    width = len(sides) // 8 + 1
    bits, packed = 8 * width, 1
    kept, bias = (1 << bits * (depth + 1)) - 1, 1 << bits - 1
    for size in sorted(sides):
        packed -= packed << bits * size
        if packed.bit_length() > kept.bit_length():
            packed &= kept
    # The bias keeps a negative coefficient from borrowing from the next.
    packed += int.from_bytes(bias.to_bytes(width) * (depth + 1))
    raw = (packed & kept).to_bytes(width * (depth + 1), "little")
    return [int.from_bytes(raw[at : at + width], "little") - bias for at in range(0, len(raw), width)]
