"""Catching a disease, shaking it off, and what it costs meanwhile. Day 1 is the day it is caught."""

from fractions import Fraction
from typing import NamedTuple

from rules.brp import rolls
from rules.core import OURS, Distribution

STAMINA_MULTIPLIER = rolls.CHARACTERISTIC_MULTIPLIER
FIRST_MORNING = 2
CONDITIONS = {"in_bed": 0, "out_of_bed": 1, "hiking": 2, "strenuous": 3, "wounded": 4}
"""What each takes off the multiplier of a recovery roll."""
DAY_SECONDS = 24 * 3600
SECONDS_PER_POINT = {1: 7 * DAY_SECONDS, 2: DAY_SECONDS, 3: 3600, 4: 60}
"""The severity table, by failed rolls. Its last row stands for any more."""
WORST_SEVERITY = max(SECONDS_PER_POINT)
POINTS_REGAINED_A_WEEK = 1
MINOR_COST = 2
"""The most hit points that a minor disease takes."""


class Patient(NamedTuple):
    con: int
    conditions: int = 0
    medicine: int = 0


class Fate(NamedTuple):
    """Where a patient stands just after one morning's roll. The three add up to 1."""

    well: Fraction
    ill: Fraction
    dead: Fraction


class Drain(NamedTuple):
    """A major disease at work on a characteristic. `losses` is the reading of the severity ruling."""

    score: int
    """The characteristic, before the disease."""
    losses: str = OURS

    def lost_by(self, day: int) -> int:
        """The points lost before that morning's roll, by a patient who is still ill.

        >>> [Drain(10).lost_by(day) for day in (2, 3, 4)]
        [1, 2, 26]
        """
        if self.losses == "one-point":
            return day - 1
        return 1 + int(sum(Fraction(DAY_SECONDS, seconds_per_point(failures)) for failures in range(1, day)))

    def last_roll(self) -> int:
        """The last day on which the patient lives to roll. Failing that roll is fatal."""
        day = 1
        while self.lost_by(day + 1) < self.score:
            day += 1
        return day

    def dead_from(self) -> int:
        """The first morning that ends with an uncured patient dead. A point lost to a roll is lost at once."""
        return self.last_roll() + (self.losses != "one-point")


def stamina(con: int) -> int:
    return STAMINA_MULTIPLIER * con


def catching(con: int) -> Fraction:
    return 1 - Fraction(rolls.characteristic_success(stamina(con)), rolls.SIDES)


def multiplier(patient: Patient, day: int) -> int:
    return max(1, day - patient.conditions + patient.medicine)


def recovery_chance(patient: Patient, day: int) -> int:
    """That morning's roll, in percent.

    >>> recovery_chance(Patient(con=12, conditions=2), day=5)
    36
    """
    return min(patient.con * multiplier(patient, day), rolls.SIDES)


def recovery_day(patient: Patient) -> Distribution:
    """The morning of the first successful roll, death aside. The multiplier keeps rising, so there is a last one."""
    if patient.con < 1:
        raise ValueError("CON must be 1 or more")
    weights: dict[int, int] = {}
    day, still_ill = FIRST_MORNING, 1
    while still_ill:
        passes = rolls.characteristic_success(recovery_chance(patient, day))
        weights[day] = still_ill * passes
        still_ill *= rolls.SIDES - passes
        day += 1
    last = max(weights)
    return Distribution({day: weight * rolls.SIDES ** (last - day) for day, weight in weights.items()})


def fate(recovery: Distribution, day: int, drain: Drain | None = None) -> Fate:
    """`recovery` comes from `recovery_day`. A minor disease has no `drain`, and kills nobody."""
    well = recovery.at_most(min(day, drain.last_roll()) if drain else day)
    if drain and day >= drain.dead_from():
        return Fate(well, Fraction(0), 1 - well)
    return Fate(well, 1 - well, Fraction(0))


def cure_day(recovery: Distribution, drain: Drain | None = None) -> Distribution | None:
    """The morning of the cure, among those who live to see it. None if nobody does."""
    if drain is None:
        return recovery
    last = drain.last_roll()
    weights = {day: weight for day, weight in recovery.weights.items() if day <= last}
    return Distribution(weights) if weights else None


def severity(failures: int) -> int:
    """The row of the severity table. The roll that let the disease in is the first failure."""
    return min(failures, WORST_SEVERITY)


def worst_severity(recovery: Distribution) -> Distribution:
    """How bad it gets: a patient who is well on day n failed one roll on each day before."""
    return recovery.map(lambda day: severity(day - 1))


def seconds_per_point(failures: int, losses: str = OURS) -> int:
    """Where each failed roll costs one point, the pace is one roll a day."""
    return DAY_SECONDS if losses == "one-point" else SECONDS_PER_POINT[severity(failures)]


def seconds_to_zero(score: int, failures: int, losses: str = OURS) -> int:
    """How long a characteristic lasts while the loss keeps its pace."""
    return score * seconds_per_point(failures, losses)


def weeks_to_regain(points: int) -> int:
    return -(-points // POINTS_REGAINED_A_WEEK)
