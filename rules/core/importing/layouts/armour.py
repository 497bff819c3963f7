"""Armour that is told in words, which may hold several figures or none.

Armor: 7-point chain + 2-point helm        Armour: Leather (2 AP)        Armure : plates (1D8-1)
"""

import re

from rules.core.importing.drafts import Entry, quoted
from rules.core.importing.labels import any_of
from rules.core.importing.marks import find_marks
from rules.core.importing.page import CLAIMED, Find, Page
from rules.core.wording.text import t

_LONGEST = 300
_NONE = re.compile(r"[ :=|-]*+(?:$|(?:none|no|nil|aucune?|neant|sans)\b)")


def armour(page: Page) -> None:
    field = page.lexicon.vocabulary.armour
    labels = any_of(label for label, name in page.lexicon.figures.items() if name == field != "")
    opening = re.compile(
        rf"(?:^|(?<=[.;\d] ))(?:typical )?{labels}(?: ?:|(?= \d++ \(| [a-z ]{{1,30}}\(\d{{1,2}} ?{labels}\)))",
        re.MULTILINE,
    )
    unit = rf"[ -]?(?:points?|pts?|{labels})\b"
    figure = re.compile(
        rf"(?<![\w/.-])(?:(?<=[(+] )|(?<=[(+])|(?=\d++(?:{unit}| ?(?:[,;.+()]|$))))(\d{{1,2}})(?![\dd%/]|[.,-]\d| %)"
    )
    for stretch in page.stretches:
        if not (label := opening.search(page.plain, stretch.start, stretch.end)) or stretch.under == "prose":
            continue
        marks = [mark for mark in find_marks(page, stretch.start, stretch.end) if mark.start >= label.start()]
        others = (mark.start for mark in marks if mark.field != field and not mark.of_attack)
        told = page.plain[label.end() : next(others, stretch.end)][:_LONGEST]
        told = re.split(rf"\. (?!\d)|{CLAIMED}|[^,;+]*:|(?<=^ \d)[,;] (?=\D)", told)[0]
        figures = [int(found[1]) for found in figure.finditer(told)]
        start, end = label.start(), label.end() + len(told.rstrip(" ,;."))
        is_pair = bool(marks) and marks[0].start == start
        is_plain = re.search(rf"\((?:\d+{unit}|{labels} ?:? ?\d+)\)", told)
        if len(figures) > 1 or (figures and is_plain and not is_pair):
            readings = dict.fromkeys([*figures, sum(figures)])
            page.put(entry := Entry(), field, "/".join(map(str, readings)), start, end)
            entry.quotes[0].is_kept = True
            page.found(Find(start, end, "figures", entry))
        elif not is_pair and not _NONE.match(told):
            remark = t("No figure was taken from {words}.", words=quoted(page.words(start, end)))
            page.finds.append(Find(start, start, "figures", Entry(), remark=remark))
