"""The effects that only this game has."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core import Text
from rules.shadowrun import hazards, t
from rules.shadowrun.play.kinds import Fight
from rules.shadowrun.rulesets import Ruleset


class Mark(NamedTuple):
    """Set some of a fighter's counts, which do not bear on the order."""

    who: str
    counts: Mapping[str, object]

    def apply(self, fight: Fight) -> None:
        for name, count in self.counts.items():
            setattr(fight.fighters[self.who], name, count)

    def told(self, fight: Fight) -> None:
        return None


class Defend(NamedTuple):
    """One more defence since they last acted."""

    who: str

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].defences += 1

    def told(self, fight: Fight) -> None:
        return None


class FullDefence(NamedTuple):
    """It takes a Complex Action: that of this phase if it is theirs, or else that of their next."""

    who: str

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        if fight.order.acting() == one.id:
            one.full_defence = "declared"
            fight.order.pay(one, "full_defence", one)
        else:
            one.full_defence = "held"
            fight.order.borrow_phase(one)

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


class Hasten(NamedTuple):
    """They go first, or else gain a pass."""

    who: str
    first: bool

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.goes_first, one.extra_pass = one.goes_first or self.first, one.extra_pass or not self.first
        fight.order.rank()

    def told(self, fight: Fight) -> Text:
        line = t("{name} will go first.") if self.first else t("{name} gains a pass for this Combat Turn.")
        return line.filled(name=fight.name(self.who))


class Fire(NamedTuple):
    """Rounds leave the magazine of their weapon. With None, it is full again."""

    who: str
    rounds: int | None

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        fired = [*one.fired]
        while len(fired) < len(one.attacks):
            fired.append(0)
        fired[one.attack] = 0 if self.rounds is None else fired[one.attack] + self.rounds
        one.fired = tuple(fired)

    def told(self, fight: Fight) -> Text | None:
        one = fight.fighters[self.who]
        line = t("{name} has no ammunition left in that weapon.", name=one.name)
        return line if one.loaded(one.attack) == 0 else None


class Refund(NamedTuple):
    """The action that has just been paid for is part of the next."""

    def apply(self, fight: Fight) -> None:
        fight.order.deeds = fight.order.deeds[:-1]

    def told(self, fight: Fight) -> None:
        return None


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
            one.shocked_turns = max(one.shocked_turns, turns)

    def told(self, fight: Fight) -> Text | None:
        one, dice = fight.fighters[self.who], hazards.SHOCK_MODIFIER[self.ruleset]
        if not self.resisted:
            return t("{name} can neither get up nor attack for {n} Combat Turns.", name=one.name, n=one.shocked_turns)
        return (
            t("{name} is at {dice:+} dice for {n} Combat Turns.", name=one.name, dice=dice, n=one.jolted_turns)
            if dice
            else None
        )
