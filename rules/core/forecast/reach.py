"""Who can hurt whom, and with what best, so that a fight that nobody can win is not played out."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Generic, TypeAlias

from rules.core.fights import lineup
from rules.core.fights.actions import Act, Action
from rules.core.fights.combat import ATTACK, Combat
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.forms import fill
from rules.core.fights.order import O

Sides: TypeAlias = Sequence[Sequence[str]]


class Reach(Generic[F, O]):
    def __init__(self, combat: Combat[F, O], fight: Fight[F, O], sides: Sides) -> None:
        self._combat, self._fight, self._tactics = combat, fight, combat.tactics
        self._kinds = {who: one.sheet_number for who, one in fight.fighters.items()}
        self._best: dict[tuple[int, int], tuple[int, Action[F, O]]] = {}
        self._in_duel = cache(self._holds_in_duel)
        self.prey: dict[str, frozenset[str]] = {}
        """Whom each combatant can hurt unaided."""
        self.at_risk: dict[str, frozenset[str]] = {}
        """Those, and whom they could hurt once an ally has worn away some protection."""
        for allies, foes in (sides, sides[::-1]):
            for who in allies:
                self.prey[who] = frozenset(foe for foe in foes if self._can_hurt(who, foe))
            for who in allies:
                self.at_risk[who] = self.prey[who] | {foe for foe in foes if self._is_helped(who, foe, allies)}

    def best_attack(self, one: F, foe: F) -> tuple[int, Action[F, O]]:
        """Between unhurt combatants, so that the choice does not hang on which of a kind met first."""
        kinds = (self._kinds[one.id], self._kinds[foe.id])
        if not (best := self._best.get(kinds)):
            mean, can_hurt = self._tactics.mean, self._tactics.can_hurt
            worth = {
                (act.who.attack, action): (mean(act), can_hurt(act)) if len(one.attacks) > 1 else (0, False)
                for action, act in self._attacks(self._duel(*kinds), "1", "2")
            }
            best = self._best[kinds] = max(worth, key=worth.__getitem__)
        return best

    def can_end(self, fight: Fight[F, O], standing: Sides) -> bool:
        if any(not self.at_risk[who].isdisjoint(standing[1 - side]) for side in (0, 1) for who in standing[side]):
            return True
        pairs = ((who, foe) for side in (0, 1) for who in standing[side] for foe in standing[1 - side])
        return any(self._is_exposed(fight, who, foe) for who, foe in pairs)

    def _can_hurt(self, who: str, foe: str) -> bool:
        return self._holds(self._tactics.can_hurt, who, foe) or self._is_exposed(self._fight, who, foe)

    def _is_exposed(self, fight: Fight[F, O], who: str, foe: str) -> bool:
        attacks = self._attacks(fight.copy(), who, foe) if self._tactics.wear else ()
        return any(self._tactics.can_hurt(act) for _, act in attacks)

    def _is_helped(self, who: str, foe: str, allies: Sequence[str]) -> bool:
        if not (wear := self._tactics.wear) or foe in self.prey[who]:
            return False
        stripped = any(self._holds(wear.strips, ally, foe) for ally in allies if ally != who)
        return stripped and self._holds(wear.can_hurt_bare, who, foe)

    def _holds(self, test: Callable[[Act[F, O]], bool], *pair: str) -> bool:
        return self._in_duel(test, *(self._fight.fighters[who].sheet_number for who in pair))

    def _holds_in_duel(self, test: Callable[[Act[F, O]], bool], *kinds: int) -> bool:
        return any(test(act) for _, act in self._attacks(self._duel(*kinds), "1", "2"))

    def _duel(self, *kinds: int) -> Fight[F, O]:
        duel = self._combat.under(self._combat.new_fight(), self._fight.rulings, self._fight.settings)
        for kind in kinds:
            lineup.enlist(self._combat, duel, self._fight.sheets[kind])
        return duel

    def _attacks(self, fight: Fight[F, O], who: str, foe: str) -> Iterator[tuple[Action[F, O], Act[F, O]]]:
        one = fight.fighters[who]
        for place in range(len(one.attacks)):
            one.attack = place
            if action := self._combat.made_with(ATTACK, one):
                yield action, fill(action, Act(fight, one, fight.fighters[foe]))
