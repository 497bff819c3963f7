"""The ways to spend a point of Edge on a roll."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules.shadowrun import pools
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.rulesets import Ruleset

POINTS_PER_TEST = 1
BURNT = 1

LateUse = Literal["after", "reroll"]
LATE_USES: tuple[LateUse, ...] = ("after", "reroll")


class Test(NamedTuple):
    dice: int
    edge: int
    threshold: int
    skill: int | None = None
    ruleset: Ruleset = "sheet"
    attribute: int | None = None
    readings: Readings = OUR_READINGS

    @property
    def plain(self) -> Pool:
        return pools.build(self.dice, 0, self.skill, self.ruleset, self.attribute, self.readings)

    @property
    def with_edge(self) -> Pool:
        return pools.build(self.dice, self.edge, self.skill, self.ruleset, self.attribute, self.readings)


class Odds(NamedTuple):
    success: Fraction
    spent: Fraction
    """The chance that the point goes: after the roll, it is kept unless it can turn a failure."""


def before(test: Test) -> Odds:
    return Odds(pools.success(test.with_edge, test.threshold), Fraction(1))


def second_roll(test: Test, use: LateUse, hits: int) -> Pool:
    """What the point buys once `hits` are on the table. It has no dice where the use is not allowed."""
    cap = test.with_edge.cap
    room = None if cap is None else max(0, cap - hits)
    if use == "after":
        return Pool(test.edge, pools.EXPLOSIONS[test.ruleset] if test.dice > 0 else "none", room)
    allowed = test.ruleset == "published" or not hits
    return Pool(test.plain.dice - hits if allowed else 0, "none", room)


def rescue(test: Test, use: LateUse, hits: int) -> Fraction:
    """The chance of turning a failed roll into a success. `hits` is before the cap, which Edge may lift."""
    second, cap = second_roll(test, use, hits), test.with_edge.cap
    if not second.dice or (cap is not None and cap < test.threshold):
        return Fraction(0)
    return pools.success(second, max(0, test.threshold - hits))


def after_second_roll(test: Test, use: LateUse, first: Result, second: Result) -> Result:
    """Edge dice join the pool when it comes to glitches; a reroll replaces every die that showed a 1."""
    dice, ones = (
        (test.plain.dice + test.edge, first.ones + second.ones) if use == "after" else (test.plain.dice, second.ones)
    )
    scored = first.hits + first.lost_to_cap + second.hits + second.lost_to_cap
    kept, counted = pools.capped(scored, test.with_edge.cap), second.counted or (first.counted and use == "after")
    return Result(kept, scored - kept, ones, ones >= pools.ones_to_glitch(dice), counted)


def late(test: Test, use: LateUse) -> Odds:
    success = spent = Fraction(0)
    for hits, chance in pools.hits(Pool(test.plain.dice), test.threshold).chances().items():
        if pools.capped(hits, test.plain.cap) >= test.threshold:
            success += chance
        elif rescued := rescue(test, use, hits):
            success += chance * rescued
            spent += chance
    return Odds(success, spent)


class Point(NamedTuple):
    """One that is spent once the dice are on the table."""

    use: LateUse | Literal["negate"]
    edge: int
    roll: str = "edge_roll"
    """The name of the dice that it buys."""


class Roll(NamedTuple):
    """A pool, and the point that may follow it."""

    name: str
    pool: Pool
    late: tuple[Point, Test] | None = None

    def play(self, dice: pools.Dice) -> Result | None:
        first = pools.roll(dice, self.name, self.pool)
        return improved(first, *self.late, dice) if first and self.late else first


def planned(name: str, test: Test, point: Point | None) -> Roll:
    """The test's own Edge is spent before the roll, unless there is a `point`."""
    if point is None:
        return Roll(name, test.with_edge)
    return Roll(name, test.plain, (point, test._replace(edge=max(1, point.edge))))


def improved(first: Result, point: Point, test: Test, dice: pools.Dice) -> Result | None:
    """A point that can do nothing is kept, and the roll stands."""
    if point.use == "negate":
        return (
            first._replace(glitch=False, counted=False, late_edge=point.use) if first.glitch or first.counted else first
        )
    pool = second_roll(test, point.use, first.hits + first.lost_to_cap)
    if not pool.dice or (point.use == "after" and not point.edge):
        return first
    second = pools.roll(dice, point.roll, pool)
    return second and after_second_roll(test, point.use, first, second)._replace(late_edge=point.use)
