"""The d100 roll and the resistance table."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules.core import half_up

SIDES = 100
ALWAYS_SUCCEEDS = 5
SPECIAL_SHARE = 5
FUMBLES = {10: 96, 30: 97, 50: 98, 70: 99}
"""Up to each chance, the lowest roll that fumbles. Above them all, only 00 does."""
EVEN_MATCH = 50
PER_POINT = 5
AUTOMATIC_GAP = EVEN_MATCH // PER_POINT

Degree = Literal["fumble", "failure", "success", "special"]


class Odds(NamedTuple):
    fumble: Fraction
    failure: Fraction
    ordinary: Fraction
    special: Fraction

    @property
    def success(self) -> Fraction:
        return self.ordinary + self.special


def easy(chance: int) -> int:
    return 2 * chance


def difficult(chance: int) -> int:
    return half_up(chance)


def lowest_fumble(chance: int) -> int:
    return next((roll for top, roll in FUMBLES.items() if chance <= top), SIDES)


def highest_success(chance: int) -> int:
    """For a skill roll: the lowest rolls always succeed, and a fumble never does."""
    return min(max(chance, ALWAYS_SUCCEEDS), lowest_fumble(chance) - 1)


def highest_special(chance: int) -> int:
    """A fifth of the chance, to the nearest.

    >>> highest_special(62), highest_special(63)
    (12, 13)
    """
    return min((chance + SPECIAL_SHARE // 2) // SPECIAL_SHARE, highest_success(chance))


def degree(roll: int, chance: int) -> Degree:
    if roll <= highest_special(chance):
        return "special"
    if roll <= highest_success(chance):
        return "success"
    return "failure" if roll < lowest_fumble(chance) else "fumble"


def odds(chance: int) -> Odds:
    special, success, no_fumble = highest_special(chance), highest_success(chance), lowest_fumble(chance) - 1
    counts = (SIDES - no_fumble, no_fumble - success, success - special, special)
    return Odds(*(Fraction(count, SIDES) for count in counts))


def characteristic_success(chance: int) -> int:
    """The highest roll that passes a characteristic roll, which has no fumble."""
    return min(max(chance, ALWAYS_SUCCEEDS), SIDES)


def resistance(active: int, passive: int) -> int:
    """The active side's chance, in percent.

    >>> resistance(13, 18)
    25
    """
    return min(max(EVEN_MATCH + PER_POINT * (active - passive), 0), SIDES)
