"""Rounds, turns, and who acts when."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

ROUND_SECONDS = 12
TURN_SECONDS = 5 * 60
DAY_ROUNDS = 24 * 3600 // ROUND_SECONDS
WEEK_ROUNDS = 7 * DAY_ROUNDS
WEAPON_CHANGE = 5
"""The DEX ranks that drawing or stowing a weapon costs. Dropping one is free."""

Length = Literal["missile", "long", "medium", "short"]
LENGTHS: tuple[Length, ...] = ("missile", "long", "medium", "short")
"""In the order in which they strike at equal rank."""
Movement = Literal["none", "half", "quarter"]
Precedence = tuple[int, int, int]
Rank = TypeVar("Rank", int, Precedence)


class Band(NamedTuple):
    """A range of metres moved in a round, and what it divides the DEX rank by."""

    lowest: int
    highest: int
    divisor: int


MOVEMENTS: dict[Movement, Band] = {"none": Band(0, 5, 1), "half": Band(6, 15, 2), "quarter": Band(16, 29, 4)}


def dex_rank(dex: int, weapon_changes: int = 0, movement: Movement = "none") -> int:
    """Movement divides first, rounding up.

    >>> dex_rank(15, weapon_changes=1, movement="half")
    3
    """
    return -(-dex // MOVEMENTS[movement].divisor) - WEAPON_CHANGE * weapon_changes


def precedence(rank: int, length: Length = "medium", skill: int = 0) -> Precedence:
    """The higher acts first: by rank, then by weapon, then by skill."""
    return rank, -LENGTHS.index(length), skill


def acts_last(rank: int) -> bool:
    return rank <= 0


def acting_order(ranks: Sequence[Rank]) -> tuple[tuple[int, ...], ...]:
    """Positions in `ranks`, highest first, in groups that act together. Give precedences to break ties.

    >>> acting_order([9, 14, -2, 9])
    ((1,), (0, 3), (2,))
    """
    return tuple(
        tuple(position for position, rank in enumerate(ranks) if rank == called)
        for called in sorted(set(ranks), reverse=True)
    )
