"""A diagram by its game and name, for a page or for paper."""

import pkgutil
import re
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from generator.support.errors import BuildError
from generator.support.paths import SITE_SRC
from rules.core import Game, Switches
from rules.core.answers.solving import solve
from rules.core.diagrams.diagram import Drawing, Figures, drawing, figure, find_diagram
from rules.core.diagrams.pen import SIZE, Link, Pen
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import UNITS, Lang, Locale
from rules.core.wording.text import Json

ON_A_PAGE = 328
"""The width of the text on a phone of 360 px."""
_LIBERTINUS = 0.81
"""Its width, against the face that drawings are measured in."""
_PAPER = {"card": "#fff", "ink": "#000", "faint": "#444", "edge": "#777"}


class Printed(NamedTuple):
    """Lengths are in points. A link's `rule` is its address in the site, such as "brp/combat/#attack"."""

    svg: str
    title: str
    description: str
    width: float
    height: float
    links: list[Link]


def diagram_names(game: Game) -> list[str]:
    package = f"rules.{game.id}.diagrams"
    found = pkgutil.iter_modules(import_module(package).__path__) if find_spec(package) else ()
    return [module.name for module in found]


def diagram_html(game: Game, name: str, lang: Lang, root: str) -> str:
    """Where the units matter it is there twice, and CSS shows the reader's."""
    metric, imperial = (
        figure(f"{game.id}.{name}", drawn, lambda rule: root + game.address(rule))
        for drawn in (_drawn(game, name, None, Pen(Locale(lang, units), ON_A_PAGE)) for units in UNITS)
    )
    if metric == imperial:
        return metric
    return "".join(
        markup.replace('class="diagram"', f'class="diagram {units}"', 1)
        for units, markup in zip(UNITS, (metric, imperial), strict=True)
    )


def printed(
    game: Game, name: str, locale: Locale, width: float, size: float = 9, inputs: Mapping[str, Json] | None = None
) -> Printed:
    """An SVG that stands alone, laid out for `width` with all its text at `size`. Its title is not in it.

    A calculator's diagram shows that calculator's example, or else `inputs`.
    """
    scale = size / SIZE
    drawn = _drawn(game, name, inputs, Pen(locale, width / scale, _LIBERTINUS))
    height = drawn.height * scale
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="drawing" width="{width:g}pt" height="{height:g}pt" '
        f'viewBox="0 0 {drawn.width:g} {drawn.height:g}" font-size="{SIZE}" '
        f'font-family="Libertinus Serif, New Computer Modern Math">'
        f"<style>{_paper_styles(game)}</style>{drawn.body}</svg>"
    )
    links = [
        Link(x * scale, y * scale, across * scale, down * scale, game.address(rule), label)
        for x, y, across, down, rule, label in drawn.links
    ]
    return Printed(svg, drawn.title, drawn.description, width, height, links)


def _drawn(game: Game, name: str, inputs: Mapping[str, Json] | None, pen: Pen) -> Drawing:
    if name not in diagram_names(game):
        raise KeyError(name)
    declared = find_diagram(game.id, name)
    figures = _figures(game, name, declared.calculator, inputs) if declared.calculator else {}
    if figures is None or not (drawn := drawing(declared, figures, pen)):
        raise BuildError(f"{game.id}.{declared.calculator} does not draw {name} for these inputs")
    return drawn


def _figures(game: Game, name: str, calculator: str, inputs: Mapping[str, Json] | None) -> Figures | None:
    found = game.calculators[calculator]
    read = read_fields(found.inputs, dict(inputs or found.example), Locale())
    sketches = solve(found, read, Switches(game=game.id)).working.sketches
    figures = next((sketch.figures for sketch in sketches if sketch.name == name), None)
    # A page's whole numbers stay ints, so that they convert as roughly as the text beside them.
    whole = {key: given for key, given in (inputs or {}).items() if type(given) is int}
    return figures and {key: whole[key] if key in whole and whole[key] == one else one for key, one in figures.items()}


def _paper_styles(game: Game) -> str:
    colours = _PAPER | {"accent": game.accent[0]}
    lines = re.findall(r"^\.drawing .*", (SITE_SRC / "css" / "5-diagrams.css").read_text("utf-8"), re.MULTILINE)
    return re.sub(r"var\(--(\w+)\)", lambda named: colours[named[1]], "".join(lines))
