"""What each rank breaks, lifts, throws, reaches and covers. Masses are in kg, lengths in m, speeds in km/h."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules.core import LENGTH, MASS, SPEED, reaches

TOP_RANK = 14
RANKS = range(1, TOP_RANK + 1)
DOUBLE_MOVE = 2
ALL_OUT_MOVE = 6
THROWN_KG = 25
"""The mass that the Throws column is written for, which makes it rank 0."""
CLOSE = Fraction(11, 10)

Column = Literal["lifts", "throws", "affects", "speed"]
DIMENSIONS = {"lifts": MASS, "throws": LENGTH, "affects": LENGTH, "speed": SPEED}


class Benchmark(NamedTuple):
    breaks: str
    lifts: int
    throws: int
    affects: int
    speed: int

    @property
    def base_move(self) -> int:
        return self.affects

    @property
    def double_move(self) -> int:
        return DOUBLE_MOVE * self.base_move

    @property
    def all_out_move(self) -> int:
        return ALL_OUT_MOVE * self.base_move


_T = _KM = 1000
BENCHMARKS = {
    1: Benchmark("cardboard", 50, 2, 15, 60),
    2: Benchmark("plastic", 100, 4, 30, 120),
    3: Benchmark("wood", 200, 8, 125, 500),
    4: Benchmark("bone", 400, 16, 500, 1_800),  # Ruling rank-4-speed.
    5: Benchmark("brick", 2 * _T, 60, 2 * _KM, 7_000),
    6: Benchmark("concrete", 7 * _T, 250, 8 * _KM, 30_000),
    7: Benchmark("stone", 30 * _T, 1 * _KM, 30 * _KM, 100_000),
    8: Benchmark("ceramic", 100 * _T, 4 * _KM, 125 * _KM, 400_000),
    9: Benchmark("steel", 400 * _T, 12 * _KM, 500 * _KM, 2_000_000),
    10: Benchmark("diamond", 2_000 * _T, 60 * _KM, 2_000 * _KM, 7_000_000),
    11: Benchmark("nanodiamond", 10_000 * _T, 500 * _KM, 15_000 * _KM, 60_000_000),
    12: Benchmark("stanlium", 100_000 * _T, 5_000 * _KM, 125_000 * _KM, 500_000_000),
    # Ruling light-speed: these two speeds follow from the distances.
    13: Benchmark("siegelite", 1_000_000 * _T, 40_000 * _KM, 1_000_000 * _KM, 3_600_000_000),
    14: Benchmark("kirbium", 10_000_000 * _T, 320_000 * _KM, 10_000_000 * _KM, 36_000_000_000),
}
SHARE_OF_LIGHT = {13: Fraction(9, 10), 14: Fraction(99, 100)}
"""The speeds that the book prints for its last two ranks."""


def benchmark(rank: int) -> Benchmark:
    """A rank's row. Look-ups stop at the top rank."""
    return BENCHMARKS[min(rank, TOP_RANK)]


def figure(column: Column, rank: int) -> int:
    found: int = THROWN_KG if (column, rank) == ("lifts", 0) else getattr(benchmark(rank), column)
    return found


def rank_for(column: Column, amount: Fraction | int) -> int | None:
    """The lowest rank that reaches an amount, or None past the table.

    >>> rank_for("lifts", 225)
    4
    """
    if column == "lifts" and amount <= THROWN_KG:
        return 0
    return next((rank for rank in RANKS if reaches(figure(column, rank), amount, DIMENSIONS[column])), None)


def rank_just_missed(column: Column, amount: Fraction | int) -> int | None:
    """The rank whose figure an amount passes by a tenth or less: doubt that the players could claim."""
    ranks = range(0 if column == "lifts" else 1, TOP_RANK + 1)
    passed = (rank for rank in ranks if not reaches(figure(column, rank), amount, DIMENSIONS[column]))
    return next((rank for rank in passed if amount <= CLOSE * figure(column, rank)), None)
