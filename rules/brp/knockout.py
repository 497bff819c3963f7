"""A blow meant to knock out."""

from fractions import Fraction
from typing import NamedTuple

from rules.brp import damage
from rules.core import OURS, DiceExpression, at_least, half_up


class Blow(NamedTuple):
    knocked_out: bool
    damage: int


def needed(hit_points: int, armour: int = 0, tie: str = OURS) -> int:
    """The lowest damage roll that knocks out: more than half of the full hit points, after armour.

    >>> needed(12), needed(13, armour=2), needed(12, tie="half")
    (7, 9, 6)
    """
    return (half_up(hit_points) if tie == "half" else hit_points // 2 + 1) + armour


def minimum_damage(dice: DiceExpression, armour: int = 0) -> int:
    """What a blow deals when it lands but does not knock out."""
    return damage.after_armour(dice.minimum(), armour)


def chance(dice: DiceExpression, hit_points: int, armour: int = 0, tie: str = OURS) -> Fraction:
    """Once an ordinary blow has landed."""
    return at_least(dice, needed(hit_points, armour, tie))


def blow(dice: DiceExpression, rolled: int, hit_points: int, armour: int = 0, tie: str = OURS) -> Blow:
    if rolled >= needed(hit_points, armour, tie):
        return Blow(knocked_out=True, damage=0)
    return Blow(knocked_out=False, damage=minimum_damage(dice, armour))
