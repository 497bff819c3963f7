"""One skill against another."""

from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple

from rules.brp import rolls
from rules.core import OURS

Winner = Literal["first", "second", "draw"]


class Odds(NamedTuple):
    first: Fraction
    second: Fraction
    draw: Fraction
    both_fail: Fraction
    """Counted in the other three."""


def winner(first: rolls.Degree, first_skill: int, second: rolls.Degree, second_skill: int) -> Winner:
    """The better degree wins, and then the higher skill.

    >>> winner("success", 40, "success", 60), winner("special", 40, "success", 60)
    ('second', 'first')
    """
    ours, theirs = (rolls.DEGREES.index(first), first_skill), (rolls.DEGREES.index(second), second_skill)
    if ours == theirs:
        return "draw"
    return "first" if ours > theirs else "second"


def ambushes(first: rolls.Degree, first_skill: int, second: rolls.Degree, second_skill: int) -> bool:
    """The one who hides must both succeed and win."""
    return rolls.succeeds(first) and winner(first, first_skill, second, second_skill) == "first"


def ambush_odds(first_skill: int, second_skill: int, rounding: str = OURS) -> Fraction:
    firsts, seconds = rolls.counts(first_skill, rounding), rolls.counts(second_skill, rounding)
    pairs = (pair for pair in product(rolls.DEGREES, repeat=2) if ambushes(pair[0], first_skill, pair[1], second_skill))
    return Fraction(sum(firsts[first] * seconds[second] for first, second in pairs), rolls.SIDES**2)


def odds(first_skill: int, second_skill: int, rounding: str = OURS) -> Odds:
    firsts, seconds = rolls.counts(first_skill, rounding), rolls.counts(second_skill, rounding)
    pairs = dict.fromkeys(Odds._fields, 0)
    for first, second in product(rolls.DEGREES, repeat=2):
        ways = firsts[first] * seconds[second]
        pairs[winner(first, first_skill, second, second_skill)] += ways
        if not rolls.succeeds(first) and not rolls.succeeds(second):
            pairs["both_fail"] += ways
    return Odds(*(Fraction(ways, rolls.SIDES**2) for ways in pairs.values()))
