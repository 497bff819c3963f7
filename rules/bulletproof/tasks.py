"""The task roll: 2d6 and an attribute against a difficulty."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import Literal, NamedTuple

from rules.core import dice

TWO_DICE = dice(2, 6)
OPPOSED_BASE = 8
EXTREME_MARGIN = 3
EXPERTISE = 3
AVERAGE_ROLL = 7
BEST_ROLL = 12
DIFFICULTIES = {"routine": 9, "challenging": 12, "demanding": 15, "frustrating": 18, "nearly_impossible": 21}
CHALLENGING = DIFFICULTIES["challenging"]

Degree = Literal["failure", "success", "extreme"]
SUCCESSES: dict[Degree, int] = {"failure": 0, "success": 1, "extreme": 2}
"""What each roll is worth in an extended task."""


class Odds(NamedTuple):
    success: Fraction
    """Extreme successes included."""
    extreme: Fraction

    @property
    def failure(self) -> Fraction:
        return 1 - self.success

    @property
    def ordinary(self) -> Fraction:
        return self.success - self.extreme


def opposed(rank: int) -> int:
    """The difficulty set by an opponent's attribute, or by the rank of a power or hazard."""
    return OPPOSED_BASE + rank


def with_expertise(attribute: int, expertise: bool) -> int:
    return attribute + EXPERTISE if expertise else attribute


def degree(total: int, difficulty: int) -> Degree:
    if total >= difficulty + EXTREME_MARGIN:
        return "extreme"
    return "success" if total >= difficulty else "failure"


def odds(score: int, difficulty: int) -> Odds:
    """The odds for an attribute and its bonuses, together `score`.

    >>> odds(4, 12)
    Odds(success=Fraction(5, 12), extreme=Fraction(1, 12))
    """
    needed = difficulty - score
    return Odds(TWO_DICE.at_least(needed), TWO_DICE.at_least(needed + EXTREME_MARGIN))


class Attempt(NamedTuple):
    """A task roll, before its dice."""

    attribute: int
    difficulty: int
    bonus: int = 0
    bought: bool = False
    """With a plot point. The dice can still make it an extreme success."""

    @property
    def score(self) -> int:
        return self.attribute + self.bonus

    @property
    def odds(self) -> Odds:
        plain = odds(self.score, self.difficulty)
        return plain._replace(success=Fraction(1)) if self.bought else plain

    def degree(self, roll: int) -> Degree:
        rolled = degree(self.score + roll, self.difficulty)
        return "success" if self.bought and rolled == "failure" else rolled


def ways(roll: Odds) -> tuple[int, ...]:
    """How many of the 36 throws fail, just succeed, and are extreme."""
    return tuple(int(chance * TWO_DICE.total) for chance in (roll.failure, roll.ordinary, roll.extreme))


def taken(roll: int, attempt: Attempt) -> Odds:
    """Taking the average or the max: a sure result, never an extreme one."""
    return Odds(Fraction(attempt.degree(roll) != "failure"), Fraction(0))


def hardest_difficulty(score: int, wanted: Fraction) -> int:
    """The highest difficulty that still leaves at least the `wanted` chance."""
    return score + max(roll for roll in TWO_DICE.weights if TWO_DICE.at_least(roll) >= wanted)


def extended_progress(roll: Odds, successes: int, attempts: int) -> list[Fraction]:
    """The chance that an extended task is done after each attempt. An extreme success counts twice."""
    return list(islice(_progress(roll, successes), attempts))


def extended_course(score: int, difficulty: int, successes: int, rolls: Sequence[int]) -> tuple[int, int]:
    """Attempts made and successes won over a run of 2d6 totals, stopping once there are enough."""
    won = 0
    for made, roll in enumerate(rolls, 1):
        won += SUCCESSES[degree(score + roll, difficulty)]
        if won >= successes:
            return made, won
    return len(rolls), won


def mean_attempts(roll: Odds, successes: int) -> Fraction | None:
    """How long an extended task takes with no limit; None if it never ends."""
    if not roll.success:
        return None
    one_short = two_short = Fraction(0)
    for _ in range(successes):
        one_short, two_short = (1 + roll.ordinary * one_short + roll.extreme * two_short) / roll.success, one_short
    return one_short


def _progress(roll: Odds, successes: int) -> Iterator[Fraction]:
    none, one, two = ways(roll)
    unfinished, total = [1] + [0] * (successes - 1), 1
    while True:
        before = zip(unfinished, [0, *unfinished], [0, 0, *unfinished], strict=False)
        unfinished = [none * same + one * one_less + two * two_less for same, one_less, two_less in before]
        total *= TWO_DICE.total
        yield 1 - Fraction(sum(unfinished), total)
