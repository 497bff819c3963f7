"""Plot points."""

from rules.bulletproof.benchmarks import TOP_RANK

PER_SESSION = 1
BOOST = 1


def boosted(rank: int) -> int:
    return min(rank + BOOST, TOP_RANK)
