"""A blow, less what stops it, over the points that it takes. Points count down from left to right, as on a sheet."""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

from rules.core.diagrams.pen import LINE, Label, Pen
from rules.core.wording.text import Text, Value, joined, t

_BAR, _CELL, _BAND, _GAP = 16, 22, 6, 16
_WIDEST_CELL, _NARROWEST_CELL = 30, 5
_FEWEST_POINTS = 6
_SHADES = 4
_FURTHEST = 6
"""A blow that goes further than this past the last threshold is drawn with a gap."""
_ARMOUR_SHARE = 0.3


class Blow(NamedTuple):
    """Each part has its points, and the words that stand over it."""

    stopped: int
    through: int
    stopping: Value
    losing: Value


class Zone(NamedTuple):
    top: int
    """It runs down to the next one."""
    name: Value


class Track(NamedTuple):
    unit: Text
    before: int
    zones: Sequence[Zone]
    """From the mildest."""
    full: int = 0
    """If it is known."""


class _Axis(NamedTuple):
    """Where the cells of a track are. With a `tail`, the points left are in one wide cell, after a gap."""

    top: int
    floor: int
    start: float
    cell: float
    tail: float

    @property
    def end(self) -> float:
        return self.start + self.cell * (self.top - self.floor + 1)

    def left(self, points: int) -> float:
        return self.start + self.cell * max(0, self.top - points) if points >= self.floor else self.end + _GAP

    def width(self, points: int) -> float:
        return self.cell if points >= self.floor else self.tail - _GAP

    def middle(self, points: int) -> float:
        return self.left(points) + self.width(points) / 2


def blow_alone(pen: Pen, blow: Blow) -> Text:
    """Returns it in words, as `gauge` does."""
    total = blow.stopped + blow.through
    cell = pen.width / max(total, _FEWEST_POINTS)
    told = _bar(pen, blow, 0, cell * blow.stopped, cell * total)
    if cell >= _NARROWEST_CELL:
        cuts: list[str | float] = []
        for point in range(1, total):
            cuts += ("M", cell * point, pen.y + 1, "v", -_BAR - 2)
        pen.path("wire reverse", *cuts)
    return told


def gauge(pen: Pen, track: Track | None, blow: Blow) -> Text | None:
    """With no track and nothing in the way, there is nothing to draw."""
    if not track:
        return blow_alone(pen, blow) if blow.stopped else None
    before, after, axis, struck = track.before, track.before - blow.through, _axis(pen, track, blow), None
    if blow.stopped or blow.through:
        edge = axis.left(before)
        struck = _bar(pen, blow, max(0, edge - axis.cell * blow.stopped), edge, axis.left(after))
        pen.y += 3
    _cells(pen, axis, before, after)
    _bands(pen, axis, track.zones)
    pen.path("ink", "M", min(max(axis.middle(after), 4), pen.width - 4), pen.y + 2, "l5 7h-10z")
    change = t("{a} → {b}", a=before, b=after) if after < before else after
    pointed = t("{what}: {figure}", what=track.unit, figure=change)
    pen.spread([Label(axis.middle(after), [(pointed, "bold")])], pen.y + 10)
    pen.y += LINE + 14
    return joined(struck, t("{what} left: {n}.", what=track.unit, n=after), *_key(pen, track.zones, after))


def _axis(pen: Pen, track: Track, blow: Blow) -> _Axis:
    """It leaves room on the left for what is stopped."""
    after, top = track.before - blow.through, max(track.full, track.before)
    floor, tail = min(track.before, *(zone.top for zone in track.zones)) - 1, 0.0
    if after < floor - _FURTHEST:
        tail = _GAP + pen.measure(after, "bold") + 8
    else:
        floor = min(floor, after)
    room, cells, ahead = pen.width - tail, top - floor + 1, max(0, blow.stopped - (top - track.before))
    start = min(ahead * min(_WIDEST_CELL, room / (cells + ahead)), _ARMOUR_SHARE * pen.width)
    return _Axis(top, floor, start, min(_WIDEST_CELL, (room - start) / cells), tail)


def _cells(pen: Pen, axis: _Axis, before: int, after: int) -> None:
    (top, floor, start, cell, tail), y = axis, pen.y
    if before < top:
        pen.box(start, y, axis.left(before) - start, _CELL, "muted")
    if after < before:
        pen.box(axis.left(before), y, min(axis.end, axis.left(after)) - axis.left(before), _CELL, "tinted")
    widest = max(pen.measure(_compact(points)) for points in (top, floor)) + 1.5
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    every = next(step for step in steps if step * cell >= widest + 6 * (step > 1))
    if cell >= _NARROWEST_CELL:
        mark = f"v{_CELL}" if every == 1 else f"v3m0 {_CELL - 6}v3"
        pen.path("divide", *(move for points in range(floor, top) for move in ("M", axis.left(points), y, mark)))
    pen.box(start, y, axis.end - start, _CELL, "frame")
    pen.box(axis.left(after), y, max(2, axis.width(after)), _CELL, "ringed")
    for points in range(floor + -floor % every, top + 1, every):
        x, half = axis.middle(points), pen.measure(_compact(points)) / 2
        clear = abs(x - axis.middle(after)) > half + axis.width(after) / 2 + 1.5
        if points != after and (every == 1 or (clear and start < x - half and x + half < axis.end)):
            pen.centred(x, y + _CELL / 2, _compact(points))
    if every == 1 or pen.measure(_compact(after)) + 2 < axis.width(after):
        pen.centred(axis.middle(after), y + _CELL / 2, after if tail else _compact(after), "bold")
    if tail:
        pen.centred(axis.end + _GAP / 2, y + _CELL / 2, "…")
    pen.y += _CELL + 3


def _bands(pen: Pen, axis: _Axis, zones: Sequence[Zone]) -> None:
    edges = [*(axis.left(zone.top) for zone in zones), axis.end + axis.tail]
    for place, (left, right) in enumerate(pairwise(edges)):
        if left < right:
            pen.box(left, pen.y, right - left, _BAND, _shade(place, len(zones)))
    pen.y += _BAND


def _bar(pen: Pen, blow: Blow, start: float, middle: float, end: float) -> Text:
    parts = [((start + middle) / 2, blow.stopping, "")] if blow.stopped else []
    parts.append(((middle + end) / 2, blow.losing, "bold"))
    crowded = sum(pen.measure(words, style) for _, words, style in parts) + 14 > pen.width
    room = pen.width / 2 - 7 if crowded else pen.width
    labels = [Label(x, [(line, style) for line in pen.wrap(words, room, style)]) for x, words, style in parts]
    y = pen.y + LINE * max(len(label.lines) for label in labels) + 7
    for label, x in zip(labels, pen.spread(labels, pen.y, gap=14), strict=True):
        if blow.through or (blow.stopped and label is labels[0]):
            pen.path("leader", "M", x, pen.y + LINE * len(label.lines), "L", label.x, y)
    if blow.stopped:
        pen.hatched(start, y, middle - start, _BAR)
    if blow.through:
        tip, half = min(8, end - middle), (_BAR + 1) / 2
        pen.path("solid", "M", middle, y - 0.5, "H", end - tip, "l", tip, half, -tip, half, "H", middle, "z")
    pen.y = y + _BAR
    return joined(*(t("{clause}.", clause=words) for _, words, _ in parts))


def _compact(points: int) -> str:
    """A dash is narrower than a minus sign, so more tracks can number every cell."""
    return str(points).replace("-", "–")


def _shade(place: int, count: int) -> str:
    return f"shade{_SHADES if count == 1 else 1 + round(place * (_SHADES - 1) / (count - 1))}"


def _key(pen: Pen, zones: Sequence[Zone], after: int) -> list[Text]:
    entries = []
    for place, (top, name) in enumerate(zones):
        lowest = zones[place + 1].top + 1 if place + 1 < len(zones) else None
        span = t("{n} or less", n=top) if lowest is None else top if lowest == top else t("{a} to {b}", a=lowest, b=top)
        inside = after <= top and (lowest is None or after >= lowest)
        words = t("{what}: {figure}", what=name, figure=span)
        entries.append((_shade(place, len(zones)), words, "bold" if inside else "faint"))
    pen.key(entries)
    return [t("{clause}.", clause=words) for _, words, _ in entries]
