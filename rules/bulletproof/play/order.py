"""Whose turn it is, with delays, forced actions and lost turns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rules.bulletproof import order, plot, t, terms
from rules.bulletproof.initiative import Entrant
from rules.bulletproof.order import Turns
from rules.bulletproof.play import powers
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.states import UNTIL_THEIR_TURN
from rules.bulletproof.reference.damage import STATES
from rules.core import Text, Whole
from rules.core.fights import order as base
from rules.core.fights.fighter import Card, Figure, out_of
from rules.core.odds.cup import Cup

TASK, MOVE = "task", "move"
MOVE_AND_TASK = "move_and_task"
DEFENCE = "defence"
"""The task action if they still have it, or else a forced action."""
_GUARDS = {"block": t("Blocking"), "dodge": t("Dodging")}
_NO_TURNS = Turns(())
_NOBODY: frozenset[str] = frozenset()


@dataclass(eq=False, repr=False, slots=True)
class Order(base.Order[Fighter]):
    turns: Turns = _NO_TURNS
    acted: bool = False
    """Whoever is acting has spent their task action."""
    moved: frozenset[str] = frozenset()
    """Who has spent a movement action during this turn."""
    cutting_in: frozenset[str] = frozenset()
    """Who has taken a delayed turn during this one, and still has its task action."""
    forcing: frozenset[str] = frozenset()
    """Who has paid for a forced action during this turn, and has yet to make it."""
    now: str | None = field(init=False)
    """Who is acting, kept in step with `turns` for a forecast."""

    def __post_init__(self) -> None:
        self.now = self.turns.acting

    def round(self) -> int:
        return self.turns.round

    def acting(self) -> str | None:
        return self.now

    def listed(self) -> Sequence[str]:
        return self.turns.order

    def heading(self) -> tuple[Text, Text]:
        return super(Order, self).heading()[0], t("the environment")

    def card(self, one: Fighter) -> Card:
        health, owed = one.health, self.turns.owing.count(one.id)
        tags = (
            (health.state != "standing", STATES[health.state]),
            (health.stunned, t("{n} stunning damage", n=health.stunned)),
            (one.id in self.turns.holding, t("Holding a turn")),
            (owed, t("Skips {n:turn|turns}", n=owed)),
            (one.guard and health.left > 0, _GUARDS[one.guard or "block"]),
            (one.ailment(), t("Difficulty {n:+}", n=one.ailment())),
        )
        figures = [out_of(terms.ENDURANCE, health.left, health.endurance)]
        figures += [Figure(t("Init."), one.roll, news=False)] if one.roll else []
        if one.player or one.plot_points:
            figures.append(Figure(t("Plot"), one.plot_points, one.plot_points != plot.PER_SESSION * one.player))
        shown = [tag for applies, tag in tags if applies] + _changes(one)
        return Card(figures, shown, Fraction(health.left, health.endurance))

    def join(self, one: Fighter, inputs: Mapping[str, Any], started: bool) -> None:
        """A newcomer goes behind `after`, or ahead of the first whose roll they beat, or last."""
        one.roll, one.plot_points = inputs["roll"], plot.PER_SESSION if one.player else 0
        standing, after = self.turns.order, inputs["after"]
        place = self._place(standing, one)
        if after is None and standing and place == 0:
            turns = self.turns._replace(order=(one.id, *standing))
        else:
            turns = order.join(self.turns, one.id, after or (standing[place - 1] if place < len(standing) else None))
        self._line_up(turns, started)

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
        self._line_up(turns, started)

    def put_last(self, late: Sequence[str]) -> None:
        """Before the fight starts, for those who are the last to notice it."""
        standing = tuple(sorted(self.turns.order, key=lambda who: who in late))
        self._line_up(self.turns._replace(order=standing), started=False)

    def leave(self, one: Fighter) -> None:
        theirs = self.now == one.id
        self.turns = order.leave(self.turns, one.id)
        if theirs:
            self.advance()

    def advance(self, delays: bool = False) -> None:
        """The unconscious keep their place in the order, but their turns go by."""
        self.turns = turns = (order.delay if delays else order.next_turn)(self.turns, self._is_out)
        self.now, self.acted = turns.acting, False
        self.moved = self.cutting_in = self.forcing = _NOBODY
        if self.now:
            _refresh(self.fighters[self.now])

    def _is_out(self, who: str) -> bool:
        return self.fighters[who].left <= 0

    def settle(self) -> None:
        if self.now and self.fighters[self.now].left <= 0:
            self.advance()

    def _line_up(self, turns: Turns, started: bool) -> None:
        self.turns = turns if started else _reopened(turns)
        self.now = self.turns.acting

    def has_action(self, one: Fighter) -> bool:
        """Whether it is their turn, and its task action is still to spend."""
        return (not self.acted and self.now == one.id) or one.id in self.cutting_in

    def can_attack(self, one: Fighter) -> bool:
        return one.left > 0 and self.has_action(one)

    def must_force(self, one: Fighter) -> bool:
        """Whether a defence would now cost them a turn."""
        return one.id not in self.forcing and not self.has_action(one)

    def forced_twice(self, one: Fighter) -> Text | None:
        again = not order.can_force(self.turns, one.id)
        return t("{name} has already forced an action in this round.", name=one.name) if again else None

    def objection(self, one: Fighter, cost: str) -> Text | None:
        if "helpless" in one.states and cost != TASK:
            return t("{name} cannot move.", name=one.name)
        if cost == DEFENCE:
            return self.forced_twice(one) if self.must_force(one) else None
        if cost != MOVE and self.acted and self.now == one.id:
            return t("{name} has already taken this turn's task action.", name=one.name)
        if cost != TASK and one.id in self.moved:
            return t("{name} has already taken this turn's movement action.", name=one.name)
        if one.id in self.forcing:
            return t("{name} has forced an action, which can only be a defence.", name=one.name)
        return None

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        """From their turn, or the turn that they hold. Out of turn, the GM has allowed it."""
        if cost == DEFENCE and self.must_force(one):
            self.force(one)
        elif one.id in self.turns.holding:
            self.take_delayed(one)
        if cost in (MOVE, MOVE_AND_TASK):
            self.moved |= {one.id}
        if cost == MOVE:
            return
        one.guard = None
        if cost == DEFENCE and one.id in self.forcing:
            self.forcing -= {one.id}
        elif self.now == one.id:
            self.acted = True
            # Whoever opens the fight had no turn to wait for.
            one.states = one.states and one.states - {"surprised"}
        else:
            self.cutting_in -= {one.id}

    def refund(self, one: Fighter) -> None:
        """Their task action, which turned out to be a free one."""
        if self.now == one.id:
            self.acted = False
        else:
            self.cutting_in |= {one.id}

    def force(self, one: Fighter) -> None:
        self.turns = order.give_up_turn(self.turns, one.id)
        self.forcing |= {one.id}

    def take_delayed(self, one: Fighter) -> None:
        self.turns = order.take_delayed(self.turns, one.id)
        self.cutting_in |= {one.id}
        _refresh(one)

    def is_sound(self) -> bool:
        within = all(one.health.recent <= one.health.lost for one in self.fighters.values())
        return (
            super(Order, self).is_sound()
            and {*self.turns.holding, *self.turns.owing} <= self.fighters.keys()
            and within
        )

    def _place(self, names: tuple[str, ...], one: Fighter) -> int:
        """A roll counts only against another roll: it does not overtake someone who noticed the fight first."""
        others = (self.fighters[who] for who in names)
        beaten = (bool(one.roll and other.roll) and _precedence(one) > _precedence(other) for other in others)
        return next((place for place, is_beaten in enumerate(beaten) if is_beaten), len(names))


def _precedence(one: Fighter) -> tuple[int, bool, int]:
    return one.roll or 0, one.player, one.sheet.perception


def _refresh(one: Fighter) -> None:
    """As their turn comes."""
    one.guard = None
    if one.states:
        one.states -= UNTIL_THEIR_TURN


def _changes(one: Fighter) -> list[Text]:
    shifts = [(boost.what, plot.BOOST) for boost in one.boosts if not boost.stunt]
    shifts += [(what, -points) for what, points in one.losses.items()]
    stunts = [t("Stunt: {name}", name=boost.stunt) for boost in one.boosts if boost.stunt]
    return [t("{name} {n:+}", name=powers.label(what), n=points) for what, points in shifts] + stunts


def _reopened(turns: Turns) -> Turns:
    """The first round again, with the turns that are already lost or forced still to pay."""
    lost = tuple(turn.name for turn in turns.log if turn.kind == "lost" and turn.name in turns.order)
    forced = tuple(turn for turn in turns.log if turn.kind == "forced")
    return order.next_turn(Turns(turns.order, owing=turns.owing + lost, log=forced))


@lru_cache(maxsize=64)
def _alertness(perception: int, super_speed: int) -> int:
    return Entrant("", perception, super_speed).score


def _perception_roll(one: Fighter, cup: Cup) -> int:
    return _alertness(one.sheet.perception, one.sheet.super_speed) + sum(cup.faces(2))


INITIATIVE = base.Initiative[Fighter, Order](
    Whole("roll", t("Initiative total (2d6 + Perception + Super-speed), if rolled"), 1, 60),
    Order.seat,
    _perception_roll,
    lacks=lambda one: one.roll is None,
)
