"""The effects that only this game has."""

from typing import NamedTuple

from rules.brp import t, timing
from rules.brp.play.kinds import Fight
from rules.core import Text


class Wield(NamedTuple):
    """Set the weapon in hand, which breaks ties and parries."""

    who: str
    length: timing.Length
    skill: int

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.weapon_length, one.skill, fight.order.ranking = self.length, self.skill, ()

    def told(self, fight: Fight) -> None:
        return None


class Slow(NamedTuple):
    """Lower a DEX rank for the round. Whoever is acting keeps the floor, in case they have more to declare."""

    who: str
    weapon_changes: int = 0
    movement: timing.Movement | None = None

    def apply(self, fight: Fight) -> None:
        one, order = fight.fighters[self.who], fight.order
        if order.acting() == self.who:
            order.floor = self.who
        one.weapon_changes += self.weapon_changes
        one.movement, order.ranking = self.movement or one.movement, ()

    def told(self, fight: Fight) -> Text:
        one = fight.fighters[self.who]
        return t("{name} drops to DEX rank {n} for this round.", name=one.name, n=one.rank)


class LastBlow(NamedTuple):
    """If they have just fallen, they still act."""

    who: str

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.last_blow = one.out

    def told(self, fight: Fight) -> Text | None:
        one = fight.fighters[self.who]
        return t("{name} acts at the same moment, and strikes a last blow.", name=one.name) if one.last_blow else None
