"""Catching a disease, shaking it off, and what it costs meanwhile. Day 1 is the day it is caught."""

from fractions import Fraction
from typing import NamedTuple

from rules.brp import rolls
from rules.core import Distribution

STAMINA_MULTIPLIER = 5
FIRST_MORNING = 2
CONDITIONS = {"in_bed": 0, "out_of_bed": 1, "hiking": 2, "strenuous": 3, "wounded": 4}
"""What each takes off the multiplier of a recovery roll."""
SECONDS_PER_POINT = {1: 7 * 24 * 3600, 2: 24 * 3600, 3: 3600, 4: 60}
"""The severity table, by failed rolls. Its last row stands for any more."""
WORST_SEVERITY = max(SECONDS_PER_POINT)
POINTS_REGAINED_A_WEEK = 1


class Patient(NamedTuple):
    con: int
    conditions: int = 0
    medicine: int = 0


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
    """The morning on which the patient is well again. The multiplier keeps rising, so there is a last one."""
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


def severity(failures: int) -> int:
    """The row of the severity table. The roll that let the disease in is the first failure."""
    return min(failures, WORST_SEVERITY)


def worst_severity(recovery: Distribution) -> Distribution:
    """How bad it gets: a patient who is well on day n failed one roll on each day before."""
    return recovery.map(lambda day: severity(day - 1))


def seconds_to_zero(score: int, failures: int) -> int:
    """How long a characteristic lasts while the severity stays as it is."""
    return score * SECONDS_PER_POINT[severity(failures)]


def weeks_to_regain(points: int) -> int:
    return -(-points // POINTS_REGAINED_A_WEEK)
