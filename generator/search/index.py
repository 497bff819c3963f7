"""One language's search index: every section, calculator and named table row, as plain text.

The browser does the matching, over both languages' indexes.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lxml.html import HtmlElement

from generator.pages.documents import article, words
from generator.pages.outline import Page, all_pages
from generator.support.paths import write
from rules.catalogue import sections
from rules.core.wording.locale import Lang, Locale

_HEADINGS = ("h1", "h2", "h3")


class Entry(NamedTuple):
    kind: str
    anchor: str
    title: str
    keywords: str
    text: str


def write_search_index(folder: Path, lang: Lang) -> None:
    pages = [
        {
            "address": page.address,
            "game": page.game and page.game.id,
            "title": page.title(lang),
            "entries": list(_entries(page, article(folder / page.address / "index.html"), lang)),
        }
        for page in all_pages()
        if page.address
    ]
    index = {"games": {game.id: game.name.show(Locale(lang)) for game in sections()}, "pages": pages}
    data = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    write(folder / "assets" / "search.js", f"(window.paraventIndex ??= {{}}).{lang} = {data};\n")


def _entries(page: Page, content: HtmlElement, lang: Lang) -> Iterator[Entry]:
    for link in content.find_class("ruling") + content.find_class("rule"):
        link.drop_tree()
    for form in content.xpath("form[@data-calculator]"):
        if page.game and form.get("data-game") == page.game.id:
            labels = " ".join(map(words, form.xpath(".//label | .//dt")))
            yield Entry("calculator", form.get("id"), words(form.find("header/strong")), "", labels)
        form.drop_tree()
    for figure in content.xpath("figure[@data-table]"):
        yield from _table_entries(figure)
        figure.drop_tree()
    for term in content.iter("dt", "dd"):
        term.tail = " "
    for glossary in content.find_class("glossary"):
        glossary.drop_tree()
    for heading in content.iterchildren(*_HEADINGS):
        anchor, body = heading.get("id", ""), list(_section(heading))
        terms = [term for term in page.game.terms if term.rule == f"{page.name}#{anchor}"] if page.game else []
        stressed = [words(found) for block in body for found in block.xpath(".//dt | .//li/strong[1]")]
        kind = (
            "ruling" if page.name == "rulings" and heading.tag != "h1" else "page" if heading.tag == "h1" else "section"
        )
        keywords = [term.show(Locale(lang)) for term in terms] + (stressed if kind != "ruling" else [])
        yield Entry(kind, anchor, words(heading), " ".join(keywords), " ".join(map(words, body)))


def _section(heading: HtmlElement) -> Iterator[HtmlElement]:
    for block in heading.itersiblings():
        if block.tag in _HEADINGS:
            return
        yield block


def _table_entries(figure: HtmlElement) -> Iterator[Entry]:
    headings = " ".join(map(words, figure.xpath(".//thead//th")))
    notes = " ".join(map(words, figure.find_class("notes")))
    yield Entry("table", figure.get("id", ""), words(figure.xpath(".//strong")[0]), "", f"{headings} {notes}")
    for row in figure.xpath(".//tbody/tr"):
        names = [cell for cell in row if "figure" not in cell.classes]
        if names:
            others = " · ".join(words(cell) for cell in row if cell is not names[0])
            yield Entry("row", row.get("id"), words(names[0]), "", others)
