"""A game master's screen, from the game's screen.md: panels of columns, three lanes to a page."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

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
from generator.translating.site import t
from rules.core import Game, Row, Table, Value, joined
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
    text = render_page(source, lang, **{name: partial(macro, game, lang) for name, macro in _MACROS.items()})
    converted = markdown.markdown(text, extensions=["attr_list", "def_list", "tables", Typography(lang)])
    content = html.fragment_fromstring(converted, create_parent="div")
    for link in content.xpath(".//a[contains(@href, '.md')]"):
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


def _excerpt(
    whole: Table,
    rows: Sequence[str | int] = (),
    without: Collection[str | int] = (),
    columns: Sequence[int] = (),
    notes: Sequence[int] = (),
) -> Table:
    """Rows go by key, and columns and notes by position."""
    cells = {row.key: row.cells for row in whole.rows()}
    for key in without:
        del cells[key]
    kept = columns or range(len(whole.columns))
    chosen = [Row(key, [cells[key][position] for position in kept]) for key in rows or cells]
    return whole._replace(
        title=joined(),
        columns=[whole.columns[position] for position in kept],
        rows=lambda: chosen,
        notes=[whole.notes[position] for position in notes],
        rulings=(),
    )


def _table(game: Game, lang: Lang, name: str, **chosen: Any) -> str:
    return table_html(game, _excerpt(game.tables[name], **chosen), lang, "")


def _listed(game: Game, lang: Lang, name: str, **chosen: Any) -> str:
    """A wordy table as a list: each row's name, then its cells. All but the last are named by their headings."""
    table, entries = _excerpt(game.tables[name], **chosen), []
    for _, (first, *others, last) in table.rows():
        named = zip(table.columns[1:-1], others, strict=True)
        asides = (t("{heading}: {cell}.", heading=heading, cell=cell) for heading, cell in named if cell)
        entries.append((first, joined(*asides, last)))
    return _pairs("terms", lang, entries)


def _keys(game: Game, lang: Lang, *figures: tuple[Value, str]) -> str:
    """Large figures side by side, each over what it is."""
    return _pairs("keys", lang, [(figure, typeset(label, lang)) for figure, label in figures])


def _pairs(style: str, lang: Lang, pairs: Sequence[tuple[Value, Value]]) -> str:
    items = (f"<dt>{in_both_units(first, lang)}</dt><dd>{in_both_units(second, lang)}</dd>" for first, second in pairs)
    return f'<dl class="{style}">{"".join(items)}</dl>'


_MACROS: dict[str, Callable[..., str]] = {"table": _table, "listed": _listed, "keys": _keys}
