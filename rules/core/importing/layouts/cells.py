"""The cells of one line of a table, whether it has delimiters or only spaces."""

import re
from collections.abc import Container

from rules.core.importing.drafts import Span
from rules.core.importing.labels import key
from rules.core.importing.page import Page

_LONGEST_LABEL = 4
_WORD = re.compile(r"[^\s|]++(?: ?%| \+ [^\s|]++| ?[(\[][^()\[\]]{0,20}+[)\]])*+")


def delimited(page: Page, line: Span) -> list[Span] | None:
    start, end = line
    text = page.text[start:end]
    delimiter = next((mark for mark in "|\t;," if mark in text), None)
    if delimiter is None:
        return None
    cells = []
    for part in text.split(delimiter):
        first = start + len(part) - len(part.lstrip(' \t"'))
        cells.append((first, first + len(part.strip(' \t"'))))
        start += len(part) + 1
    return cells[text.startswith("|") : len(cells) - text.endswith("|")]


def spaced(page: Page, line: Span) -> list[Span]:
    """A figure keeps its brackets and its sum: "4 (6)", "8 + 1D6"."""
    return [found.span() for found in _WORD.finditer(page.plain, *line)]


def headings(page: Page, line: Span, labels: Container[str]) -> list[Span]:
    """The words of a label such as "Hit points" stay together."""
    if cells := delimited(page, line):
        if "\t" not in page.text[slice(*line)] or all(_is_one(page, cell, labels) for cell in cells):
            return cells
        return [heading for cell in cells for heading in _grouped(page, cell, labels)]
    return _grouped(page, line, labels)


def _is_one(page: Page, cell: Span, labels: Container[str]) -> bool:
    parts = _grouped(page, cell, labels)
    return len(parts) < 2 or not all(key(page.plain[slice(*part)]) in labels for part in parts)


def _grouped(page: Page, line: Span, labels: Container[str]) -> list[Span]:
    words = [found.span() for found in re.compile(r"\S++(?: \([^()]{0,20}+\))?").finditer(page.plain, *line)]
    grouped, at = [], 0
    while at < len(words):
        lasts = range(min(at + _LONGEST_LABEL, len(words)) - 1, at, -1)
        last = next((last for last in lasts if key(page.plain[words[at][0] : words[last][1]]) in labels), at)
        grouped.append((words[at][0], words[last][1]))
        at = last + 1
    return grouped
