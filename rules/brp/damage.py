"""Damage dice against armour.

The odds are counted from the nearer end of the dice's range, without listing every total, so large dice stay quick.
"""

import math
from fractions import Fraction

from rules.core import DiceExpression


def after_armour(rolled: int, armour: int) -> int:
    return max(0, rolled - armour)


def at_least(dice: DiceExpression, total: int) -> Fraction:
    """The chance of rolling `total` or more.

    >>> at_least(DiceExpression(((2, 6),)), 8)
    Fraction(5, 12)
    """
    if total > dice.mean():
        return _tail(dice, dice.maximum() - total)
    return 1 - _tail(dice, total - 1 - dice.minimum())


def mean_after_armour(dice: DiceExpression, armour: int) -> Fraction:
    if armour > dice.mean():
        return _tail(dice, dice.maximum() - armour - 1, summed=True)
    # The last term gives back what low rolls would otherwise count below 0.
    return dice.mean() - armour + _tail(dice, armour - 1 - dice.minimum(), summed=True)


def _tail(dice: DiceExpression, depth: int, summed: bool = False) -> Fraction:
    """The chance of landing within `depth` of one end of the range. If `summed`, add every shallower tail too."""
    if depth < 0:
        return Fraction(0)
    sides = dice.sides()
    # Count as if the dice had no top face, then correct by inclusion and exclusion.
    slots, uncapped, ways = len(sides) + summed, 1, 0
    for spread, correction in enumerate(reversed(_corrections(sides, depth)), 1):
        ways += correction * uncapped
        uncapped = uncapped * (spread + slots) // spread
    return Fraction(ways, math.prod(sides))


def _corrections(sides: tuple[int, ...], depth: int) -> list[int]:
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
