"""Stat blocks: what the layouts find in a text, shared out among its characters."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from copy import deepcopy
from itertools import takewhile
from typing import NamedTuple

from rules.core.importing.drafts import Draft, Quote, quoted
from rules.core.importing.layouts.armour import armour
from rules.core.importing.layouts.asides import asides
from rules.core.importing.layouts.attack_lines import attack_lines
from rules.core.importing.layouts.attack_tables import attack_tables
from rules.core.importing.layouts.label_rows import label_rows
from rules.core.importing.layouts.lists import lists
from rules.core.importing.layouts.pairs import figures_first, pairs
from rules.core.importing.layouts.sections import sections
from rules.core.importing.layouts.wraps import wraps
from rules.core.importing.limits import check_count, check_stat_blocks
from rules.core.importing.names import Name, find_name
from rules.core.importing.page import Find, Page
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.text import Json, t

_LONGEST_SHARED = 4_000
"""Characters of text that each row of a table may get a copy of."""
_FOR_ALL = re.compile(r"^\W{0,4}(?:all|each|both|they|every|tous|toutes|chacune?|chaque|ils|elles)\b", re.I | re.M)
_ANOTHER = re.compile(
    r"^(?:(?P<title>[^\n:]{1,40}\((?:as above|as \w+|comme \w+|idem)[^\n]{0,20}|(?:mount|familiar|monture|familier):?)$"
    r"|(?:as|same as|comme) \w+(?: \d+)?,? (?:but|except|mais|sauf)\b"
    r"|(?:her|his|son|sa) (?:mount|steed|familiar|monture|familier)\b)",
    re.I | re.M,
)
"""A line about somebody who has no attributes of their own. A `title` heads a paragraph."""


class _Run(NamedTuple):
    """Figures with no name between them."""

    name: Name | None
    finds: list[Find]


_Doubt = tuple[int, list[Find]]
"""Where the words that name somebody start, and the figures after them."""


def read_page(text: str, lexicon: Lexicon) -> Page:
    text = "\n".join(unicodedata.normalize("NFC", text).replace("\0", " ").splitlines())
    check_stat_blocks(text)
    page = Page(text, lexicon)
    page.read(asides, attack_tables, label_rows, figures_first, wraps, sections)
    page.read(*lexicon.vocabulary.layouts, attack_lines, armour, lists, pairs)
    page.finds.sort(key=lambda find: find.start)
    page.headings.sort()
    return page


def read_blocks(text: str, lexicon: Lexicon, answers: Mapping[str, Json]) -> list[Draft]:
    page = read_page(text, lexicon)
    blocks, doubts = _blocks(page)
    starts = [0, *(_start(page, block) for block in blocks[1:]), len(page.text)]
    drafts: list[Draft] = []
    title, rows, unshared = "", list[Draft](), 0
    for block, own_doubts, start, end in zip(blocks, doubts, starts, starts[1:], strict=False):
        first, *rest = block.finds
        rows = rows if first.kind == "row" and first.heading and first.heading[0] < start else []
        may_be_shared = bool(rows and rest)
        for_all = [] if may_be_shared or len(drafts) == unshared else _said_of_all(page, block.finds, end)
        own = [first] if may_be_shared else block.finds[: len(block.finds) - len(for_all)]
        others = list(_said_of_another(page, own, end))
        own_doubts, doubted = own_doubts + others, {find.start for _, finds in others for find in finds}
        sure = [find for find in own if find.start not in doubted]
        drafts.append(draft := _draft(page, _Run(block.name, sure), start, end))
        draft.answers = answers
        if first.kind == "row":
            rows.append(draft)
            title = page.words(*block.name.span) if block.name else title
            if draft.name.lstrip("#").isdigit():
                draft.cells["name"] = f"{title} {draft.name}".strip()
        if may_be_shared and end - start > _LONGEST_SHARED:
            _ask_whose(page, draft, rest[0].start, rest)
        elif may_be_shared:
            _share(page, rows, rest)
        elif for_all:
            _share(page, drafts[unshared:], for_all)
            unshared = len(drafts)
        for start_of_line, finds in own_doubts:
            _ask_whose(page, draft, start_of_line, finds)
    return drafts


def _said_of_all(page: Page, finds: list[Find], end: int) -> list[Find]:
    """Those from a line such as "All have spears" on."""
    line = _FOR_ALL.search(page.text, finds[0].end, end)
    if not line or end - line.start() > _LONGEST_SHARED:
        return []
    return [find for find in finds if find.start >= line.start()]


def _said_of_another(page: Page, finds: list[Find], end: int) -> Iterator[_Doubt]:
    starts, after = [find.start for find in finds], finds[0].end
    while line := _ANOTHER.search(page.text, after, end):
        after = page.text.find("\n\n" if line["title"] else "\n", line.end(), end) % (end + 1)
        if theirs := finds[bisect_left(starts, line.start()) : bisect_left(starts, after)]:
            yield line.start(), theirs


def _blocks(page: Page) -> tuple[list[_Run], list[list[_Doubt]]]:
    """Each character's finds, and those within their text that may be somebody else's."""
    blocks: list[_Run] = []
    doubts: list[list[_Doubt]] = []
    given: dict[str, object] = {}
    for run in _runs(page):
        if not blocks or _is_another(page, run, blocks[-1], given):
            check_count(len(blocks) + 1)
            blocks.append(_Run(run.name, []))
            doubts.append([])
            given = {}
        elif given.keys() & {*page.lexicon.vocabulary.main} and (doubt := _after_a_name(page, run)):
            doubts[-1].append(doubt)
            run = run._replace(finds=run.finds[len(doubt[1]) :])
        blocks[-1].finds.extend(run.finds)
        given = _figures(run) | given
    return blocks, doubts


def _after_a_name(page: Page, run: _Run) -> _Doubt | None:
    """As in "Horse: HP 22, Armor 1", below its rider's figures."""
    if not run.name or "\n" in page.text[run.name.span[1] : run.finds[0].start]:
        return None
    line_end = page.plain.find("\n", run.finds[0].start) % (len(page.plain) + 1)
    finds = list(takewhile(lambda find: find.kind == "figures" and find.start < line_end, run.finds))
    vocabulary = page.lexicon.vocabulary
    fields = _figures(_Run(None, finds)).keys() & page.lexicon.fields.keys()
    return (run.name.span[0], finds) if fields - {*vocabulary.listed} and not fields & {*vocabulary.main} else None


def _ask_whose(page: Page, draft: Draft, start: int, finds: list[Find]) -> None:
    message = t("Are the figures in {words} this character's own?", words=quoted(page.words(start, finds[-1].end)))
    answer = draft.ask(f"own {start}", message, {"yes": t("Yes"), "no": t("No")}, shared=True)
    _settle(page, draft, finds, None if answer is None else answer == "yes")


def _share(page: Page, rows: list[Draft], finds: list[Find]) -> None:
    """What follows several characters may be everybody's, or the last one's."""
    last, start = rows[-1], finds[0].start
    message = t(
        "What follows these characters starts with {words}. Whose is it?", words=quoted(page.words(start, finds[0].end))
    )
    for row in rows:
        answer = row.ask(f"below {start}", message, {"all": t("Everyone's"), "last": last.name}, shared=True)
        if row is not last and answer != "last":
            row.extents.append((page.span(page.text.rfind("\n", 0, start) + 1, start + 1)[0], last.extents[-1][1]))
            row.headings += last.headings
        _settle(page, row, finds, None if answer is None else answer == "all" or row is last)


def _settle(page: Page, draft: Draft, finds: list[Find], are_theirs: bool | None) -> None:
    """None until it is answered."""
    for find in finds:
        if are_theirs:
            give(draft, find._replace(entry=deepcopy(find.entry)))
        elif are_theirs is None and find.start < find.end:
            span = find.start, find.end
            draft.add(Quote("", None, page.words(*span), (page.span(*span),), "asked"))


def whole_draft(page: Page) -> Draft:
    """All of a page as one character's."""
    return _draft(page, _Run(None, page.finds), 0, len(page.text))


def give(draft: Draft, find: Find) -> None:
    if find.kind == "attack":
        draft.arm(find.entry)
    elif find.kind == "skill":
        draft.skills.append(find.entry)
    else:
        for quote in find.entry.quotes:
            is_second_name = quote.field == "name" and "name" in draft.cells
            quote.field, quote.fate = ("", "left") if is_second_name else (quote.field, quote.fate)
            draft.add(quote)
    draft.remarks += [find.remark] if find.remark else []


def _runs(page: Page) -> Iterator[_Run]:
    """One ends at a possible name, or where the attributes start over."""
    run, main, end = _Run(None, []), list[str](), 0
    for place, find in enumerate(page.finds):
        start = find.heading[0] if find.heading and find.heading[0] >= end else find.start
        name = find_name(page, end, start) if find.kind != "name" and (start > end or not place) else None
        fields = _main(page, page.finds[place : place + 1])
        over = bool(fields) and main[:1] == fields[:1] and _main(page, page.finds[place : place + 4])[:2] == main[:2]
        if name or over or find.kind in ("row", "name"):
            yield from [run] if run.finds else []
            run, main = _Run(name, []), []
        run.finds.append(find)
        main, end = main + fields[: 2 - len(main)], max(end, find.end)
    yield from [run] if run.finds else []


def _main(page: Page, finds: list[Find]) -> list[str]:
    main = page.lexicon.vocabulary.main
    return [field for find in finds if find.kind == "figures" for field in find.entry.cells if field in main]


def _figures(run: _Run) -> dict[str, object]:
    own = (find.entry.cells for find in reversed(run.finds) if find.kind in ("figures", "row"))
    return {field: value for cells in own for field, value in cells.items() if field not in ("name", "heading")}


def _is_another(page: Page, run: _Run, block: _Run, given: dict[str, object]) -> bool:
    """Else its words were a subheading or a note, and its figures are more of the same character's."""
    first, main = run.finds[0], set(page.lexicon.vocabulary.main)
    if first.kind in ("row", "name"):
        return first.kind == "row" or (block.finds[-1].kind != "name" and bool(given or len(block.finds) > 2))
    figures = _figures(run)
    again = figures.keys() & given.keys()
    if again & main or len(again) > 1 or (again and not given.keys() & main):
        return True
    if not (run.name and run.name.is_apart) or block.finds[0].kind == "name" == block.finds[-1].kind:
        return False
    differs = any(figures[field] != given[field] for field in again)
    is_bare = not given and block.finds[0].kind != "name"
    return differs or is_bare or (len(figures.keys() & main) > 0 < len(given.keys() & main) < 3)


def _start(page: Page, block: _Run) -> int:
    """That of its first line."""
    first = block.finds[0]
    heading = first.heading
    at = min([block.name.line, *(other[0] for other in block.name.others)]) if block.name else first.start
    at = min(at, heading[0]) if heading and not re.search(r"\w", page.text[heading[1] : first.start][:200]) else at
    before = page.text[max(0, at - 3) : at]
    return at - len(before) + len(before.rstrip("| \t"))


def _draft(page: Page, block: _Run, start: int, end: int) -> Draft:
    draft = Draft()
    for find in block.finds:
        give(draft, find)
    if block.name and "name" not in draft.cells:
        for span in (block.name.span, *block.name.others):
            page.put(draft, "name", page.words(*span), *span)
        if block.name.may_be_prose:
            draft.put("name", "")
    draft.source = page.source
    borrowed = block.finds[0].heading if block.finds else None
    draft.extents = [page.span(*borrowed)] if borrowed and borrowed[0] < start else []
    draft.extents.append((page.span(start, end)[0] if start else 0, page.span(start, end)[1]))
    own = page.headings[bisect_left(page.headings, (start,)) : bisect_left(page.headings, (end,))]
    draft.headings = [(page.span(first, last), page.span(first, headed)[1]) for first, last, headed in own]
    return draft
