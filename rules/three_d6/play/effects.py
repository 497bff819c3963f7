"""The effects that only this game has."""

from typing import NamedTuple

from rules.core import Text
from rules.three_d6 import damage, t
from rules.three_d6.play.fighter import COMES_ROUND
from rules.three_d6.play.kinds import Fight


class React(NamedTuple):
    """Defend out of turn: always the full stance, at the cost of the next activation."""

    who: str

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.stance, one.loses_activation = damage.FULL_DEFENCE, True

    def told(self, fight: Fight) -> Text:
        return t("{name} goes on full defence, and gives up their next activation.", name=fight.name(self.who))


class Break(NamedTuple):
    who: str
    weapon: str | None
    """With None, all their weapons are repaired instead."""
    quiet: bool = False

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.broken = () if self.weapon is None else tuple(dict.fromkeys((*one.broken, self.weapon)))

    def told(self, fight: Fight) -> Text | None:
        name = fight.name(self.who)
        if self.quiet:
            return None
        if self.weapon is None:
            return t("{name} can use all their weapons again.", name=name)
        line = t("{name} loses the use of a weapon ({weapon}).") if self.weapon else t("{name} loses their weapon.")
        return line.filled(name=name, weapon=self.weapon)


class PerTurn(NamedTuple):
    who: str
    points: int

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].damage_per_turn = self.points

    def told(self, fight: Fight) -> Text:
        line = t("{name} will lose {n} EP a turn, until treated.") if self.points else t("{name} stops losing EP.")
        return line.filled(name=fight.name(self.who), n=self.points)


class Stabilise(NamedTuple):
    who: str
    works: bool = True
    """Only their own try can fail."""

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.tried_stabilising = True
        if self.works:
            one.treat()

    def told(self, fight: Fight) -> Text:
        line = COMES_ROUND if self.works else t("{name} stays in critical condition.")
        return line.filled(name=fight.name(self.who))
