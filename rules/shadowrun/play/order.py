"""Whose phase it is, pass by pass, and what is left of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from rules.core import Switches, Text
from rules.core.fights import order as base
from rules.core.fights.fighter import Card
from rules.core.odds.cup import Cup
from rules.shadowrun import initiative, phase, t
from rules.shadowrun.phase import Deed
from rules.shadowrun.play import cards
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.reference.notation import Rating


@dataclass(eq=False, repr=False)
class Order(base.Order[Fighter]):
    ranking: tuple[str, ...] = ()
    """Best Initiative first. Those who tie keep their order."""
    turn: int = 1
    initiative_pass: int = 1
    acted: frozenset[str] = frozenset()
    """Those who have had their phase in this pass."""
    deeds: tuple[Deed, ...] = ()
    """What has been done since the last phase ended."""

    def round(self) -> int:
        return self.turn

    def listed(self) -> Sequence[str]:
        return self.ranking

    def heading(self) -> tuple[Text, None]:
        return t("Turn {turn}, pass {n}", turn=self.turn, n=self.initiative_pass), None

    def card(self, one: Fighter) -> Card:
        return cards.card(one, self.done_by(one), self.on_full_defence(one))

    def acting(self) -> str | None:
        """The first who is due, unless one who is due has spent Edge to go first."""
        first, fighters, acted, now = None, self.fighters, self.acted, self.initiative_pass
        for who in self.ranking:
            if who in acted or (one := fighters[who]).out or (first and not one.goes_first):
                continue
            if one.sheet.passes + one.extra_pass >= now:
                if one.goes_first:
                    return who
                first = who
        return first

    def done_by(self, one: Fighter) -> tuple[phase.Action, ...]:
        return phase.done_by(self.deeds, one.id) if self.deeds else ()

    def on_full_defence(self, one: Fighter) -> bool:
        if one.full_defence == "no" or one.out:
            return False
        return one.full_defence == "declared" or self.acting() != one.id

    def join(self, one: Fighter, inputs: Mapping[str, Any], started: bool) -> None:
        one.initiative, self.ranking = inputs["initiative"], (*self.ranking, one.id)
        self.reseat(one, started)

    def reseat(self, one: Fighter, started: bool) -> None:
        if not one.initiative and _can_roll(one):
            one.initiative, one.initiative_due = initiative.score(one.sheet.reaction, one.sheet.intuition, 0), True
        self.rank()

    def seat(self, scores: Mapping[str, int], started: bool = True) -> None:
        for who, score in scores.items():
            one = self.fighters[who]
            one.initiative, one.wounds_in_initiative, one.initiative_due = score, 0, False
        self.rank()

    def rank(self) -> None:
        scores = {who: self.fighters[who].score for who in self.ranking}
        self.ranking = tuple(sorted(scores, key=scores.__getitem__, reverse=True))

    def leave(self, one: Fighter) -> None:
        self.ranking, self.acted = tuple(who for who in self.ranking if who != one.id), self.acted - {one.id}

    def hurt(self, one: Fighter, points: int, kind: str, switches: Switches) -> None:
        before = one.penalty
        one.hurt(points, kind, switches)
        if one.penalty != before:
            self.rank()

    def heal(self, one: Fighter, points: int, kind: str) -> None:
        one.heal(points, kind)
        self.rank()

    def advance(self) -> None:
        """To the next fighter, pass or Combat Turn."""
        self.deeds = ()
        if (who := self.acting()) is not None:
            _end_phase(self.fighters[who])
            self.acted |= {who}
            if self.acting() is not None:
                return
        self.initiative_pass, self.acted = self.initiative_pass + 1, frozenset()
        if self.acting() is None:
            self.turn, self.initiative_pass = self.turn + 1, 1
            for one in self.fighters.values():
                one.extra_pass, one.initiative_due = False, True
                one.shocked_turns, one.jolted_turns = max(0, one.shocked_turns - 1), max(0, one.jolted_turns - 1)

    def settle(self) -> None:
        if self.acting() is None and not all(one.out for one in self.fighters.values()):
            self.advance()

    def can_attack(self, one: Fighter) -> bool:
        if one.shocked_turns or one.owes_phase or one.out:
            return False
        if not (done := self.done_by(one)):
            return True
        if one.weapon.melee:
            return phase.fits(done, "melee")
        return phase.fits(done, "semi_automatic") and not (one.weapon.mode == "ss" and phase.last_burst(done))

    def objection(self, one: Fighter, cost: str) -> Text | None:
        if phase.fits(self.done_by(one), cost):
            return None
        return t("{name} has too little of this phase left for that.", name=one.name)

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        deed = Deed(one.id, cast(phase.Action, cost), None if target is one else target.id)
        self.deeds = phase.after(self.deeds, deed)

    def is_sound(self) -> bool:
        within = all(
            one.monitor.stun <= one.monitor.stun_track and one.edge_left >= 0 for one in self.fighters.values()
        )
        return super().is_sound() and within and self.acted <= self.fighters.keys()


def _end_phase(one: Fighter) -> None:
    one.defences, one.goes_first, one.initiative_due, one.owes_phase = 0, False, False, False
    one.full_defence = "held" if one.full_defence == "declared" else "no"


def _can_roll(one: Fighter) -> bool:
    """Somebody who was added by hand has a score, and neither Reaction nor Intuition to roll another."""
    return (one.sheet.reaction, one.sheet.intuition) != (1, 1)


def _roll(one: Fighter, cup: Cup) -> int:
    if not _can_roll(one):
        return one.initiative
    return initiative.roll(one.sheet.reaction, one.sheet.intuition, cup.faces)


def _is_due(order: Order) -> bool:
    return not order.acted and any(one.initiative_due and not one.out for one in order.fighters.values())


INITIATIVE = base.Initiative[Fighter, Order](
    Rating("initiative", t("Initiative (Reaction + Intuition + hits, before wounds)"), 0, 99, default=0),
    Order.seat,
    _roll,
    each_round=True,
    due=_is_due,
)
