"""Who acts first when both sides notice each other at once."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof.tasks import TWO_DICE


class Entrant(NamedTuple):
    name: str
    perception: int
    super_speed: int = 0
    player: bool = False

    @property
    def score(self) -> int:
        return self.perception + self.super_speed


def by_perception(entrants: Sequence[Entrant], rolls: Sequence[int]) -> tuple[str, ...]:
    """Names from the highest total down, given each one's 2d6.

    >>> by_perception([Entrant("Cobra", 4), Entrant("Nova", 3, player=True)], [7, 8])
    ('Nova', 'Cobra')
    """
    rolled = zip(_tie_order(entrants), entrants, rolls, strict=True)
    ranked = sorted((-entrant.score - roll, place, entrant.name) for place, entrant, roll in rolled)
    return tuple(name for _, _, name in ranked)


def chances_first(entrants: Sequence[Entrant]) -> list[Fraction]:
    """Each one's chance of opening the fight."""
    rivals = list(zip(_tie_order(entrants), (entrant.score for entrant in entrants), strict=True))
    ways_at_most = {top: int(TWO_DICE.at_most(top) * TWO_DICE.total) for top in TWO_DICE.weights}
    best = max(ways_at_most)

    def ways_to_lead(place: int, total: int) -> int:
        limits = (total - score - (other < place) for other, score in rivals if other != place)
        return math.prod(ways_at_most.get(min(limit, best), 0) for limit in limits)

    return [
        Fraction(
            sum(weight * ways_to_lead(place, score + roll) for roll, weight in TWO_DICE.weights.items()),
            TWO_DICE.total ** len(rivals),
        )
        for place, score in rivals
    ]


def _tie_order(entrants: Sequence[Entrant]) -> list[int]:
    """Each one's place in a tie: players, then higher Perception, then the order given."""
    ranked = sorted(range(len(entrants)), key=lambda index: (not entrants[index].player, -entrants[index].perception))
    return [ranked.index(index) for index in range(len(entrants))]
