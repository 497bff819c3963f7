"""Stat blocks: what the layouts find in a text, shared out among its characters."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from rules.core.importing.drafts import Draft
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
from rules.core.wording.text import t


class _Run(NamedTuple):
    """Figures with no name between them."""

    name: Name | None
    finds: list[Find]


def read_page(text: str, lexicon: Lexicon) -> Page:
    text = "\n".join(unicodedata.normalize("NFC", text).replace("\0", " ").splitlines())
    check_stat_blocks(text)
    page = Page(text, lexicon)
    page.read(asides, attack_tables, label_rows, figures_first, wraps, sections)
    page.read(*lexicon.vocabulary.layouts, attack_lines, lists, pairs)
    page.finds.sort(key=lambda find: find.start)
    page.headings.sort()
    return page


def read_blocks(text: str, lexicon: Lexicon) -> list[Draft]:
    page = read_page(text, lexicon)
    blocks: list[_Run] = []
    given: dict[str, object] = {}
    for run in _runs(page):
        if not blocks or _is_another(page, run, blocks[-1], given):
            check_count(len(blocks) + 1)
            blocks.append(_Run(run.name, []))
            given = {}
        blocks[-1].finds.extend(run.finds)
        given = _figures(run) | given
    starts = [0, *(_start(page, block) for block in blocks[1:]), len(page.text)]
    drafts, title = [], ""
    for block, start, end in zip(blocks, starts, starts[1:], strict=False):
        drafts.append(_draft(page, block, start, end))
        if block.finds[0].kind == "row":
            title = page.words(*block.name.span) if block.name else title
            _as_a_row(drafts[-1], block, title)
    return drafts


def _as_a_row(draft: Draft, block: _Run, title: str) -> None:
    if draft.name.lstrip("#").isdigit():
        draft.cells["name"] = f"{title} {draft.name}".strip()
    if len(block.finds) > 1 and len(draft.extents) > 1:
        draft.remarks.append(
            t("What follows the table went to this character alone. Copy it to the others if need be.")
        )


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
    draft.source = page.source
    borrowed = block.finds[0].heading if block.finds else None
    draft.extents = [page.span(*borrowed)] if borrowed and borrowed[0] < start else []
    draft.extents.append((page.span(start, end)[0] if start else 0, page.span(start, end)[1]))
    own = page.headings[bisect_left(page.headings, (start,)) : bisect_left(page.headings, (end,))]
    draft.headings = [(page.span(first, last), page.span(first, headed)[1]) for first, last, headed in own]
    return draft
