"""A line's phrases and brackets."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from rules.core.importing.drafts import Span
from rules.core.importing.page import CLAIMED, Page, Stretch

_STOP = rf"(?! [-/] |(?<=[\w%)\]]{{3}})\. )[^,;:|·•()\[\]{CLAIMED}]"
_BRACKETS = r"\([^()]{0,200}+\)|\[[^\[\]]{0,200}+\]"
_PHRASE = re.compile(rf"(?:{_STOP})++")
_WITH_BRACKETS = re.compile(rf"(?:{_STOP}|{_BRACKETS})++")
_OR_BRACKETS = re.compile(rf"{_BRACKETS}|((?:{_STOP})++)")
_LONGEST_NAME = 200


def phrases(page: Page, start: int, end: int, skip_brackets: bool = False) -> Iterator[Span]:
    for found in (_OR_BRACKETS if skip_brackets else _PHRASE).finditer(page.plain, start, end):
        if (not skip_brackets or found[1]) and re.search(r"\w", found[0]):
            yield page.trimmed(*found.span())


def last_phrase(page: Page, start: int, end: int) -> Span:
    """With its own brackets, as in "Fighting (Brawl)". Empty if there is none."""
    found = _WITH_BRACKETS.finditer(page.plain, max(start, end - _LONGEST_NAME), end)
    last = [one.span() for one in found if re.search(r"\w", re.sub(_BRACKETS, "", one[0]))][-1:]
    if not last:
        return end, end
    leading = re.compile(rf"[ .]*+(?:{_BRACKETS})").match(page.plain, *last[0])
    return page.trimmed(leading.end() if leading else last[0][0], last[0][1])


class Brackets:
    """Those that hold two of `ignoring` or more are a whole character's, and do not count."""

    def __init__(self, page: Page, stretch: Stretch, ignoring: Sequence[int] = ()) -> None:
        self._places: list[int] = []
        self._innermost: list[list[int] | None] = []
        opened: list[list[int]] = []
        for found in re.compile(r"[()\[\]]").finditer(page.plain, stretch.start, stretch.end):
            if found[0] in "([":
                opened.append([found.start()])
            elif opened:
                pair = opened.pop()
                if bisect_left(ignoring, found.end()) - bisect_left(ignoring, pair[0]) < 2:
                    pair.append(found.end())
            self._places.append(found.start())
            self._innermost.append(opened[-1] if opened else None)

    def around(self, at: int) -> Span | None:
        place = bisect_left(self._places, at)
        pair = self._innermost[place - 1] if place else None
        return (pair[0], pair[1]) if pair and len(pair) == 2 else None
