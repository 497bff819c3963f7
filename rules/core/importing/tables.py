"""CSV files and pasted cells: a character on each row, or in each column."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice, pairwise, zip_longest

from rules.core.characters.reading import NAME
from rules.core.importing.blocks import read_blocks, read_page
from rules.core.importing.columns import GAME, Column, count_figures, read_columns
from rules.core.importing.drafts import Findings
from rules.core.importing.labels import key
from rules.core.importing.layouts.label_rows import ROLLS, VALUES
from rules.core.importing.limits import check_rows
from rules.core.importing.rows import RowReader
from rules.core.importing.vocabulary import Lexicon
from rules.core.inputs.errors import InputError
from rules.core.wording.folding import folded
from rules.core.wording.text import joined, t

_DELIMITERS = "\t;,|"
_MOST_TITLE_LINES = 100
_MOST_COLUMNS = 2_000


def read_table(text: str, game_id: str, lexicon: Lexicon, findings: Findings) -> bool:
    """False if the text has no row or column of headings, or if a stat block comes before them."""
    lines = io.StringIO(text, newline="").readlines()
    for start, delimiter, first, second in _openings(lines):
        rows: Iterable[list[str]] | None
        is_a_form = _is_a_form(first, second, lexicon)
        if is_a_form and "" in first[2:-2]:
            block = "".join(lines[:start]) + _one_list(_rows(lines[start:], delimiter))
            for draft in read_blocks(block, lexicon, findings.answers):
                findings.add(draft)
            return True
        if not is_a_form and _headings(first, second, lexicon):
            rows = _rows(lines[start:], delimiter)
        elif _heads_a_column(first, second, lexicon):
            rows = _turned(_rows(lines[start:], delimiter), lexicon)
        else:
            continue
        titles = [line.strip(f'{delimiter}"\r\n') for line in lines[:start] if not line.startswith("sep=")]
        if (
            rows is None
            or len(read_page("\n".join(titles), lexicon).finds) > 1
            or _is_part_of_a_block(first, second, lexicon)
        ):
            break
        findings.left_out += filter(None, titles)
        _read_rows(iter(rows), RowReader(game_id, lexicon, findings))
        return True
    return False


def check_headed(text: str, lexicon: Lexicon) -> None:
    """Rows of a name and bare figures would have to be guessed at."""
    lines = [line for line in text[:10_000].splitlines() if re.search(r"\w", line)][:_MOST_TITLE_LINES]
    for delimiter in f"{_DELIMITERS} ":
        rows = [[cell.strip(' "') for cell in line.split(delimiter)] for line in lines]
        counts = [sum(bool(re.fullmatch(r"\d+(?:[.,]\d+)?%?", cell)) for cell in row) for row in rows]
        # Any sentence has spaces, so those make a table only between figures.
        figures = [
            n for n, row in zip(counts, rows, strict=True) if n > (max(2, len(row) / 2) if delimiter == " " else 1)
        ]
        labels = (lexicon.field_of(cell.rstrip("0123456789 ")) for row in rows for cell in row)
        if figures and 2 * len(figures) >= len(rows) and sum(label not in (None, "", "name") for label in labels) < 2:
            message = t("This table has no row of headings that names its columns. Add one, such as: {labels}.")
            example = joined(*(field.label for field in (NAME, *lexicon.sheet.fields[:3])), separator=", ")
            raise InputError("no_headings", message.filled(labels=example))


def _openings(lines: list[str]) -> Iterator[tuple[int, str, list[str], list[str]]]:
    """Each line where a table could start, with its delimiter and its first two rows."""
    filled = (at for at, line in enumerate(lines) if re.search(r"\w", line))
    for start in islice(filled, _MOST_TITLE_LINES):
        for delimiter in (mark for mark in _DELIMITERS if 0 < lines[start].count(mark) < _MOST_COLUMNS):
            with suppress(InputError):
                top = list(islice(_rows(lines[start : start + _MOST_TITLE_LINES], delimiter), 2))
                if len(top) == 2:
                    yield start, delimiter, top[0], top[1]


def _is_part_of_a_block(first: list[str], second: list[str], lexicon: Lexicon) -> bool:
    """Such as a Roll and Average table, or one of hit locations."""
    is_aside = re.match(lexicon.vocabulary.asides or "(?!)", folded(" | ".join(second[:3])))
    names = {key(second[0]), *map(key, first[1:3] if lexicon.field_of(second[0]) else ())}
    return GAME not in map(key, first) and bool(is_aside or names & (ROLLS | VALUES))


def _is_a_form(first: list[str], second: list[str], lexicon: Lexicon) -> bool:
    """One character's labels down the side, with their name beside the first."""
    labels = [lexicon.field_of(cell) for cell in (first[0], "".join(first[1:2]), second[0])]
    return labels[:2] == ["name", None] and labels[2] in lexicon.vocabulary.main and GAME not in map(key, first)


def _one_list(rows: Iterable[list[str]]) -> str:
    """Lists that stand side by side, with an empty column between them, as a label and its figure on each line."""
    return "\n".join(": ".join(cells) for row in rows for is_filled, cells in groupby(row, bool) if is_filled)


def _heads_a_column(first: list[str], second: list[str], lexicon: Lexicon) -> bool:
    corner, label = (lexicon.field_of(row[0]) if row[0] else "name" for row in (first, second))
    return corner == "name" and label not in (None, "name") and any(first[1:])


def _turned(table: Iterator[list[str]], lexicon: Lexicon) -> Iterable[list[str]] | None:
    """Columns as rows. None for stat blocks that only look like a table: they run over, or give a name again."""
    names, *rows = islice(table, _MOST_COLUMNS)
    if next(table, None) or any(any(row[len(names) :]) or row[0] == names[0] != "" for row in rows):
        return None
    # So do two lists of labels side by side.
    if any(lexicon.field_of(cell) and figure.isdigit() for row in rows for cell, figure in pairwise(row[2:])):
        return None
    return map(list, islice(zip_longest(names, *rows, fillvalue=""), len(names)))


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    if delimiter == "|":
        lines = (line.replace("**", "").strip().removeprefix("|") for line in lines if re.search(r"\w", line))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield cells
    except csv.Error:
        raise InputError("damaged", t("A cell of this table never ends. Check its quotation marks.")) from None


def _headings(row: list[str], below: list[str], lexicon: Lexicon) -> list[Column] | None:
    """With no heading for it, the name is in the first column that holds words."""
    columns = read_columns(row, lexicon)
    figures = count_figures(columns)
    if any(column[1:] in (("name", None), (GAME, None)) for column in columns):
        return columns if figures else None
    has_main = any(column.field in lexicon.vocabulary.main for column in columns)
    for place, (column, cell) in enumerate(zip(columns, below, strict=False)):
        if column.field:
            break
        if figures > (column.heading != "") and re.search(r"[^\W\d]", cell) and has_main:
            columns[place] = Column(column.heading, "name")
            return columns
    return None


def _read_rows(rows: Iterator[list[str]], reader: RowReader) -> None:
    """A second table may follow the first."""
    lexicon = reader.lexicon
    headings, first = next(rows), next(rows, [])
    columns = _headings(headings, first, lexicon) or read_columns(headings, lexicon)
    reader.read(columns, first)
    for count, row in enumerate(rows):
        check_rows(count)
        is_export = any(
            column.field == GAME and cell == reader.game_id for column, cell in zip(columns, row, strict=False)
        )
        names_names = not is_export and any(lexicon.field_of(cell) == "name" for cell in row[:3])
        if names_names and (following := _headings(row[:_MOST_COLUMNS], [], lexicon)):
            columns = following
        else:
            reader.read(columns, row)
