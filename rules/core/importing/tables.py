"""CSV files and pasted cells: a character on each row, or in each column."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest

from rules.core.importing.blocks import read_blocks
from rules.core.importing.columns import GAME, Column, count_figures, read_columns
from rules.core.importing.documents import check_game
from rules.core.importing.drafts import Cells, Draft, Findings, quoted
from rules.core.importing.folding import key
from rules.core.importing.guarding import unguarded
from rules.core.importing.lines import read_line
from rules.core.importing.vocabulary import Lexicon, keys
from rules.core.inputs.errors import InputError
from rules.core.wording.text import t

_DELIMITERS = "\t;,|"
_MOST_TITLE_LINES = 100
_MOST_COLUMNS = 1_000
_LONGEST_ATTACKS = 1_000
_SUMS = keys("total, totals, totaux, sum, somme, average, moyenne")


def read_table(text: str, game_id: str, lexicon: Lexicon, findings: Findings) -> bool:
    """False if the text has no row or column of headings."""
    lines = io.StringIO(text, newline="").readlines()
    for start, delimiter, first, second in _openings(lines):
        rows: Iterable[list[str]] | None
        if _headings(first, second, lexicon):
            rows = _rows(lines[start:], delimiter)
        elif _heads_a_column(first, second, lexicon):
            rows = _turned(_rows(lines[start:], delimiter))
        else:
            continue
        if rows is None:
            break
        titles = (line.strip(f'{delimiter}"\r\n') for line in lines[:start] if not line.startswith("sep="))
        read_blocks("\n".join(titles), lexicon, findings)
        _Table(game_id, lexicon, findings).read(rows)
        return True
    return False


def _openings(lines: list[str]) -> Iterator[tuple[int, str, list[str], list[str]]]:
    """Each line where a table could start, with its delimiter and its first two rows."""
    filled = (at for at, line in enumerate(lines) if re.search(r"\w", line))
    for start in islice(filled, _MOST_TITLE_LINES):
        for delimiter in (mark for mark in _DELIMITERS if 0 < lines[start].count(mark) < _MOST_COLUMNS):
            with suppress(InputError):
                top = list(islice(_rows(lines[start : start + _MOST_TITLE_LINES], delimiter), 2))
                if len(top) == 2:
                    yield start, delimiter, top[0], top[1]


def _heads_a_column(first: list[str], second: list[str], lexicon: Lexicon) -> bool:
    corner, label = (lexicon.figures.get(key(row[0])) if row[0] else "name" for row in (first, second))
    return corner == "name" and label not in (None, "name") and any(first[1:])


def _turned(table: Iterator[list[str]]) -> Iterable[list[str]] | None:
    """Columns as rows. None for stat blocks that only look like a table: they run over, or give a name again."""
    names, *rows = islice(table, _MOST_COLUMNS)
    if next(table, None) or any(any(row[len(names) :]) or row[0] == names[0] != "" for row in rows):
        return None
    return map(list, islice(zip_longest(names, *rows, fillvalue=""), len(names)))


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    if delimiter == "|":
        lines = (line.strip().removeprefix("|") for line in lines if re.search(r"\w", line))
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
    for place, (column, cell) in enumerate(zip(columns, below, strict=False)):
        if column.field:
            break
        if figures > (column.heading != "") and re.search(r"[^\W\d]", cell):
            columns[place] = Column(column.heading, "name")
            return columns
    return None


class _Table:
    def __init__(self, game_id: str, lexicon: Lexicon, findings: Findings) -> None:
        self.game_id, self.lexicon, self.findings = game_id, lexicon, findings
        self.columns: list[Column] = []
        self.draft: Draft | None = None

    def read(self, table: Iterable[list[str]]) -> None:
        rows = iter(table)
        headings, first = next(rows), next(rows, [])
        self.columns = _headings(headings, first, self.lexicon) or read_columns(headings, self.lexicon)
        self._read_row(first)
        for row in rows:
            self._read_row(row)

    def _read_row(self, row: list[str]) -> None:
        filled = [cell for cell in row if cell]
        text = " ".join(filled)
        if len(filled) > 1 and self._is_headings(row):
            return
        if any(row[len(self.columns) :]):
            remark = t("{row} was left out: it has more cells than there are headings.", row=quoted(text))
            self.findings.remarks.append(remark)
            return
        cells: Cells = {}
        attacks: dict[int, Cells] = {}
        unused = []
        for column, cell in zip(self.columns, row, strict=False):
            if cell and column.field:
                (cells if column.attack is None else attacks.setdefault(column.attack, {}))[column.field] = unguarded(
                    cell
                )
            elif cell:
                unused.append(f"{column.heading} {cell}")
        name, exact = cells.pop("name", ""), GAME in cells
        if not name and not re.search(r"\d", text):
            self.findings.left_out += [text] if text else []
            return
        if exact:
            check_game(cells.pop(GAME), self.game_id)
        elif not (cells or attacks) or key(name[:40]) in _SUMS:
            self.findings.left_out += [text] if text else []
            return
        # A row with nothing but an attack goes on from the row above.
        if self.draft is None or cells or name not in ("", self.draft.name):
            self.draft = self.findings.add(Draft(name, cells, exact=exact))
        self.draft.left_out += unused
        for number in sorted(attacks):
            self._arm(self.draft, attacks[number])

    def _is_headings(self, row: list[str]) -> bool:
        """A second table may follow the first."""
        if not any(self.lexicon.figures.get(key(cell[:40])) == "name" for cell in row[:3]):
            return False
        ours = any(
            column.field == GAME and cell == self.game_id for column, cell in zip(self.columns, row, strict=False)
        )
        columns = None if ours else _headings(row[:_MOST_COLUMNS], [], self.lexicon)
        self.columns = columns or self.columns
        return bool(columns)

    def _arm(self, draft: Draft, attack: Cells) -> None:
        """A cell under "Attacks" may hold whole lines."""
        if draft.exact or attack.keys() != {"name"}:
            draft.arm(attack)
            return
        for words in attack["name"].splitlines():
            line = read_line(" ".join(words[:_LONGEST_ATTACKS].split()), self.lexicon, among_attacks=True)
            for found in line.attacks:
                draft.arm(found)
            draft.left_out += (
                line.left_out if line.attacks and not line.figures and len(words) <= _LONGEST_ATTACKS else [words]
            )
            draft.remarks += line.remarks
