"""The effects that only this game has."""

from typing import NamedTuple

from rules.bulletproof import health, order, t
from rules.bulletproof.attacks import Reaction
from rules.bulletproof.play import powers
from rules.bulletproof.play.kinds import Fight
from rules.bulletproof.play.powers import Boost
from rules.bulletproof.play.states import PACES
from rules.core import Text
from rules.core.fights.effects import Link, Ongoing

GIVES_UP_TURN = t("{name} gives up a turn for a forced action.")
_GUARDS = {
    "block": t("{name} is blocking until their next action."),
    "dodge": t("{name} is dodging until their next action."),
}
_AFTER_LOSS = {
    "standing": t("{loss}, and is at {left} out of {full}."),
    "unconscious": t("{loss}, and is unconscious, at {left} out of {full}."),
    "dying": t("{loss}, and is probably dead, at {left} out of {full}."),
}


class Grab(NamedTuple):
    """The link alone, which leaves anybody else's hold in place."""

    hold: Link

    def apply(self, fight: Fight) -> None:
        fight.links = (*(link for link in fight.links if link[:3] != self.hold[:3]), self.hold)

    def told(self, fight: Fight) -> None:
        return None


class Loss(NamedTuple):
    """The words for a quiet `Hurt`, which has just been applied."""

    who: str
    points: int
    stunning: bool

    def apply(self, fight: Fight) -> None:
        pass

    def told(self, fight: Fight) -> Text:
        one = fight.fighters[self.who]
        line = t("{name} takes {n} stunning damage") if self.stunning else t("{name} loses {n} Endurance")
        loss = line.filled(name=one.name, n=self.points)
        return _AFTER_LOSS[one.health.state].filled(loss=loss, left=one.health.left, full=one.health.endurance)


class Guard(NamedTuple):
    who: str
    reaction: Reaction

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].guard = self.reaction

    def told(self, fight: Fight) -> Text:
        return _GUARDS[self.reaction].filled(name=fight.name(self.who))


class Force(NamedTuple):
    who: str

    def apply(self, fight: Fight) -> None:
        fight.order.force(fight.fighters[self.who])

    def told(self, fight: Fight) -> Text:
        return GIVES_UP_TURN.filled(name=fight.name(self.who))


class Refund(NamedTuple):
    who: str

    def apply(self, fight: Fight) -> None:
        fight.order.refund(fight.fighters[self.who])

    def told(self, fight: Fight) -> Text:
        return t("{name} still has their task action.", name=fight.name(self.who))


class Stagger(NamedTuple):
    who: str

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.states -= PACES
        if one.status == "standing":
            fight.order.turns = order.stagger(fight.order.turns, self.who)

    def told(self, fight: Fight) -> Text:
        return t("{name} loses their next turn.", name=fight.name(self.who))


class Reorder(NamedTuple):
    defender: str
    attacker: str

    def apply(self, fight: Fight) -> None:
        fight.order.turns = order.reorder(fight.order.turns, *self, fight.switches.reading("reorder"))

    def told(self, fight: Fight) -> None:
        return None


class Delay(NamedTuple):
    """Keep this turn in hand, or else cut in with it."""

    who: str
    cut_in: bool = False

    def apply(self, fight: Fight) -> None:
        if self.cut_in:
            fight.order.take_delayed(fight.fighters[self.who])
        else:
            fight.order.advance(delays=True)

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
    quiet: bool = False

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.set_health(health.rest(one.health))
        one.drained = {}
        one.restate()

    def told(self, fight: Fight) -> Text | None:
        return None if self.quiet else fight.fighters[self.who].health_line()


class Drain(NamedTuple):
    """Damage to an attribute or a power, after protection."""

    who: str
    what: str
    points: int

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        before = one.drained.get(self.what, 0)
        most = max(before, powers.ranks(powers.changed(one.usual, one.boosts, ())).get(self.what, 0))
        one.drained = {**one.drained, self.what: min(most, before + self.points)}
        one.restate()

    def told(self, fight: Fight) -> Text:
        one, line = fight.fighters[self.who], t("{name} is down {n:rank|ranks} in {what}, until a rest.")
        return line.filled(name=one.name, n=one.drained[self.what], what=powers.label(self.what))


class SetBoosts(NamedTuple):
    who: str
    boosts: tuple[Boost, ...]

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.boosts = self.boosts
        one.restate()

    def told(self, fight: Fight) -> None:
        return None


class SetToll(NamedTuple):
    """With 0 the hazard is over, and so is whatever it had due."""

    who: str
    cause: str
    toll: int = 0

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.tolls = {cause: toll for cause, toll in {**one.tolls, self.cause: self.toll}.items() if toll}
        one.restate()
        if not self.toll:
            fight.ongoing = tuple(due for due in fight.ongoing if (due.who, cause_of(due)) != self[:2])

    def told(self, fight: Fight) -> Text | None:
        one = fight.fighters[self.who]
        line = t("{name} adds {n} to every difficulty.", name=one.name, n=one.ailment())
        return line if self.toll and one.ailment() else None


def cause_of(due: Ongoing) -> str:
    return due.inputs.get("hazard", due.do)


class Sprinted(NamedTuple):
    who: str
    rounds: int

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.sprinted, one.last_sprint = self.rounds, fight.order.round()

    def told(self, fight: Fight) -> None:
        return None


class DistractFrom(NamedTuple):
    who: str
    round: int

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].distracted_from = self.round

    def told(self, fight: Fight) -> None:
        return None
