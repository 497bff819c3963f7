"""A character and their attacks, with every figure filled in."""

from typing import NamedTuple

from rules.three_d6 import combat, damage


class Attack(NamedTuple):
    name: str
    base: int
    power_factor: int = 0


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
    attacks: tuple[Attack, ...]

    @property
    def robot(self) -> bool:
        return self.kind == "robot"

    @property
    def shield_points(self) -> int:
        return damage.PROTECTIONS[self.shield] if self.shield else 0
