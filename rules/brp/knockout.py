"""A blow meant to knock out."""

from fractions import Fraction
from typing import NamedTuple

from rules.brp import damage
from rules.core import DiceExpression, at_least


class Blow(NamedTuple):
    knocked_out: bool
    damage: int


def needed(hit_points: int, armour: int = 0) -> int:
    """The lowest damage roll that knocks out: more than half of the full hit points, after armour.

    >>> needed(12), needed(13, armour=2)
    (7, 9)
    """
    return hit_points // 2 + 1 + armour


def minimum_damage(dice: DiceExpression, armour: int = 0) -> int:
    """What a blow deals when it lands but does not knock out."""
    return damage.after_armour(dice.minimum(), armour)


def chance(dice: DiceExpression, hit_points: int, armour: int = 0) -> Fraction:
    """Once the blow has landed."""
    return at_least(dice, needed(hit_points, armour))


def blow(dice: DiceExpression, rolled: int, hit_points: int, armour: int = 0) -> Blow:
    if rolled >= needed(hit_points, armour):
        return Blow(knocked_out=True, damage=0)
    return Blow(knocked_out=False, damage=minimum_damage(dice, armour))
