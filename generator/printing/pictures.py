"""Diagrams on paper."""

import json

from generator.pages.diagrams import printed
from rules import catalogue
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json

_TYPE_SIZE, _IN_AN_EXAMPLE = 9.25, 310
"""In points."""


def with_pictures(blocks: list[Json], locale: Locale, width: float) -> list[Json]:
    """The same blocks, with each diagram drawn `width` points wide."""
    return [_with_pictures(block, locale, width) for block in blocks]


def _with_pictures(block: Json, locale: Locale, width: float) -> Json:
    if block["is"] == "aside":
        return block | {"blocks": with_pictures(block["blocks"], locale, min(width, _IN_AN_EXAMPLE))}
    return _drawn(block, locale, width) if block["is"] == "diagram" else block


def _drawn(block: Json, locale: Locale, width: float) -> Json:
    game_id, _, name = block["id"].partition(".")
    picture = printed(catalogue.game(game_id), name, locale, width, _TYPE_SIZE, json.loads(block["inputs"] or "null"))
    return {"is": "diagram", **picture._asdict(), "links": [link._asdict() for link in picture.links]}
