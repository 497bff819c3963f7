"""What became of each word of a draft's text: it gave a figure, it awaits an answer, or it goes to the notes."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from rules.core.importing.drafts import Draft, Entry, Quote
from rules.core.importing.page import EDGES, undecorated
from rules.core.wording.text import Json

_WORD = re.compile(r"[^\W_]")


class _Piece(NamedTuple):
    start: int
    end: int
    quote: Quote | None = None
    attack: Entry | None = None
    """The one whose text it is in."""


def marked_source(draft: Draft) -> list[Json]:
    """Its text in pieces, with the `fate` of those that were used or asked about.

    A table's row, or a save, has no text to show, so each of its figures takes a line.
    """
    if not draft.extents:
        quotes = [quote for entry in draft.entries() for quote in entry.quotes if quote.words]
        return [piece for quote in quotes for piece in (_marked(quote.words, quote), {"text": "\n"})][:-1]
    marked: list[Json] = []
    last = draft.extents[0][0]
    for start, end, quote, _ in _pieces(draft):
        marked += [{"text": "\n"}] * (start > last) + [_marked(draft.source[start:end], quote)]
        last = end
    return marked


def _marked(text: str, quote: Quote | None) -> Json:
    return {"text": text} | ({"fate": quote.fate} if quote and quote.fate != "left" else {})


def unused_lines(draft: Draft) -> list[str]:
    """What is left of an attack's text follows its name, on a line of its own."""
    lines: list[list[str]] = [[]]
    told: set[Quote] = set()
    previous, owner = _Piece(0, 0), None
    for piece in _pieces(draft):
        if quote := piece.quote:
            parts = [quote.words] * ((quote.fate != "used" or quote.is_kept) and quote not in told)
            told.add(quote)
        else:
            parts = _leftovers(draft, piece, previous)
        for number, part in enumerate(parts):
            if (number and not piece.attack) or (part and piece.attack is not owner):
                lines.append([])
            if part:
                owner = piece.attack
                lines[-1].append(f"{owner.name}: {part}" if owner and not lines[-1] else part)
        previous = piece
    for entry in draft.entries():
        lost = [quote.words for quote in entry.quotes if quote.fate != "used" and quote.words and not quote.spans]
        is_attack = entry.cells and entry is not draft
        lines += [[f"{entry.name}: {', '.join(lost)}"]] if lost and is_attack else [[words] for words in lost]
    return [", ".join(line).replace(":, ", ": ") for line in lines if line]


def _leftovers(draft: Draft, piece: _Piece, previous: _Piece) -> list[str]:
    """One for each line. A whole line stays as it was, and a figure's own aside keeps that figure with it."""
    source, start, parts = draft.source, piece.start, list[str]()
    is_aside = previous.quote and previous.quote.fate == "used" and not previous.attack and not piece.attack
    for line in source[start : piece.end].split("\n"):
        end = start + len(line)
        is_whole = source[start - 1 : start] in ("", "\n") and source[end : end + 1] in ("", "\n")
        words = undecorated(line) if is_whole else _bare(undecorated(line))
        if is_aside and previous.quote and not parts and re.match(r"[ *_]*(?:[(\[]|[a-zà-ÿ])", line):
            is_name = previous.quote.field == "heading" or previous.quote.words == draft.cells.get("name")
            words = words if is_name or not words else f"{previous.quote.words} {undecorated(line).rstrip(EDGES)}"
        parts.append(words if _WORD.search(words) else "")
        start = end + 1
    return parts


def _bare(words: str) -> str:
    """Without the punctuation that set it apart, but with its own brackets.

    >>> _bare("], Sword (long) ["), _bare("(17/7),")
    ('Sword (long)', '17/7')
    """
    words = words.lstrip(EDGES + ")]").rstrip(EDGES.replace(":", "") + "([")
    if words.startswith(("(", "[")) and not re.search(r"[)\]].", words):
        words = words[1:]
    return words if re.search(r"[(\[]", words) else words.rstrip(")]")


def _pieces(draft: Draft) -> list[_Piece]:
    """All of its text, in order. A heading is used if all that it heads is."""
    quoted = [
        _Piece(*span, quote, entry if entry.cells and entry in draft.attacks else None)
        for entry in draft.entries()
        for quote in entry.quotes
        for span in quote.spans
        # What was left, and reads well as it is, stays with the words around it.
        if quote.fate != "left" or quote.words != undecorated(draft.source[slice(*span)])
    ]
    headings = [(_Piece(*span, Quote("heading", None, "")), headed) for span, headed in draft.headings]
    pieces = _filled(draft, [*quoted, *(heading for heading, _ in headings)])
    unused = [piece.start for piece in pieces if not piece.attack and _is_unused(draft, piece)]
    for heading, headed in headings:
        is_notes = re.match(r"(?i)\W*notes?\b", draft.source[heading.start : heading.end])
        if is_notes or bisect_left(unused, headed) <= bisect_left(unused, heading.end):
            quoted.append(heading)
    return list(_filled(draft, quoted))


def _is_unused(draft: Draft, piece: _Piece) -> bool:
    return piece.quote.fate != "used" if piece.quote else bool(_WORD.search(draft.source, piece.start, piece.end))


def _filled(draft: Draft, quoted: list[_Piece]) -> Iterator[_Piece]:
    """In order, with the text between them."""
    quoted = sorted(quoted, key=lambda piece: (piece.start, -piece.end))
    for at, last in draft.extents:
        attack = None
        for piece in [*(one for one in quoted if at <= one.start < last), _Piece(last, last)]:
            if attack and attack.span and at < (end := min(attack.span[1], piece.start)):
                yield _Piece(at, end, None, attack)
                at = end
            if piece.start > at:
                yield _Piece(at, piece.start)
            if piece.end > max(at, piece.start):
                yield piece._replace(start=max(at, piece.start))
            at, attack = max(at, piece.end), piece.attack
