"""Grappling, ramming, slamming and sweeping."""

from typing import NamedTuple

from rules.bulletproof import tasks
from rules.bulletproof.damage import stuns

RAM_BONUS = 1
EXTREME_GRAB = 1


class Blow(NamedTuple):
    rating: int
    stunning: bool


def escape_difficulty(holder: int, extreme_grab: bool = False) -> int:
    """`holder` is the better of their Brawn and Agility.

    >>> escape_difficulty(6, extreme_grab=True)
    15
    """
    return tasks.opposed(holder + (EXTREME_GRAB if extreme_grab else 0))


def squeeze(brawn: int, agility: int) -> Blow:
    rating = max(brawn, agility)
    return Blow(rating, stuns(rating))


def ram(brawn: int, movement: int = 0) -> Blow:
    """`movement` is the rank of the attacker's movement power."""
    return Blow(max(brawn + RAM_BONUS, movement), stuns(max(brawn, movement)))


def slam(agility: int, movement: int = 0) -> Blow:
    """`movement` is the rank of the power with which the target was moving."""
    rating = max(agility, movement)
    return Blow(rating, stuns(rating))


def sweep(brawn: int) -> Blow:
    return Blow(brawn, stuns(brawn))
