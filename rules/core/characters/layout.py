"""How a game lays out its sheet on paper. One layout gives the blank PDF, a character's printed sheet and a foe's card.

Each function here takes the character's record, and is not called for a blank sheet. That of a box or a column takes
the table's `Switches` last.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from rules.core.characters.sheet import AnySheet
from rules.core.declaring.switches import Switches
from rules.core.inputs.fields import Choice, Choices, Flag
from rules.core.wording.text import Text, Value, t

_MOST_BOXES = 100
_PLAIN_ACROSS = 6


class Box(NamedTuple):
    """A figure that is worked out from the sheet, or one to write in during play."""

    label: Text
    value: Callable[[Any, Switches], Value] = lambda one, switches: None
    hint: Text | Callable[[Switches], Text | None] | None = None
    """How it is worked out."""
    shows: Sequence[str] = ()
    """The sheet's fields that need no other place."""


class Boxes(NamedTuple):
    title: Text
    items: Sequence[str | Box]
    """A name stands for that field of the sheet."""
    across: int
    large: bool = False
    on_card: bool = True


class Ticks(NamedTuple):
    title: Text
    items: Sequence[str | Text]
    """The name of a flag or a choice, or something to tick during play."""


class Column(NamedTuple):
    label: Text
    width: float = 1
    value: Callable[[Any, Any, Switches], Value] = lambda one, attack, switches: None
    shows: Sequence[str] = ()


class Attacks(NamedTuple):
    """After the columns, each attack has room for what they leave out."""

    title: Text
    columns: Sequence[str | Column]
    lines: int
    holds: Callable[[Any], bool] = lambda attack: True


class Skills(NamedTuple):
    lines: int
    across: int = 1
    usual: Sequence[Text] = ()
    """Those that a blank sheet names."""
    title: Text = t("Skills")


class Cell(NamedTuple):
    text: Value = ""
    shade: int = 0
    """From 0, for white, to 2."""


class Track(NamedTuple):
    title: Text
    cells: Callable[[Any], Iterable[Cell]]
    blank: Iterable[Cell]
    across: int
    hint: Text | None = None
    blank_hint: Text | None = None
    """How to fit the blank track to a character."""
    on_card: bool = True


class Lines(NamedTuple):
    """Room to write in."""

    title: Text
    lines: int


class Notes(NamedTuple):
    """It takes the rest of the page."""

    title: Text = t("Notes")


Panel: TypeAlias = Boxes | Ticks | Attacks | Skills | Track | Lines | Notes


class Stack(NamedTuple):
    """Panels one above the other, in a share of a row's width."""

    width: float
    panels: Sequence[Panel]


class Layout(NamedTuple):
    sheet: AnySheet
    rows: Sequence[Sequence[Stack]]
    """The last one holds the notes."""
    heading: Sequence[Text] = (t("Player"),)
    """Blanks beside the name."""


def stack(width: float, *panels: Panel) -> Stack:
    return Stack(width, panels)


def countdown(full: int, lowest: int, shade: Callable[[int], int]) -> list[Cell]:
    """Points to strike out from the top. There are none if they would not fit on a page."""
    return [Cell(left, shade(left)) for left in range(full, lowest - 1, -1)] if full - lowest < _MOST_BOXES else []


def plain_layout(sheet: AnySheet) -> Layout:
    """For a game that declares none."""
    ticked = [field.name for field in sheet.fields if isinstance(field, Flag | Choice | Choices)]
    written = [field.name for field in sheet.fields if field.name not in ticked]
    panels: list[Panel] = [
        *([Boxes(t("Figures"), written, min(len(written), _PLAIN_ACROSS), large=True)] if written else []),
        *([Ticks(t("Traits"), ticked)] if ticked else []),
        Attacks(t("Attacks"), [field.name for field in sheet.attack_fields if not field.rare], 5),
        *([Skills(6, across=2)] if sheet.score else []),
        Lines(t("Damage taken and conditions"), 4),
        Notes(),
    ]
    return Layout(sheet, [[stack(1, panel)] for panel in panels])
