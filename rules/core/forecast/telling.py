"""One of a forecast's fights, played through the tracker's own attacks so that it can be read."""

from collections.abc import Sequence
from typing import Any

from rules.core.declaring.switches import Switches
from rules.core.fights import attacking
from rules.core.fights.combat import AnyBout, AnyCombat
from rules.core.fights.fight import Fight
from rules.core.fights.tracker import Move
from rules.core.forecast.arena import Arena, Strike
from rules.core.forecast.tactics import Tactics
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.text import Text, joined


class ToldArena(Arena):
    """With the same seed it plays the very fight that an `Arena` does."""

    def __init__(
        self, combat: AnyCombat, fight: Fight[Any], sides: Sequence[Sequence[str]], tactics: Tactics, switches: Switches
    ) -> None:
        super().__init__(combat, fight, sides, tactics, switches)
        self.rounds: list[tuple[Text, list[Text]]] = []

    def _tell(self, state: Any, line: Text) -> None:
        moment = self.combat.tracker.view(state).moment
        if not self.rounds or self.rounds[-1][0].values != moment.values:
            self.rounds.append((moment, []))
        self.rounds[-1][1].append(line)

    def move(self, state: Any, who: str, move: Move[Any]) -> Any:
        self._tell(state, joined(self.fight.name(who), move.label, separator=" · "))
        return super().move(state, who, move)

    def striker(self, bout: AnyBout, attack: int) -> Strike:
        def strike(state: Any, cup: Cup) -> tuple[Any, int]:
            before, aim = self.fight._replace(state=state), {"target": bout.target, "attack": f"#{attack + 1}"}
            done = attacking.resolve(self.combat, before, bout.who, aim, self.switches, Locale(), cup)
            assert done.fight
            self._tell(state, attacking.told(before, done))
            return done.fight.state, done.damage

        return strike
