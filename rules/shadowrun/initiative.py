"""The Initiative score and the number of passes. Both come from outside the sheet."""

from collections.abc import Callable, Sequence

from rules.core import Distribution
from rules.shadowrun import pools
from rules.shadowrun.pools import Pool

MOST_PASSES = 4


def pool(reaction: int, intuition: int) -> Pool:
    return Pool(reaction + intuition)


def wounded(rolled: int, wound_penalty: int) -> int:
    return rolled - wound_penalty if rolled > wound_penalty else 0


def score(reaction: int, intuition: int, hits: int, wound_penalty: int = 0) -> int:
    """Wounds lower the score, not the dice.

    >>> score(reaction=4, intuition=3, hits=2, wound_penalty=1)
    8
    """
    return wounded(reaction + intuition + hits, wound_penalty)


def roll(reaction: int, intuition: int, faces: Callable[[int], Sequence[int]]) -> int:
    """The score, before wounds."""
    dice = reaction + intuition
    return dice + pools.count_hits(faces(dice))


def scores(reaction: int, intuition: int, wound_penalty: int = 0) -> Distribution:
    return pools.hits(pool(reaction, intuition)).map(lambda hits: score(reaction, intuition, hits, wound_penalty))
