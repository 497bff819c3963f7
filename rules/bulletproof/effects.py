"""What the target of an extreme success risks: being smashed away, or staggered."""

from fractions import Fraction

from rules.bulletproof import tasks
from rules.bulletproof.benchmarks import benchmark
from rules.core import Distribution

KEEP_POWERS_DIFFICULTY = tasks.CHALLENGING


def knockback(margin: int) -> int:
    """Metres flown by a target whose Brawn roll fell this far short.

    >>> knockback(3)
    8
    """
    return benchmark(margin).throws if margin > 0 else 0


def knockbacks(rank: int, brawn: int) -> Distribution:
    return tasks.TWO_DICE.map(lambda roll: knockback(tasks.opposed(rank) - brawn - roll))


def staggered(rank: int, willpower: int) -> Fraction:
    return tasks.odds(willpower, tasks.opposed(rank)).failure


def powers_drop(rank: int, willpower: int) -> Fraction:
    """The chance of being staggered, then failing to keep active powers on."""
    return staggered(rank, willpower) * tasks.odds(willpower, KEEP_POWERS_DIFFICULTY).failure
