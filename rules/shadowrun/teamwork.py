"""Teamwork: helpers roll first, and their hits go to the leader."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from rules.core import Distribution, constant
from rules.shadowrun import pools
from rules.shadowrun.pools import Pool
from rules.shadowrun.rulesets import Ruleset

PER_CRITICAL_GLITCH = 1


class Helped(NamedTuple):
    """The leader's test, once the helpers have rolled."""

    pool: Pool
    free_hits: int
    threshold: int


def helped(leader: Pool, threshold: int, hits: int, critical_glitches: int, ruleset: Ruleset = "sheet") -> Helped:
    threshold += PER_CRITICAL_GLITCH * critical_glitches
    if ruleset == "sheet":
        return Helped(leader, hits, threshold)
    return Helped(leader._replace(dice=leader.dice + hits), 0, threshold)


def critical_glitches(helpers: Sequence[int], faces: Sequence[int]) -> int:
    """From each helper's dice in turn."""
    ends = zip(helpers, accumulate(helpers), strict=True)
    return sum(pools.read(Pool(size), faces[end - size : end]).critical_glitch for size, end in ends)


def success(leader: Pool, helpers: Sequence[int], threshold: int, ruleset: Ruleset = "sheet") -> Fraction:
    # One number carries both counts: hits × radix + critical glitches.
    radix = len(helpers) + 1
    team = sum((_contribution(dice, radix) for dice in helpers), constant(0))
    needs: dict[Pool, Distribution] = {}
    shares: dict[int, int] = {}
    for outcome, weight in team.weights.items():
        pool, free_hits, needed = helped(leader, threshold, outcome // radix, outcome % radix, ruleset)
        if pool not in needs:
            needs[pool] = pools.hits(pool, threshold + PER_CRITICAL_GLITCH * len(helpers))
        own = needs[pool]
        enough = sum(part for hits, part in own.weights.items() if hits + free_hits >= needed)
        shares[own.total] = shares.get(own.total, 0) + weight * enough
    return sum((Fraction(weight, outcomes) for outcomes, weight in shares.items()), Fraction(0)) / team.total


def _contribution(dice: int, radix: int) -> Distribution:
    weights = {hits * radix: weight << dice for hits, weight in pools.hits(Pool(dice)).weights.items()}
    weights[1] = pools.glitching_rolls(dice, 0)
    weights[0] -= weights[1]
    return Distribution(weights)
