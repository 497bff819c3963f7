"""A character in a fight. Each game adds their wounds and whatever else it follows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar

from rules.core.characters.reading import attacks_of, stored_character
from rules.core.characters.sheet import AnySheet, Attack, Character
from rules.core.declaring.switches import Switches
from rules.core.wording.text import Json, Text, Value, t
from rules.core.wording.values import Named

Status: TypeAlias = Literal["standing", "down", "dead"]


class State(NamedTuple):
    """Something that a fighter is or is not, such as prone. The parts that it bears on read it."""

    label: Text
    begins: Text
    """A sentence about `{who}`."""
    ends: Text
    words: str = ""
    """What else a game master may type for it, in either language, between commas."""
    lasting: bool = False
    """It follows them into the next fight."""
    replaces: tuple[str, ...] = ()
    """The states that end as it begins."""


class Figure(NamedTuple):
    label: Text
    value: Value
    news: bool = True
    """False for what the order need not show, such as full health."""


class Card(NamedTuple):
    """A fighter's line in the order, besides their states."""

    figures: Sequence[Figure]
    tags: Sequence[Text]
    health: Fraction
    """The share left, for a gauge."""


class Track(NamedTuple):
    """Boxes to tick."""

    label: Text
    boxes: int
    ticked: int
    kind: str = ""
    """That of the `Hurt` which ticks them."""


@dataclass(eq=False, repr=False, slots=True)
class Fighter(Generic[Character, Attack]):
    """It is changed in place, and copied field by field: so a field holds nothing that can itself be changed.

    The fields that `__init__` takes are stored. Each needs a default, which a fight saved before it existed takes.
    Slots make a forecast faster. In a class that has them, `super` needs its two arguments.
    """

    SHEET: ClassVar[AnySheet]
    STATES: ClassVar[Mapping[str, State]] = {}

    name: str
    sheet_number: int
    """A place in the fight's `sheets`."""
    group: str | None = None
    """The id of the first of those who act as one."""
    target: str | None = None
    attack: int = 0
    """The place among `attacks` of the one that they are using, or used last."""
    states: frozenset[str] = frozenset()
    hidden: bool = False
    """From the players' view."""

    id: str = field(init=False)
    player: bool = field(init=False)
    switches: Switches = field(init=False)
    """The table's readings, for a figure that hangs on one outside any action."""
    sheet: Character = field(init=False)
    attacks: tuple[Attack, ...] = field(init=False)
    """Never empty: somebody with none has bare hands."""

    def take_sheet(self, plain: Json) -> None:
        self.sheet, self.player = stored_character(self.SHEET, plain).record, bool(plain.get("player"))
        self.attacks = attacks_of(self.SHEET, self.sheet)
        self.attack = self.attack if self.attack < len(self.attacks) else 0

    @property
    def weapon(self) -> Attack:
        return self.attacks[self.attack]

    @property
    def status(self) -> Status:
        raise NotImplementedError

    @property
    def lost(self) -> int:
        """Points or boxes, of every kind together."""
        raise NotImplementedError

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        raise NotImplementedError

    def heal(self, points: int, kind: str) -> None:
        raise NotImplementedError

    def health_line(self) -> Text:
        """How they stand, as the log says it after a wound or after care."""
        raise NotImplementedError

    def tracks(self) -> Sequence[Track]:
        raise NotImplementedError

    def refit(self, before: Character | None) -> None:
        """They have joined, with no `before`, or their sheet was corrected. Wounds stay."""

    def carry(self, last: Self) -> None:
        """Take on what outlasts their last fight, such as wounds."""
        raise NotImplementedError

    def ammunition(self) -> Mapping[str, int]:
        """What is left, by attack, where it is counted."""
        return {}


F = TypeVar("F", bound=Fighter[Any, Any])


def countdown(label: Text, left: int, full: int) -> list[Track]:
    """The one track of a game whose points run down, and may go below 0."""
    return [Track(label, full, full - max(0, left))]


def out_of(label: Text, left: int, full: int) -> Figure:
    return Figure(label, Named(left, t("{left}/{full}", left=left, full=full)), left != full)
