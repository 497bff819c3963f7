"""Play a list of events through the order of play."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.bulletproof import order
from rules.bulletproof.order import NotAllowed, Turns
from rules.core import OURS

EventKind = Literal["delay", "force", "force_extreme", "extreme", "stagger", "join", "leave"]


class Event(NamedTuple):
    kind: EventKind
    round: int
    who: str
    other: str | None = None
    """On whose turn it happens, or whom a newcomer follows. None is the end of the round."""


class Played(NamedTuple):
    encounter: Turns
    refused: dict[int, NotAllowed]
    """Why each event that could not happen did not, by its index."""


def play(names: Sequence[str], events: Sequence[Event], rounds: int, reorder: str = OURS) -> Played:
    """`names` are in their starting order. One who has a `join` event sits out until then.

    >>> played = play(["Nova", "Cobra"], [Event("delay", 1, "Nova", "Cobra")], rounds=1)
    >>> [turn.name for turn in played.encounter.log]
    ['Cobra', 'Nova']
    """
    late = {event.who for event in events if event.kind == "join"}
    fight = _Fight(Turns(tuple(name for name in names if name not in late)), events, reorder)
    for _ in range(rounds):
        fight.play_round()
    for index, event in fight.pending.items():
        fight.refused[index] = NotAllowed("no_turn", event.who if event.kind == "delay" else event.other)
    return Played(fight.encounter, fight.refused)


class _Fight:
    def __init__(self, encounter: Turns, events: Sequence[Event], reorder: str) -> None:
        self.encounter, self.reorder = encounter, reorder
        self.pending = dict(enumerate(events))
        self.refused: dict[int, NotAllowed] = {}
        self.waits_for: dict[str, str | None] = {}

    def play_round(self) -> None:
        for index, event in self._due(self.encounter.round + 1):
            if event.kind == "join":
                self._happen(index)
        self.encounter = order.next_turn(self.encounter)
        while (name := self.encounter.acting) is not None:
            delays = [i for i, event in self._due(self.encounter.round) if (event.kind, event.who) == ("delay", name)]
            if delays:
                self.waits_for[name] = self.pending.pop(delays[0]).other
                self.encounter = order.delay(self.encounter)
            else:
                self._play_turn(name)
                self.encounter = order.next_turn(self.encounter)
        self._play_turn(None)

    def _play_turn(self, actor: str | None) -> None:
        """What happens on a turn, then the turns that were waiting for it."""
        for index, event in self._due(self.encounter.round):
            if event.kind != "delay" and event.other == actor:
                self._happen(index)
        for name, awaited in self.waits_for.items():
            if awaited == actor and name in self.encounter.holding:
                self.encounter = order.take_delayed(self.encounter, name)
                self._play_turn(name)

    def _due(self, round_number: int) -> list[tuple[int, Event]]:
        return [(index, event) for index, event in self.pending.items() if event.round == round_number]

    def _happen(self, index: int) -> None:
        try:
            self.encounter = _after(self.encounter, self.pending.pop(index), self.reorder)
        except NotAllowed as refusal:
            self.refused[index] = refusal


def _after(encounter: Turns, event: Event, reorder: str) -> Turns:
    if event.kind == "join":
        return order.join(encounter, event.who, event.other)
    if event.kind == "leave":
        return order.leave(encounter, event.who)
    if event.kind == "stagger":
        return order.stagger(encounter, event.who)
    if event.kind in ("force", "force_extreme"):
        encounter = order.force(encounter, event.who)
    if event.kind == "force" or event.other is None:
        return encounter
    return order.reorder(encounter, defender=event.who, attacker=event.other, reading=reorder)
