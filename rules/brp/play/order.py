"""Whose turn it is: by DEX rank, which moving and changing weapons lower."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from rules.brp import injury, t, timing
from rules.brp.play.fighter import Fighter
from rules.brp.reference.order import DISTANCES
from rules.brp.reference.shared import HP, STATES
from rules.core import Positive, Text
from rules.core.fights import order as base
from rules.core.fights.fighter import Card, Figure, out_of

ACTION = "action"


@dataclass(eq=False, repr=False)
class Order(base.Order[Fighter]):
    number: Positive = 1
    floor: str | None = None
    """Who is moving, changing weapons or attacking. The turn stays theirs until they have said all of it."""
    attacked: bool = False
    """Whoever has the floor has made their attack."""
    ranking: tuple[str, ...] = field(init=False, default=())
    """`listed`, for as long as it holds. Whatever changes a rank or a weapon empties it."""

    def round(self) -> int:
        return self.number

    def listed(self) -> Sequence[str]:
        """Those who act together keep the order in which they joined."""
        if not self.ranking:
            self.ranking = tuple(sorted(self.fighters, key=lambda who: self.fighters[who].precedence, reverse=True))
        return self.ranking

    def acting(self) -> str | None:
        return self.floor if self.floor and not self.fighters[self.floor].acted else self._next()

    def _next(self) -> str | None:
        fighters = self.fighters
        for who in self.ranking or self.listed():
            one = fighters[who]
            if not one.acted and (not one.out or one.last_blow):
                return who
        return None

    def is_outranked(self, one: Fighter) -> bool:
        """Whether moving or changing weapons has put their action after somebody else's."""
        return self.floor == one.id and not (self.attacked or one.acted or one.out) and self._next() != one.id

    def acts_with(self, one: Fighter, other: Fighter) -> bool:
        """Whether the other is about to act at the very moment at which this one does."""
        return not (other.acted or other.out) and other.precedence == one.precedence and self.acting() == one.id

    def card(self, one: Fighter) -> Card:
        state = injury.state(one.hit_points)
        tags = (
            (one.dead, t("dead")),
            (state != "standing" and not one.dead, STATES[state]),
            (one.last_blow and one.out and not one.dead, t("strikes a last blow")),
            (self.is_outranked(one), t("will act at rank {n}", n=one.rank)),
            (one.movement != "none", t("moves {distance}", distance=DISTANCES[one.movement])),
            (not one.out and self._is_tied(one), t("simultaneous")),
            (not one.out and timing.acts_last(one.rank), t("acts last")),
        )
        figures = [Figure(t("Rank"), one.rank), out_of(HP, one.hit_points, one.full_hit_points)]
        return Card(figures, [tag for applies, tag in tags if applies], Fraction(one.hit_points, one.full_hit_points))

    def _is_tied(self, one: Fighter) -> bool:
        alike = (other for other in self.fighters.values() if other.skill == one.skill and other is not one)
        return any(not other.out and other.precedence == one.precedence for other in alike)

    def join(self, one: Fighter, inputs: Mapping[str, Any], started: bool) -> None:
        if not one.sheet.attacks:
            one.weapon_length, one.skill = inputs["weapon_length"], inputs["skill"]
        self.ranking = ()

    def reseat(self, one: Fighter, started: bool) -> None:
        self.ranking = ()

    def leave(self, one: Fighter) -> None:
        self.ranking = ()
        if self.floor == one.id:
            self.floor, self.attacked = None, False

    def advance(self) -> None:
        """One who is outranked has yet to act."""
        if (who := self.acting()) and not self.is_outranked(one := self.fighters[who]):
            one.acted, one.last_blow = True, False
        self.floor, self.attacked = None, False
        if self._next() is None:
            self._end_round()

    def settle(self) -> None:
        """The round ends once nobody is left to act in it, unless nobody could act in the next."""
        if self.floor and ((one := self.fighters[self.floor]).acted or one.out):
            # Whoever falls after attacking has had their action, even if they are brought round.
            one.acted |= self.attacked
            self.floor, self.attacked = None, False
        if self.acting() is None and not all(one.out for one in self.fighters.values()):
            self._end_round()

    def _end_round(self) -> None:
        self.number += 1
        for one in self.fighters.values():
            if one.weapon_changes or one.movement != "none":
                one.weapon_changes, one.movement, self.ranking = 0, "none", ()
            one.acted = one.last_blow = False
            one.dead |= one.full_hit_points - one.lost <= injury.DYING_AT

    def can_attack(self, one: Fighter) -> bool:
        return not (one.acted or (self.attacked and self.floor == one.id)) and (not one.out or one.last_blow)

    def objection(self, one: Fighter, cost: str) -> Text | None:
        spent = self.attacked and self.floor == one.id
        return t("{name} has already acted in this round.", name=one.name) if spent else None

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        """Out of turn, the GM has allowed it, and it costs nothing."""
        if one.last_blow:
            one.acted, one.last_blow = True, False
        elif self.acting() == one.id:
            self.floor, self.attacked = one.id, True

    def is_sound(self) -> bool:
        return self.floor in self.fighters if self.floor is not None else not self.attacked
