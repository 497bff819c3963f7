"""Whose turn it is, with delays, forced actions and lost turns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rules.bulletproof import order, plot, t, terms
from rules.bulletproof.initiative import Entrant
from rules.bulletproof.order import Turns
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.reference.damage import STATES
from rules.core import Text, Whole
from rules.core.fights import order as base
from rules.core.fights.fighter import Card, Figure, out_of
from rules.core.odds.cup import Cup

TASK = "task"
_GUARDS = {"block": t("blocking"), "dodge": t("dodging")}
_NO_TURNS = Turns(())


@dataclass(eq=False, repr=False)
class Order(base.Order[Fighter]):
    turns: Turns = _NO_TURNS
    acted: bool = False
    """Whoever is acting has spent their task action."""

    def round(self) -> int:
        return self.turns.round

    def acting(self) -> str | None:
        return self.turns.acting

    def listed(self) -> Sequence[str]:
        return self.turns.order

    def heading(self) -> tuple[Text, Text]:
        return super().heading()[0], t("the environment")

    def card(self, one: Fighter) -> Card:
        health, owed = one.health, self.turns.owing.count(one.id)
        tags = (
            (health.state != "standing", STATES[health.state]),
            (health.stunned, t("{n} stunning", n=health.stunned)),
            (one.id in self.turns.holding, t("holding a turn")),
            (owed, t("skips {n:turn|turns}", n=owed)),
            (one.guard and health.left > 0, _GUARDS[one.guard or "block"]),
        )
        figures = [out_of(terms.ENDURANCE, health.left, health.endurance)]
        figures += [Figure(t("Init."), one.roll, news=False)] if one.roll else []
        if one.player or one.plot_points:
            figures.append(Figure(t("Plot"), one.plot_points, one.plot_points != plot.PER_SESSION * one.player))
        return Card(figures, [tag for applies, tag in tags if applies], Fraction(health.left, health.endurance))

    def join(self, one: Fighter, inputs: Mapping[str, Any], started: bool) -> None:
        """A newcomer goes behind `after`, or ahead of the first whose roll they beat, or last."""
        one.roll, one.plot_points = inputs["roll"], plot.PER_SESSION if one.player else 0
        standing, after = self.turns.order, inputs["after"]
        place = self._place(standing, one)
        if after is None and standing and place == 0:
            turns = self.turns._replace(order=(one.id, *standing))
        else:
            turns = order.join(self.turns, one.id, after or (standing[place - 1] if place < len(standing) else None))
        self.turns = turns if started else _reopened(turns)

    def seat(self, rolls: Mapping[str, int], started: bool) -> None:
        """Those with new Perception totals take their places as newcomers do. A round that has begun is played out."""
        rolled = [one for one in self.fighters.values() if one.id in rolls]
        for one in rolled:
            one.roll = rolls[one.id]
        rolled.sort(key=_precedence, reverse=True)
        names = tuple(who for who in self.turns.order if who not in rolls)
        for one in rolled if names else ():
            place = self._place(names, one)
            names = (*names[:place], one.id, *names[place:])
        turns = self.turns._replace(order=names or tuple(one.id for one in rolled))
        self.turns = turns if started else _reopened(turns)

    def leave(self, one: Fighter) -> None:
        theirs = self.turns.acting == one.id
        self.turns = order.leave(self.turns, one.id)
        if theirs:
            self.advance()

    def advance(self) -> None:
        self.pass_to(order.next_turn(self.turns))

    def pass_to(self, turns: Turns) -> None:
        """The unconscious keep their place in the order, but their turns go by."""
        while (who := turns.acting) is not None and self.fighters[who].health.left <= 0:
            turns = order.next_turn(turns)
        if turns.log and turns.log[0].round < turns.round:
            # Earlier rounds bear on nothing, and would slow a long fight down.
            turns = turns._replace(log=tuple(turn for turn in turns.log if turn.round == turns.round))
        self.turns, self.acted = turns, False
        if who is not None:
            _refresh(self.fighters[who])

    def settle(self) -> None:
        if (who := self.turns.acting) is not None and self.fighters[who].health.left <= 0:
            self.advance()

    def has_action(self, one: Fighter) -> bool:
        """Whether it is their turn, and its task action is still to spend."""
        return not self.acted and self.turns.acting == one.id

    def can_attack(self, one: Fighter) -> bool:
        return self.has_action(one) and one.health.left > 0

    def objection(self, one: Fighter, cost: str) -> Text | None:
        spent = self.acted and self.turns.acting == one.id
        return t("{name} has already taken this turn's task action.", name=one.name) if spent else None

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        """The task action of their turn, or the turn that they hold. Out of turn, the GM has allowed it."""
        if self.turns.acting == one.id:
            self.acted = True
        elif one.id in self.turns.holding:
            self.take_delayed(one)
        one.guard = None

    def take_delayed(self, one: Fighter) -> None:
        self.turns = order.take_delayed(self.turns, one.id)
        _refresh(one)

    def is_sound(self) -> bool:
        within = all(one.health.recent <= one.health.lost for one in self.fighters.values())
        return super().is_sound() and {*self.turns.holding, *self.turns.owing} <= self.fighters.keys() and within

    def _place(self, names: tuple[str, ...], one: Fighter) -> int:
        """A roll counts only against another roll: it does not overtake someone who noticed the fight first."""
        others = (self.fighters[who] for who in names)
        beaten = (bool(one.roll and other.roll) and _precedence(one) > _precedence(other) for other in others)
        return next((place for place, is_beaten in enumerate(beaten) if is_beaten), len(names))


def _precedence(one: Fighter) -> tuple[int, bool, int]:
    return one.roll or 0, one.player, one.sheet.perception


def _refresh(one: Fighter) -> None:
    """As their turn comes, they drop their guard and switch their powers back on."""
    one.guard = None
    if one.states:
        one.states -= {"powers_off"}


def _reopened(turns: Turns) -> Turns:
    """The first round again, with the turns that are already lost or forced still to pay."""
    lost = tuple(turn.name for turn in turns.log if turn.kind == "lost" and turn.name in turns.order)
    forced = tuple(turn for turn in turns.log if turn.kind == "forced")
    return order.next_turn(Turns(turns.order, owing=turns.owing + lost, log=forced))


def _perception_roll(one: Fighter, cup: Cup) -> int:
    return Entrant(one.id, one.sheet.perception, one.sheet.super_speed).score + sum(cup.faces(2))


INITIATIVE = base.Initiative[Fighter, Order](
    Whole("roll", t("Initiative total (2d6 + Perception + Super-speed), if rolled"), 1, 60),
    Order.seat,
    _perception_roll,
)
