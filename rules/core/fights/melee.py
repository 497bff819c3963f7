"""Who is in melee with whom, for a game whose fighters have the state `in_melee`."""

from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import Order

IN_MELEE = "in_melee"
_ENGAGED = frozenset({IN_MELEE})


class Clash(NamedTuple):
    """One fighter's last blow was at another, and they are still in melee."""

    by: str
    on: str


@dataclass(eq=False, repr=False, slots=True)
class MeleeOrder(Order[F]):
    clashes: tuple[Clash, ...] = ()
    unsettled: bool = field(init=False, default_factory=lambda: True)
    """Somebody may have lost the state since the last `settle`."""

    def opponents(self, one: F) -> set[str]:
        return {by if on == one.id else on for by, on in self.clashes if one.id in (by, on)}

    def engage(self, one: F, target: F, also: bool = False) -> None:
        """They turn from whomever they struck before, unless it is `also` at those."""
        if (one.id, target.id) not in self.clashes and one.status == target.status == "standing":
            left = [other for other in self.clashes if other[0] == one.id]
            self.clashes += (Clash(one.id, target.id),)
            if left and not also:
                self._end(left)
            for fighter in (one, target):
                if IN_MELEE not in fighter.states:
                    fighter.states |= _ENGAGED

    def disengage(self, one: F) -> None:
        if ended := [clash for clash in self.clashes if one.id in clash]:
            self._end(ended)
        one.states -= _ENGAGED

    def note_states(self, one: F) -> None:
        self.unsettled = True

    def settle(self) -> None:
        """Whoever has lost the state has left their opponents."""
        fighters, self.unsettled = self.fighters, False
        for by, on in self.clashes:
            if IN_MELEE not in fighters[by].states or IN_MELEE not in fighters[on].states:
                self.disengage(fighters[on if IN_MELEE in fighters[by].states else by])

    def is_sound(self) -> bool:
        return super(MeleeOrder, self).is_sound() and all(
            who in self.fighters for clash in self.clashes for who in clash
        )

    def _end(self, ended: list[Clash]) -> None:
        """Whoever is left with no opponent is out of the melee."""
        self.clashes = tuple([clash for clash in self.clashes if clash not in ended])
        for who in {*chain(*ended)}.difference(*self.clashes):
            self.fighters[who].states -= _ENGAGED


class Engage(NamedTuple):
    who: str
    target: str
    also: bool = False

    def apply(self, fight: Fight[Any, Any]) -> None:
        fight.order.engage(fight.fighters[self.who], fight.fighters[self.target], self.also)

    def told(self, fight: Fight[Any, Any]) -> None:
        return None


class Disengage(NamedTuple):
    who: str

    def apply(self, fight: Fight[Any, Any]) -> None:
        fight.order.disengage(fight.fighters[self.who])

    def told(self, fight: Fight[Any, Any]) -> None:
        return None
