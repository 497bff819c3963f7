"""Diagrams on paper."""

import json

from lxml import html
from lxml.html import HtmlElement

from generator.pages.diagrams import diagram_names, printed
from rules import catalogue
from rules.core import Game
from rules.core.diagrams.diagram import find_diagram
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json

TYPE_SIZE = 9


def replace_forms(content: HtmlElement, game: Game) -> None:
    """Paper has no calculators. The one that a diagram belongs to leaves that diagram in its place."""
    for form in content.xpath("form[@data-calculator]"):
        for name in diagram_names(game):
            if f"{game.id}.{find_diagram(game.id, name).calculator}" == form.get("data-calculator"):
                form.addprevious(html.Element("figure", {"data-diagram": f"{game.id}.{name}"}))
        form.drop_tree()


def with_pictures(blocks: list[Json], locale: Locale, width: float) -> list[Json]:
    """The same blocks, with each diagram drawn `width` points wide."""
    return [_drawn(block, locale, width) if block["is"] == "diagram" else block for block in blocks]


def _drawn(block: Json, locale: Locale, width: float) -> Json:
    game_id, _, name = block["id"].partition(".")
    picture = printed(catalogue.game(game_id), name, locale, width, TYPE_SIZE, json.loads(block["inputs"] or "null"))
    return {"is": "diagram", **picture._asdict(), "links": [link._asdict() for link in picture.links]}
