"""The name in the text above a character's figures."""

import re
from typing import NamedTuple

from rules.core.importing.drafts import Span
from rules.core.importing.labels import key
from rules.core.importing.layouts.cells import headings
from rules.core.importing.page import CLAIMED, Page

_SECTION_NUMBER = re.compile(r"\d+(?:\.\d+)+\.? ")
_TOLD = re.compile(
    r'title: "?([^"\n]{1,80})|((?!The |Le |La |Les )[A-ZÀ-Ý][\w.]++(?: [A-ZÀ-Ý][\w-]++){1,3}) (?:is|was|est)\b'
)
"""A note's title, or the subject of a sentence, for want of a line of its own."""
_LONGEST = 80
_MOST_WORDS = 8
_MOST_OPTIONS = 3
_SMALL_WORD = 3


class Name(NamedTuple):
    line: int
    """Where its line starts."""
    span: Span
    is_apart: bool
    """It is a title, or follows a blank line."""
    others: list[Span]
    """What could be the name as well."""
    may_be_prose: bool


class _Candidate(NamedTuple):
    """The greatest is the likeliest."""

    is_short: bool
    is_title: bool
    opens: bool
    touches: bool
    in_capitals: bool
    line: int
    span: Span
    is_apart: bool


def find_name(page: Page, start: int, end: int) -> Name | None:
    """`start` is the end of the last figure before, and `end` the start of the first one after."""
    *lines, lead = _lines(page, start, end)
    lines = lines[1:] if start else lines
    blanks = [first for first, last in lines if not re.search(r"\w", page.text[first:last])]
    candidates: list[_Candidate] = []
    after_blank, in_paragraph = not start, False
    for first, last in lines:
        if not re.search(r"\w", page.text[first:last]):
            after_blank, in_paragraph = True, False
            continue
        if span := _name_in(page, first, last):
            words, title = page.words(*span), page.is_title(first)
            touches = not blanks or first > blanks[-1]
            rank = not _is_wordy(words), title, title or not in_paragraph, touches, words.isupper()
            # Within a paragraph the first comes before its subtitles.
            candidates.append(_Candidate(*rank, first if rank[2] else -first, span, after_blank or title))
            in_paragraph = in_paragraph or rank[0]
        elif told := _TOLD.match(page.text, first, last):
            candidates.append(
                _Candidate(False, False, False, False, False, first, told.span(told.lastindex or 0), False)
            )
        if page.text[first:last].rstrip().endswith("."):
            in_paragraph = in_paragraph and bool(span)
        after_blank = False
    if (lines or not start or "\n" in page.text[start:end]) and (span := _name_in(page, *page.trimmed(*lead))):
        set_off = bool(re.search(r"[:(\[–—-] *$", page.text[slice(*lead)]))
        if not _is_wordy(page.words(*span)) and (set_off or not candidates):
            candidates.append(_Candidate(True, False, True, True, True, lead[0], span, after_blank or set_off))
    if not candidates:
        return None
    best = max(candidates)
    rivals = [one for one in candidates if one.is_short and one.opens and one is not best]
    is_sure = (best.is_title or best.touches) and all(one.span < best.span for one in rivals)
    others = [] if is_sure and (start or best.is_title or not rivals) else [one.span for one in rivals]
    may_be_prose = not (best.is_short or best.is_title) and len(page.words(*best.span).split()) > _SMALL_WORD
    return Name(abs(best.line), best.span, best.is_apart, others[-_MOST_OPTIONS:], may_be_prose)


def _lines(page: Page, start: int, end: int) -> list[Span]:
    ends = [found.start() for found in re.compile("\n").finditer(page.text, start, end)]
    return list(zip([start, *(at + 1 for at in ends)], [*ends, end], strict=True))


def _name_in(page: Page, start: int, end: int) -> Span | None:
    """Without what follows it, as in "ODO PRALL, age 58". Not a sentence, a heading or a row of a table."""
    start, _ = page.trimmed(start, end)
    start = numbered.end() if (numbered := _SECTION_NUMBER.match(page.text, start, end)) else start
    line = page.text[start:end].strip()
    if CLAIMED in page.plain[start:end] or "|" in line.rstrip("| ") or not re.search(r"[^\W\d]", line):
        return None
    head, *rest = re.split(r", (?=.*[\d,])| ?[(\[](?=.*\d|.{25})| [–—-] (?=.*\d|.{25})|\t", line[: 3 * _LONGEST])
    if (comma := head.find(", ")) > 0 and (head[:comma].isupper() or _is_wordy(head)):
        head = head[:comma]
    is_sentence = line.endswith((".", "!", "?", "…")) and len(line.split()) > _SMALL_WORD and not head.istitle()
    if (is_sentence and not head.isupper()) or len(head) > _LONGEST or len(head.split()) > _MOST_WORDS:
        return None
    if re.search(r"%|: ?\S|\dd\d|^[\"“«(]", head.lower()) and not (
        page.is_title(start) or head.istitle() > (":" in head)
    ):
        return None
    if (rest or " " in head) and _is_headings(page, (start, end)):
        return None
    return page.trimmed(start, start + len(head))


def _is_headings(page: Page, line: Span) -> bool:
    labels = page.lexicon.figures.keys() | page.lexicon.attack_figures.keys()
    known = [key(page.plain[slice(*cell)]) in labels for cell in headings(page, line, labels)]
    return sum(known) > 1 and 2 * sum(known) > len(known)


def _is_wordy(words: str) -> bool:
    return (
        words[:1].islower()
        or words[:1].isdigit()
        or sum(word.islower() and len(word) > _SMALL_WORD for word in words.split()) > 2
    )
