"""Who is in melee with whom, for a game whose fighters have the state `in_melee`."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import Order

IN_MELEE = "in_melee"


class Clash(NamedTuple):
    """One fighter's last blow was at another, and they are still in melee."""

    by: str
    on: str


@dataclass(eq=False, repr=False)
class MeleeOrder(Order[F]):
    clashes: tuple[Clash, ...] = ()

    def opponents(self, one: F) -> set[str]:
        return {by if on == one.id else on for by, on in self.clashes if one.id in (by, on)}

    def engage(self, one: F, target: F, also: bool = False) -> None:
        """They turn from whomever they struck before, unless it is `also` at those."""
        if (one.id, target.id) not in self.clashes and one.status == target.status == "standing":
            self._keep([*(other for other in self.clashes if also or other.by != one.id), Clash(one.id, target.id)])
            one.states, target.states = one.states | {IN_MELEE}, target.states | {IN_MELEE}

    def disengage(self, one: F) -> None:
        self._keep([clash for clash in self.clashes if one.id not in clash])
        one.states -= {IN_MELEE}

    def settle(self) -> None:
        """Whoever has lost the state has left their opponents."""
        fighters = self.fighters
        for by, on in self.clashes:
            if IN_MELEE not in fighters[by].states or IN_MELEE not in fighters[on].states:
                self.disengage(fighters[on if IN_MELEE in fighters[by].states else by])

    def is_sound(self) -> bool:
        return super().is_sound() and all(who in self.fighters for clash in self.clashes for who in clash)

    def _keep(self, clashes: list[Clash]) -> None:
        """Whoever is left with no opponent is out of the melee."""
        before, self.clashes = {who for clash in self.clashes for who in clash}, tuple(clashes)
        for who in before.difference(*clashes):
            self.fighters[who].states -= {IN_MELEE}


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
