"""Whose phase it is, pass by pass, and what is left of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import Any

from rules.core import Switches, Text
from rules.core.fights import order as base
from rules.core.fights.fighter import Card
from rules.core.fights.melee import MeleeOrder
from rules.core.odds.cup import Cup
from rules.shadowrun import actions, initiative, phase, t
from rules.shadowrun.phase import Deed
from rules.shadowrun.play import cards
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.reference.notation import Rating

_deed = lru_cache(maxsize=1024)(Deed)
_ENDED_BY_FREE = frozenset({"unaware"})
_ENDED_BY_ACTION = frozenset({"unaware", "aiming"})


@dataclass(eq=False, repr=False, slots=True)
class Order(MeleeOrder[Fighter]):
    ranking: tuple[str, ...] = ()
    """Best Initiative first. Those who tie keep their order."""
    turn: int = 1
    initiative_pass: int = 1
    acted: frozenset[str] = frozenset()
    """Those who have had their phase in this pass."""
    deeds: tuple[Deed, ...] = ()
    """What has been done since the last phase ended."""
    floor: str | None = None
    """Who has begun their phase. They finish it, even if a wound or somebody's Edge changes the order."""
    _acting: str | None = field(init=False, default=None)
    """Remembered, as a forecast asks several times for each attack. Whatever may change it goes through `rank`."""
    _queue: tuple[str, ...] = field(init=False, default=())
    """The `ranking`, behind those who go first. It is remembered likewise."""

    def round(self) -> int:
        return self.turn

    def listed(self) -> Sequence[str]:
        return self.ranking

    def heading(self) -> tuple[Text, None]:
        return t("Turn {turn}, pass {n}", turn=self.turn, n=self.initiative_pass), None

    def card(self, one: Fighter) -> Card:
        late = one.initiative_due and not all(other.initiative_due for other in self.fighters.values())
        return cards.card(one, self.done_by(one), self.on_full_defence(one), self._is_tied(one), late)

    def _is_tied(self, one: Fighter) -> bool:
        """With somebody who does not act with them. A score that is yet to be rolled ties with none.

        Players see their own tags, so a tie with somebody hidden shows on that one alone.
        """
        if one.initiative_due or not one.initiative:
            return False
        score, place = one.score, self.ranking.index(one.id)
        for side in (self.ranking[place + 1 :], self.ranking[:place][::-1]):
            for other in takewhile(lambda other: other.score == score, map(self.fighters.__getitem__, side)):
                unseen = other.hidden and not one.hidden
                if not (other.out or other.initiative_due or unseen or (one.group and other.group == one.group)):
                    return True
        return False

    def acting(self) -> str | None:
        self._acting = self.floor or self._acting or self._first_due()
        return self._acting

    def _first_due(self) -> str | None:
        """The first who is due, unless one who is due has spent Edge to go first."""
        fighters, acted, now = self.fighters, self.acted, self.initiative_pass
        for who in self._queue or self._lined_up():
            if who not in acted and not (one := fighters[who]).out and one.sheet.passes + one.extra_pass >= now:
                return who
        return None

    def _lined_up(self) -> tuple[str, ...]:
        hasty = [who for who in self.ranking if self.fighters[who].goes_first]
        self._queue = (*hasty, *self.ranking) if hasty else self.ranking
        return self._queue

    def done_by(self, one: Fighter) -> tuple[str, ...]:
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
            one.initiative, one.initiative_due = initiative.score(_reaction(one), one.sheet.intuition, 0), True
        self.rank()

    def rejoin(self) -> None:
        self.ranking = tuple(self.fighters)
        self.rank()

    def seat(self, scores: Mapping[str, int], started: bool = True) -> None:
        for who, score in scores.items():
            one = self.fighters[who]
            one.initiative, one.wounds_in_initiative, one.initiative_due = score, 0, False
        self.floor = None
        self.rank()

    def rank(self) -> None:
        fighters = self.fighters
        self.ranking = tuple(sorted(self.ranking, key=lambda who: fighters[who].score, reverse=True))
        self._acting, self._queue = None, ()

    def leave(self, one: Fighter) -> None:
        self.ranking, self.acted = tuple(who for who in self.ranking if who != one.id), self.acted - {one.id}
        self.floor = None if self.floor == one.id else self.floor
        self.disengage(one)
        self.rank()

    def hurt(self, one: Fighter, points: int, kind: str, switches: Switches) -> None:
        before = one.penalty
        one.hurt(points, kind, switches)
        if one.penalty != before:
            self._demote(one)
        if one.out:
            self._acting, self.unsettled = None, True
            one.states -= {"aiming", "running", "in_melee"}
            self.floor = None if self.floor == one.id else self.floor

    def _demote(self, one: Fighter) -> None:
        """A wound can only move them down, which saves a sort."""
        ranking, fighters, score = self.ranking, self.fighters, one.score
        place = last = ranking.index(one.id)
        while last + 1 < len(ranking) and fighters[ranking[last + 1]].score > score:
            last += 1
        if last > place:
            self.ranking = (*ranking[:place], *ranking[place + 1 : last + 1], one.id, *ranking[last + 1 :])
            self._acting, self._queue = None, self.ranking if self._queue is ranking else ()

    def heal(self, one: Fighter, points: int, kind: str) -> None:
        one.heal(points, kind)
        self.rank()

    def advance(self) -> None:
        """To the next fighter, pass or Combat Turn."""
        self.deeds = ()
        if (who := self.acting()) is not None:
            self._queue = () if self.fighters[who].goes_first else self._queue
            _end_phase(self.fighters[who])
            self.acted, self._acting, self.floor = self.acted | {who}, None, None
            if self.acting() is not None:
                return
        self.initiative_pass, self.acted = self.initiative_pass + 1, frozenset()
        if self.acting() is None:
            self.turn, self.initiative_pass = self.turn + 1, 1
            for one in self.fighters.values():
                one.extra_pass, one.initiative_due = False, True
                one.shocked_turns, one.jolted_turns = max(0, one.shocked_turns - 1), max(0, one.jolted_turns - 1)
                if "running" in one.states:
                    one.states -= {"running"}

    def settle(self) -> None:
        if self.unsettled:
            super(Order, self).settle()
        if not (self.floor or self.acting()) and not all(one.out for one in self.fighters.values()):
            self.advance()

    def can_attack(self, one: Fighter) -> bool:
        if one.shocked_turns or one.owes_phase or one.out:
            return False
        if not self.deeds:
            return True
        weapon = one.attacks[one.attack]
        return phase.has_attack_left(phase.done_by(self.deeds, one.id), weapon.melee, weapon.mode == "ss")

    def objection(self, one: Fighter, cost: str) -> Text | None:
        if one.shocked_turns and cost in (*phase.ATTACKS, "stand_up"):
            return t("The shock still keeps {name} on the ground, unable to attack.", name=one.name)
        if one.owes_phase and cost not in actions.FREE and self.acting() == one.id:
            return t("{name} has already spent this phase on full defence.", name=one.name)
        if phase.fits(self.done_by(one), cost):
            return None
        return t("{name} has too little of this phase left for that.", name=one.name)

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        self.deeds += (_deed(one.id, cost, None if target is one else target.id),)
        if not self.floor and self.acting() == one.id:
            self.floor = one.id
        if one.states:
            one.states -= _ENDED_BY_FREE if cost in actions.FREE or cost == "take_aim" else _ENDED_BY_ACTION

    def borrow_phase(self, one: Fighter) -> None:
        """Out of turn, they spend the Complex Action of their next phase."""
        one.owes_phase, one.states = True, one.states - _ENDED_BY_ACTION

    def is_sound(self) -> bool:
        within = all(
            one.monitor.stun <= one.monitor.stun_track and one.edge_left >= 0 for one in self.fighters.values()
        )
        return super(Order, self).is_sound() and within and self.acted <= self.fighters.keys()


def _end_phase(one: Fighter) -> None:
    one.defences, one.goes_first, one.initiative_due, one.owes_phase = 0, False, False, False
    one.called, one.aims = None, one.aims and one.aim
    one.full_defence = "held" if one.full_defence == "declared" else "no"


def _reaction(one: Fighter) -> int:
    return one.sheet.attribute("reaction", slowed) if (slowed := one.slowed) else one.sheet.reaction


def _can_roll(one: Fighter) -> bool:
    """Somebody who was added by hand has a score, and neither Reaction nor Intuition to roll another."""
    return (one.sheet.reaction, one.sheet.intuition) != (1, 1)


def _roll(one: Fighter, cup: Cup) -> int:
    if not _can_roll(one):
        return one.initiative
    return initiative.roll(_reaction(one), one.sheet.intuition, cup.faces)


def _is_due(order: Order) -> bool:
    return not order.acted and any(one.initiative_due and not one.out for one in order.fighters.values())


INITIATIVE = base.Initiative[Fighter, Order](
    Rating("initiative", t("Initiative (Reaction + Intuition + hits, before wounds)"), 0, 99, default=0),
    Order.seat,
    _roll,
    each_round=True,
    due=_is_due,
    lacks=lambda one: one.initiative_due,
)
