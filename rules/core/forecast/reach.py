"""Who can hurt whom, so that a fight that nobody can win is not played out."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias

from rules.core.fights.combat import AnyBout, AnyCombat
from rules.core.fights.fight import Fight

Sides: TypeAlias = Sequence[Sequence[str]]


class Reach:
    def __init__(
        self, combat: AnyCombat, fight: Fight[Any], sides: Sides, bouts: Callable[[str, str], list[AnyBout]]
    ) -> None:
        """`bouts(who, target)` has one for each of their attacks."""
        self._combat, self._fight, self._bouts = combat, fight, bouts
        self.prey: dict[str, frozenset[str]] = {}
        """Whom each combatant can hurt unaided."""
        self.at_risk: dict[str, frozenset[str]] = {}
        """Those, and whom they could hurt once an ally has worn away some protection."""
        for allies, foes in (sides, sides[::-1]):
            for who in allies:
                self.prey[who] = self._prey(who, foes)
            self.at_risk |= self._at_risk(allies, foes)

    def can_end(self, state: Any, standing: Sides) -> bool:
        if any(not self.at_risk[who].isdisjoint(standing[1 - side]) for side in (0, 1) for who in standing[side]):
            return True
        pairs = ((who, foe) for side in (0, 1) for who in standing[side] for foe in standing[1 - side])
        return state is not self._fight.state and any(self._exposed(state, who, foe) for who, foe in pairs)

    def _prey(self, who: str, foes: Sequence[str]) -> frozenset[str]:
        sheets = {foe: self._fight.member(foe).sheet for foe in foes}
        kinds = {sheet: foe for foe, sheet in sheets.items()}
        hurt = {sheet for sheet, foe in kinds.items() if any(map(self._combat.can_hurt, self._bouts(who, foe)))}
        return frozenset(
            foe for foe, sheet in sheets.items() if sheet in hurt or self._exposed(self._fight.state, who, foe)
        )

    def _exposed(self, state: Any, who: str, foe: str) -> bool:
        wear = self._combat.wear
        return wear is not None and any(wear.can_hurt_now(state, bout) for bout in self._bouts(who, foe))

    def _at_risk(self, allies: Sequence[str], foes: Sequence[str]) -> dict[str, frozenset[str]]:
        if not (wear := self._combat.wear):
            return {who: self.prey[who] for who in allies}

        @cache
        def strippers(foe: str) -> set[str]:
            return {ally for ally in allies if any(map(wear.strips, self._bouts(ally, foe)))}

        def helped(who: str, foe: str) -> bool:
            return bool(strippers(foe) - {who}) and any(map(wear.can_hurt_bare, self._bouts(who, foe)))

        return {who: frozenset(foe for foe in foes if foe in self.prey[who] or helped(who, foe)) for who in allies}
