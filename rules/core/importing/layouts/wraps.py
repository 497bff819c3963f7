"""Lines that a narrow column broke in two, which are joined again."""

import re

from rules.core.importing.drafts import Span
from rules.core.importing.labels import key
from rules.core.importing.layouts.sections import heading_at
from rules.core.importing.marks import find_marks
from rules.core.importing.page import CLAIMED, LONGEST_LINE, Page

_LINES_IN_BRACKETS = 4
_TAIL = 200
_FIGURE = re.compile(r"[(+-]?(?:\d|d\d)|%")
_BARE_FIGURE = re.compile(r"[(+-]?(?:\d|d\d)[\d d+x%/().,-]*+|%.*")
_CONTINUED = re.compile(r"[(\[:;,]|\+ ?(?:\d|½|[a-z]{2}\b)|\d{1,3}[,;]")
_UNFINISHED = re.compile(r"(?:[,+(\[/]|[^\W\d]-|\+ ?(?:½|1/2))$")


def wraps(page: Page) -> None:
    lines = [line for line in page.lines() if page.plain[slice(*line)].strip(CLAIMED)]
    start = 0
    for at in range(1, len(lines)):
        above, line = (lines[start][0], lines[at - 1][1]), lines[at]
        if line[1] - above[0] <= LONGEST_LINE and _goes_on(page, above, lines[at : at + _LINES_IN_BRACKETS]):
            page.join(above[1], line[0])
        else:
            start = at


def _goes_on(page: Page, above: Span, ahead: list[Span]) -> bool:
    line = ahead[0]
    tail, head = page.plain[max(above[0], above[1] - _TAIL) : above[1]], page.plain[slice(*line)]
    between = page.plain[above[1] : line[0]]
    if _closes_a_bracket(tail, page.plain[line[0] : min(ahead[-1][1], line[0] + 2 * _TAIL)]):
        return True
    if heading_at(page, *line):
        return False
    if CLAIMED not in between and _completes_a_pair(page, tail, head):
        return True
    opening = heading_at(page, *above) if tail.endswith(",") and between == "\n" else None
    if opening and opening.under in ("prose", "gear"):
        return True
    first = next((mark for mark in find_marks(page, *line)[:1] if mark.start <= line[0] + 1), None)
    if not re.search(r"\w", tail) or (first and not first.of_attack):
        return False
    if re.search(r"\n *\n", between):
        return tail.endswith(",") and bool(re.search(r"\d", tail))
    if first or _CONTINUED.match(head) or (tail.endswith(":") and page.text[line[0]].islower()):
        return True
    is_a_list = re.search(r"\d", tail) or heading_at(page, *above)
    return (
        CLAIMED not in between
        and bool(is_a_list)
        and (bool(_UNFINISHED.search(tail)) or _ends_in_a_name(page, above, line))
    )


def _closes_a_bracket(tail: str, following: str) -> bool:
    return any(
        tail.rfind(opening) > tail.rfind(closing) and 0 <= following.find(closing) < (following + opening).find(opening)
        for opening, closing in ("()", "[]")
    )


def _completes_a_pair(page: Page, tail: str, head: str) -> bool:
    """It gives the figure of the label above, or the rest of that label, or nothing but figures."""
    lexicon = page.lexicon
    last_words, first_words = key(re.split(r"[\d,;|]", tail)[-1][-40:]).split(), key(head[:30]).split()
    labels = [" ".join(last_words[-size:]) for size in (1, 2, 3)]
    if _FIGURE.match(head) and any(label in lexicon.figures or label in lexicon.attack_figures for label in labels):
        return True
    broken = {f"{label} {' '.join(first_words[:size])}" for label in labels for size in (1, 2)}
    if not broken.isdisjoint(lexicon.figures) and lexicon.field_of(head[:30].partition(":")[0]) is None:
        return True
    return bool(_BARE_FIGURE.fullmatch(head) and re.search(r"[^\W\d]", tail))


def _ends_in_a_name(page: Page, above: Span, line: Span) -> bool:
    """In a list, the start of the next name may be left at the end of a line."""
    start = max(above[0], above[1] - _TAIL)
    left = re.search(r"([;,:]) ?([^\W\d][^,;:.\d]{0,30}):?$", page.text[start : above[1]])
    if not left or key(left[2]) in page.lexicon.words or left[2][0].islower():
        return False
    if left[1] == ";" or page.text[line[0]].islower():
        return True
    # What follows an attack's damage and a comma describes it, unless the line lists several.
    marks = find_marks(page, start, above[1])
    describes = (
        sum(mark.field == page.lexicon.damage for mark in marks) == 1
        and "]" not in page.plain[marks[-1].end : above[1]]
    )
    return left[1] == "," and not describes and bool(re.search(r"[\d%)\]] ?,[^,]*$", page.plain[start : above[1]]))
