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


def odds(first_skill: int, second_skill: int, rounding: str = OURS) -> Odds:
    firsts, seconds = rolls.counts(first_skill, rounding), rolls.counts(second_skill, rounding)
    pairs = dict.fromkeys(Odds._fields, 0)
    for first, second in product(rolls.DEGREES, repeat=2):
        ways = firsts[first] * seconds[second]
        pairs[winner(first, first_skill, second, second_skill)] += ways
        if not rolls.succeeds(first) and not rolls.succeeds(second):
            pairs["both_fail"] += ways
    return Odds(*(Fraction(ways, rolls.SIDES**2) for ways in pairs.values()))
