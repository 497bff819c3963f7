"""A character and their attacks, with every figure filled in."""

import re
from typing import NamedTuple

from rules.core.characters.sheet import Skill
from rules.core.wording.folding import folded
from rules.three_d6 import combat, damage

_BODY_PARTS = {
    *("unarmed", "bare hands", "fist", "punch", "foot", "feet", "kick", "bite", "teeth", "claw"),
    *("mains nues", "a mains nues", "poing", "coup de poing", "pied", "coup de pied", "morsure", "croc", "griffe"),
}


class Attack(NamedTuple):
    name: str
    base: int
    power_factor: int = 0
    unarmed: bool = False
    automatic: bool = False

    @property
    def can_break(self) -> bool:
        return not (self.unarmed or self.automatic)


def listed_attack(name: str, base: int, power_factor: int, unarmed: bool, automatic: bool) -> Attack:
    """A name that only a part of the body has is as good as the tick.

    >>> [listed_attack(name, 1, 0, False, False).unarmed for name in ("Punch/kick", "Poings", "Power fist")]
    [True, True, False]
    """
    words = [word.strip() for word in re.split(r"[/,&]| (?:or|ou|and|et) ", folded(name))]
    bodily = all(word in _BODY_PARTS or word.removesuffix("s") in _BODY_PARTS for word in words)
    return Attack(name, base, power_factor, unarmed or bodily, automatic)


BARE_HANDS = Attack("", damage.WEAPONS["unarmed"], unarmed=True)


class Character(NamedTuple):
    name: str
    player: bool
    physical: int
    mental: int
    social: int
    ep: int
    protection: int
    kind: combat.Kind
    shield: str | None
    protection_factor: int
    supernatural: bool
    attacks: tuple[Attack, ...]
    skills: tuple[Skill, ...]

    @property
    def robot(self) -> bool:
        return self.kind == "robot"

    @property
    def shield_points(self) -> int:
        return damage.PROTECTIONS[self.shield] if self.shield else 0
