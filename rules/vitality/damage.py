"""Damage types, armour and its wear, and wounds."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from rules.core import OURS

HALF_LEVEL = Fraction(1, 2)
LOCATION_DIE = 20


class Readings(NamedTuple):
    """Each is `ours`, or the other reading of the ruling of that name."""

    armour_points: str = OURS
    wear_order: str = OURS
    wound: str = OURS


OUR_READINGS = Readings()


class DamageType(NamedTuple):
    ignores: int = 0
    """Levels of armour."""
    wears: Fraction | int = 0
    ignores_all: bool = False
    blockable: bool = True
    """Without suitable equipment."""
    burns: bool = False
    area: bool = False
    shot: bool = False
    """Our guess, for an attack whose sheet does not say whether it is one."""


TYPES = {
    "blunt": DamageType(),
    "slashing": DamageType(),
    "piercing": DamageType(ignores=1, blockable=False, shot=True),
    "powder": DamageType(wears=HALF_LEVEL, blockable=False, shot=True),
    "pils": DamageType(ignores=1, wears=1, blockable=False, shot=True),
    "explosive": DamageType(blockable=False, area=True),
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

    def stops(self, kind: DamageType, reading: str = OURS) -> int:
        """Half a point is lost, unless the reading is `round-up`."""
        points = self.points_per_level * self.levels_against(kind)
        return math.ceil(points) if reading == "round-up" else math.floor(points)

    def met_by(self, kind: DamageType, reading: str = OURS) -> "Armour":
        """What a hit has to get through. The armour wears afterwards, unless the reading is `before`."""
        return self.worn_by(kind) if reading == "before" else self

    def worn_by(self, kind: DamageType) -> "Armour":
        return self._replace(levels=max(0, self.levels - kind.wears)) if kind.wears else self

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


def points_stopped(kind: DamageType, armour: Armour, readings: Readings = OUR_READINGS) -> int:
    """The most that this armour takes off the next hit."""
    return armour.met_by(kind, readings.wear_order).stops(kind, readings.armour_points)


def taken(damage: int, stopped: int) -> int:
    return max(0, damage - stopped)


def hit(damage: int, kind: DamageType, armour: Armour, readings: Readings = OUR_READINGS) -> Hit:
    """`damage` includes any bonus.

    >>> hit(6, TYPES["pils"], Armour(3))
    Hit(stopped=2, taken=4, armour=Armour(levels=2, points_per_level=1))
    """
    lost = taken(damage, points_stopped(kind, armour, readings))
    return Hit(max(0, damage) - lost, lost, armour.worn_by(kind))


def repeated_hits(damage: int, kind: DamageType, armour: Armour, readings: Readings = OUR_READINGS) -> Iterator[Hit]:
    """The same hit, again and again without end."""
    while True:
        landed = hit(damage, kind, armour, readings)
        yield landed
        armour = landed.armour


def hits_to_drain(
    vitality: int, damage: int, kind: DamageType, armour: Armour, readings: Readings = OUR_READINGS
) -> int | None:
    """The equal hits that take all of `vitality`, as the armour wears. None when they never do."""
    count = 0
    while vitality > 0 and armour.worn_by(kind) != armour:
        _, lost, armour = hit(damage, kind, armour, readings)
        count, vitality = count + 1, vitality - lost
    if vitality <= 0:
        return count
    steady = hit(damage, kind, armour, readings).taken
    return count + -(-vitality // steady) if steady else None


def zone(vitality: int, zone_tops: Iterable[int]) -> int:
    """0 in full health, 1 in the mildest wound zone, and so on. Each zone is given by its highest vitality."""
    return sum(vitality <= top for top in set(zone_tops))


def least_wounding(vitality: int, zone_tops: Iterable[int], reading: str = OURS) -> int | None:
    """The smallest loss that causes a wound, if any does. With `on-entering`, it must reach a new zone."""
    tops = [top for top in zone_tops if top < vitality or reading != "on-entering"]
    return max(1, vitality - max(tops)) if tops else None


def wound_zone(vitality: int, lost: int, zone_tops: Iterable[int], reading: str = OURS) -> int:
    """That of the wound which losing `lost` from `vitality` causes, or 0 with none."""
    least = least_wounding(vitality, zone_tops, reading)
    return zone(vitality - lost, zone_tops) if least is not None and lost >= least else 0
