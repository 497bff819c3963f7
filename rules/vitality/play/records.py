"""A character and their attacks, with every figure filled in."""

from fractions import Fraction
from typing import NamedTuple

from rules.core import DiceExpression


class Attack(NamedTuple):
    name: str = ""
    skill: int = 0
    damage: DiceExpression = DiceExpression(())
    type: str = "blunt"


class Character(NamedTuple):
    name: str
    player: bool
    vitality: int
    armour: Fraction
    dodge: int
    block: int
    initiative: int
    zones: tuple[int, ...]
    critical: int
    equipped: bool
    minion: bool
    flexibility: int | None
    attacks: tuple[Attack, ...]
