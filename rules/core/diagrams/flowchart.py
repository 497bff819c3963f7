"""Numbered steps down the page, and beside each the ways out of it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.diagrams.pen import LINE, Link, Pen
from rules.core.wording.text import Text, joined, t

_PADDING = 6
_NUMBER = 22
_ACROSS, _DOWN, _BETWEEN = 13, 19, 5
_EXITS_SHARE = 0.355


class Exit(NamedTuple):
    when: Text
    result: Text
    rule: str | None = None
    """If it is not its stage's."""
    ends: bool = True
    """Otherwise it is a side effect, and the next stage still follows."""


class Stage(NamedTuple):
    title: Text
    detail: Text
    rule: str
    exits: Sequence[Exit] = ()
    onward: Text | None = None
    """When the next stage follows, if not always."""


def flowchart(pen: Pen, *stages: Stage) -> Text:
    """Returns it in words."""
    for number, stage in enumerate(stages, 1):
        last = number == len(stages)
        (_over_its_exits if last and len(stage.exits) > 1 else _beside_its_exits)(pen, number, stage)
        if not last:
            pen.arrow(_PADDING + 8, pen.y, down=_DOWN)
            if stage.onward:
                pen.text(_PADDING + _NUMBER, pen.y + (_DOWN - LINE) / 2, stage.onward, "faint")
            pen.y += _DOWN
    return joined(*(_in_words(number, stage) for number, stage in enumerate(stages, 1)))


def _beside_its_exits(pen: Pen, number: int, stage: Stage) -> None:
    top, side = pen.y, _EXITS_SHARE * pen.width
    width, heights = pen.width - side - _ACROSS, [_exit_height(pen, way, side) for way in stage.exits]
    stack = sum(heights) + _BETWEEN * (len(heights) - 1)
    _stage(pen, number, stage, width, stack)
    y = (top + pen.y - stack) / 2
    for way, height in zip(stage.exits, heights, strict=True):
        pen.arrow(width, y + height / 2, across=_ACROSS)
        _exit(pen, way, Link(width + _ACROSS, y, side, height, way.rule or stage.rule, pen.say(way.result)))
        y += height + _BETWEEN


def _over_its_exits(pen: Pen, number: int, stage: Stage) -> None:
    _stage(pen, number, stage, pen.width)
    # As even as their longest words allow.
    even = 0.8 * pen.width / len(stage.exits)
    least = [max(even, *(pen.measure(word, "bold") for word in pen.say(way.result).split())) for way in stage.exits]
    spare = (pen.width - sum(least) - _BETWEEN * (len(least) - 1)) / len(least)
    height = max(_exit_height(pen, way, width + spare) for way, width in zip(stage.exits, least, strict=True))
    x: float = 0
    for way, width in zip(stage.exits, least, strict=True):
        pen.arrow(x + (width + spare) / 2, pen.y, down=_ACROSS)
        _exit(pen, way, Link(x, pen.y + _ACROSS, width + spare, height, way.rule or stage.rule, pen.say(way.result)))
        x += width + spare + _BETWEEN
    pen.y += _ACROSS + height


def _stage(pen: Pen, number: int, stage: Stage, width: float, least_height: float = 0) -> None:
    top, room = pen.y, width - 2 * _PADDING
    head = LINE * len(pen.wrap(stage.title, room - _NUMBER, "bold")) + 8
    body = LINE * len(pen.wrap(stage.detail, room))
    height = max(head + body + 9, least_height)
    pen.box(0, top, width, height, "blank", corner=5)
    pen.path("pale", "M0", top + head, "v", 5 - head, "q0-5 5-5h", width - 10, "q5 0 5 5v", head - 5, "z")
    pen.circle(_PADDING + 8, top + 11.5, 8.5, "solid")
    pen.centred(_PADDING + 8, top + 11.5, number, "bold reverse")
    pen.paragraph(_PADDING + _NUMBER, top + 4, room - _NUMBER, stage.title, "bold")
    pen.paragraph(_PADDING, top + (head + height - body) / 2, room, stage.detail)
    pen.links.append(Link(0, top, width, height, stage.rule, pen.say(stage.title)))
    pen.y = top + height


def _exit_height(pen: Pen, way: Exit, width: float) -> float:
    return LINE * len(pen.wrap(way.when, width - 8) + pen.wrap(way.result, width - 8, "bold")) + 8


def _exit(pen: Pen, way: Exit, place: Link) -> None:
    x, y, width, height, *_ = place
    pen.box(x, y, width, height, "muted" if way.ends else "blank dashed", corner=10)
    y += (height - _exit_height(pen, way, width)) / 2 + 4
    y = pen.paragraph(x + width / 2, y, width - 8, way.when, "mid")
    pen.paragraph(x + width / 2, y, width - 8, way.result, "mid bold")
    pen.links.append(place)


def _in_words(number: int, stage: Stage) -> Text:
    exits = (t("{when}: {result}.", when=way.when, result=way.result) for way in stage.exits)
    return joined(t("Step {n}: {title}.", n=number, title=stage.title), stage.detail, *exits)
