"""The test: each die at or under the stat is a success, and a triple is critical."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import comb
from typing import Literal, NamedTuple

from rules.core import Distribution

SIDES = 6
STATS = range(1, 6)
USUAL_DICE = 3
TRIPLE = 3
DIFFICULTIES = {"easy": 1, "average": 2, "difficult": 3, "extreme": 4}
HIGHEST_LEVEL = 10
"""The levels past extreme need a Power Factor."""

Verdict = Literal["win", "tie", "loss"]


class Result(NamedTuple):
    successes: int
    critical_success: bool = False
    critical_failure: bool = False

    def passes(self, needed: int) -> bool:
        return self.critical_success or (self.successes >= needed and not self.critical_failure)

    @property
    def standing(self) -> tuple[bool, int]:
        """In an opposed test, the higher wins."""
        return self.critical_success, -1 if self.critical_failure else self.successes


class Odds(NamedTuple):
    success: Fraction
    """Critical or not."""
    critical_success: Fraction
    critical_failure: Fraction


def dice_count(advantage: bool = False, disadvantage: bool = False) -> int:
    """Neither stacks, and any mix of the two cancels."""
    return USUAL_DICE + advantage - disadvantage


def read(faces: Sequence[int], stat: int) -> Result:
    """What these dice are worth.

    >>> read((5, 5, 5, 1), stat=3)
    Result(successes=1, critical_success=False, critical_failure=True)
    """
    tripled = [face for face in faces if faces.count(face) >= TRIPLE]
    return Result(
        sum(face <= stat for face in faces),
        critical_success=any(face <= stat for face in tripled),
        critical_failure=any(face > stat for face in tripled),
    )


def results(stat: int, dice: int) -> dict[Result, int]:
    """Every result of two to four dice, with the number of rolls that give it."""
    ways = {}
    for low in range(dice + 1):
        high, orders = dice - low, comb(dice, low)
        low_rolls, high_rolls = stat**low, (SIDES - stat) ** high
        low_triples, high_triples = _triples(low, stat), _triples(high, SIDES - stat)
        ways[Result(low, critical_success=True)] = orders * low_triples * high_rolls
        ways[Result(low, critical_failure=True)] = orders * low_rolls * high_triples
        ways[Result(low)] = orders * (low_rolls - low_triples) * (high_rolls - high_triples)
    return {result: count for result, count in ways.items() if count}


def distribution(stat: int, dice: int, worth: Callable[[Result], int]) -> Distribution:
    """The odds of whatever a result is worth: damage, metres, Energy Points."""
    weights: dict[int, int] = {}
    for result, count in results(stat, dice).items():
        amount = worth(result)
        weights[amount] = weights.get(amount, 0) + count
    return Distribution(weights)


def odds(stat: int, needed: int, dice: int = USUAL_DICE) -> Odds:
    ways, rolls = results(stat, dice).items(), SIDES**dice
    return Odds(
        Fraction(sum(count for result, count in ways if result.passes(needed)), rolls),
        Fraction(sum(count for result, count in ways if result.critical_success), rolls),
        Fraction(sum(count for result, count in ways if result.critical_failure), rolls),
    )


def verdict(yours: Result, theirs: Result) -> Verdict:
    """How an opposed test ends for the first side."""
    return "tie" if yours.standing == theirs.standing else "win" if yours.standing > theirs.standing else "loss"


def opposed_odds(stat: int, dice: int, foe_stat: int, foe_dice: int) -> dict[Verdict, Fraction]:
    chances: dict[Verdict, Fraction] = dict.fromkeys(("win", "tie", "loss"), Fraction(0))
    for yours, count in results(stat, dice).items():
        for theirs, foe_count in results(foe_stat, foe_dice).items():
            chances[verdict(yours, theirs)] += Fraction(count * foe_count, SIDES ** (dice + foe_dice))
    return chances


def _triples(dice: int, faces: int) -> int:
    """The rolls with three or more alike. Four dice cannot hold two triples, so none is counted twice."""
    return sum(faces * comb(dice, alike) * (faces - 1) ** (dice - alike) for alike in range(TRIPLE, dice + 1))
