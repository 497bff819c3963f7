"""Extended tests: hits pile up from roll to roll, and each glitch takes some away."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from rules.shadowrun import pools
from rules.shadowrun.pools import Pool
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.rulesets import Ruleset

LOSS_DIE = 6
USUAL_THRESHOLDS = (4, 16)


def rolls(
    dice: int, skill: int, ruleset: Ruleset = "sheet", attribute: int | None = None, readings: Readings = OUR_READINGS
) -> list[Pool]:
    """Every roll that the test allows, in order."""
    if ruleset == "published":
        return [Pool(left) for left in range(dice, 0, -1)]
    return [pools.build(dice, 0, skill, ruleset, attribute, readings)] * max(1, skill)


def advance(progress: int, hits: int, loss: int = 0) -> int:
    return max(0, progress + hits - loss)


def finished_by(allowed: Sequence[Pool], threshold: int, progress: int = 0) -> list[Fraction]:
    """The chance of having reached the threshold, after each roll."""
    weights = [0] * (threshold + 1)
    weights[min(progress, threshold)] = 1
    gains = {pool: _gains(pool) for pool in set(allowed)}
    chances = []
    for pool in allowed:
        weights = _after_roll(weights, gains[pool])
        chances.append(Fraction(weights[-1], sum(weights)))
    return chances


def _gains(pool: Pool) -> list[int]:
    """The weights of one roll's hits less its loss, from −LOSS_DIE upwards."""
    weights = [0] * (LOSS_DIE + pools.reach(pool) + 1)
    for hits in range(pool.dice + 1):
        every = comb(pool.dice, hits) << (2 * pool.dice - hits)
        glitching = pools.glitching_rolls(pool.dice, hits)
        position = LOSS_DIE + pools.capped(hits, pool.cap)
        weights[position] += (every - glitching) * LOSS_DIE
        for loss in range(1, LOSS_DIE + 1):
            weights[position - loss] += glitching
    return weights


def _after_roll(weights: list[int], gains: list[int]) -> list[int]:
    """`weights` runs from no hits to the threshold, where the work is done and stays done."""
    *unfinished, done = weights
    spread = [0] * (len(weights) + len(gains))
    for progress, weight in enumerate(unfinished):
        for position, gain in enumerate(gains, progress):
            spread[position] += weight * gain
    none, enough = LOSS_DIE + 1, LOSS_DIE + len(unfinished)
    return [sum(spread[:none]), *spread[none:enough], sum(spread[enough:]) + done * sum(gains)]
