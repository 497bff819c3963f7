"""A blow, less what stops it, over the points that it takes. Points count down from left to right, as on a sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.diagrams.pen import LINE, Label, Pen
from rules.core.wording.text import Text, Value, joined, t

_BAR, _CELL, _BAND = 16, 22, 6
_WIDEST_CELL, _NARROWEST_CELL = 30, 5
_FEWEST_POINTS = 6
_SHADES = 4
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)
"""How often a long track is numbered."""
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


def blow_alone(pen: Pen, blow: Blow) -> Text:
    """Each function returns what it drew, in words."""
    total = blow.stopped + blow.through
    cell = pen.width / max(total, _FEWEST_POINTS)
    told = _bar(pen, blow, 0, cell * blow.stopped, cell * total)
    if cell >= _NARROWEST_CELL:
        pen.path(
            "wire reverse", *(move for n in range(1, total) for move in ("M", cell * n, pen.y + 1, "v", -_BAR - 2))
        )
    return told


def gauge(pen: Pen, track: Track | None, blow: Blow) -> Text | None:
    """With no track and nothing in the way, there is nothing to draw."""
    if not track:
        return blow_alone(pen, blow) if blow.stopped else None
    before, after, top = track.before, track.before - blow.through, max(track.full, track.before)
    floor = min(before, *(zone.top for zone in track.zones)) - 1
    gap = after < floor - _FURTHEST
    floor = floor if gap else min(floor, after)
    # After a gap, the last cell is wide enough for any figure.
    tail = pen.measure(after, "bold") + 22 if gap else 0
    count, ahead = top - floor + 1, max(0, blow.stopped - (top - before))
    cell = min(_WIDEST_CELL, (pen.width - tail) / (count + ahead))
    start = min(cell * ahead, _ARMOUR_SHARE * pen.width)
    cell = min(_WIDEST_CELL, (pen.width - tail - start) / count)

    def left(points: int) -> float:
        return start + cell * (top - points) if points >= floor else start + cell * count + 14

    struck = None
    if blow.stopped or blow.through:
        struck = _bar(pen, blow, max(0, left(before) - cell * blow.stopped), left(before), left(after))
        pen.y += 3
    y, end, last = pen.y, start + cell * count, tail - 14 if gap else cell
    pen.box(start, y, end - start, _CELL, "blank")
    if before < top:
        pen.box(start, y, left(before) - start, _CELL, "muted")
    if after < before:
        pen.box(left(before), y, min(end, left(after)) - left(before), _CELL, "tinted")
    widest = max(pen.measure(_compact(points)) for points in (top, floor)) + 1.5
    every = next(step for step in _STEPS if step * cell >= widest + 6 * (step > 1))
    if cell >= _NARROWEST_CELL:
        mark = f"v{_CELL}" if every == 1 else f"v3m0 {_CELL - 6}v3"
        pen.path("divide", *(move for place in range(1, count) for move in ("M", start + cell * place, y, mark)))
    pen.box(start, y, end - start, _CELL, "frame")
    pen.box(left(after), y, max(2, last), _CELL, "ringed")
    for points in sorted({*range(floor + -floor % every, top + 1, every), *([] if gap else [after])}):
        x, half = left(points) + cell / 2, pen.measure(_compact(points)) / 2
        clear = start < x - half and x + half < end and abs(x - left(after) - last / 2) > half + last / 2 + 1.5
        if every == 1 or clear or (points == after and 2 * half + 2 < cell):
            pen.centred(x, y + _CELL / 2, _compact(points), "bold" if points == after else "")
    if gap:
        pen.centred(end + 7, y + _CELL / 2, "…")
        pen.centred(left(after) + last / 2, y + _CELL / 2, after, "bold")

    y += _CELL + 3
    edges = [left(min(top, zone.top)) if zone.top <= top else start for zone in track.zones] + [end + tail]
    for place in range(len(track.zones)):
        if edges[place] < edges[place + 1]:
            pen.box(edges[place], y, edges[place + 1] - edges[place], _BAND, _shade(place, len(track.zones)))
    here = left(after) + last / 2
    pen.path("ink", "M", min(max(here, 4), pen.width - 4), y + _BAND + 2, "l5 7h-10z")
    change = t("{a} → {b}", a=before, b=after) if after < before else after
    pen.spread([Label(here, [(t("{what}: {figure}", what=track.unit, figure=change), "bold")])], y + _BAND + 10)
    pen.y = y + _BAND + 10 + LINE + 4
    return joined(struck, t("{what} left: {n}.", what=track.unit, n=after), *_key(pen, track.zones, after))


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
