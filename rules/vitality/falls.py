"""What a fall costs, by its height."""

from fractions import Fraction
from typing import NamedTuple

from rules.core import DiceExpression


class Band(NamedTuple):
    lowest: int
    """In whole metres."""
    highest: int | None
    dice: DiceExpression | None = None
    avoidable: bool = False
    """A successful Flexibility roll cancels the damage."""
    lethal: bool = False


BANDS = (
    Band(1, 2),
    Band(3, 4, DiceExpression(((1, 10),)), avoidable=True),
    Band(5, 5, DiceExpression(((1, 10),))),
    Band(6, 8, DiceExpression(((2, 12),))),
    Band(9, 9, DiceExpression(((3, 10),))),
    Band(10, None, lethal=True),
)


def band(height: Fraction | int) -> Band:
    """A fraction of a metre is dropped, and less than a metre is as harmless as one.

    >>> str(band(Fraction(89, 10)).dice)
    '2D12'
    """
    return next((found for found in reversed(BANDS) if height >= found.lowest), BANDS[0])
