"""Activations: their order, their two actions, and what happens as one begins."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any

from rules.core import Positive, Switches, Text
from rules.core.fights import order as base
from rules.core.fights.fighter import Card, Figure, out_of
from rules.three_d6 import checks, combat, damage, t, terms
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.reference.shared import EP, STATES


def repeated(action: str, times: int) -> str:
    """As a cost."""
    return " ".join([action] * times)


@cache
def _actions(cost: str) -> tuple[tuple[str, ...], int]:
    """And how many of them are Defend."""
    return tuple(cost.split()), cost.split().count("defend")


def _begin(one: Fighter) -> tuple[str, ...]:
    """Their activation. Gives the actions that are gone from it already."""
    lost, one.stance, one.loses_activation = one.loses_activation, 0, False
    return ("lost",) * combat.ACTIONS_PER_TURN if lost else ()


@dataclass(eq=False, repr=False, slots=True)
class Order(base.Order[Fighter]):
    """A cost has a word for each action that it takes, such as "plan hit"."""

    line: tuple[str, ...] = ()
    number: Positive = 1
    """Of the round."""
    turn: int = 0
    """A place in the `line`."""
    left: int = 0
    """The actions that this activation still has."""
    spent: tuple[str, ...] = ()
    in_order: bool = field(init=False, default=False)
    """No sheet has changed since the line was last ranked."""

    def round(self) -> int:
        return self.number

    def acting(self) -> str:
        return self.line[self.turn]

    def listed(self) -> Sequence[str]:
        return self.line

    def card(self, one: Fighter) -> Card:
        dice, left = checks.dice_count(*self.edges(one)), self.actions(one)
        begun = (one.id == self.acting() or one.early) and left < combat.ACTIONS_PER_TURN
        tags = (
            (begun and one.ep > 0, t("{n:action|actions} left", n=left)),
            (self.can_attack(one) and dice != checks.USUAL_DICE, t("Attacks with {n}d6", n=dice)),
            (one.injury != "ok", STATES[one.injury]),
            (one.rounds_out, t("Unconscious for {n:round|rounds}", n=one.rounds_out)),
            (one.stance, t("{n} successes to hit", n=damage.TO_HIT + one.stance)),
            (one.loses_activation, t("Loses next activation")),
            (one.damage_per_turn, t("{n:+} EP a turn", n=-one.damage_per_turn)),
            *((True, t("{weapon} out of use", weapon=name or t("Weapon"))) for name in one.broken),
        )
        figures = [Figure(terms.PHYSICAL, one.sheet.physical, news=False), out_of(EP, one.ep, one.max_ep)]
        return Card(figures, [tag for applies, tag in tags if applies], Fraction(one.ep, one.max_ep))

    def edges(self, one: Fighter) -> tuple[bool, bool]:
        """Whether the attack that they make now has an advantage, and a disadvantage."""
        planned = self.spent_by(one)[-1:] == ("plan",)
        advantage, disadvantage = one.edges()
        return planned or advantage, disadvantage

    def join(self, one: Fighter, inputs: Mapping[str, Any], started: bool) -> None:
        """A latecomer whose place has gone by waits for the next round."""
        if not started:
            self._line_up((*self.line, one.id))
            return
        self.in_order = False
        place = sum(self.fighters[who].precedence() <= one.precedence() for who in self.line)
        self.line, self.turn = (*self.line[:place], one.id, *self.line[place:]), self.turn + (place <= self.turn)

    def leave(self, one: Fighter) -> None:
        if one.id == self.acting():
            self.advance(reorder=False)
        place = self.line.index(one.id)
        for other in self.fighters.values():
            if other.fell_during == one.id:
                other.fell_during = self.line[(place + 1) % len(self.line)]
        self.line, self.turn = self.line[:place] + self.line[place + 1 :], self.turn - (place < self.turn)

    def reseat(self, one: Fighter, started: bool) -> None:
        gained, one.max_ep, self.in_order = one.sheet.ep - one.max_ep, one.sheet.ep, False
        one.ep += max(0, gained)
        if one.ep > 0:
            one.rounds_out = 0
        elif one.id == self.acting():
            self.left = 0
        self._suffer(one, max(0, -gained))
        if self._is_waiting():
            self._line_up(self.line)

    def rejoin(self) -> None:
        self._line_up(self.fighters)

    def advance(self, reorder: bool = True) -> None:
        """A lost activation still comes up, with no actions in it, because stances and damage per turn hang on it."""
        self.turn += 1
        if self.turn == len(self.line):
            self.number, self.turn = self.number + 1, 0
            # A Physical that was corrected takes its place now.
            if reorder and not self.in_order:
                self.line, self.in_order = self._ranked(self.line), True
        one = self.fighters[who := self.line[self.turn]]
        for other in self.fighters.values():
            if other.rounds_out and (other.fell_during or other.id) == who:
                self.news += other.wait()
        if one.damage_per_turn:
            one.lose(one.damage_per_turn)
            loss = t("{name} loses {n} EP to damage per turn.", name=one.name, n=one.damage_per_turn)
            self.news += (loss, one.health_line())
        self.spent, one.early = one.early or _begin(one), ()
        left = combat.ACTIONS_PER_TURN - len(self.spent)
        self.left = left if left > 0 and one.ep > 0 else 0

    def settle(self) -> None:
        """Time still passes for those who are skipped."""
        fighters = self.fighters
        while not fighters[self.line[self.turn]].has_turn() and any(map(Fighter.has_turn, fighters.values())):
            self.advance()

    def in_turn(self, one: Fighter) -> bool:
        """They are acting, or their group is and their own place is still to come."""
        acting = self.line[self.turn]
        if one.id == acting:
            return True
        return bool(one.group) and one.group == self.fighters[acting].group and one.id in self.line[self.turn :]

    def spent_by(self, one: Fighter) -> tuple[str, ...]:
        return self.spent if one.id == self.line[self.turn] else one.early

    def actions(self, one: Fighter) -> int:
        if one.id == self.line[self.turn]:
            return self.left
        if one.ep <= 0 or not self.in_turn(one) or (one.loses_activation and not one.early):
            return 0
        return max(0, combat.ACTIONS_PER_TURN - len(one.early))

    def can_attack(self, one: Fighter) -> bool:
        return self.left > 0 and one.id == self.line[self.turn] and "hit" not in self.spent

    def objection(self, one: Fighter, cost: str) -> Text | None:
        """Out of turn, the game master has allowed it, and it costs nothing."""
        actions = cost.split()
        if not self.in_turn(one):
            line = t("It is not {name}'s turn. Only a full defence can be taken now, for their next activation.")
            return line.filled(name=one.name) if "defend" in actions else None
        if "hit" in actions and "hit" in self.spent_by(one):
            return t("{name} has already attacked in this activation.", name=one.name)
        if len(actions) > (left := self.actions(one)):
            line = t("This takes {n:action|actions}, and {name} has {left} left.")
            return line.filled(n=len(actions), name=one.name, left=left)
        return None

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        actions, defends = _actions(cost)
        if one.id == self.line[self.turn]:
            self.left = self.left - len(actions) if self.left > len(actions) else 0
            self.spent += actions
        elif self.in_turn(one):
            one.early = (one.early or _begin(one)) + actions
        if defends and one.ep > 0:
            one.stance = min(damage.FULL_DEFENCE, one.stance + defends)
        if one.broken and "hit" in actions and one.weapon in one.attacks:
            one.attack = one.attacks.index(one.weapon)

    def hurt(self, one: Fighter, points: int, kind: str, switches: Switches) -> None:
        self._suffer(one, points)

    def is_sound(self) -> bool:
        return super(Order, self).is_sound() and all(
            one.fell_during in ("", *self.line) for one in self.fighters.values()
        )

    def _suffer(self, one: Fighter, points: int) -> None:
        """Whoever falls in their own activation has had it. Their try at stabilising waits for the next."""
        stood, acting = one.ep > 0, self.line[self.turn]
        one.lose(points, during=acting)
        if stood and one.ep <= 0 and one.id == acting:
            self.left = 0
            if any(other.ep > 0 for other in self.fighters.values()):
                self.advance()

    def _ranked(self, line: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(line, key=lambda who: self.fighters[who].precedence()))

    def _line_up(self, line: Iterable[str]) -> None:
        """Before the fight. No time passes, so it can be done again for each newcomer."""
        self.line, self.number, self.spent, self.in_order = self._ranked(line), 1, (), True
        self.turn = next((place for place, who in enumerate(self.line) if self.fighters[who].has_turn()), 0)
        self.left = combat.ACTIONS_PER_TURN if self.fighters[self.acting()].ep > 0 else 0

    def _is_waiting(self) -> bool:
        """Whether the first activation has yet to be played."""
        first = self.number == 1 and not any(self.fighters[who].has_turn() for who in self.line[: self.turn])
        untouched = self.left == combat.ACTIONS_PER_TURN or self.fighters[self.acting()].ep <= 0
        return first and untouched and not any(one.loses_activation or one.early for one in self.fighters.values())
