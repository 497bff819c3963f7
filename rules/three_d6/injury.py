"""What low Energy Points do, and how they come back."""

from typing import Literal

from rules.three_d6 import checks, combat, damage

WEAKENED_AT = 2
BLACKOUT_SECONDS = 60
UNAIDED_SECONDS = 120
"""After this long in critical condition, a character comes round at 0 EP, with a lasting defect."""
BLACKOUT_ROUNDS = BLACKOUT_SECONDS // combat.ROUND_SECONDS
UNAIDED_ROUNDS = UNAIDED_SECONDS // combat.ROUND_SECONDS
STABILISE_ACTIONS = 2
SELF_STABILISE_NEEDED = checks.DIFFICULTIES["difficult"]
HOURS_PER_EP = 12
ROBOT_HOURS_PER_EP = 1
ROBOT_REPAIR_FACTOR = 2

State = Literal["ok", "weakened", "seriously_injured", "critical"]


def state(ep: int, robot: bool = False) -> State:
    if ep < 0:
        return "critical"
    if ep == 0:
        return "seriously_injured"
    return "weakened" if ep <= WEAKENED_AT and not robot else "ok"


def recovered(result: checks.Result, robot_physical: int | None = None, missing: int | None = None) -> int:
    """The Energy Points that a Mental test gives back, up to those `missing`. A robot goes by its Physical.

    >>> recovered(checks.Result(2)), recovered(checks.Result(2), robot_physical=4)
    (2, 8)
    """
    if not result.passes(1):
        return 0
    points = result.successes if robot_physical is None else ROBOT_REPAIR_FACTOR * robot_physical
    points *= damage.CRITICAL_FACTOR if result.critical_success else 1
    return points if missing is None else min(points, missing)


def hours_per_ep(robot: bool = False) -> int:
    """A robot has to be plugged in."""
    return ROBOT_HOURS_PER_EP if robot else HOURS_PER_EP


def rested(hours: int, robot: bool = False, plugged: bool = True) -> int:
    """The Energy Points that so much rest gives back. Only whole periods count."""
    return hours // hours_per_ep(robot) if plugged or not robot else 0


def rest_hours(ep: int, goal: int, robot: bool = False) -> int:
    """The rest needed to reach `goal`. A character in critical condition is back at 0 within minutes."""
    return max(0, goal - max(0, ep)) * hours_per_ep(robot)
