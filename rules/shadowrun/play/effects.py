"""The effects that only this game has."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core import Text
from rules.shadowrun import hazards, t
from rules.shadowrun.play.kinds import Fight
from rules.shadowrun.rulesets import Ruleset


class Mark(NamedTuple):
    """Set some of a fighter's counts."""

    who: str
    counts: Mapping[str, object]
    line: Text | None = None
    """A sentence about `{name}`."""

    def apply(self, fight: Fight) -> None:
        vars(fight.fighters[self.who]).update(self.counts)

    def told(self, fight: Fight) -> Text | None:
        return self.line and self.line.filled(name=fight.name(self.who))


class FullDefence(NamedTuple):
    """It takes a Complex Action: that of this phase if it is theirs, or else that of their next."""

    who: str

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        if fight.order.acting() == one.id:
            one.full_defence = "declared"
            fight.order.pay(one, "full_defence", one)
        else:
            one.full_defence, one.owes_phase = "held", True

    def told(self, fight: Fight) -> Text:
        return t("{name} goes on full defence.", name=fight.name(self.who))


class SpendEdge(NamedTuple):
    who: str
    points: int = 1

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.edge_spent = min(one.sheet.edge, one.edge_spent + self.points)

    def told(self, fight: Fight) -> Text:
        line = t("{name} spends a point of Edge.") if self.points > 0 else t("{name} regains a point of Edge.")
        return line.filled(name=fight.name(self.who))


class Seat(NamedTuple):
    who: str
    score: int

    def apply(self, fight: Fight) -> None:
        fight.order.seat({self.who: self.score})

    def told(self, fight: Fight) -> None:
        return None


class Shock(NamedTuple):
    """After the test against electricity."""

    who: str
    net_hits: int
    ruleset: Ruleset
    resisted: bool

    def apply(self, fight: Fight) -> None:
        one, turns = fight.fighters[self.who], hazards.shock_turns(self.net_hits)
        if hazards.SHOCK_MODIFIER[self.ruleset]:
            one.jolted_turns = max(one.jolted_turns, turns)
        if not self.resisted:
            one.states, one.shocked_turns = one.states | {"prone"}, max(one.shocked_turns, turns)

    def told(self, fight: Fight) -> Text | None:
        one, dice = fight.fighters[self.who], hazards.SHOCK_MODIFIER[self.ruleset]
        if not self.resisted:
            return t(
                "{name} is on the ground, and cannot attack for {n} Combat Turns.", name=one.name, n=one.shocked_turns
            )
        return (
            t("{name} is at {dice:+} dice for {n} Combat Turns.", name=one.name, dice=dice, n=one.jolted_turns)
            if dice
            else None
        )
