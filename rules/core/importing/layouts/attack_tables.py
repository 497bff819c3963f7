"""A table of attacks under its own headings.

Weapon | % | Damage | SR | HP
Mace | 55 | 1D6+2 | 7 | 20
"""

import re

from rules.core.importing.drafts import Span
from rules.core.importing.labels import key, keys
from rules.core.importing.layouts.cells import delimited, headings, spaced
from rules.core.importing.marks import DICE, find_marks
from rules.core.importing.page import CLAIMED, Find, Page
from rules.core.importing.vocabulary import ATTACK_LABELS

_ATTACKS = keys(ATTACK_LABELS)
_LONGEST_NAME = 3


def attack_tables(page: Page) -> None:
    columns: list[tuple[Span, str]] = []
    rows = 0
    for line in page.lines():
        if columns and line[0] == line[1] and not rows:
            continue
        if columns and _read_row(page, line, columns):
            if not rows:
                heading = columns[0][0][0], columns[-1][0][1]
                page.headings.append((*heading, heading[1]))
                page.claim(*heading)
            rows += 1
        else:
            columns, rows = _columns(page, line), 0


def _columns(page: Page, line: Span) -> list[tuple[Span, str]]:
    """The first holds the names, whatever it is called."""
    lexicon = page.lexicon
    if re.search(rf"[\d{CLAIMED}]", page.plain[slice(*line)]):
        return []
    cells = headings(page, line, lexicon.attack_figures)
    labels = [key(page.plain[slice(*cell)]) for cell in cells]
    fields = ["name", *(lexicon.attack_figures.get(label, "") for label in labels[1:])]
    if lexicon.damage not in fields or any(lexicon.figures.get(label) in lexicon.vocabulary.main for label in labels):
        return []
    for place, label in enumerate(labels[1:], 1):
        if label in _ATTACKS and lexicon.vocabulary.bare not in fields:
            fields[place] = lexicon.vocabulary.bare
    return list(zip(cells, fields, strict=True))


def _read_row(page: Page, line: Span, columns: list[tuple[Span, str]]) -> bool:
    """A row that does not fit its columns is left to the other layouts."""
    cells = [] if CLAIMED in page.plain[slice(*line)] else _cells(page, line, columns)
    if not cells or not re.search(r"[^\W\d]", page.plain[slice(*cells[0])]):
        return False
    is_an_attribute = page.lexicon.field_of(page.plain[slice(*cells[0])]) in page.lexicon.vocabulary.main
    if is_an_attribute or not re.search(r"\d", page.plain[cells[0][1] : line[1]]):
        return False
    attack = page.entry(*line)
    for (heading, field), whole in zip(columns, cells, strict=True):
        cell = _without_aside(page, whole) if field == page.lexicon.damage else whole
        value = page.words(*cell)
        if re.search(r"\w", value):
            words = value if field == "name" else f"{page.words(*heading)} {value}"
            attack.put(field, value, words, page.span(*cell))
    page.found(Find(*line, "attack", attack))
    return True


def _without_aside(page: Page, cell: Span) -> Span:
    """As in "1D6 + venom"."""
    first = next((mark for mark in find_marks(page, *cell)[:1] if mark.start == cell[0]), None)
    if first and first.field == page.lexicon.damage and re.match(r"[ ,+(]+[a-z]{3}", page.plain[first.end : cell[1]]):
        return cell[0], first.end
    return cell


def _cells(page: Page, line: Span, columns: list[tuple[Span, str]]) -> list[Span]:
    """With the headings' own delimiter, or else counted from the right, since a name may have several words."""
    delimiter = page.text[columns[0][0][1] : columns[1][0][0]].strip(' "')[:1]
    cells = delimited(page, line) or []
    if delimiter and len(cells) == len(columns) and delimiter in page.text[cells[0][1] : cells[1][0]]:
        return cells
    words, count = spaced(page, line), len(columns) - 1
    text = page.text[slice(*line)]
    if len(words) <= count or delimiter not in ("", "\t") or re.search(r":|\d ?%?[,;] ", text):
        return []
    cells = [(words[0][0], words[-count - 1][1]), *words[-count:]]
    vocabulary, fields = page.lexicon.vocabulary, [field for _, field in columns]
    damage = rf"{vocabulary.notation or '(?!)'}|{DICE}" if len(vocabulary.needs) > 1 or vocabulary.notation else r"\d+$"
    for field in vocabulary.needs:
        shape = damage if field == page.lexicon.damage else r"[\d-]"
        if field in fields and not re.match(shape, page.plain[slice(*cells[fields.index(field)])]):
            return []
    # Where any number is a damage, a row must be set out as its headings are.
    return cells if damage != r"\d+$" or (delimiter in text and len(words) <= count + _LONGEST_NAME) else []
