"""Exact odds: whole-number weights, never simulation."""

import math
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from itertools import accumulate, islice, repeat
from operator import mul, sub
from typing import NamedTuple

from rules.core.wording.locale import MINUS

MAX_DICE = 100
MAX_SIDES = 100
_WHOLE = Fraction(1)


class Distribution:
    """Whole-number outcomes and their weights, lowest outcome first.

    >>> dice(2, 6).at_least(8)
    Fraction(5, 12)
    """

    __slots__ = ("total", "weights")

    def __init__(self, weights: Mapping[int, int]) -> None:
        self.weights = {outcome: weight for outcome in sorted(weights) if (weight := weights[outcome])}
        self.total = sum(self.weights.values())

    def chances(self) -> dict[int, Fraction]:
        return {outcome: Fraction(weight, self.total) for outcome, weight in self.weights.items()}

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(weight for outcome, weight in self.weights.items() if holds(outcome)), self.total)

    def at_least(self, lowest: int) -> Fraction:
        return Fraction(sum([weight for outcome, weight in self.weights.items() if outcome >= lowest]), self.total)

    def at_most(self, highest: int) -> Fraction:
        return self.chance(lambda outcome: outcome <= highest)

    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self.weights, self.weights.values())), self.total)

    def map(self, change: Callable[[int], int]) -> "Distribution":
        weights: dict[int, int] = {}
        for outcome, weight in self.weights.items():
            changed = change(outcome)
            weights[changed] = weights.get(changed, 0) + weight
        return Distribution(weights)

    def then(self, follow: Callable[[int], "Distribution"]) -> "Distribution":
        """The outcome of a second roll that depends on this one."""
        branches = [(weight, follow(outcome)) for outcome, weight in self.weights.items()]
        scale = math.lcm(*(branch.total for _, branch in branches))
        weights: dict[int, int] = {}
        for weight, branch in branches:
            share = weight * (scale // branch.total)
            for outcome, part in branch.weights.items():
                weights[outcome] = weights.get(outcome, 0) + share * part
        return Distribution(weights)

    def __add__(self, other: "Distribution | int") -> "Distribution":
        added = constant(other) if isinstance(other, int) else other
        weights: dict[int, int] = {}
        for left, weight in self.weights.items():
            for right, part in added.weights.items():
                weights[left + right] = weights.get(left + right, 0) + weight * part
        return Distribution(weights)

    def __neg__(self) -> "Distribution":
        return self.map(lambda outcome: -outcome)

    def __sub__(self, other: "Distribution | int") -> "Distribution":
        return self + -other


def half_up(number: int) -> int:
    """Half, rounded up."""
    return (number + 1) // 2


def constant(outcome: int) -> Distribution:
    return Distribution({outcome: 1})


def dice(count: int, sides: int) -> Distribution:
    """The sum of `count` dice."""
    return DiceExpression(((count, sides),)).distribution()


def binomial(count: int, chance: Fraction) -> Distribution:
    """How many of `count` independent tries succeed."""
    good, bad = chance.numerator, chance.denominator - chance.numerator
    return Distribution(
        {hits: math.comb(count, hits) * good**hits * bad ** (count - hits) for hits in range(count + 1)}
    )


class DiceExpression(NamedTuple):
    """Groups of (count, sides), a negative count subtracting its dice, and a flat part.

    Unscaled, its bounds and mean need no distribution, so they hold for any number of dice.
    """

    groups: tuple[tuple[int, int], ...]
    flat: int = 0
    scales: tuple[Fraction, ...] = ()
    """What each group's sum is multiplied by, rounded up. Empty when none is."""

    def __str__(self) -> str:
        terms = [f"{count:+}D{sides}{_written(scale)}" for count, sides, scale in self._terms()]
        if self.flat or not terms:
            terms.append(f"{self.flat:+}")
        return "".join(terms).removeprefix("+").replace("-", MINUS)

    def plus(self, other: "DiceExpression") -> "DiceExpression":
        scales = (
            tuple(scale for _, _, scale in (*self._terms(), *other._terms())) if self.scales or other.scales else ()
        )
        return DiceExpression(self.groups + other.groups, self.flat + other.flat, scales)

    def sides(self) -> tuple[int, ...]:
        """Each die's number of faces, in the order written."""
        return tuple(sides for count, sides in self.groups for _ in range(abs(count)))

    def total(self, faces: tuple[int, ...]) -> int:
        if len(faces) != sum(abs(count) for count, _ in self.groups):
            raise ValueError("give one face for each die")
        left = iter(faces)
        return self.flat + sum(_term(sum(islice(left, abs(count))), count, scale) for count, _, scale in self._terms())

    def minimum(self) -> int:
        return self.flat + sum(map(min, self._bounds()))

    def maximum(self) -> int:
        return self.flat + sum(map(max, self._bounds()))

    def can_total(self, total: int) -> bool:
        return total in self.distribution().weights if self.scales else self.minimum() <= total <= self.maximum()

    def mean(self) -> Fraction:
        return self.distribution().mean() if self.scales else Fraction(self.minimum() + self.maximum(), 2)

    def distribution(self) -> Distribution:
        if self.scales:
            terms = (
                dice(abs(count), sides).map(partial(_term, count=count, scale=scale))
                for count, sides, scale in self._terms()
            )
            return sum(terms, constant(self.flat))
        # A die is symmetric, so subtracting one only shifts the outcomes. Each die is one sliding-window sum.
        weights = [1]
        for sides in sorted(self.sides()):
            running = list(accumulate(weights + [0] * (sides - 1)))
            weights = list(map(sub, running, [0] * sides + running))
        return Distribution(dict(enumerate(weights, self.minimum())))

    def _terms(self) -> Iterator[tuple[int, int, Fraction]]:
        return ((*group, scale) for group, scale in zip(self.groups, self.scales or repeat(_WHOLE), strict=False))

    def _bounds(self) -> Iterator[tuple[int, int]]:
        return ((_term(abs(n), n, scale), _term(abs(n) * sides, n, scale)) for n, sides, scale in self._terms())


def _term(rolled: int, count: int, scale: Fraction) -> int:
    scaled = rolled if scale is _WHOLE else math.ceil(rolled * scale)
    return scaled if count > 0 else -scaled


def _written(scale: Fraction) -> str:
    return "" if scale == 1 else f"×{scale}" if scale > 1 else f"/{scale.denominator}"
