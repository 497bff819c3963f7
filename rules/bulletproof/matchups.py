"""One character attacking another, round after round."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.bulletproof import attacks, damage, tasks
from rules.core import OURS


class Profile(NamedTuple):
    name: str
    attack: int
    defence: int
    rating: int
    protection: int
    endurance: int
    ranged: bool = False
    ranged_defence: int | None = None
    """What opposes a ranged attack, if `defence` does not."""
    penetrating: bool = False
    agility: int | None = None
    mental: bool = False
    willpower: int | None = None

    def attacked_by(self, attacker: "Profile") -> attacks.Target:
        if attacker.mental:
            return attacks.Target(self.willpower or self.defence)
        if attacker.ranged:
            return attacks.Target(self.ranged_defence or self.defence, agility=self.agility)
        return attacks.Target(self.defence)


class Matchup(NamedTuple):
    hit: Fraction
    damage: int
    rounds: Fraction | None
    """The average number of attacks until the target drops. None if it never does."""


def matchup(attacker: Profile, target: Profile, ranged_defence: str = OURS) -> Matchup:
    """The target neither blocks, dodges nor recovers, and every extreme success is overwhelming.

    >>> matchup(Profile("Nova", 5, 5, 4, 0, 6), Profile("Rook", 3, 3, 3, 9, 6)).rounds is None
    True
    """
    protection = damage.protection_value((target.protection,), attacker.penetrating)
    usual = damage.dealt("success", attacker.rating, protection)
    extreme = damage.dealt("extreme", attacker.rating, protection)
    defence = attacks.defence(target.attacked_by(attacker), ranged_defence)
    return _duel(tasks.opposed(defence) - attacker.attack, usual, extreme, target.endurance)


@lru_cache(maxsize=2048)
def _duel(needed: int, usual: int, extreme: int, endurance: int) -> Matchup:
    """Cached, since editing one character of a large grid leaves nearly every pair as it was."""
    hit, (_, ordinary_ways, extreme_ways) = _throws(needed)
    blows = [blow for blow in ((ordinary_ways, usual), (extreme_ways, extreme)) if all(blow)]
    return Matchup(hit, usual, _mean_attacks(blows, endurance))


@lru_cache(maxsize=64)
def _throws(needed: int) -> tuple[Fraction, tuple[int, ...]]:
    odds = tasks.odds(0, needed)
    return odds.success, tasks.ways(odds)


def _mean_attacks(blows: list[tuple[int, int]], endurance: int) -> Fraction | None:
    """`blows` are the harmful outcomes: how many of the 36 rolls give each, and its damage."""
    harmful = sum(ways for ways, _ in blows)
    if not harmful:
        return None
    if len(blows) == 1:
        return Fraction(tasks.TWO_DICE.total * -(-endurance // blows[0][1]), harmful)
    # The harmful blows needed at each Endurance, scaled by harmful ** Endurance to stay whole.
    (ordinary, usual), (extreme, greater) = blows
    ordinary, extreme = ordinary * harmful ** (usual - 1), extreme * harmful ** (greater - 1)
    needed, scale = [0] * greater, 1
    for _ in range(endurance):
        scale *= harmful
        needed.append(scale + ordinary * needed[-usual] + extreme * needed[-greater])
    return Fraction(tasks.TWO_DICE.total * needed[-1], harmful * scale)
