"""Rounds, turns, and who acts when."""

from collections.abc import Sequence

ROUND_SECONDS = 12
TURN_SECONDS = 5 * 60
WEAPON_CHANGE = 5
"""The DEX ranks that drawing or stowing a weapon costs. Dropping one is free."""


def dex_rank(dex: int, weapon_changes: int = 0) -> int:
    return dex - WEAPON_CHANGE * weapon_changes


def acts_last(rank: int) -> bool:
    return rank <= 0


def acting_order(ranks: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Positions in `ranks`, highest rank first, in groups that act together.

    >>> acting_order([9, 14, -2, 9])
    ((1,), (0, 3), (2,))
    """
    return tuple(
        tuple(position for position, rank in enumerate(ranks) if rank == called)
        for called in sorted(set(ranks), reverse=True)
    )
