"""Falls, fires, and the hazards that wear a character down by the clock. Times are in seconds."""

from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof.benchmarks import RANKS, benchmark, rank_for
from rules.bulletproof.timing import DAY, HOUR, MINUTE, ROUND_SECONDS, WEEK
from rules.core import OURS, half_up

TERMINAL_RATING = 8
ROUND_DOWN = "round-down"
SHORTEST_FALL = benchmark(1).throws
DEEP_WATER = 30
CRUSHING_WATER = 300
"""The book's two depths, 100 and 1,000 feet, in round metres."""

FIRES = {
    "campfire": 1,
    "burning_room": 2,
    "burning_house": 3,
    "butane_torch": 4,
    "burning_warehouse": 5,
    "napalm": 6,
    "flammable_chemicals": 7,
    "blast_furnace": 8,
    "explosive_chemicals": 9,
    "cutting_torch": 10,
    "lava": 11,
    "volcano": 12,
    "sun_surface": 13,
    "earth_core": 14,
}


class Clock(NamedTuple):
    period: int
    """The time that costs one point."""
    grace: bool = False
    """Nothing is lost until the first period has been exceeded."""
    hinders: bool = False
    """Each point lost also adds 1 to every difficulty."""


CLOCKS = {
    "asphyxia": Clock(MINUTE),
    "harsh_weather": Clock(6 * HOUR),
    "extreme_weather": Clock(MINUTE),
    "deep_water": Clock(MINUTE),
    "crushing_water": Clock(ROUND_SECONDS),
    "slow_vacuum": Clock(MINUTE),
    "sudden_vacuum": Clock(ROUND_SECONDS),
    "dehydration": Clock(DAY, grace=True, hinders=True),
    "starvation": Clock(WEEK, grace=True, hinders=True),
    "sleep": Clock(DAY, grace=True),
}


_IMMUNITIES = {
    "deep_water": "pressure",
    "crushing_water": "pressure",
    "slow_vacuum": "vacuum",
    "sudden_vacuum": "vacuum",
    "dehydration": "starvation",
}
WEATHER = ("harsh_weather", "extreme_weather")


class Sleepless(NamedTuple):
    """What each attribute has lost."""

    reason: int
    willpower: int
    endurance: int


def fall_rating(height: Fraction | int, soft: bool = False, fall: str = OURS) -> int:
    """The damage rating of a fall, from its height in metres.

    >>> fall_rating(10), fall_rating(60, soft=True)
    (4, 3)
    """
    if height < SHORTEST_FALL:
        return 0
    if fall == ROUND_DOWN:
        rank = max(rank for rank in RANKS if benchmark(rank).throws <= height)
    else:
        rank = rank_for("throws", height) or TERMINAL_RATING
    rating = min(rank, TERMINAL_RATING)
    return softened(rating, fall) if soft else rating


def softened(rating: int, fall: str = OURS) -> int:
    """What a soft surface leaves of an impact."""
    return rating // 2 if fall == ROUND_DOWN else half_up(rating)


def immunity_layer(immunity: int) -> int:
    """Against fire, half of an Immunity to heat serves as one more layer of protection."""
    return half_up(immunity)


def points_lost(clock: Clock, elapsed: Fraction | int) -> int:
    return 0 if clock.grace and elapsed <= clock.period else elapsed // clock.period


def sleepless(points: int, reason: int, willpower: int) -> Sleepless:
    """Lack of sleep takes Reason, then Willpower, then Endurance."""
    return Sleepless(min(points, reason), min(max(0, points - reason), willpower), max(0, points - reason - willpower))


def endurance_lost(hazard: str, points: int, reason: int, willpower: int) -> int:
    return sleepless(points, reason, willpower).endurance if hazard == "sleep" else points


def immunity(hazard: str, cold: bool = False) -> str:
    """The one that cancels a hazard of the clock."""
    return ("cold" if cold else "heat") if hazard in WEATHER else _IMMUNITIES.get(hazard, hazard)
