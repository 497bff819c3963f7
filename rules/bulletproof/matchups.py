"""One character attacking another, round after round."""

from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof import damage, tasks


class Profile(NamedTuple):
    name: str
    attack: int
    defence: int
    rating: int
    protection: int
    endurance: int


class Matchup(NamedTuple):
    hit: Fraction
    damage: int
    rounds: Fraction | None
    """The average number of attacks until the target drops. None if it never does."""


def matchup(attacker: Profile, target: Profile) -> Matchup:
    """The target neither blocks, dodges nor recovers, and every extreme success is overwhelming.

    >>> matchup(Profile("Nova", 5, 5, 4, 0, 6), Profile("Rook", 3, 3, 3, 9, 6)).rounds is None
    True
    """
    odds = tasks.odds(attacker.attack, tasks.opposed(target.defence))
    usual = damage.damage(attacker.rating, target.protection)
    extreme = damage.damage(attacker.rating + damage.OVERWHELMING, target.protection)
    blows = [
        (int(chance * tasks.TWO_DICE.total), points)
        for chance, points in ((odds.ordinary, usual), (odds.extreme, extreme))
    ]
    return Matchup(odds.success, usual, _mean_attacks([blow for blow in blows if all(blow)], target.endurance))


def _mean_attacks(blows: list[tuple[int, int]], endurance: int) -> Fraction | None:
    """`blows` are the harmful outcomes: how many of the 36 rolls give each, and its damage."""
    harmful = sum(ways for ways, _ in blows)
    if not harmful:
        return None
    # The harmful blows needed at each Endurance, scaled by harmful ** Endurance to stay whole.
    powers = [harmful**left for left in range(endurance + 1)]
    needed = [0]
    for left in range(1, endurance + 1):
        onward = sum(ways * powers[points - 1] * needed[left - points] for ways, points in blows if points < left)
        needed.append(powers[left] + onward)
    return Fraction(tasks.TWO_DICE.total * needed[-1], harmful * powers[-1])
