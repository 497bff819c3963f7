"""Unconsciousness, death and healing."""

from fractions import Fraction
from typing import Literal, NamedTuple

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


class Wounds(NamedTuple):
    """What makes up the hit points lost. Any that it does not account for are one more untreated wound."""

    untreated: tuple[int, ...] = ()
    treated: int = 0
    """What is left of those that have had First Aid, in all."""

    def open(self, lost: int) -> tuple[int, ...]:
        """Those that First Aid can still treat, oldest first."""
        unlisted = lost - self.treated - sum(self.untreated)
        return (unlisted, *self.untreated) if unlisted > 0 else self.untreated

    def after_first_aid(self, wound: int, lost: int) -> "Wounds":
        left = list(self.open(lost))
        if wound not in left:
            return self
        left.remove(wound)
        return Wounds(tuple(left), self.treated + wound)

    def within(self, lost: int) -> "Wounds":
        """Once healing has left only `lost`. It mends the treated wounds first, then the oldest.

        >>> Wounds((4, 3), treated=2).within(4)
        Wounds(untreated=(1, 3), treated=0)
        """
        left: list[int] = []
        for wound in reversed(self.untreated):
            if kept := min(wound, lost):
                left.insert(0, kept)
                lost -= kept
        return Wounds(tuple(left), min(self.treated, lost))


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
