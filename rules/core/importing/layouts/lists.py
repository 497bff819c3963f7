"""Names with one figure each: skills, powers and, in some games, weapons.

Skills: Track 70%, Language (Latin) 55%
Powers: Flight 4, rank 6 Blast (penetrating)
Weapons: Sword 3, Bow (2)
"""

import re
from collections.abc import Iterator
from functools import cache

from rules.core.importing.drafts import Span
from rules.core.importing.labels import key
from rules.core.importing.layouts.phrases import Brackets, last_phrase
from rules.core.importing.marks import FURTHER_COLUMNS, find_marks
from rules.core.importing.page import CLAIMED, Find, Page, Stretch
from rules.core.inputs.fields import Flag

_RANK = r"(?:rank|rang|level|niveau) ?"
_RANK_FIRST = re.compile(rf"(?<!\w){_RANK}(\d{{1,2}}) ([^\W\d][^,;:()\[\]\d{CLAIMED}]{{0,40}}+)(?!\d)")
_AFTERWARDS = re.compile(r" ?[(\[][^()\[\]]{0,80}+[)\]]")
_NO_NAME = re.compile(r"\b(?:pp?|pages?|table|tableau|chapter|chapitre|age)$|^(?:hard|extreme|majeure?)$|\dd\d")
_MOST_WORDS = 6


def lists(page: Page) -> None:
    for place, stretch in enumerate(page.stretches):
        if stretch.under == "prose":
            continue
        items = list(_items(page, stretch))
        if len(items) == 1 and _is_the_next_name(page, items[0][0], page.stretches[place : place + 2]):
            continue
        known = [key(page.plain[slice(*name)]) in page.lexicon.skills for name, _, _ in items]
        # Beside another skill, "Dodge 2" is one too.
        among_skills = stretch._replace(under="skills") if not stretch.under and sum(known) > 1 else stretch
        for item, is_known in zip(items, known, strict=True):
            _take(page, among_skills if is_known else stretch, *item)


@cache
def _score(pattern: str) -> re.Pattern[str]:
    plain = rf"\d{{1,3}}(?: ?%)?+(?: ?/ ?\d{{1,3}}(?: ?%)?+){{0,3}}+{FURTHER_COLUMNS}"
    return re.compile(
        rf"(?<![\w.+/-])(?:{_RANK})?(?P<score>{pattern or plain})(?![\w/+-]|[.,]\d)"
        rf"|[(\[](?:{_RANK})?(?P<within>\d{{1,3}}(?: ?%)?)(?:[,;] [^\d()\[\]]{{1,80}}+)?[)\]]"
    )


def _items(page: Page, stretch: Stretch) -> Iterator[tuple[Span, str, Span]]:
    """Each name, its figure, and the text of both."""
    brackets, free = Brackets(page, stretch), stretch.start
    for found in _score(page.lexicon.vocabulary.score).finditer(page.plain, stretch.start, stretch.end):
        if found.start() < free or brackets.around(found.start()):
            continue
        name = last_phrase(page, free, found.start())
        between = page.plain[name[1] : found.start()]
        if name[0] < name[1] and not re.search(rf"[,;{CLAIMED}]", between):
            after = page.text[found.end() : min(stretch.end, found.end() + 6)]
            if not (re.match(r" (?!and |et )[^\W\d]", after) and after[1].islower()):
                yield name, page.words(*found.span(found.lastgroup or 0)), (name[0], found.end())
        elif first := _RANK_FIRST.match(page.plain, found.start(), stretch.end):
            name = page.trimmed(*first.span(2))
            yield name, first[1], (first.start(), name[1])
            free = name[1]
        elif free == stretch.start and not page.plain[free : found.start()].strip():
            # The figures come before their names, and would each go to the wrong one.
            return
        free = max(free, found.end())


def _is_the_next_name(page: Page, name: Span, stretches: list[Stretch]) -> bool:
    """Such as "Guard 2", alone on the line above the next character's figures."""
    this, following = stretches[0], stretches[-1]
    if this is following or (this.start and page.plain[this.start - 1] != "\n"):
        return False
    if key(page.plain[slice(*name)]) in page.lexicon.skills or "%" in page.plain[this.start : this.end]:
        return False
    marks = find_marks(page, following.start, following.end)[:1]
    return any(mark.start == following.start and mark.field in page.lexicon.vocabulary.main for mark in marks)


def _take(page: Page, stretch: Stretch, name: Span, value: str, span: Span) -> None:
    lexicon, vocabulary = page.lexicon, page.lexicon.vocabulary
    words = re.sub(r"(?<=\w-) ", "", page.words(*name))
    label, field = key(words), lexicon.field_of(words)
    if len(label.split()) > _MOST_WORDS or not re.search(r"[^\W\d]", label) or _NO_NAME.search(label):
        return
    field = None if isinstance(lexicon.fields.get(field or ""), Flag) else field
    is_percentage = lexicon.sheet.score and lexicon.sheet.score.percent and value.endswith("%")
    is_known = label in lexicon.skills and field is None
    is_weapon = stretch.under == "attacks" or (stretch.under == "gear" and lexicon.clues.in_name(words))
    more = _AFTERWARDS.match(page.plain, span[1], stretch.end)
    entry = page.entry(span[0], more.end() if more else span[1])
    if field and field in vocabulary.listed:
        if stretch.under not in ("skills", "gear") and "(" not in words:
            return
        page.put(entry, field, value, *span)
        page.found(Find(*span, "figures", entry))
    elif field is not None and not (stretch.under == "skills" and (label in lexicon.skills or not field)):
        return
    elif is_weapon and vocabulary.bare == lexicon.damage and not is_known:
        page.put(entry, "name", words, *span)
        entry.cells[lexicon.damage] = value
        page.found(Find(*span, "attack", entry))
    elif stretch.under == "skills" or is_known or (is_percentage and stretch.under != "gear" and _is_a_name(words)):
        page.put(entry, "name", words, *span)
        entry.quotes[0].is_kept = bool(re.search(r"[,;] [^)\]]+[)\]]$", page.plain[name[1] : span[1]]))
        entry.cells |= {"score": value, "heading": stretch.heading}
        page.found(Find(*span, "skill", entry))


def _is_a_name(words: str) -> bool:
    return not words[0].islower() and sum(word.islower() and len(word) > 3 for word in words.split()) < 2
