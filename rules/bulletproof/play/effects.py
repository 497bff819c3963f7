"""The effects that only this game has."""

from typing import NamedTuple

from rules.bulletproof import health, order, t
from rules.bulletproof.attacks import Reaction
from rules.bulletproof.play.kinds import Fight
from rules.core import Text

_GUARDS = {
    "block": t("{name} is blocking until their next action."),
    "dodge": t("{name} is dodging until their next action."),
}


class Guard(NamedTuple):
    """Start blocking or dodging, with the task action of their turn or else a forced one."""

    who: str
    reaction: Reaction

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.guard = self.reaction
        if fight.order.has_action(one):
            fight.order.acted = True
        else:
            Force(self.who).apply(fight)

    def told(self, fight: Fight) -> Text:
        return _GUARDS[self.reaction].filled(name=fight.name(self.who))


class Force(NamedTuple):
    who: str

    def apply(self, fight: Fight) -> None:
        fight.order.turns = order.give_up_turn(fight.order.turns, self.who)

    def told(self, fight: Fight) -> Text:
        return t("{name} gives up a turn for a forced action.", name=fight.name(self.who))


class Stagger(NamedTuple):
    who: str

    def apply(self, fight: Fight) -> None:
        if fight.fighters[self.who].status == "standing":
            fight.order.turns = order.stagger(fight.order.turns, self.who)

    def told(self, fight: Fight) -> Text:
        return t("{name} loses their next turn.", name=fight.name(self.who))


class Reorder(NamedTuple):
    defender: str
    attacker: str

    def apply(self, fight: Fight) -> None:
        fight.order.turns = order.reorder(fight.order.turns, *self, fight.switches.reading("reorder"))

    def told(self, fight: Fight) -> Text:
        defender, attacker = map(fight.name, self)
        return t("{attacker} now acts after {defender}.", attacker=attacker, defender=defender)


class Delay(NamedTuple):
    """Keep this turn in hand, or else cut in with it."""

    who: str
    cut_in: bool = False

    def apply(self, fight: Fight) -> None:
        if self.cut_in:
            fight.order.take_delayed(fight.fighters[self.who])
        else:
            fight.order.pass_to(order.delay(fight.order.turns))

    def told(self, fight: Fight) -> Text:
        line = t("{name} takes their delayed turn.") if self.cut_in else t("{name} delays their turn.")
        return line.filled(name=fight.name(self.who))


class PlotPoint(NamedTuple):
    who: str
    gained: int = -1

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.plot_points = max(0, one.plot_points + self.gained)

    def told(self, fight: Fight) -> Text:
        one = fight.fighters[self.who]
        return t("{name} now has {n:plot point|plot points}.", name=one.name, n=one.plot_points)


class Rest(NamedTuple):
    who: str

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.health = health.rest(one.health)

    def told(self, fight: Fight) -> Text:
        return fight.fighters[self.who].health_line()
