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


Figures = Mapping[str, Any]


class Struck(NamedTuple):
    """A target of an action, as they stood before it, with the figures of their own answer."""

    fighter: Any
    figures: Figures
    others: Mapping[str, Any]
    """The fighters that the action's inputs name, by input."""


class Diagram(NamedTuple):
    title: Text
    calculator: str | None
    """The one whose example it shows when it stands alone. With none, it takes no figures."""
    in_a_fight: Callable[..., Figures] | None
    """The figures that only a fight knows, from each `Struck`. The first is the one whose answer is shown."""
    of_everybody: bool
    """Otherwise, among several targets, its title names the one that it shows."""
    function: Callable[..., Text | None]


class Drawing(NamedTuple):
    title: str
    description: str
    """Its text alternative."""
    width: float
    height: float
    body: str
    links: list[Link]


def diagram(
    title: Text,
    *,
    calculator: str | None = None,
    in_a_fight: Callable[..., Figures] | None = None,
    of_everybody: bool = False,
) -> Callable[[Callable[..., Text | None]], Diagram]:
    """Declare a function of a Pen and the figures, by name. It returns its text alternative, or None if empty."""
    return lambda function: Diagram(title, calculator, in_a_fight, of_everybody, function)


def find_diagram(game_id: str, name: str) -> Diagram:
    found: Diagram = import_module(f"rules.{game_id}.diagrams.{name}").draw
    return found


def drawing(declared: Diagram, figures: Figures, pen: Pen) -> Drawing | None:
    """It is as wide as `pen` was, with room for the strokes along its edges."""
    width = pen.width
    pen.width -= 2 * _MARGIN
    if not (description := declared.function(pen, **figures)):
        return None
    body = f'<g transform="translate({_MARGIN} {_MARGIN})">{"".join(pen.shapes + pen.words)}</g>'
    links = [link._replace(x=link.x + _MARGIN, y=link.y + _MARGIN) for link in pen.links]
    return Drawing(
        pen.say(pen.title or declared.title), pen.say(description), width, round(pen.y + 2 * _MARGIN), body, links
    )


def in_an_answer(game_id: str, sketch: Sketch, locale: Locale) -> str:
    declared, figures = find_diagram(game_id, sketch.name), sketch.figures
    struck = [Struck(*one) for one in sketch.struck]
    if struck and declared.in_a_fight:
        figures = {**figures, **declared.in_a_fight(*struck)}
    if not (drawn := drawing(declared, figures, Pen(locale, IN_A_CALCULATOR))):
        return ""
    if len(struck) > 1 and not declared.of_everybody:
        drawn = drawn._replace(title=f"{struck[0].fighter.name} · {drawn.title}")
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
