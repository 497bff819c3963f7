"""What follows from a character's characteristics."""

from typing import NamedTuple

from rules.core import DiceExpression, half_up


class BonusBand(NamedTuple):
    """A range of STR + SIZ and its damage bonus."""

    lowest: int
    highest: int
    dice: DiceExpression


DAMAGE_BONUSES = (
    BonusBand(2, 12, DiceExpression(((-1, 6),))),
    BonusBand(13, 16, DiceExpression(((-1, 4),))),
    BonusBand(17, 24, DiceExpression(())),
    BonusBand(25, 32, DiceExpression(((1, 4),))),
    BonusBand(33, 40, DiceExpression(((1, 6),))),
    BonusBand(41, 56, DiceExpression(((2, 6),))),
)
DODGE_PER_DEX = 2
UNARMED_SKILL = 25
UNARMED_DAMAGE = DiceExpression(((1, 3),))


def hit_points(con: int, siz: int) -> int:
    return half_up(con + siz)


def base_dodge(dex: int) -> int:
    return DODGE_PER_DEX * dex


def bonus_band(strength: int, siz: int) -> BonusBand | None:
    """None off the table."""
    return next((band for band in DAMAGE_BONUSES if band.lowest <= strength + siz <= band.highest), None)


def damage_bonus(strength: int, siz: int) -> DiceExpression:
    """Past the table, its last row."""
    return (bonus_band(strength, siz) or DAMAGE_BONUSES[-1]).dice
