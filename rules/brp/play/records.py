"""A character and their attacks, as the game's code gets them."""

from typing import NamedTuple

from rules.brp import character, timing
from rules.brp.damage import Weapon
from rules.core import DiceExpression


class Attack(NamedTuple):
    name: str
    skill: int
    damage: DiceExpression
    """The weapon's own, without the damage bonus."""
    weapon: Weapon = "melee"
    length: timing.Length = "medium"
    """Only a melee weapon's counts."""

    @property
    def reach(self) -> timing.Length:
        """Its place among those who strike at the same DEX rank."""
        return self.length if self.weapon == "melee" else "missile"


class Character(NamedTuple):
    name: str
    player: bool
    attacks: tuple[Attack, ...]
    strength: int
    con: int
    siz: int
    pow: int
    dex: int
    hit_points: int
    armour: int
    dodge: int
    parry: int | None
    """Without one, they parry with the skill of the melee weapon in hand."""
    damage_bonus: DiceExpression | None
    """Only if it is not the one that STR and SIZ give."""
    night_vision: bool
    int: int

    @property
    def bonus(self) -> DiceExpression:
        return character.damage_bonus(self.strength, self.siz) if self.damage_bonus is None else self.damage_bonus


UNARMED = Attack("", character.UNARMED_SKILL, character.UNARMED_DAMAGE, length="short")
