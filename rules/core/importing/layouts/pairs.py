"""A label and its figure, anywhere in a line.

STR 14, CON: 12    | STR | 2D6+12 | 19 |    Hit Points (13)    Armour: leather, 2 points    Name: Orc
"""

import re
from functools import cache

from rules.core.importing.drafts import Entry
from rules.core.importing.labels import any_of, key
from rules.core.importing.layouts.phrases import Brackets, phrases
from rules.core.importing.marks import find_marks, runs
from rules.core.importing.page import CLAIMED, Find, Mark, Page, Stretch
from rules.core.importing.vocabulary import Lexicon
from rules.core.inputs.fields import Flag

_LONGEST_NAME = 200


def pairs(page: Page) -> None:
    for stretch in page.stretches:
        marks = [mark for mark in find_marks(page, stretch.start, stretch.end) if not mark.of_attack]
        brackets = Brackets(page, stretch)
        for run in runs(page, marks):
            for mark in run if _is_the_characters(page, stretch, run, brackets) else ():
                entry = Entry()
                page.put(entry, mark.field, mark.value, mark.start, mark.end)
                page.found(Find(mark.start, mark.end, "figures", entry))
        _read_name(page, stretch, marks)
        if marks or stretch.under in ("skills", "gear"):
            _read_ticks(page, stretch)


def _is_the_characters(page: Page, stretch: Stretch, run: list[Mark], brackets: Brackets) -> bool:
    """Not their horse's in brackets, their shield's after its damage, or a bonus from their gear."""
    before = page.plain[stretch.start : run[0].start]
    if stretch.under in ("gear", "prose"):
        return stretch.under == "gear" and not before and run[0].field == page.lexicon.vocabulary.armour
    if stretch.under == "skills" and len(run) < 3 and run[0].field in page.lexicon.vocabulary.main:
        return False
    # A sum, as in "Soak: Body 3 + Armor 8", only quotes them.
    is_added_to = re.match(r" \+ [a-z ]{2,20} \d", page.plain[run[0].end : run[0].end + 30])
    if (is_added_to and run[0].field in page.lexicon.vocabulary.main) or re.search(r"\d \+ $", before[-4:]):
        return False
    if brackets.around(run[0].start):
        return len(run) > 1 and not re.search(rf"[\d:{CLAIMED}]", before[:-1].rstrip(" 0123456789"))
    after_attack = re.search(rf"{CLAIMED}[^;.|{CLAIMED}]*$", before[-_LONGEST_NAME:]) and stretch.under != "skills"
    return len(run) > 1 or not after_attack or run[0].field in page.lexicon.vocabulary.listed


def _read_name(page: Page, stretch: Stretch, marks: list[Mark]) -> None:
    found = re.compile(r"\|? ?([^\W\d][\w ']{1,20}?) ?[:=|;,] ?").match(page.plain, stretch.start, stretch.end)
    if found and page.lexicon.field_of(found[1]) == "name":
        limit = marks[0].start if marks else stretch.end
        # Another label may follow, as in "Name: Ada  Race: Human".
        other = re.compile(r"(?<=\w)(?:[\t|][^:\t|]{1,20}+|[ ,;]++\w++ ?):").search(page.text, found.end(), limit)
        start, end = page.trimmed(found.end(), other.start() if other else limit)
        if 0 < end - start <= _LONGEST_NAME and CLAIMED not in page.plain[start:end]:
            entry = Entry()
            page.put(entry, "name", page.words(start, end), found.start(1), end)
            page.found(Find(found.start(1), end, "name", entry))


def _read_ticks(page: Page, stretch: Stretch) -> None:
    """The bare label of a box, such as "minion"."""
    for start, end in phrases(page, stretch.start, stretch.end):
        field = page.lexicon.figures.get(key(page.plain[start:end]), "")
        if isinstance(page.lexicon.fields.get(field), Flag) and not page.plain[end : end + 2].strip().startswith(":"):
            entry = Entry()
            page.put(entry, field, True, start, end)
            page.found(Find(start, end, "figures", entry))


def figures_first(page: Page) -> None:
    """ "14 STR 12 CON", on one line or several. Read the usual way, each figure would go to the label before it."""
    run, pair = _reversed(page.lexicon)
    for found in run.finditer(page.plain):
        for one in pair.finditer(page.plain, *found.span()):
            entry = Entry()
            page.put(entry, page.lexicon.figures.get(key(one[2]), ""), one[1], *one.span())
            page.found(Find(*one.span(), "figures", entry))


@cache
def _reversed(lexicon: Lexicon) -> tuple[re.Pattern[str], re.Pattern[str]]:
    labels = any_of(label for label, field in lexicon.figures.items() if field not in ("name", "notes"))
    pair = rf"(\d{{1,3}})\s({labels})\b"
    run = rf"^{pair}(?:[,;]?\s++{pair}){{1,30}}+(?![\s:=]*+[(+-]?\d)"
    return re.compile(run, re.MULTILINE), re.compile(pair)
