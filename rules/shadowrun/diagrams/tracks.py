"""The two tracks and the overflow, in rows of three boxes as on a character sheet."""

from typing import NamedTuple

from rules.core import Signed, Text, Value, joined
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.pen import LINE, Pen
from rules.shadowrun import monitor, t, terms
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.reference.soaking import KINDS

_ACROSS = monitor.BOXES_PER_PENALTY
_HEIGHT, _WIDEST, _GAP = 20, 32, 12
_DEATH = "†"


class _Column(NamedTuple):
    name: Text
    length: int
    earlier: int
    ticked: int
    marks: dict[int, Value]
    """What is printed in some of its boxes, which count from 1."""
    effect: Text | None


@diagram(t("The tracks"), calculator="wounds")
def draw(pen: Pen, ticked: Monitor, physical: bool, stun: bool) -> Text | None:
    return tracks(pen, None, ticked, physical, stun) if physical or stun else None


def tracks(pen: Pen, before: Monitor | None, after: Monitor, physical: bool, stun: bool) -> Text:
    """`physical` and `stun` say whose length is known. What was ticked `before` is paler."""
    before = before or after._replace(physical=0, stun=0)
    columns = []
    if stun:
        columns.append(_track(KINDS["stun"], after.stun_track, before.stun, after.stun, after))
    if physical:
        columns.append(_track(KINDS["physical"], after.physical_track, before.physical, after.physical, after))
        last, spilt = after.body + 1, t("{n:box|boxes}", n=after.overflow) if after.overflow else None
        fate = t("Dead") if after.dead else spilt
        columns.append(_Column(terms.OVERFLOW, last, before.overflow, after.overflow, {last: _DEATH}, fate))
    width, top, told = min(_WIDEST, (pen.width - 2 * _GAP) / 3 / _ACROSS), pen.y, []
    foot = top + LINE + 3 + _HEIGHT * max(-(-column.length // _ACROSS) for column in columns) + 4
    for place, column in enumerate(columns):
        x = place * (_ACROSS * width + _GAP)
        pen.text(x, top, column.name, "bold")
        _boxes(pen, column, x, top + LINE + 3, width)
        count = t("{n} of {length}", n=column.ticked, length=column.length)
        if column.name is terms.OVERFLOW:
            count = t("Death at {n}", n=column.length)
        pen.text(x, foot, count)
        pen.text(x, foot + LINE, column.effect or "", "bold")
        told.append(t("{name}: {state}.", name=column.name, state=joined(count, column.effect, separator=", ")))
    pen.y = foot + 2 * LINE
    return joined(*told)


def _track(name: Text, length: int, earlier: int, ticked: int, state: Monitor) -> _Column:
    steps = [monitor.wound_modifier(boxes, state.pain_tolerance) for boxes in range(length + 1)]
    marks: dict[int, Value] = {box: steps[box] for box in range(1, length + 1) if steps[box] < steps[box - 1]}
    ticked = min(ticked, length)
    effect = t("{n:die|dice}", n=Signed(steps[ticked])) if steps[ticked] else None
    return _Column(name, length, earlier, ticked, marks, effect)


def _boxes(pen: Pen, column: _Column, left: float, top: float, width: float) -> None:
    pen.path("solid", *_rows(left, top, width, column.earlier, min(column.ticked, column.length)))
    pen.path("shade1", *_rows(left, top, width, 0, min(column.earlier, column.length)))
    crosses: dict[bool, list[str | float]] = {False: [], True: []}
    for box in range(column.length):
        x, y, new = left + box % _ACROSS * width, top + box // _ACROSS * _HEIGHT, column.earlier <= box < column.ticked
        if mark := column.marks.get(box + 1):
            pen.centred(x + width / 2, y + _HEIGHT / 2, mark, "bold reverse" if new else "")
        elif box < column.ticked:
            crosses[new] += ("M", x + width / 2 - 4, y + _HEIGHT / 2 - 4, "l8 8m0-8l-8 8")
    pen.path("frame", *_rows(left, top, width, 0, column.length))
    pen.path("wire", *crosses[False])
    pen.path("wire reverse", *crosses[True])


def _rows(left: float, top: float, width: float, start: int, end: int) -> list[str | float]:
    """The boxes from `start` up to `end`, as one shape."""
    corners = ((left + box % _ACROSS * width, top + box // _ACROSS * _HEIGHT) for box in range(start, end))
    return [move for x, y in corners for move in ("M", x, y, "h", width, "v", _HEIGHT, "h", -width, "z")]
