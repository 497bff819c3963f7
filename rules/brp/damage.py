"""What a weapon deals, and what armour leaves of it."""

from fractions import Fraction
from typing import Literal

from rules.core import DiceExpression, half_up

Weapon = Literal["melee", "thrown", "bow", "firearm"]
NO_DICE = DiceExpression(())
HALF = Fraction(1, 2)
BONUS_SHARES: dict[Weapon, Fraction | int] = {"melee": 1, "thrown": HALF, "bow": HALF, "firearm": 0}
"""How much of the damage bonus each kind of weapon adds."""
Share = Literal["full", "half", "none"]
SHARES: dict[Share, Fraction | int] = {"full": 1, "half": HALF, "none": 0}


def bonus_share(weapon: Weapon, own: Share | None = None) -> Fraction | int:
    """`own` is for a weapon that differs from its kind, such as a crossbow."""
    return SHARES[own] if own else BONUS_SHARES[weapon]


def can_halve(bonus: DiceExpression) -> bool:
    """Every bonus in the table is one plain term, such as 2D6."""
    return not bonus.scales and len(bonus.groups) + bool(bonus.flat) <= 1


def counted_bonus(bonus: DiceExpression, weapon: Weapon = "melee", own: Share | None = None) -> DiceExpression:
    """Half a bonus is rolled, then halved and rounded up. So is half a penalty, before it is subtracted.

    >>> str(counted_bonus(DiceExpression(((1, 4),)), "bow"))
    '1D4/2'
    """
    share = bonus_share(weapon, own)
    if share in (0, 1):
        return bonus if share else NO_DICE
    if not can_halve(bonus):
        raise ValueError("only a bonus of one term can be halved")
    if bonus.groups:
        return bonus._replace(scales=(HALF,))
    return DiceExpression((), half_up(bonus.flat) if bonus.flat > 0 else -half_up(-bonus.flat))


def special_extra(weapon_dice: DiceExpression) -> int:
    """What a special success adds to the usual roll: the weapon's maximum, without the damage bonus."""
    return max(0, weapon_dice.maximum())


def after_armour(rolled: int, armour: int) -> int:
    return max(0, rolled - armour)
