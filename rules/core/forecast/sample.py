"""One of a forecast's fights, played through the tracker's own calculators so that it can be read and checked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.core.fights import turns
from rules.core.fights.actions import Act, Action
from rules.core.fights.combat import Inputs
from rules.core.fights.dice import Seeded
from rules.core.fights.effects import Hurt, Warn
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import Initiative, O
from rules.core.fights.performance import Performance, Run
from rules.core.forecast.arena import Arena
from rules.core.forecast.bout import Bout, Kept, Share
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, Value, joined, t


class Line(NamedTuple):
    words: Text
    dice: Sequence[Text] = ()
    """Each roll, with its faces."""


class ToldArena(Arena[F, O]):
    """With the same seed it plays the very fight that an `Arena` does."""

    def __init__(self, arena: Arena[F, O]) -> None:
        super().__init__(arena.combat, arena.fight, arena.sides, arena.plan, arena.smart)
        self.rounds: list[tuple[Text, list[Line]]] = []
        self.warnings: list[Warn] = []
        """What the tracker would have objected to."""
        self._order: Sequence[str] = ()
        self._scores: dict[str, int] = {}
        self._rolls: list[Text] = []

    def perform(self, action: Action[F, O], act: Act[F, O], cup: Cup, inputs: Inputs = ()) -> int:
        return self.perform_shared(action, [Share(act, inputs)], cup)

    def perform_shared(self, action: Action[F, O], shares: Sequence[Share[F, O]], cup: Cup) -> int:
        first = shares[0].act
        dice = first.dice if isinstance(first.dice, Seeded) else cup
        lines, done = self._lines(first.fight), Performance(self.combat, first.fight, Locale(), _Watched(dice.random))
        aims = [(act, dict(inputs) | _on_the_table(act)) for act, inputs in shares]
        if len(shares) == 1 or action.together:
            asked = [(act.who.id, raw | ({"target": act.target.id} if action.target else {})) for act, raw in aims]
        else:
            asked = [(first.who.id, {"targets": [raw | {"id": act.target.id} for act, raw in aims]})]
        done.play([run for who, raw in asked for run in done.prepare(action.name, who, raw, action.together)])
        lines.append(Line(joined(*done.lines), list(_dice(done.runs))))
        self.warnings += done.warnings
        hurt = [effect for run in done.runs for effect in run.effects if isinstance(effect, Hurt)]
        return sum(effect.points for effect in hurt if effect.who != first.who.id)

    def hear(self, bout: Bout[F, O], news: Sequence[Text]) -> None:
        super().hear(bout, news)
        (self.rounds[-1][1] if self.rounds else self._lines(bout.fight)).append(Line(joined(*news)))

    def scores(self, bout: Bout[F, O], initiative: Initiative[F, O], ids: Iterable[str]) -> dict[str, int]:
        cup, self._rolls = _Watched(bout.cup.random), []

        def roll(one: F, _: Cup) -> int:
            cup.shown = []
            score = initiative.roll(one, cup) if initiative.roll else 0
            self._rolls += [_roll(one.name, cup.shown)] if cup.shown else []
            return score

        scores = turns.initiative_scores(initiative._replace(roll=roll), bout.fight, {}, cup, ids)
        self._scores = scores if self._rolls else {}
        return scores

    def _lines(self, fight: Fight[F, O]) -> list[Line]:
        """Those of this round. It opens with the order, if that is new."""
        moment, _ = fight.order.heading()
        if not self.rounds or self.rounds[-1][0].values != moment.values:
            listed = [who for who in fight.order.listed() if fight.fighters[who].status == "standing"]
            is_new = self._scores or listed != [who for who in self._order if who in listed]
            self.rounds.append((moment, [self._order_line(fight, listed)] if is_new else []))
            self._order, self._scores, self._rolls = listed, {}, []
        return self.rounds[-1][1]

    def _order_line(self, fight: Fight[F, O], listed: Sequence[str]) -> Line:
        def named(who: str) -> Value:
            name = fight.name(who)
            return t("{name} ({n})", name=name, n=self._scores[who]) if who in self._scores else name

        line = (
            t("Order of play, with the initiative rolled: {names}.") if self._scores else t("Order of play: {names}.")
        )
        return Line(line.filled(names=joined(*map(named, listed), separator=", ")), self._rolls)


class _Watched(Cup):
    """Another cup's dice, shown as they fall."""

    def __init__(self, source: Callable[[], float]) -> None:
        self.source = source
        self.shown: list[int] = []

    def random(self) -> float:
        return self.source()

    def faces(self, count: int, sides: int = 6) -> list[int]:
        self.shown += (faces := super().faces(count, sides))
        return faces


def _on_the_table(act: Act[F, O]) -> dict[str, Json]:
    kept = act.dice.own | act.dice.shared if isinstance(act.dice, Kept) else {}
    # A pool of many six-sided dice only fits in its field as bare digits.
    typed = {field: str(list(faces)) for field, faces in kept.items() if faces}
    return {
        field: text if len(text) <= MAX_CHARACTERS else "".join(map(str, kept[field])) for field, text in typed.items()
    }


def _dice(runs: Sequence[Run[F, O]]) -> Iterator[Text]:
    shared = set()
    for member, action, act, inputs, _, _ in runs:
        for roll in inputs.rolls():
            if roll.taken and roll.faces and roll.field not in shared:
                # The main roll's label is worded for whoever types it.
                label = t.context("noun", "Roll") if roll.field == "dice" else action.fields[roll.field].label
                is_shared = roll.field in action.shared
                shared |= {roll.field} if is_shared else set()
                whose = (
                    label if is_shared or len(runs) == 1 else t("{name} ({n})", name=label, n=act.fight.name(member))
                )
                yield _roll(whose, roll.faces)


def _roll(label: Value, faces: Sequence[int]) -> Text:
    return t("{label}: {read}", label=label, read=" ".join(map(str, faces)))
