"""Labels over figures, as rule books print attributes. A PDF may give either of them one to a line.

B A R S           STR          Name  STR CON
6 3 3 (4) 5       CON          Orc    14  12
                  13 12        Troll  25  18
"""

import re
from typing import NamedTuple

from rules.core.importing.drafts import Entry, Span, quoted
from rules.core.importing.labels import key, keys
from rules.core.importing.layouts.cells import delimited, headings, spaced
from rules.core.importing.page import CLAIMED, Find, Page
from rules.core.wording.text import t

ROLLS = keys("roll, rolls, dice, formula, jet, jets, dés, tirage, max, maximum")
VALUES = keys("average, averages, avg, av, value, values, score, rank, rating, moyenne, moyennes, moy, valeur, rang")
_MOST_LABELS = 40
_FIGURE = re.compile(r"[(+-]?(?:\d|d\d)\S*+(?: [^a-z]\S*+)*+|[?-]++|n/?a")


class _Label(NamedTuple):
    span: Span
    field: str | None
    """Empty if the sheet has no place for it, and None if it is not known."""


def label_rows(page: Page) -> None:
    lines = [line for line in page.lines() if line[0] < line[1]]
    at = 0
    while at < len(lines):
        labels, below = _labels_from(page, lines, at)
        at = max(at + 1, _Table(page, lines, labels).read(below) if labels else below)


def _labels_from(page: Page, lines: list[Span], first: int) -> tuple[list[_Label], int]:
    """The labels on this line and the next ones, and the line below them."""
    labels: list[_Label] = []
    at = first
    while at < len(lines) and len(labels) < _MOST_LABELS:
        if re.search(rf"[\d{CLAIMED}]|:.", page.plain[slice(*lines[at])]):
            break
        cells = [cell for cell in headings(page, lines[at], page.lexicon.figures) if cell[0] < cell[1]]
        more = [_Label(cell, page.lexicon.field_of(page.plain[slice(*cell)])) for cell in cells]
        unknown = sum(label.field is None for label in more)
        if not (len(more) >= max(1, 3 * unknown) or (len(more) == 1 and len(labels) == at - first > 1)):
            break
        labels, at = labels + more, at + 1
    return (labels, at) if sum(bool(label.field) for label in labels) > 1 else ([], first)


class _Table:
    def __init__(self, page: Page, lines: list[Span], labels: list[_Label]) -> None:
        self.page, self.lines = page, lines
        self.heading = labels[0].span[0], labels[-1].span[1]
        self.named = labels[0].field in ("name", None)
        self.labels = labels[self.named :]
        self.corner = labels[: self.named]
        self.kind = False, False
        """Whether its rows have names, and percentages."""
        main = ("name", *page.lexicon.vocabulary.main)
        self.lists_characters = any(label.field in main for label in labels)
        """Rows of armour and hit points alone are those of hit locations."""

    def read(self, first: int) -> int:
        """Gives the line below its last row."""
        at = first
        while at < len(self.lines) and (end := self._read_row(at, at == first)) > at:
            at = end
        if at > first:
            self.page.claim(*self.heading)
        return at

    def _read_row(self, at: int, is_first: bool) -> int:
        line, count = self.lines[at], len(self.labels)
        cells = delimited(self.page, line) or []
        if len(cells) not in (count, count + 1) or (len(cells) == count and not self._is_figure(cells[0])):
            cells = spaced(self.page, line)
        lead = next((place for place, cell in enumerate(cells) if self._is_figure(cell)), len(cells))
        # A name may end in a number, as "Guard 2" does.
        lead += len(cells) - lead == count + 1 and (lead > 0 or self.named)
        names, figures, end = cells[:lead], cells[lead:], at + 1
        name = self.page.words(names[0][0], names[-1][1]).rstrip(" :") if names else ""
        if 3 * sum(map(self._is_figure, figures)) < 2 * len(figures) or not figures:
            return at
        if names and (self.page.lexicon.field_of(name) is not None or count > 2 * len(figures)):
            return at
        kind = bool(names), "%" in self.page.plain[slice(*line)]
        self.kind = kind if is_first else self.kind
        if kind != self.kind or (names and not is_first and not all(map(self._is_figure, figures))):
            return at
        while is_first and len(figures) < count + (self.named and not names) and (more := self._figures_on(end)):
            figures, end = figures + more, end + 1
        labels = [*self.corner, *self.labels] if len(figures) > count and not names else self.labels
        if len(figures) != len(labels):
            return self._refuse(line[0], figures, end) if is_first or names or len(figures) > 2 else at
        if key(name) in ROLLS or (names and not self.lists_characters):
            self.page.claim(*line)
        else:
            self._take(names if key(name) not in VALUES else [], labels, figures)
            self.page.claim(line[0], figures[0][0])
        return end

    def _is_figure(self, cell: Span) -> bool:
        return cell[0] == cell[1] or bool(_FIGURE.fullmatch(self.page.plain, *cell))

    def _figures_on(self, at: int) -> list[Span]:
        cells = spaced(self.page, self.lines[at]) if at < len(self.lines) else []
        return cells if all(map(self._is_figure, cells)) else []

    def _refuse(self, start: int, figures: list[Span], end: int) -> int:
        remark = t(
            "{row} was left out: it has {n:figure|figures} for {labels:label|labels}.",
            row=quoted(self.page.words(start, figures[-1][1])),
            n=len(figures),
            labels=len(self.labels),
        )
        self.page.finds.append(Find(self.heading[0], figures[-1][1], "figures", Entry(), remark=remark))
        self.page.claim(start, figures[-1][1])
        return end

    def _take(self, names: list[Span], labels: list[_Label], figures: list[Span]) -> None:
        page, entry = self.page, Entry()
        if names:
            start, end = page.trimmed(names[0][0], names[-1][1])
            page.put(entry, "name", page.words(start, end), start, end)
        for corner in self.corner if len(labels) == len(self.labels) else ():
            entry.put("heading", None, "", page.span(*corner.span))
        for (label, field), figure in zip(labels, figures, strict=True):
            value = page.words(*figure)
            spans = [page.span(*part) for part in (label, figure) if part[0] < part[1]]
            entry.put(field or "", value, f"{page.words(*label)} {value}" if value else "", *spans)
        start, end = (names or figures)[0][0], figures[-1][1]
        page.found(Find(start, end, "row" if names else "figures", entry, self.heading))
