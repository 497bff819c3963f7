"""Rounds and clock time."""

import math
from fractions import Fraction

ROUND_SECONDS = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
ROUNDS_PER_MINUTE = MINUTE // ROUND_SECONDS


def seconds_in(rounds: int) -> int:
    return rounds * ROUND_SECONDS


def rounds_in(seconds: Fraction | int) -> int:
    """The round in which a countdown of this length runs out.

    >>> rounds_in(60), rounds_in(61)
    (10, 11)
    """
    return math.ceil(Fraction(seconds, ROUND_SECONDS))
