"""A text of stat blocks while it is being read. Each layout claims what it reads, and the next ones do not see it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from rules.core.importing.drafts import Entry, Span
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.folding import folded
from rules.core.wording.text import Text

CLAIMED = "\0"
LONGEST_LINE = 5_000
EDGES = " \t\n,;:|·•/=.-–—*"

_DECORATION = re.compile(
    r"^(?=[^\n]*\|)(?=[^\n]*-)[ |:+-]++$\n?|^[ =_~*#+─═—–-]{3,}+$"
    r"|^[^\S\n]*+(?:>++|#++(?!\d)|[•·▪◦●■]|[-*–—] |\d{1,2}[.)] (?=\D)|==++)[^\S\n]*+"
    r"|\*\*++|(?<!\d)\*|\*(?!\d)|(?<![^\W_])_++|_++(?![^\W_])|==++|\[\[|\]\]|[`\u200b\u200e\u200f\u2060\ufeff\u00ad]"
    r"|\x1b\[[\d;]{0,20}m"
    r"|</?(?:[biu]|em|strong)>|\[/?(?:[biu]|code)\]|(?P<gap>[^\S\n]{2,}+|[^\S\n\t ]|<br ?/?>|&nbsp;)",
    re.MULTILINE,
)

Under = Literal["", "figures", "attacks", "skills", "gear", "prose"]
Kind = Literal["figures", "row", "attack", "skill", "name"]


class Find(NamedTuple):
    """A `row` of a table is a character of their own."""

    start: int
    end: int
    kind: Kind
    entry: Entry
    heading: Span | None = None
    remark: Text | None = None


class Mark(NamedTuple):
    """A figure within a line."""

    start: int
    end: int
    of_attack: bool
    field: str
    """Empty for a figure that the sheet has no place for."""
    value: str
    label: str
    """Its key. Empty for a figure that is known by its shape."""


class Stretch(NamedTuple):
    """A line, or the part of one, that is under one heading."""

    start: int
    end: int
    under: Under = ""
    heading: str = ""


class _Folding(dict[int, str]):
    """One character for one, so that a place in the folded text is the same place in the text."""

    def __missing__(self, code: int) -> str:
        self[code] = " " if code == ord("\t") else folded(chr(code))[:1] or "_"
        return self[code]


class Page:
    def __init__(self, source: str, lexicon: Lexicon) -> None:
        self.source, self.lexicon = source, lexicon
        self._starts, self._shifts = [0], [0]
        self.text = _DECORATION.sub(self._undecorated, source)
        """Without bullets or emphasis, and with a tab for a run of spaces."""
        self.plain = self.text.translate(_Folding())
        """What patterns see: `text` folded, with `CLAIMED` over what was read, and its wrapped lines joined."""
        self.finds: list[Find] = []
        self.stretches: list[Stretch] = []
        self.headings: list[tuple[int, int, int]] = []
        """Where each starts and ends, and where what it heads ends."""
        self.marks: dict[tuple[int, str], list[Mark]] = {}
        """Those of each line as it stood, since several layouts ask for them."""
        self._changes: list[tuple[int, int, str]] = []

    def _undecorated(self, found: re.Match[str]) -> str:
        kept = found["gap"] and ("\t" * found[0].count("\t") or ("\t" if len(found[0]) > 1 else " "))
        if shift := len(found[0]) - len(kept or ""):
            self._shifts.append(self._shifts[-1] + shift)
            self._starts.append(found.end() - self._shifts[-1])
        return kept or ""

    def read(self, *layouts: Callable[["Page"], None]) -> None:
        for layout in layouts:
            layout(self)
            parts, at = [], 0
            for start, end, sign in sorted(self._changes):
                parts += [self.plain[at:start], sign * (end - max(at, start))]
                at = max(at, end)
            self.plain, self._changes = "".join([*parts, self.plain[at:]]), []

    def claim(self, start: int, end: int) -> None:
        """Line by line, so that lines stay lines."""
        for part in re.finditer("[^\n]+", self.plain[start:end]):
            self._changes.append((start + part.start(), start + part.end(), CLAIMED))

    def join(self, start: int, end: int) -> None:
        """Makes one line of two, across the line breaks between these places."""
        self._changes += [(at, at + 1, " ") for at in range(start, end) if self.plain[at] == "\n"]

    def found(self, find: Find) -> None:
        self.finds.append(find)
        self.claim(find.start, find.end)

    def lines(self) -> Iterator[Span]:
        """Without the spaces around them. A blank one is empty."""
        start = 0
        for line in self.plain.split("\n"):
            first = start + len(line) - len(line.lstrip(" "))
            yield first, first + len(line.strip(" "))
            start += len(line) + 1

    def words(self, start: int, end: int) -> str:
        return " ".join(self.text[start:end].split())

    def span(self, start: int, end: int) -> Span:
        """The same place in the source."""
        return self._origin(start), self._origin(end - 1) + 1

    def put(self, entry: Entry, field: str, value: object, start: int, end: int) -> None:
        entry.put(field, value, self.words(start, end), self.span(start, end))

    def entry(self, start: int, end: int) -> Entry:
        return Entry(self.words(start, end), self.span(start, end))

    def trimmed(self, start: int, end: int) -> Span:
        """Without the punctuation around it. The point of ".32" stays."""
        part = self.text[start:end]
        first = start + len(part) - len(part.lstrip(EDGES + ")]"))
        first -= first > start and re.match(r"\.\d", self.text[first - 1 : first + 1]) is not None
        return first, max(first, start + len(part.rstrip(EDGES + "([")))

    def is_title(self, at: int) -> bool:
        """Its line was a Markdown heading, or was between equals signs."""
        origin = self._origin(at)
        before = self.source[max(0, origin - 20) : origin].rpartition("\n")[2]
        return before.lstrip(" >").startswith(("#", "=="))

    def _origin(self, at: int) -> int:
        return at + self._shifts[bisect_right(self._starts, at) - 1]


def undecorated(words: str) -> str:
    return " ".join(_DECORATION.sub(lambda found: " " * bool(found["gap"]), words).split())
