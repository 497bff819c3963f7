"""A diagram is declared once, as `draw` in rules/<game>/diagrams/<name>.py, and drawn at any width."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from rules.core.answers.markup import escape
from rules.core.answers.working import Sketch
from rules.core.diagrams.pen import Link, Pen
from rules.core.wording.locale import Locale
from rules.core.wording.text import Text

IN_A_CALCULATOR = 298
"""The width of an answer on a phone of 360 px."""
_MARGIN = 1.5


class Diagram(NamedTuple):
    title: Text
    calculator: str | None
    """The one whose example it shows when it stands alone. With none, it takes no figures."""
    function: Callable[..., Text]


class Drawing(NamedTuple):
    title: str
    description: str
    """Its text alternative."""
    width: float
    height: float
    body: str
    links: list[Link]


def diagram(title: Text, *, calculator: str | None = None) -> Callable[[Callable[..., Text]], Diagram]:
    """Declare a function of a Pen and the figures, by name. It returns its text alternative."""
    return lambda function: Diagram(title, calculator, function)


def find_diagram(game_id: str, name: str) -> Diagram:
    found: Diagram = import_module(f"rules.{game_id}.diagrams.{name}").draw
    return found


def drawing(declared: Diagram, figures: Mapping[str, Any], pen: Pen) -> Drawing:
    """It is as wide as `pen` was, with room for the strokes along its edges."""
    width = pen.width
    pen.width -= 2 * _MARGIN
    description = pen.say(declared.function(pen, **figures))
    body = f'<g transform="translate({_MARGIN} {_MARGIN})">{"".join(pen.shapes + pen.words)}</g>'
    links = [link._replace(x=link.x + _MARGIN, y=link.y + _MARGIN) for link in pen.links]
    return Drawing(pen.say(pen.title or declared.title), description, width, round(pen.y + 2 * _MARGIN), body, links)


def in_an_answer(game_id: str, sketch: Sketch, locale: Locale) -> str:
    drawn = drawing(find_diagram(game_id, sketch.name), sketch.figures, Pen(locale, IN_A_CALCULATOR))
    return figure(f"{game_id}.{sketch.name}", drawn)


def figure(diagram_id: str, drawn: Drawing, address: Callable[[str], str] = str) -> str:
    """As HTML. Its links lie over the SVG, since Material's instant navigation follows none that is inside one."""
    links = "".join(
        f'<a href="{escape(address(rule))}" aria-label="{escape(label)}" style="left:{x / drawn.width:.1%};'
        f'top:{y / drawn.height:.1%};width:{across / drawn.width:.1%};height:{down / drawn.height:.1%}"></a>'
        for x, y, across, down, rule, label in drawn.links
    )
    return (
        f'<figure class="diagram" data-diagram="{diagram_id}"><figcaption>{escape(drawn.title)}</figcaption><div>'
        f'<svg class="drawing" viewBox="0 0 {drawn.width:g} {drawn.height:g}" role="img" '
        f'aria-label="{escape(drawn.description)}">{drawn.body}</svg>{links}</div></figure>'
    )
