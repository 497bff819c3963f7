"""A table as HTML."""

from collections.abc import Sequence

from generator.pages.environment import render_block
from generator.pages.spreadsheets import columns_of, csv_name, csv_path
from rules.core import Game, Table, Value
from rules.core.wording.locale import UNITS, Lang, Locale, plain_number
from rules.core.wording.text import show
from rules.core.wording.values import magnitude

_SHORT_CELL = 12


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
        downloads={units: (root + csv_path(game, table, units), csv_name(game, table, lang, units)) for units in UNITS},
    )
