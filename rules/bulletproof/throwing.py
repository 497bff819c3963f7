"""Lifting, carrying and throwing."""

from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof.benchmarks import RANKS, benchmark, rank_for
from rules.core import OURS

ONE_METRE = "one-metre"


class Throw(NamedTuple):
    mass_rank: int | None
    """The rank taken off Brawn; None past the table."""
    can_lift: bool
    can_carry: bool
    """With no loss of movement."""
    rank: int
    """The row of the Throws column, which is also the impact's damage rating."""

    @property
    def distance(self) -> int:
        return benchmark(self.rank).throws if self.rank else 0


def nearest_lifts_rank(mass: Fraction | int) -> int:
    """The rank whose Lifts figure is closest. A midpoint takes the lower one."""
    return min(RANKS, key=lambda rank: abs(benchmark(rank).lifts - Fraction(mass)))


def throw(brawn: int, mass: Fraction | int, grappled: bool = False, printed_rank: int | None = None) -> Throw:
    """What a character can do with a mass in kg. A named object brings its `printed_rank`.

    >>> throw(brawn=4, mass=50).distance
    8
    """
    lift_rank = printed_rank or rank_for("lifts", mass)
    if lift_rank is None:
        return Throw(None, can_lift=False, can_carry=False, rank=0)
    mass_rank = nearest_lifts_rank(mass) if grappled and lift_rank else lift_rank
    can_lift = lift_rank <= brawn
    return Throw(mass_rank, can_lift, can_carry=lift_rank < brawn, rank=brawn - mass_rank if can_lift else 0)


def distance(result: Throw, no_margin: str = OURS) -> int:
    """Metres thrown, under a reading of the ruling no-margin."""
    return max(result.distance, 1) if result.can_lift and no_margin == ONE_METRE else result.distance
