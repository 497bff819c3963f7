"""A game master's screen, from the game's screen.md: panels of columns, three lanes to a page."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

import markdown
from lxml import html

from generator.offline.downloads import Edition
from generator.pages.environment import in_both_units
from generator.pages.outline import Page
from generator.pages.render import render_page
from generator.pages.tables import table_html
from generator.pages.typography import Typography
from generator.printing.blocks import Converter
from generator.printing.paper import keep_units
from generator.printing.pictures import with_pictures
from generator.support.errors import BuildError
from rules.core import Game, Row, Text, Value, joined
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Json, typeset

LANES = 3
_LONG_SIDE = {"a4": 841.89, "us-letter": 792}
_MARGIN, _GUTTER = 22, 14
"""In points."""


def screen(game: Game, source: Page, edition: Edition, booklet: Mapping[str, int]) -> Json:
    """`booklet` gives the page of each place."""
    lane = (_LONG_SIDE[edition.paper] - 2 * _MARGIN - (LANES - 1) * _GUTTER) / LANES
    blocks = with_pictures(_blocks(game, source, edition, booklet), Locale(edition.lang, edition.units), lane)
    sides: list[list[Json]] = [[]]
    for panel in _panels(blocks):
        if sum(other["lanes"] for other in sides[-1]) >= LANES:
            sides.append([])
        sides[-1].append(panel)
    if any(sum(panel["lanes"] for panel in side) != LANES for side in sides):
        raise BuildError(f"site_src/{source.template(edition.lang)}: the panels must fill {LANES} lanes on each page")
    return {"sides": sides, "margin": _MARGIN, "gutter": _GUTTER, "lane": lane}


def _blocks(game: Game, source: Page, edition: Edition, booklet: Mapping[str, int]) -> list[Json]:
    lang = edition.lang
    text = render_page(source, lang, table=partial(_table, game, lang), keys=partial(_keys, lang))
    converted = markdown.markdown(text, extensions=["attr_list", "def_list", "tables", Typography(lang)])
    content = html.fragment_fromstring(converted, create_parent="div")
    for link in content.xpath(".//a[not(@download)]"):
        place = game.address(re.sub(r"\.md\b", "", link.get("href")))
        if place not in booklet:
            raise BuildError(f"site_src/{source.template(lang)}: {link.get('href')} is not in the booklet")
        link.set("href", f"/{place}")
    keep_units(content, imperial=edition.units == "imperial", metric=False)
    return Converter(source.address).blocks(content)


def _panels(blocks: Sequence[Json]) -> Iterator[Json]:
    starts = [position for position, block in enumerate(blocks) if block.get("level") == 1]
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=True):
        columns: list[list[Json]] = [[]]
        for block in blocks[start + 1 : end]:
            if block["is"] == "column":
                columns.append([])
            else:
                columns[-1].append(block)
        yield {"title": blocks[start]["text"], "lanes": blocks[start]["lanes"] or len(columns), "columns": columns}


def _table(
    game: Game,
    lang: Lang,
    name: str,
    rows: Sequence[str | int] = (),
    without: Collection[str | int] = (),
    columns: Sequence[int] = (),
    notes: Sequence[int] = (),
    titled: bool = False,
) -> str:
    """Part of one of the game's tables: rows by key, columns and notes by position."""
    whole = game.tables[name]
    cells = {row.key: row.cells for row in whole.rows()}
    for key in without:
        del cells[key]
    kept = columns or range(len(whole.columns))
    chosen = [Row(key, [cells[key][position] for position in kept]) for key in rows or cells]
    part = whole._replace(
        title=whole.title if titled else joined(),
        columns=[whole.columns[position] for position in kept],
        rows=lambda: chosen,
        notes=[whole.notes[position] for position in notes],
        rulings=(),
    )
    return table_html(game, part, lang, "")


def _keys(lang: Lang, *figures: tuple[Value, str | Text]) -> str:
    """Large figures side by side, each over what it is."""
    items = (
        f"<dt>{in_both_units(figure, lang)}</dt>"
        f"<dd>{in_both_units(typeset(label, lang) if isinstance(label, str) else label, lang)}</dd>"
        for figure, label in figures
    )
    return f'<dl class="keys">{"".join(items)}</dl>'
