"""A built page as the things that search can find: its sections, calculators, tables and named rows."""

from collections.abc import Iterator
from typing import NamedTuple

from lxml.html import HtmlElement

from generator.pages.documents import words
from generator.pages.outline import Page
from rules.catalogue import GAME_IDS
from rules.core.wording.locale import Lang, Locale

_HEADINGS = ("h1", "h2", "h3")


class Entry(NamedTuple):
    kind: str
    anchor: str
    title: str
    text: str
    terms: tuple[str, ...] = ()
    """What the section defines or stresses."""
    keywords: tuple[str, ...] = ()


def entries(page: Page, content: HtmlElement, lang: Lang) -> Iterator[Entry]:
    for link in content.find_class("ruling") + content.find_class("rule"):
        link.drop_tree()
    for form in content.xpath("form[@data-calculator]"):
        if page.game and form.get("data-game") == page.game.id:
            labels = " ".join(map(words, form.xpath(".//label | .//dt")))
            yield Entry("calculator", form.get("id"), words(form.find("header/strong")), labels)
        form.drop_tree()
    for figure in content.xpath("figure[@data-table]"):
        yield from _table_entries(figure)
        figure.drop_tree()
    for term in content.iter("dt", "dd"):
        term.tail = " "
    for glossary in content.find_class("glossary"):
        glossary.drop_tree()
    for heading in content.iterchildren(*_HEADINGS):
        # A comparison's sections only repeat the games' own.
        if not heading.get("data-game"):
            yield _section_entry(page, heading, lang)


def _section_entry(page: Page, heading: HtmlElement, lang: Lang) -> Entry:
    anchor, body, kind = heading.get("id", ""), list(_section(heading)), _kind(page, heading)
    terms = [term for term in page.game.terms if term.rule == f"{page.name}#{anchor}"] if page.game else []
    stressed = [words(found) for block in body for found in block.xpath(".//dt | .//li/strong[1]")]
    named = [term.show(Locale(lang)) for term in terms] + (stressed if kind in ("page", "section") else [])
    return Entry(kind, anchor, words(heading), " ".join(map(words, body)), tuple(named))


def _kind(page: Page, heading: HtmlElement) -> str:
    if heading.tag != "h1":
        return "ruling" if page.name == "rulings" else "section"
    if page.game and page.game.id not in GAME_IDS:
        return "comparison"
    return "summary" if page.name == "index" else "page"


def _section(heading: HtmlElement) -> Iterator[HtmlElement]:
    for block in heading.itersiblings():
        if block.tag in _HEADINGS:
            return
        yield block


def _table_entries(figure: HtmlElement) -> Iterator[Entry]:
    headings = " ".join(map(words, figure.xpath(".//thead//th")))
    notes = " ".join(map(words, figure.find_class("notes")))
    yield Entry("table", figure.get("id", ""), words(figure.xpath(".//strong")[0]), f"{headings} {notes}")
    for row in figure.xpath(".//tbody/tr"):
        names = [cell for cell in row if "figure" not in cell.classes]
        if names:
            others = " · ".join(words(cell) for cell in row if cell is not names[0])
            yield Entry("row", row.get("id"), words(names[0]), others)
