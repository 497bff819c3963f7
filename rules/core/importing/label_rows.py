"""A row of labels over rows of numbers, as rule books print attributes."""

import re
from typing import NamedTuple

from rules.core.importing.drafts import quoted
from rules.core.importing.folding import key
from rules.core.importing.lines import Line
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.text import t

_LONGEST_LABEL = 4
_CELL = re.compile(r"[^\s(\[]++(?:\s?[(\[][^()\[\]]{0,12}[)\]])?")
_FIGURE = re.compile(r"[+−–-]?\d.*|[−–—?-]")


class LabelRow(NamedTuple):
    labels: list[str]
    fields: list[str]
    """Empty for a column that the sheet has no place for."""
    delimiter: str | None

    def read(self, text: str) -> Line | None:
        """None if this is not one of its rows."""
        named = self.fields[0] == "name"
        labels, fields = self.labels[named:], self.fields[named:]
        cells = _split(text, self.delimiter)
        first = next((at for at, cell in enumerate(cells) if _FIGURE.fullmatch(cell)), len(cells))
        if self.delimiter and self.delimiter in text:
            first = int(named or (first > 0 and len(cells) > len(fields)))
            cells += [""] * (first + len(fields) - len(cells))
        elif named:
            first = max(first, len(cells) - len(fields))
        figures = cells[first:]
        if sum(bool(_FIGURE.fullmatch(cell)) for cell in figures) < max(
            1 + (not named), sum(map(bool, figures)) * 2 // 3
        ):
            return None
        if first and not named and len(figures) != len(fields):
            return None
        line = Line(lead=" ".join(cells[:first]) + ":" * bool(first))
        if len(figures) != len(fields):
            remark = t(
                "{row} was left out: it has {n:figure|figures} for {labels:label|labels}.",
                row=quoted(text),
                n=len(figures),
                labels=len(fields),
            )
            return Line(remarks=[remark])
        for label, field, figure in zip(labels, fields, figures, strict=True):
            if field and figure:
                line.figures.append((field, figure))
            elif figure:
                line.leave(f"{label} {figure}")
        return line


def find_labels(text: str, lexicon: Lexicon) -> LabelRow | None:
    if re.search(r"\d", text):
        return None
    delimiter = next((mark for mark in "|\t;," if mark in text.strip()), None)
    labels = _split(text, delimiter) if delimiter else _grouped(_split(text, None), lexicon)
    if len(labels) < 2:
        return None
    labels = labels[1:] if not labels[0] else labels
    fields = [lexicon.figures.get(key(label), "") for label in labels]
    unknown = sum(not field and key(label) not in lexicon.unused for label, field in zip(labels, fields, strict=True))
    if sum(map(bool, fields)) < max(2, 2 * unknown):
        return None
    # French gives Constitution and Charisme the same initial. Such a row follows the sheet's order.
    order = [field.name for field in lexicon.sheet.fields]
    if len(labels[0]) == 1 and fields.count(fields[0]) == 2 and order[0] not in fields and fields[1] == order[1]:
        fields[0] = order[0]
    return LabelRow(labels, fields, delimiter)


def _split(text: str, delimiter: str | None) -> list[str]:
    if not delimiter or delimiter not in text:
        return _CELL.findall(re.sub(r"\s(?=%)", "", text))
    inside = text.strip().removeprefix("|") if delimiter == "|" else text
    return [cell.strip().strip('"') for cell in inside.rstrip(delimiter + " ").split(delimiter)]


def _grouped(words: list[str], lexicon: Lexicon) -> list[str]:
    """The words of a label such as "Hit points" stay together."""
    labels, keys, start = [], [key(word) for word in words], 0
    while start < len(words):
        sizes = range(min(_LONGEST_LABEL, len(words) - start), 1, -1)
        runs = ((size, " ".join(keys[start : start + size])) for size in sizes)
        size = next((size for size, run in runs if run in lexicon.figures or run in lexicon.unused), 1)
        labels.append(" ".join(words[start : start + size]))
        start += size
    return labels
