"""A character and their attacks, as the game's code gets them."""

from typing import Literal, NamedTuple

from rules.brp import attacks, character, timing
from rules.brp.damage import Share, Weapon
from rules.core import DiceExpression
from rules.core.characters.sheet import Skill
from rules.core.wording.folding import folded

_NATURAL_NAMES = (
    "bite, claw, fang, talon, horn, gore, tail, sting, hoof, hooves, beak, tentacle, slap, fist, punch, kick, "
    "head butt, brawl, grapple, unarmed, morsure, griffe, croc, serre, corne, queue, dard, sabot, bec, tentacule, "
    "poing, coup de poing, coup de pied, coup de tete, coup de patte, bagarre, lutte, mains nue"
)
_NATURAL = {name + plural for name in _NATURAL_NAMES.split(", ") for plural in ("", "s")}


class Attack(NamedTuple):
    name: str
    skill: int
    damage: DiceExpression
    """The weapon's own, without the damage bonus."""
    weapon: Weapon = "melee"
    length: timing.Length = "medium"
    """Only a melee weapon's counts."""
    bonus: Share | None = None
    hit_points: int | None = None
    """The weapon's. Without any, it never breaks."""
    ammo: int | None = None
    """The shots before it must be reloaded."""
    carried: Literal["drawn", "natural"] | None = None

    @property
    def natural(self) -> bool:
        """Claws or fists, which are never drawn."""
        return self.carried == "natural" if self.carried else folded(self.name) in _NATURAL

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
    missile_parry: int
    """The flat chance of their shield."""
    damage_bonus: DiceExpression | None
    """Only if it is not the one that STR and SIZ give."""
    night_vision: bool
    attacks_per_round: int
    skills: tuple[Skill, ...]
    int: int

    @property
    def bonus(self) -> DiceExpression:
        return character.damage_bonus(self.strength, self.siz) if self.damage_bonus is None else self.damage_bonus

    def damage_dice(self, attack: Attack) -> DiceExpression:
        made = attacks.Attacker(attack.skill, attack.damage, self.bonus, attack.weapon, bonus=attack.bonus)
        return attacks.Attack(made).damage_dice()


UNARMED = Attack("", character.UNARMED_SKILL, character.UNARMED_DAMAGE, length="short", carried="natural")
