"""One of a forecast's fights, played through the tracker's own calculators so that it can be read."""

from collections.abc import Sequence

from rules.core.fights.actions import Act, Action
from rules.core.fights.combat import Combat
from rules.core.fights.effects import Hurt
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.performance import Performance
from rules.core.forecast.arena import Arena
from rules.core.forecast.plan import Plan
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.text import Text, joined


class ToldArena(Arena[F, O]):
    """With the same seed it plays the very fight that an `Arena` does."""

    def __init__(self, combat: Combat[F, O], fight: Fight[F, O], sides: Sequence[Sequence[str]], plan: Plan) -> None:
        super().__init__(combat, fight, sides, plan)
        self.rounds: list[tuple[Text, list[Text]]] = []

    def perform(self, action: Action[F, O], act: Act[F, O], cup: Cup) -> int:
        moment, _ = act.fight.order.heading()
        if not self.rounds or self.rounds[-1][0].values != moment.values:
            self.rounds.append((moment, []))
        done = Performance(self.combat, act.fight, Locale(), cup)
        done.play(done.prepare(action.name, act.who.id, {"target": act.target.id} if action.target else {}))
        self.rounds[-1][1].append(joined(*done.lines))
        hurt = [effect for run in done.runs for effect in run.effects if isinstance(effect, Hurt)]
        return sum(effect.points for effect in hurt if effect.who != act.who.id)
