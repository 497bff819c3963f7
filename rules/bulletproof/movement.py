"""How far a character goes in a round, in metres."""

import math
from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof.benchmarks import ALL_OUT_MOVE, DOUBLE_MOVE, RANKS, benchmark
from rules.bulletproof.timing import HOUR, ROUND_SECONDS, ROUNDS_PER_MINUTE
from rules.core import LENGTH, OURS, SPEED, reaches

WALK_PER_AGILITY = 3
SWIM_PER_AGILITY = Fraction(2, 3)
LONGEST_SPRINT = ROUNDS_PER_MINUTE
REST_PER_SPRINT_ROUND = 10
DOUBLE_RUN_UP = "double-move"


class Moves(NamedTuple):
    """One way of getting about, at its three paces."""

    base: int

    @property
    def double(self) -> int:
        return DOUBLE_MOVE * self.base

    @property
    def all_out(self) -> int:
        return ALL_OUT_MOVE * self.base

    @property
    def km_per_hour(self) -> int:
        """The all-out move's speed, rounded as in the book's tables."""
        return round(Fraction(self.all_out * HOUR, 1000 * ROUND_SECONDS))


def ground(agility: int) -> Moves:
    return Moves(WALK_PER_AGILITY * agility)


def swim(agility: int) -> Moves:
    """The base move is rounded before it is multiplied.

    >>> swim(2).all_out
    6
    """
    return Moves(round(SWIM_PER_AGILITY * agility))


def by_power(rank: int) -> Moves:
    return Moves(benchmark(rank).base_move)


def fastest(agility: int, power: int | None = None) -> Moves:
    """A movement power replaces natural movement."""
    return by_power(power) if power else ground(agility)


def reaches_safety(distance: Fraction | int, agility: int, power: int | None = None) -> bool:
    """Whether a dive gets clear."""
    return reaches(fastest(agility, power).all_out, distance, LENGTH)


def jump(brawn: int, agility: int = 0, running_jump: str = OURS) -> int:
    """A long jump. Give the Agility only when there is a run-up."""
    run_up = ground(agility)
    return brawn + (run_up.double if running_jump == DOUBLE_RUN_UP else run_up.base)


def agility_for(km_per_hour: Fraction | int) -> int | None:
    """The lowest Agility that sprints this fast."""
    return next((agility for agility in RANKS if reaches(ground(agility).km_per_hour, km_per_hour, SPEED)), None)


def rounds_to_cover(distance: Fraction | int, per_round: int) -> int:
    rounds = math.ceil(Fraction(distance, per_round))
    return rounds - 1 if rounds and reaches((rounds - 1) * per_round, distance, LENGTH) else rounds


def rest_after_sprint(rounds: int) -> int:
    """Rounds at the base move only, after sprinting with no power."""
    return REST_PER_SPRINT_ROUND * rounds
