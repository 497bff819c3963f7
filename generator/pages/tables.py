"""A table as HTML and as CSV."""

import csv
import io
from collections.abc import Sequence

from generator.pages.environment import render_block
from rules.core import Chance, Game, Named, Percent, Quantity, Table, Value
from rules.core.wording.locale import UNITS, Lang, Locale, Units, plain_number
from rules.core.wording.quantities import DURATION
from rules.core.wording.text import show
from rules.core.wording.values import magnitude

_FORMULA_STARTS = ("=", "+", "-", "@")
_SHORT_CELL = 12


def columns_of(table: Table) -> list[tuple[Value, ...]]:
    return list(zip(*(row.cells for row in table.rows()), strict=True))


def is_figures(column: Sequence[Value]) -> bool:
    """Whether a column holds figures, which line up on the right and never wrap."""
    worded = [cell for cell in column if cell is not None and magnitude(cell) is None]
    return 2 * len(worded) < len(column) and all(len(show(cell, Locale())) <= _SHORT_CELL for cell in worded)


def table_html(game: Game, table: Table, lang: Lang, root: str) -> str:
    return render_block(
        "table.html",
        lang,
        game=game,
        table=table,
        root=root,
        figures=[is_figures(column) for column in columns_of(table)],
        sort_key=lambda cell: "" if (number := magnitude(cell)) is None else plain_number(number),
        downloads={units: root + csv_path(game, table, units) for units in UNITS},
    )


def csv_path(game: Game, table: Table, units: Units) -> str:
    converted = units == "imperial" and table_csv(table, Locale("en", units)) != table_csv(table, Locale())
    return f"{game.id}/tables/{table.name}{'-imperial' if converted else ''}.csv"


def table_csv(table: Table, locale: Locale) -> bytes:
    """As the language's spreadsheets expect it: bare numbers, with their unit in the heading."""
    headings = [show(heading, locale) for heading in table.columns]
    if table.across:
        headings[1:] = [f"{table.across.show(locale)} {heading}" for heading in headings[1:]]
    columns = [_csv_column(heading, cells, locale) for heading, cells in zip(headings, columns_of(table), strict=True)]
    text = io.StringIO()
    csv.writer(text, delimiter=";" if locale.lang == "fr" else ",").writerows(zip(*columns, strict=True))
    return text.getvalue().encode("utf-8-sig")


def _csv_column(heading: str, cells: Sequence[Value], locale: Locale) -> list[str]:
    units = {_unit(cell, locale) for cell in cells if cell is not None and not isinstance(cell, Named)}
    if len(units) != 1 or (unit := units.pop()) is None:
        return [_as_text(heading), *("" if cell is None else _as_text(show(cell, locale)) for cell in cells)]
    return [_as_text(f"{heading} ({unit})" if unit else heading), *(_bare_number(cell, locale) for cell in cells)]


def _unit(cell: Value, locale: Locale) -> str | None:
    """The unit of a cell that is a number, which may be empty. None for any other cell."""
    if isinstance(cell, Quantity):
        return None if cell.dimension is DURATION else cell.dimension.usual_unit(locale).symbol
    if isinstance(cell, Chance | Percent):
        return "%"
    return None if magnitude(cell) is None else ""


def _bare_number(cell: Value, locale: Locale) -> str:
    number = magnitude(cell)
    if number is None or isinstance(cell, Named):
        return "" if cell is None else _as_text(show(cell, locale))
    if isinstance(cell, Quantity):
        number = cell.count(cell.dimension.usual_unit(locale))
    elif isinstance(cell, Chance):
        number = 100 * number
    return plain_number(number, 6).replace(".", "," if locale.lang == "fr" else ".")


def _as_text(text: str) -> str:
    return "'" + text if text.startswith(_FORMULA_STARTS) else text
