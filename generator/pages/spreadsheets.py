"""A table as a CSV file, for the spreadsheets of its language."""

import csv
import io
import re
from collections.abc import Sequence
from fractions import Fraction

from rules.core import Chance, Game, Named, Percent, Quantity, Table, Value
from rules.core.wording.locale import MINUS, Lang, Locale, Units, plain_number
from rules.core.wording.quantities import DAY, DURATION, HOUR, MINUTE, SECOND, Unit
from rules.core.wording.text import show
from rules.core.wording.values import magnitude

_FORMULA_STARTS = ("=", "+", "-", "@")
_WHOLE = re.compile(rf"[+{MINUS}-]?[0-9]+")
_D100_FACES = re.compile(r"[0-9]{2}(–[0-9]{2})?")


def columns_of(table: Table) -> list[tuple[Value, ...]]:
    return list(zip(*(row.cells for row in table.rows()), strict=True))


def csv_path(game: Game, table: Table, units: Units) -> str:
    return f"{game.id}/tables/{table.name}{_units_suffix(table, units)}.csv"


def csv_name(game: Game, table: Table, lang: Lang, units: Units) -> str:
    """What it is saved as: every game and language ends up in one downloads folder."""
    return f"{game.id}-{table.name}-{lang}{_units_suffix(table, units)}.csv"


def _units_suffix(table: Table, units: Units) -> str:
    converted = units == "imperial" and table_csv(table, Locale("en", units)) != table_csv(table, Locale())
    return "-imperial" if converted else ""


def table_csv(table: Table, locale: Locale) -> bytes:
    """Bare numbers with their unit in the heading, then an empty row and the notes."""
    headings = [show(heading, locale) for heading in table.columns]
    if table.across:
        headings[1:] = [f"{table.across.show(locale)} {heading}" for heading in headings[1:]]
    columns = [_column(heading, cells, locale) for heading, cells in zip(headings, columns_of(table), strict=True)]
    notes = ["", *(_as_text(note.show(locale)) for note in table.notes)] if table.notes else []
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if locale.lang == "fr" else ",")
    writer.writerows(zip(*columns, strict=True))
    writer.writerows([note, *[""] * (len(columns) - 1)] for note in notes)
    return text.getvalue().encode("utf-8-sig")


def _column(heading: str, cells: Sequence[Value], locale: Locale) -> list[str]:
    """Where the numbers of a column have different units, those that have one keep it, as text."""
    time_unit = _time_unit(cells)
    measured = [_measured(cell, time_unit, locale) for cell in cells]
    units = {found[1] for found in measured if found}
    unit = units.pop() if len(units) == 1 else ""
    return [
        _worded(f"{heading} ({unit})" if unit else heading, locale),
        *(
            _number(found[0], locale) if found and found[1] == unit else _worded(cell, locale)
            for cell, found in zip(cells, measured, strict=True)
        ),
    ]


def _time_unit(cells: Sequence[Value]) -> Unit:
    """The longest in which all the durations of a column are whole."""
    amounts = [cell.amount for cell in map(_unwrapped, cells) if isinstance(cell, Quantity)]
    return next((unit for unit in (DAY, HOUR, MINUTE) if not any(one % unit.size for one in amounts)), SECOND)


def _unwrapped(cell: Value) -> Value:
    return cell.label if isinstance(cell, Named) else cell


def _measured(cell: Value, time_unit: Unit, locale: Locale) -> tuple[Fraction | int, str] | None:
    """A cell that is a number, with its unit, which may be empty."""
    cell = _unwrapped(cell)
    if isinstance(cell, Quantity):
        if cell.dimension is DURATION:
            return cell.amount / time_unit.size, time_unit.name(2, locale)
        unit = cell.dimension.usual_unit(locale)
        return cell.count(unit), unit.symbol
    if isinstance(cell, Chance | Percent):
        return cell.number * (100 if isinstance(cell, Chance) else 1), "%"
    return None if (number := magnitude(cell)) is None else (number, "")


def _worded(cell: Value, locale: Locale) -> str:
    text = "" if cell is None or cell == () else show(cell, locale)
    if isinstance(cell, Named) and _D100_FACES.fullmatch(text):
        # The face 00 is worth 100.
        return "–".join(str(int(face) or 100) for face in text.split("–"))
    return str(int(text.replace(MINUS, "-"))) if _WHOLE.fullmatch(text) else _as_text(text)


def _number(number: Fraction | int, locale: Locale) -> str:
    return plain_number(number, 6).replace(".", "," if locale.lang == "fr" else ".")


def _as_text(text: str) -> str:
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
