"""How a game declares its encounter tracker.

`State` is the game's own NamedTuple, and only its functions look inside. It is stored as its annotations say, so its
field names are part of the saved format.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, Self, TypeVar, cast

from rules.core.inputs.fields import Field, Line
from rules.core.wording.text import Text, Value, t
from rules.core.wording.values import Named

State = TypeVar("State")
Fighter = TypeVar("Fighter")


class Other(Line):
    """Another combatant of the encounter, given to a move as their id."""

    widget = "combatant"


class Card(NamedTuple):
    """One combatant, as the list shows them."""

    who: str
    figures: Sequence[tuple[Text, Value]]
    tags: Sequence[Text]
    health: Fraction
    """The share left, for a gauge."""
    out: bool = False
    untold: Sequence[Text] = ()
    """The tags, and the labels of figures, that are mere bookkeeping. The log leaves out their changes."""


class View(NamedTuple):
    moment: Text
    """The round, in the game's terms."""
    acting: str | Text | None
    """A combatant's id, or words for whatever else is acting."""
    cards: Sequence[Card]


class Move(NamedTuple, Generic[State]):
    """Something done to or by one combatant: `apply(state, who, **inputs)` gives the next state."""

    name: str
    label: Text
    apply: Callable[..., State]
    inputs: Sequence[Field] = ()
    """Moves that share this very sequence share its boxes on the page."""
    allowed: Callable[[State, str], bool] = lambda state, who: True
    on_turn: bool = False
    """For whoever is acting, so it sits beside the button that ends their turn."""
    starts: bool = False
    """It can only happen in play, so the fight has started. A move `on_turn` starts it too."""
    ruled: bool = False
    """`apply` also takes `switches`, the fight's readings of the rulings."""


class Tracker(NamedTuple, Generic[State]):
    guide: Text
    rule: str
    empty: State
    sheet: Sequence[Field]
    """What is asked of a new combatant, besides a name."""
    add: Callable[..., State]
    """`add(state, who, started, **sheet)`. Until the fight has started, a newcomer may take the first turn."""
    remove: Callable[[State, str], State]
    advance: Callable[[State], State]
    view: Callable[[State], View]
    moves: Sequence[Move[State]]
    settle: Callable[[State], State] = lambda state: state
    """After every action: pass the turn on, for as long as whoever has it can do nothing and somebody else can."""
    sound: Callable[[State, list[str]], bool] = lambda state, ids: True
    """Whether a stored state, whose types are right, holds together and has exactly these sorted ids."""


AnyTracker = Tracker[Any]


class Lineup(Protocol[Fighter]):
    """A game's state, as far as a `Roster` needs it: a NamedTuple with a tuple of `fighters`."""

    @property
    def fighters(self) -> tuple[Fighter, ...]: ...

    def _replace(self, *, fighters: tuple[Fighter, ...]) -> Self: ...


AnyLineup = TypeVar("AnyLineup", bound=Lineup[Any])
Inputs = ParamSpec("Inputs")


class Step(Protocol[Inputs]):
    def __call__(self, state: AnyLineup, who: str, /, *args: Inputs.args, **inputs: Inputs.kwargs) -> AnyLineup: ...


class Roster(Generic[Fighter]):
    """Lifts steps on one fighter to moves on the whole state."""

    def __init__(self, who: Callable[[Fighter], str]) -> None:
        self.who = who

    def position(self, state: Lineup[Fighter], who: str) -> int:
        fighters, joined = state.fighters, int(who) - 1 if who.isdecimal() else 0
        # Most fights keep their fighters as they joined, and a forecast asks this at every step.
        if joined < len(fighters) and self.who(fighters[joined]) == who:
            return joined
        return list(map(self.who, fighters)).index(who)

    def holds(self, state: Lineup[Fighter], ids: list[str]) -> bool:
        return sorted(map(self.who, state.fighters)) == ids

    def fighter(self, state: Lineup[Fighter], who: str) -> Fighter:
        return state.fighters[self.position(state, who)]

    def change(self, step: Callable[Concatenate[Fighter, Inputs], Fighter]) -> Step[Inputs]:
        def apply(state: Lineup[Fighter], who: str, *args: Inputs.args, **inputs: Inputs.kwargs) -> Lineup[Fighter]:
            fighters, at = state.fighters, self.position(state, who)
            changed = step(fighters[at], *args, **inputs)
            return state._replace(fighters=(*fighters[:at], changed, *fighters[at + 1 :]))

        return cast("Step[Inputs]", apply)

    def set(self, **values: object) -> Step[[]]:
        # No type says "any NamedTuple".
        return self.change(lambda fighter: cast(Any, fighter)._replace(**values))

    def when(self, holds: Callable[[Fighter], object]) -> Callable[[Lineup[Fighter], str], bool]:
        return lambda state, who: bool(holds(self.fighter(state, who)))


def out_of(left: int, full: int) -> Value:
    return Named(left, t("{left}/{full}", left=left, full=full))


def round_number(number: int) -> Text:
    return t("Round {n}", n=number)
