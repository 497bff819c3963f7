"""A pool of six-sided dice: its exact odds of hits and glitches, and how to read it once rolled."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Literal, NamedTuple, TypeAlias

from rules.core import MAX_DICE, Distribution
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.rulesets import Ruleset

HIT_FROM = 5
EXPLODES_ON = 6
CAP_PER_RANK = 2
UNTRAINED_CAP = 1
"""For tables that read the ruling on the cap without a skill as `one-hit`."""
DEFAULTING = -1
PER_FAILURE = -2
DICE_PER_BOUGHT_HIT = 4
CRITICAL_MARGIN = 4

Explosion = Literal["none", "once", "unlimited"]
EXPLOSIONS: dict[Ruleset, Explosion] = {"sheet": "once", "published": "unlimited"}
HITS_PER_DIE: dict[Explosion, Fraction] = {"none": Fraction(1, 3), "once": Fraction(7, 18), "unlimited": Fraction(2, 5)}


class Modifier(NamedTuple):
    key: str
    dice: int
    counts: bool = True
    """False when another modifier overrides it."""


class Pool(NamedTuple):
    dice: int
    explosion: Explosion = "none"
    cap: int | None = None


class Result(NamedTuple):
    hits: int
    lost_to_cap: int
    ones: int
    glitch: bool
    counted: bool = False
    """Only the hits were given, so it may have glitched unseen."""
    late_edge: str | None = None
    """What a point of Edge did once the dice were on the table."""

    @property
    def critical_glitch(self) -> bool:
        return self.glitch and not self.hits


NO_DICE = Result(0, 0, 0, False)

Rolled: TypeAlias = Sequence[int] | int
"""The faces, or the hits if they were counted at the table."""
Dice: TypeAlias = Callable[[str, Pool], Rolled | None]
"""Gives the roll of that name, or None if it has not been made. Each is asked for only once it is needed."""


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.dice for modifier in modifiers if modifier.counts)


def hit_cap(
    skill: int | None, ruleset: Ruleset = "sheet", attribute: int | None = None, readings: Readings = OUR_READINGS
) -> int | None:
    """The skill sets it. The attribute does if the skill is lacking (0), or is no part of the roll (None).

    >>> hit_cap(3, attribute=5), hit_cap(0, attribute=5), hit_cap(0)
    (6, 10, None)
    """
    if ruleset == "published":
        return None
    if skill == 0 and readings.untrained_cap == "one-hit":
        return UNTRAINED_CAP
    rank = skill or attribute
    return CAP_PER_RANK * rank if rank else None


def build(
    dice: int,
    edge: int = 0,
    skill: int | None = None,
    ruleset: Ruleset = "sheet",
    attribute: int | None = None,
    readings: Readings = OUR_READINGS,
) -> Pool:
    """What is rolled for a modified pool, with `edge` dice added beforehand. An empty pool is a long shot.

    >>> build(7, edge=3, skill=2), build(-2, edge=3)
    (Pool(dice=10, explosion='once', cap=4), Pool(dice=3, explosion='none', cap=None))
    """
    explosion = EXPLOSIONS[ruleset] if edge and dice > 0 else "none"
    cap = None if edge and readings.edge_cap == "lifted" else hit_cap(skill, ruleset, attribute, readings)
    return Pool(max(0, dice) + edge, explosion, cap)


def bought_hits(pool: Pool) -> int:
    return capped(pool.dice // DICE_PER_BOUGHT_HIT, pool.cap)


def capped(hits: int, cap: int | None) -> int:
    return hits if cap is None or hits < cap else cap


def is_unbounded(pool: Pool) -> bool:
    return pool.explosion == "unlimited" and pool.cap is None


def reach(pool: Pool) -> int:
    """The most hits a pool can score or, if there is no such number, one that it very seldom reaches."""
    if pool.explosion == "unlimited":
        return 10 + pool.dice // 2 if pool.cap is None else pool.cap
    return capped(pool.dice * (2 if pool.explosion == "once" else 1), pool.cap)


def hits(pool: Pool, ceiling: int | None = None) -> Distribution:
    """The hits of a pool. The `ceiling`, by default its reach, stands for itself and all above: no tail is lost.

    >>> hits(Pool(1, "unlimited"), 2).chances()
    {0: Fraction(2, 3), 1: Fraction(5, 18), 2: Fraction(1, 18)}
    """
    top = reach(pool)
    if ceiling is not None:
        top = ceiling if is_unbounded(pool) else min(ceiling, top)
    weights, outcomes = _lowest_weights(pool, top)
    return Distribution(dict(enumerate([*weights, outcomes - sum(weights)])))


def _lowest_weights(pool: Pool, count: int) -> tuple[list[int], int]:
    """The weights of 0 to count − 1 hits, and the weight of all outcomes.

    One die's generating function is (2 + x)/3, or (12 + 5x + x²)/18 if it explodes once, or (4 + x)/(6 − x) if it
    never stops. Differentiating its nth power gives each coefficient from the two before it.
    """
    dice = pool.dice
    if pool.explosion == "none":
        weight, outcomes, divisor = 2**dice, 3**dice, 2
        factors = [(dice - hits, 0) for hits in range(count)]
    elif pool.explosion == "once":
        weight, outcomes, divisor = 12**dice, 18**dice, 12
        factors = [(5 * (dice - hits), 2 * dice - hits + 1) for hits in range(count)]
    else:
        weight, outcomes, divisor = 4**dice * 6**count, 6 ** (dice + count), 24
        factors = [(10 * dice - 2 * hits, hits - 1) for hits in range(count)]
    weights, earlier = [], 0
    for following, (near, far) in enumerate(factors, 1):
        weights.append(weight)
        earlier, weight = weight, (near * weight + far * earlier) // (divisor * following)
    return weights, outcomes


def success(pool: Pool, threshold: int) -> Fraction:
    return hits(pool, threshold).at_least(threshold)


def mean_hits(pool: Pool) -> Fraction:
    return pool.dice * HITS_PER_DIE[pool.explosion] if pool.cap is None else hits(pool).mean()


def ones_to_glitch(dice: int) -> int:
    """Half the pool or more. An empty pool cannot glitch."""
    return max(1, (dice + 1) // 2)


def glitch(dice: int) -> Fraction:
    """The chance of a glitch, critical ones included."""
    return Fraction(_ways_to_show_ones(dice, ones_to_glitch(dice), other_faces=5), 6**dice)


def critical_glitch(dice: int) -> Fraction:
    return Fraction(glitching_rolls(dice, 0), 6**dice)


def glitching_rolls(dice: int, scored: int) -> int:
    """How many of the 6 ** dice rolls both score this many hits and glitch."""
    return comb(dice, scored) * (1 << scored) * _ways_to_show_ones(dice - scored, ones_to_glitch(dice), other_faces=3)


def _ways_to_show_ones(dice: int, least: int, other_faces: int) -> int:
    ways, exactly = 0, 1
    for ones in range(dice, least - 1, -1):
        ways += exactly
        exactly = exactly * ones * other_faces // (dice - ones + 1)
    return ways


def faces_needed(pool: Pool, faces: Sequence[int]) -> int:
    """The pool's own dice come first, then one more for each six that explodes."""
    needed = pool.dice
    if pool.explosion != "unlimited":
        return needed + (faces[:needed].count(EXPLODES_ON) if pool.explosion == "once" else 0)
    for position, face in enumerate(faces):
        needed += position < needed and face == EXPLODES_ON
    return needed


def most_counted(pool: Pool) -> int:
    """The highest count of hits that a player may give, before any cap."""
    return max(MAX_DICE, pool.dice) if pool.explosion == "unlimited" else reach(Pool(pool.dice, pool.explosion))


def count_hits(faces: Sequence[int]) -> int:
    return faces.count(HIT_FROM) + faces.count(EXPLODES_ON)


def read(pool: Pool, faces: Sequence[int]) -> Result:
    """Dice that came from explosions score hits, and take no part in a glitch."""
    return _result(pool, count_hits(faces), faces[: pool.dice].count(1))


@lru_cache(maxsize=4096)
def _result(pool: Pool, scored: int, ones: int) -> Result:
    kept = capped(scored, pool.cap)
    return Result(kept, scored - kept, ones, ones >= ones_to_glitch(pool.dice))


@lru_cache(maxsize=4096)
def read_count(pool: Pool, scored: int) -> Result:
    """Hits that were counted at the table."""
    kept = capped(scored, pool.cap)
    return Result(kept, scored - kept, 0, glitch=False, counted=True)


def roll(dice: Dice, name: str, pool: Pool) -> Result | None:
    """An empty pool scores nothing, with no roll."""
    if not pool.dice:
        return NO_DICE
    if (rolled := dice(name, pool)) is None:
        return None
    return read_count(pool, rolled) if isinstance(rolled, int) else read(pool, rolled)
