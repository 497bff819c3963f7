"""A ready `Order`, for a game in which everybody has one turn and one action in a round."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rules.core.declaring.bounds import Positive
from rules.core.fights.fighter import Card, F, out_of
from rules.core.fights.order import Order
from rules.core.wording.text import Text, t


@dataclass(eq=False, repr=False)
class RoundRobin(Order[F]):
    """Any `cost` is that one action."""

    number: Positive = 1
    turn_of: str = ""
    passed: frozenset[str] = frozenset()
    """Those whose turn has gone by in this round, so that a change of rank neither gives nor takes one."""
    spent: frozenset[str] = frozenset()

    def rank(self, one: F) -> int:
        """The highest goes first. Equals go in the order that they joined."""
        return 0

    def round(self) -> int:
        return self.number

    def acting(self) -> str:
        return self.turn_of

    def listed(self) -> list[str]:
        return sorted(self.fighters, key=lambda who: -self.rank(self.fighters[who]))

    def card(self, one: F) -> Card:
        tracks = one.tracks()
        figures = [out_of(track.label, track.boxes - track.ticked, track.boxes) for track in tracks]
        health = min(Fraction(track.boxes - track.ticked, track.boxes or 1) for track in tracks)
        if one.status != "standing":
            return Card(figures, [t("out of the fight")], health)
        return Card(figures, [t("has acted")] if one.id in self.spent else [], health)

    def join(self, one: F, inputs: Mapping[str, Any], started: bool) -> None:
        """If their place has gone by, they wait for the next round."""
        self.reseat(one, started)
        listed = self.listed()
        if listed.index(one.id) < listed.index(self.turn_of):
            self.passed |= {one.id}

    def reseat(self, one: F, started: bool) -> None:
        if not started:
            self._open_round(1)

    def leave(self, one: F) -> None:
        while self.turn_of == one.id:
            self.advance()
        self.passed, self.spent = self.passed - {one.id}, self.spent - {one.id}

    def advance(self) -> None:
        self.passed |= {self.turn_of}
        if waiting := [who for who in self.listed() if who not in self.passed]:
            self.turn_of = waiting[0]
        else:
            self._open_round(self.number + 1)

    def settle(self) -> None:
        fighters = self.fighters
        while fighters[self.turn_of].status != "standing" and any(o.status == "standing" for o in fighters.values()):
            self.advance()

    def objection(self, one: F, cost: str) -> Text | None:
        return t("{name} has already acted in this round.", name=one.name) if one.id in self.spent else None

    def pay(self, one: F, cost: str, target: F) -> None:
        self.spent |= {one.id}

    def can_attack(self, one: F) -> bool:
        return one.status == "standing" and one.id not in self.spent

    def _open_round(self, number: int) -> None:
        self.number, self.turn_of, self.passed, self.spent = number, self.listed()[0], frozenset(), frozenset()
