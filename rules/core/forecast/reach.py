"""Who can hurt whom, and with what best, so that a fight that nobody can win is not played out."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Generic, NamedTuple, TypeAlias

from rules.core.fights import lineup
from rules.core.fights.actions import Act, Action
from rules.core.fights.combat import ATTACK, Combat, Inputs
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.forms import fill, read_given
from rules.core.fights.order import O

Sides: TypeAlias = Sequence[Sequence[str]]


class Option(NamedTuple, Generic[F, O]):
    """One of a fighter's attacks, against one foe."""

    place: int
    action: Action[F, O]
    worth: Fraction
    hurts: bool


class Reach(Generic[F, O]):
    def __init__(self, combat: Combat[F, O], fight: Fight[F, O], sides: Sides) -> None:
        self._combat, self._fight, self._tactics = combat, fight, combat.tactics
        alike = {who: (one.sheet_number, one.states & combat.tactics.sheltering) for who, one in fight.fighters.items()}
        self._kinds = list(dict.fromkeys(alike.values()))
        self.kinds = {who: self._kinds.index(kind) for who, kind in alike.items()}
        self._in_duel, self._options, self._duel = cache(self._holds_in_duel), cache(self._ranked), cache(self._fresh)
        self._worth = cache(lambda act: (combat.tactics.mean(act), combat.tactics.can_hurt(act)))
        self._caught = cache(_refilled)
        self.prey: dict[str, frozenset[str]] = {}
        """Whom each combatant can hurt unaided."""
        self.at_risk: dict[str, frozenset[str]] = {}
        """Those, and whom they could hurt once an ally has worn away some protection."""
        for allies, foes in (sides, sides[::-1]):
            for who in allies:
                self.prey[who] = frozenset(foe for foe in foes if self._can_hurt(who, foe))
            for who in allies:
                self.at_risk[who] = self.prey[who] | {foe for foe in foes if self._is_helped(who, foe, allies)}
        self._never_stalls = any(
            all(len(self.at_risk[who]) == len(foes) for who in allies) for allies, foes in (sides, sides[::-1])
        )

    def options(self, who: str, foe: str, fringe: Inputs = (), crowd: int = 0) -> Sequence[Option[F, O]]:
        """Best first. A blast also catches a `crowd` of such foes, who stand at its `fringe`."""
        return self._options(self.kinds[who], self.kinds[foe], fringe, crowd)

    def duel(self, who: str, foe: str, inputs: Inputs = ()) -> list[tuple[Action[F, O], Act[F, O]]]:
        """Each attack between them unhurt, so that no choice hangs on which of a kind met first."""
        return self._duel(self.kinds[who], self.kinds[foe], inputs)

    def _ranked(self, kind: int, foe: int, fringe: Inputs, crowd: int) -> Sequence[Option[F, O]]:
        attacks, options = self._duel(kind, foe, ()), []
        for action, act in attacks:
            # With no choice to make, there are no odds to work out.
            worth, hurts = self._worth(act) if len(attacks) > 1 else (Fraction(0), False)
            if crowd and len(attacks) > 1 and action.target and action.target.many:
                worth += crowd * self._worth(self._caught(action, act, fringe))[0]
            options.append(Option(act.who.attack, action, worth, hurts))
        return sorted(options, key=lambda option: (option.worth, option.hurts), reverse=True)

    def can_end(self, fight: Fight[F, O], standing: Sides) -> bool:
        """While both sides have somebody standing."""
        if self._never_stalls:
            return True
        if any(not self.at_risk[who].isdisjoint(standing[1 - side]) for side in (0, 1) for who in standing[side]):
            return True
        pairs = ((who, foe) for side in (0, 1) for who in standing[side] for foe in standing[1 - side])
        return any(self._is_exposed(fight, who, foe) for who, foe in pairs)

    def _can_hurt(self, who: str, foe: str) -> bool:
        return self._holds(self._tactics.can_hurt, who, foe) or self._is_exposed(self._fight, who, foe)

    def _is_exposed(self, fight: Fight[F, O], who: str, foe: str) -> bool:
        attacks = self._attacks(fight, who, foe) if self._tactics.wear else ()
        return any(self._tactics.can_hurt(act) for _, act in attacks)

    def _is_helped(self, who: str, foe: str, allies: Sequence[str]) -> bool:
        if not (wear := self._tactics.wear) or foe in self.prey[who]:
            return False
        stripped = any(self._holds(wear.strips, ally, foe) for ally in allies if ally != who)
        return stripped and self._holds(wear.can_hurt_bare, who, foe)

    def _holds(self, test: Callable[[Act[F, O]], bool], *pair: str) -> bool:
        return self._in_duel(test, *(self.kinds[who] for who in pair))

    def _holds_in_duel(self, test: Callable[[Act[F, O]], bool], *kinds: int) -> bool:
        return any(test(act) for _, act in self._duel(*kinds, ()))

    def _fresh(self, kind: int, foe: int, inputs: Inputs) -> list[tuple[Action[F, O], Act[F, O]]]:
        duel = self._combat.under(self._combat.new_fight(), self._fight.rulings, self._fight.settings)
        for sheet, shelter in (self._kinds[kind], self._kinds[foe]):
            lineup.enlist(self._combat, duel, self._fight.sheets[sheet]).states |= shelter
        return list(self._attacks(duel, "1", "2", inputs))

    def _attacks(
        self, fight: Fight[F, O], who: str, foe: str, inputs: Inputs = ()
    ) -> Iterator[tuple[Action[F, O], Act[F, O]]]:
        for place in range(len(fight.fighters[who].attacks)):
            armed = fight.copy()
            one = armed.fighters[who]
            one.attack = place
            if action := self._combat.made_with(ATTACK, one):
                yield action, fill(action, Act(armed, one, armed.fighters[foe]), read_given(action, inputs))


def _refilled(action: Action[F, O], act: Act[F, O], inputs: Inputs) -> Act[F, O]:
    return fill(action, Act(act.fight, act.who, act.target), read_given(action, inputs))
