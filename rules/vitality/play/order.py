"""Whose turn it is, and the two actions that each has in a round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter
from typing import Any

from rules.core import Named, Positive, Text
from rules.core.fights import order as base
from rules.core.fights.fighter import Card, Figure, out_of
from rules.vitality import combat, t, terms
from rules.vitality.play.fighter import RESTED, Fighter
from rules.vitality.play.sheet import INITIATIVE as SCORE

MAIN, MOVEMENT, FREE = "main", "movement", "free"
"""The costs, besides `dodge` and `block`."""

_DEFENCES_LEFT = {
    combat.Actions(movement=False, main=True): t("dodge or block"),
    combat.Actions(movement=True, main=False): t("1 dodge"),
    combat.Actions(movement=False, main=False): t("no defence"),
}
_STATUS = attrgetter("status")


@dataclass(eq=False, repr=False, slots=True)
class Order(base.Order[Fighter]):
    this_round: tuple[str, ...] = ()
    next_round: tuple[str, ...] = ()
    """Always by initiative."""
    number: Positive = 1
    turn: int = 0

    def round(self) -> int:
        return self.number

    def acting(self) -> str:
        return self.this_round[self.turn]

    def listed(self) -> Sequence[str]:
        return self.this_round

    def has_played(self, one: Fighter) -> bool:
        return self.this_round.index(one.id) < self.turn

    def card(self, one: Fighter) -> Card:
        worst = max((wound.zone for wound in one.wounds), default=0)
        tags = (
            (one.status == "down", t("out of the fight")),
            (one.status == "standing", _DEFENCES_LEFT.get(one.actions)),
            (one.wounds, t("{n:wound|wounds}, zone {zone}", n=len(one.wounds), zone=worst)),
            (one.unlocated, t("D20 to roll")),
            (one.modifier, t("{n:+} to skill rolls", n=one.modifier)),
            (one.strikes_back, t("free attack in return")),
        )
        figures = [
            Figure(t("Armour"), one.armour, one.armour != one.sheet.armour),
            out_of(terms.VITALITY, one.vitality, one.sheet.vitality),
            *([Figure(t("Init."), one.initiative, news=False)] if one.initiative else []),
            *(Figure(t("Wound"), Named(tuple(wound), wound.words()), news=False) for wound in one.wounds),
        ]
        return Card(
            figures, [tag for applies, tag in tags if applies and tag], Fraction(one.vitality, one.sheet.vitality)
        )

    def join(self, one: Fighter, inputs: Mapping[str, Any], started: bool) -> None:
        """Behind everyone whose initiative is as high. If that place has gone by, they wait a round."""
        one.points_per_level = inputs["points_per_level"]
        place = sum(self.fighters[who].initiative >= one.initiative for who in self.next_round)
        self.this_round, self.next_round = (
            (*order[:place], one.id, *order[place:]) for order in (self.this_round, self.next_round)
        )
        self.number, self.turn = (self.number, self.turn + (place <= self.turn)) if started else (1, 0)

    def seat(self, scores: Mapping[str, int], started: bool) -> None:
        """Once the fight has started, new initiatives hold from the next round."""
        for who, score in scores.items():
            self.fighters[who].initiative = score
        self.next_round = self._ranked()
        if not started:
            self.this_round, self.number, self.turn = self.next_round, 1, 0

    def reseat(self, one: Fighter, started: bool) -> None:
        if self._ranked() != self.next_round:
            spent = any(other.actions != RESTED for other in self.fighters.values())
            self.seat({}, spent or (self.number, self.turn) != (1, 0))

    def rejoin(self) -> None:
        self.next_round = tuple(self.fighters)
        self.seat({}, started=False)

    def swap(self, one: Fighter, other: Fighter) -> None:
        """It holds from the next round, so that nobody gains or loses a turn."""
        one.initiative, other.initiative = other.initiative, one.initiative
        swapped = {one.id: other.id, other.id: one.id}
        self.next_round = tuple(swapped.get(who, who) for who in self.next_round)

    def leave(self, one: Fighter) -> None:
        while self.acting() == one.id:
            self.advance()
        self.turn -= self.has_played(one)
        self.this_round, self.next_round = (
            tuple(who for who in order if who != one.id) for order in (self.this_round, self.next_round)
        )
        for other in self.fighters.values():
            if other.strikes_back == one.id:
                other.strikes_back = None

    def advance(self) -> None:
        """Everyone's actions come back when a new round begins."""
        if (ending := self.fighters[self.this_round[self.turn]]).strikes_back:
            ending.strikes_back = None
            self.news += (t("{name} did not use their free attack, and loses it.", name=ending.name),)
        self.turn += 1
        if self.turn == len(self.this_round):
            self.this_round, self.number, self.turn = self.next_round, self.number + 1, 0
            for one in self.fighters.values():
                one.actions = RESTED

    def settle(self) -> None:
        fighters = self.fighters
        if fighters[self.this_round[self.turn]].status == "standing":
            return
        if "standing" in map(_STATUS, fighters.values()):
            while fighters[self.this_round[self.turn]].status != "standing":
                self.advance()

    def can_attack(self, one: Fighter) -> bool:
        return one.actions.main and one.status == "standing"

    def objection(self, one: Fighter, cost: str) -> Text | None:
        spent = cost == MAIN and not one.actions.main
        return t("{name} has already spent this round's main action.", name=one.name) if spent else None

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        """The game master may allow an attack or a defence with no action left, which then costs nothing."""
        actions = one.actions
        if cost in (MAIN, FREE):
            one.actions, one.strikes_back = combat.after_attack(actions, cost == FREE), None
        elif cost == MOVEMENT:
            one.actions = combat.Actions(False, actions.main)
        else:
            one.actions = combat.after_defence(actions, "dodge" if cost == "dodge" else "block")

    def is_sound(self) -> bool:
        known = {one.strikes_back for one in self.fighters.values()} <= {None, *self.fighters}
        return super(Order, self).is_sound() and sorted(self.next_round) == sorted(self.this_round) and known

    def _ranked(self) -> tuple[str, ...]:
        return tuple(sorted(self.next_round, key=lambda who: -self.fighters[who].initiative))


INITIATIVE = base.Initiative[Fighter, Order](SCORE, Order.seat)
