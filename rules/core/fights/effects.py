"""What an action does, as data. The tracker, its preview, the log and the forecast all read these.

A game adds its own in the same shape.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rules.core.characters.reading import read_character
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text

if TYPE_CHECKING:
    from rules.core.fights.fight import Fight


class Effect(Protocol[F, O]):
    def apply(self, fight: "Fight[F, O]") -> None: ...

    def told(self, fight: "Fight[F, O]") -> Text | None:
        """Its sentence in the log, just after it was applied. Bookkeeping has none."""


class Moment(NamedTuple):
    round: int
    turn_of: str | None = None
    """None as the round opens, and "" when no fighter is acting. A skipped turn comes with the next round."""


class Hurt(NamedTuple):
    who: str
    points: int
    """After protection."""
    kind: str = ""
    quiet: bool = False

    def apply(self, fight: "Fight[F, O]") -> None:
        fight.order.hurt(fight.fighters[self.who], self.points, self.kind, fight.switches)

    def told(self, fight: "Fight[F, O]") -> Text | None:
        return fight.fighters[self.who].health_line() if self.points and not self.quiet else None


class Heal(NamedTuple):
    who: str
    points: int
    kind: str = ""

    def apply(self, fight: "Fight[F, O]") -> None:
        fight.order.heal(fight.fighters[self.who], self.points, self.kind)

    def told(self, fight: "Fight[F, O]") -> Text | None:
        return fight.fighters[self.who].health_line()


class Spend(NamedTuple):
    """An action's cost, in the terms of the game's `Order`."""

    who: str
    cost: str
    target: str

    def apply(self, fight: "Fight[F, O]") -> None:
        fight.order.pay(fight.fighters[self.who], self.cost, fight.fighters[self.target])

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class Condition(NamedTuple):
    """A reminder in the game master's own words, or the end of a `state`."""

    who: str
    text: str
    ends: Moment | None = None
    state: str | None = None


class SetState(NamedTuple):
    who: str
    state: str
    on: bool = True
    until: Moment | None = None
    quiet: bool = False

    def apply(self, fight: "Fight[F, O]") -> None:
        who, state, on, until, _ = self
        one = fight.fighters[who]
        for other in one.STATES[state].replaces if on else ():
            SetState(who, other, on=False).apply(fight)
        one.states = one.states | {state} if on else one.states - {state}
        fight.order.note_states(one)
        if fight.conditions:
            fight.conditions = tuple(kept for kept in fight.conditions if (kept.who, kept.state) != (who, state))
        if on and until:
            fight.conditions += (Condition(who, "", until, state),)
        if fight.links and not on:
            fight.links = tuple(link for link in fight.links if (link.on, link.state) != (who, state))

    def told(self, fight: "Fight[F, O]") -> Text | None:
        one = fight.fighters[self.who]
        state = one.STATES[self.state]
        return None if self.quiet else (state.begins if self.on else state.ends).filled(who=one.name)


class Link(NamedTuple):
    """One fighter keeps another in a state, until it is set off or they are out of the fight."""

    by: str
    on: str
    state: str = "held"
    strength: int = 0

    def apply(self, fight: "Fight[F, O]") -> None:
        for on in (False, True):
            SetState(self.on, self.state, on).apply(fight)
        fight.links += (self,)

    def told(self, fight: "Fight[F, O]") -> Text | None:
        return SetState(self.on, self.state).told(fight)


class Unlink(NamedTuple):
    """One link ends. Its state goes with the last."""

    by: str
    on: str
    state: str = "held"

    def apply(self, fight: "Fight[F, O]") -> None:
        fight.links = tuple(link for link in fight.links if link[:3] != self)
        if not fight.link_on(fight.fighters[self.on], self.state):
            SetState(self.on, self.state, on=False).apply(fight)

    def told(self, fight: "Fight[F, O]") -> Text | None:
        over = self.state not in fight.fighters[self.on].states
        return SetState(self.on, self.state, on=False).told(fight) if over else None


class Ongoing(NamedTuple):
    """An action that falls due later. It is played then, or offered if it needs dice, and may set itself again."""

    who: str
    do: str
    due: Moment
    inputs: Mapping[str, str] = {}

    def apply(self, fight: "Fight[F, O]") -> None:
        fight.ongoing += (self,)

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class Stop(NamedTuple):
    """Call off what is `Ongoing`."""

    who: str
    do: str

    def apply(self, fight: "Fight[F, O]") -> None:
        fight.ongoing = tuple(kept for kept in fight.ongoing if kept[:2] != self)

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class Amend(NamedTuple):
    """Change figures on the fight's copy of a sheet."""

    who: str
    figures: Mapping[str, Json]

    def apply(self, fight: "Fight[F, O]") -> None:
        one = fight.fighters[self.who]
        fight.amend(one, read_character(one.SHEET, {**fight.plain(one), **self.figures}, Locale()).plain)

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class SetScene(NamedTuple):
    scene: Mapping[str, str]

    def apply(self, fight: "Fight[F, O]") -> None:
        fight.scene = self.scene

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class Note(NamedTuple):
    """Words alone. Given before the first roll, they show with the odds."""

    text: Text

    def apply(self, fight: "Fight[F, O]") -> None:
        pass

    def told(self, fight: "Fight[F, O]") -> Text:
        return self.text


class Seen(NamedTuple):
    """Words for the players alone, on what they see happen and that no wound or state tells them."""

    text: Text

    def apply(self, fight: "Fight[F, O]") -> None:
        pass

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class Involve(NamedTuple):
    """Somebody in no part, whose name or figures the log gives. The players get it only if they may know them."""

    who: str

    def apply(self, fight: "Fight[F, O]") -> None:
        pass

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class Warn(NamedTuple):
    """The rules forbid it. It is played all the same, as the game master decides."""

    code: str
    message: Text

    def apply(self, fight: "Fight[F, O]") -> None:
        pass

    def told(self, fight: "Fight[F, O]") -> None:
        return None


class Offer(NamedTuple):
    """The dice have made one of the action's `offers` worth asking."""

    option: str
    who: str = ""
    """In an action made `together`, the member to whom it is put."""

    def apply(self, fight: "Fight[F, O]") -> None:
        pass

    def told(self, fight: "Fight[F, O]") -> None:
        return None
