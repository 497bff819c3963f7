"""A built page as the plain data that the Typst templates lay out. Text stays text: nothing here is Typst source."""

import re
from collections.abc import Iterable
from urllib.parse import urljoin, urlsplit

from lxml.html import HtmlElement

from generator.pages.documents import words
from generator.support.errors import BuildError
from rules.core.wording.text import Json

_STYLES = {"strong": "strong", "b": "strong", "em": "emph", "i": "emph", "code": "emph", "small": "metric"}
_BLOCKS = ("p", "ul", "ol", "dl", "div", "blockquote", "table", "figure", "hr", "h1", "h2", "h3", "h4")
_WIDEST = 70
"""With more characters than this in a row's measures, each has its metric figure on a second line."""


class Converter:
    """Places are named "game/page/#anchor", and a page's title is also "game/page/"."""

    def __init__(self, address: str) -> None:
        self.address = address

    def blocks(self, parent: HtmlElement) -> list[Json]:
        if not any(child.tag in _BLOCKS for child in parent):
            return [{"is": "paragraph", "body": self.inline(parent)}]
        opening = [child for child in parent if child.tag not in _BLOCKS]
        lead = (
            [{"is": "paragraph", "body": self._run(parent.text, opening)}]
            if opening or (parent.text or "").strip()
            else []
        )
        return lead + [self._block(child) for child in parent if child.tag in _BLOCKS]

    def inline(self, parent: HtmlElement) -> list[Json]:
        return self._run(parent.text, parent)

    def _run(self, text: str | None, children: Iterable[HtmlElement]) -> list[Json]:
        parts = [text, *(part for child in children for part in (self._span(child), child.tail))]
        return [re.sub(r"[ \n]+", " ", part) if isinstance(part, str) else part for part in parts if part]

    def _span(self, element: HtmlElement) -> Json:
        if element.tag == "br":
            return {"is": "break", "body": []}
        if "rolled" in element.classes:
            return {"is": "dice", "faces": re.findall(r"\d+", words(element)), "body": []}
        if element.tag != "a":
            return {"is": _STYLES.get(str(element.tag), "plain"), "body": self.inline(element)}
        return {"is": element.get("class") or "link", "to": self._target(element), "body": self.inline(element)}

    def _target(self, link: HtmlElement) -> str:
        target = urlsplit(urljoin(f"/{self.address}", link.get("href", "")))
        return target.path.removeprefix("/") + (f"#{target.fragment}" if target.fragment else "")

    def _block(self, element: HtmlElement) -> Json:
        match element.tag:
            case "h1" | "h2" | "h3" | "h4":
                return {
                    "is": "heading",
                    "level": int(element.tag[1]),
                    "text": words(element),
                    "at": self._place(element),
                    "to": next(map(self._target, element.iterchildren("a")), None),
                    "lanes": int(element.get("lanes", 0)),
                }
            case "hr":
                return {"is": "column"}
            case "p":
                return {"is": "paragraph", "body": self.inline(element)}
            case "blockquote":
                return {"is": "rule", "blocks": self.blocks(element)}
            case "ul" | "ol":
                return {"is": "list", "numbered": element.tag == "ol", "items": [self.blocks(item) for item in element]}
            case "dl":
                items = [
                    [self.inline(term), self.blocks(next(term.itersiblings()))] for term in element.iterchildren("dt")
                ]
                return {"is": element.get("class") or "terms", "items": items}
            case "div" if "admonition" in element.classes:
                title = element.find_class("admonition-title")[0]
                title.drop_tree()
                outside = "outside" in element.classes
                return {"is": "aside", "title": words(title), "outside": outside, "blocks": self.blocks(element)}
            case "figure" if element.get("data-diagram"):
                return {"is": "diagram", "id": element.get("data-diagram"), "inputs": element.get("data-inputs")}
            case "figure":
                notes = element.xpath("div[@class='notes']/p")
                return self._table(element.xpath(".//table")[0]) | {
                    "title": words(element.xpath("figcaption/strong")[0]) or None,
                    "at": self._place(element),
                    "notes": [self.inline(note) for note in notes if words(note) and not note.find_class("ruling")],
                    "rulings": [self._span(link) for link in element.find_class("ruling")],
                }
            case "table":
                return self._table(element)
        raise BuildError(f"{self.address} has a <{element.tag!s}> block that cannot be printed")

    def _place(self, element: HtmlElement) -> str | None:
        return f"{self.address}#{element.get('id')}" if element.get("id") else None

    def _table(self, table: HtmlElement) -> Json:
        headings, rows = table.xpath("thead/tr[last()]/th"), table.xpath("tbody/tr")
        across = table.xpath("thead/tr[@class='across']/th")
        columns = [[heading, *(row[position] for row in rows)] for position, heading in enumerate(headings)]
        stacked = sum(max(map(len, map(words, filter(_is_a_measure, cells))), default=0) for cells in columns) > _WIDEST
        if stacked and across:
            # A grid that is worked out from another table would be twice as tall with both units.
            for metric in table.xpath(".//small"):
                metric.drop_tree()
            stacked = False

        def body(cell: HtmlElement) -> list[Json]:
            two_lines = stacked and _is_a_measure(cell)
            return [{"is": "stacked", "body": self.inline(cell)}] if two_lines else self.inline(cell)

        return {
            "is": "table",
            "title": None,
            "at": None,
            "notes": [],
            "rulings": [],
            "across": words(across[0]) if across else None,
            "columns": [_column(cells, stacked) | {"body": body(cells[0])} for cells in columns],
            "rows": [list(map(body, row)) for row in rows],
        }


def _is_a_measure(cell: HtmlElement) -> bool:
    return len(cell.xpath(".//small")) == 1 and not (cell.xpath(".//small")[0].tail or "").strip()


def _widest_line(cell: HtmlElement, stacked: bool) -> str:
    text, metric = words(cell), "".join(map(words, cell.xpath(".//small")))
    if stacked and _is_a_measure(cell):
        return max(text.removesuffix(metric), metric, key=len)
    return f"{text} ()" if metric else text


def _column(cells: list[HtmlElement], stacked: bool) -> Json:
    """A heading and the cells under it, as the few strings that Typst must measure to size them."""
    heading, (title, *texts) = cells[0], (_widest_line(cell, stacked) for cell in cells)
    figures = "figure" in heading.classes or "right" in heading.get("style", "")
    unbroken = texts if figures else [word for text in texts for word in text.split(" ")]
    return {
        "heading": title,
        "figures": figures,
        "unbroken": sorted(set(unbroken), key=lambda text: (-len(text), text))[:3],
        "longest": max(texts, key=len),
    }
