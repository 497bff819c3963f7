"""The effects that only this game has."""

from fractions import Fraction
from typing import NamedTuple

from rules.core import Text
from rules.vitality import t
from rules.vitality.play.fighter import Wound
from rules.vitality.play.kinds import Fight


class WearArmour(NamedTuple):
    who: str
    levels: Fraction | int

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.half_levels = max(0, one.half_levels - int(2 * self.levels))

    def told(self, fight: Fight) -> Text:
        one = fight.fighters[self.who]
        return t("{name} has {n:level|levels} of armour left.", name=one.name, n=one.armour)


class AddWound(NamedTuple):
    who: str
    wound: Wound
    quiet: bool = False

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].wounds += (self.wound,)

    def told(self, fight: Fight) -> Text | None:
        line = t("{name} suffers a wound in zone {zone}.", name=fight.name(self.who), zone=self.wound.zone)
        return None if self.quiet else line


class ChangeWound(NamedTuple):
    who: str
    place: int
    wound: Wound | None
    """None removes it."""

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.wounds = (*one.wounds[: self.place], *filter(None, [self.wound]), *one.wounds[self.place + 1 :])

    def told(self, fight: Fight) -> Text:
        name = fight.name(self.who)
        if self.wound is None:
            return t("{name} recovers from a wound.", name=name)
        line = t("{name} rolls {n} on the D20 for the location of a wound in zone {zone}.")
        return line.filled(name=name, n=self.wound.location, zone=self.wound.zone)


class SetModifier(NamedTuple):
    who: str
    modifier: int

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].modifier = self.modifier

    def told(self, fight: Fight) -> Text:
        if not self.modifier:
            return t("{name} now has no bonus or penalty.", name=fight.name(self.who))
        return t("{name} now has {n:+} to every skill roll.", name=fight.name(self.who), n=self.modifier)


class SwapInitiative(NamedTuple):
    who: str
    other: str

    def apply(self, fight: Fight) -> None:
        fight.order.swap(fight.fighters[self.who], fight.fighters[self.other])

    def told(self, fight: Fight) -> Text:
        name, other = map(fight.name, self)
        return t("{name} and {other} swap initiative from the next round.", name=name, other=other)


class FreeAttack(NamedTuple):
    who: str
    on: str | None
    """None gives it up."""

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].strikes_back = None if self.on == self.who else self.on

    def told(self, fight: Fight) -> Text:
        if self.on is None:
            return t("{name} no longer has a free attack.", name=fight.name(self.who))
        return t("{name} wins a free attack on {other}.", name=fight.name(self.who), other=fight.name(self.on))
