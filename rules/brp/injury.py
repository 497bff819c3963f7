"""Unconsciousness, death and healing."""

from fractions import Fraction
from typing import Literal

from rules.core import DiceExpression, at_least

UNCONSCIOUS_AT = 2
DYING_AT = 0
HEALING_SIDES = 3
HEALING_DIE = DiceExpression(((1, HEALING_SIDES),))
"""What First Aid restores to one wound, and what a week of rest restores."""

State = Literal["standing", "unconscious", "dying"]


def state(hit_points: int) -> State:
    """Whoever is still dying when the round ends is dead.

    >>> state(3), state(2), state(0)
    ('standing', 'unconscious', 'dying')
    """
    if hit_points > UNCONSCIOUS_AT:
        return "standing"
    return "unconscious" if hit_points > DYING_AT else "dying"


def damage_to_fell(hit_points: int) -> int:
    """The least damage that leaves a character unconscious."""
    return max(0, hit_points - UNCONSCIOUS_AT)


def restored(rolled: int, lost: int) -> int:
    """Healing gives back no more than was lost: for First Aid, to the wound being treated."""
    return min(rolled, lost)


def mean_restored(dice: DiceExpression, lost: int) -> Fraction:
    return dice.distribution().map(lambda rolled: restored(rolled, lost)).mean()


def rest_dice(weeks: int) -> DiceExpression:
    return DiceExpression(((weeks, HEALING_SIDES),))


def healed_by(weeks: int, lost: int) -> Fraction:
    """The odds that rest has restored everything."""
    return at_least(rest_dice(weeks), lost)


def mean_weeks(lost: int) -> Fraction:
    """The rest that it takes to restore everything, on average."""
    # Each figure is one week, plus the average of the figures that the week's die can leave.
    recent = [Fraction(0)] * HEALING_SIDES
    for _ in range(lost):
        recent = [*recent[1:], 1 + sum(recent, Fraction(0)) / HEALING_SIDES]
    return recent[-1]
