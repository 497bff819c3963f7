"""Damage types, armour and its wear, and wounds."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

HALF_LEVEL = Fraction(1, 2)
LOCATION_DIE = 20


class DamageType(NamedTuple):
    ignores: int = 0
    """Levels of armour."""
    wears: Fraction | int = 0
    ignores_all: bool = False
    blockable: bool = True
    """Without suitable equipment."""
    burns: bool = False


TYPES = {
    "blunt": DamageType(),
    "slashing": DamageType(),
    "piercing": DamageType(ignores=1, blockable=False),
    "powder": DamageType(wears=HALF_LEVEL, blockable=False),
    "pils": DamageType(ignores=1, wears=1, blockable=False),
    "explosive": DamageType(blockable=False),
    "corrosive": DamageType(wears=2),
    "burning": DamageType(burns=True),
    "electric": DamageType(ignores_all=True),
}


class Armour(NamedTuple):
    levels: Fraction | int = 0
    points_per_level: int = 1
    """The source does not give it."""

    def levels_against(self, kind: DamageType) -> Fraction | int:
        return 0 if kind.ignores_all else max(0, self.levels - kind.ignores)

    def stops(self, kind: DamageType) -> int:
        return math.floor(self.points_per_level * self.levels_against(kind))

    def worn_by(self, kind: DamageType) -> "Armour":
        return self._replace(levels=max(0, self.levels - kind.wears))

    def hits_to_strip(self, kind: DamageType) -> int | None:
        """None when this type never wears it away."""
        if not self.levels:
            return 0
        return -(-self.levels // kind.wears) if kind.wears else None


class Hit(NamedTuple):
    stopped: int
    taken: int
    armour: Armour
    """What is left of it afterwards."""


def hit(damage: int, kind: DamageType, armour: Armour) -> Hit:
    """`damage` includes any bonus. The armour does its work first, and wears afterwards.

    >>> hit(6, TYPES["pils"], Armour(3))
    Hit(stopped=2, taken=4, armour=Armour(levels=2, points_per_level=1))
    """
    dealt = max(0, damage)
    stopped = min(dealt, armour.stops(kind))
    return Hit(stopped, dealt - stopped, armour.worn_by(kind))


def repeated_hits(damage: int, kind: DamageType, armour: Armour) -> Iterator[Hit]:
    """The same hit, again and again without end."""
    while True:
        landed = hit(damage, kind, armour)
        yield landed
        armour = landed.armour


def hits_to_drain(vitality: int, damage: int, kind: DamageType, armour: Armour) -> int | None:
    """The equal hits that take all of `vitality`, as the armour wears. None when they never do."""
    count = 0
    while vitality > 0 and armour.worn_by(kind) != armour:
        _, taken, armour = hit(damage, kind, armour)
        count, vitality = count + 1, vitality - taken
    if vitality <= 0:
        return count
    steady = hit(damage, kind, armour).taken
    return count + -(-vitality // steady) if steady else None


def zone(vitality: int, zone_tops: Iterable[int]) -> int:
    """0 in full health, 1 in the mildest wound zone, and so on. Each zone is given by its highest vitality."""
    return sum(vitality <= top for top in set(zone_tops))


def wounds(vitality: int, taken: int, zone_tops: Iterable[int]) -> bool:
    """Whether losing `taken` from `vitality` causes a wound."""
    return taken > 0 and zone(vitality - taken, zone_tops) > 0
