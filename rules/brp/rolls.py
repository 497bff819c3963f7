"""The d100 roll and the resistance table."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules.core import OURS, half_up

SIDES = 100
ALWAYS_SUCCEEDS = 5
SPECIAL_SHARE = 5
FUMBLES = {10: 96, 30: 97, 50: 98, 70: 99}
"""Up to each chance, the lowest roll that fumbles. Above them all, only 00 does."""
CHARACTERISTIC_MULTIPLIER = 5
EVEN_MATCH = 50
PER_POINT = 5
AUTOMATIC_GAP = EVEN_MATCH // PER_POINT

Degree = Literal["fumble", "failure", "success", "special"]
DEGREES: tuple[Degree, ...] = ("fumble", "failure", "success", "special")
"""From worst to best, as in `Odds`."""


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


def highest_special(chance: int, rounding: str = OURS) -> int:
    """A fifth of the chance, to the nearest.

    >>> highest_special(62), highest_special(63), highest_special(62, "round-up")
    (12, 13, 13)
    """
    spare = SPECIAL_SHARE - 1 if rounding == "round-up" else SPECIAL_SHARE // 2
    return min((chance + spare) // SPECIAL_SHARE, highest_success(chance))


def degree(roll: int, chance: int, rounding: str = OURS) -> Degree:
    if roll <= highest_special(chance, rounding):
        return "special"
    if roll <= highest_success(chance):
        return "success"
    return "failure" if roll < lowest_fumble(chance) else "fumble"


def succeeds(rolled: Degree) -> bool:
    return rolled in ("success", "special")


def counts(chance: int, rounding: str = OURS) -> dict[Degree, int]:
    """How many faces of the d100 give each degree."""
    special, success, no_fumble = highest_special(chance, rounding), highest_success(chance), lowest_fumble(chance) - 1
    return {
        "fumble": SIDES - no_fumble,
        "failure": no_fumble - success,
        "success": success - special,
        "special": special,
    }


def odds(chance: int, rounding: str = OURS) -> Odds:
    return Odds(*(Fraction(count, SIDES) for count in counts(chance, rounding).values()))


def characteristic_success(chance: int) -> int:
    """The highest roll that passes a characteristic roll, which has no fumble."""
    return min(max(chance, ALWAYS_SUCCEEDS), SIDES)


def resistance(active: int, passive: int, edges: str = OURS) -> int:
    """The active side's chance, in percent.

    >>> resistance(13, 18)
    25
    """
    doubt = 1 if edges == "never-certain" else 0
    return min(max(EVEN_MATCH + PER_POINT * (active - passive), doubt), SIDES - doubt)
