"""Plot points."""

from fractions import Fraction

from rules.bulletproof import tasks
from rules.bulletproof.benchmarks import TOP_RANK

PER_SESSION = 1
BOOST = 1


def boosted(rank: int) -> int:
    return min(rank + BOOST, TOP_RANK)


def automatic(score: int, difficulty: int) -> tasks.Odds:
    """A bought success. The dice can still make it an extreme one."""
    return tasks.Odds(Fraction(1), tasks.odds(score, difficulty).extreme)
