"""What a fall costs, by its height."""

import math
from fractions import Fraction
from typing import NamedTuple

from rules.core import OURS, DiceExpression


class Band(NamedTuple):
    lowest: int
    """In whole metres."""
    highest: int | None
    dice: DiceExpression | None = None
    avoidable: bool = False
    """A successful Flexibility roll cancels the damage."""
    lethal: bool = False

    def dice_after(self, saved: bool) -> DiceExpression | None:
        """What is rolled for damage, once it is known whether a Flexibility roll succeeded."""
        return None if saved and self.avoidable else self.dice


BANDS = (
    Band(1, 2),
    Band(3, 4, DiceExpression(((1, 10),)), avoidable=True),
    Band(5, 5, DiceExpression(((1, 10),))),
    Band(6, 8, DiceExpression(((2, 12),))),
    Band(9, 9, DiceExpression(((3, 10),))),
    Band(10, None, lethal=True),
)


def band(height: Fraction | int, reading: str = OURS) -> Band:
    """A fraction of a metre is dropped, unless the reading is `round-up`. Less than a metre is as harmless as one.

    >>> str(band(Fraction(89, 10)).dice)
    '2D12'
    """
    counted = math.ceil(height) if reading == "round-up" else height
    return next((found for found in reversed(BANDS) if counted >= found.lowest), BANDS[0])
