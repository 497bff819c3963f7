"""A built page as the plain data that the Typst templates lay out. Text stays text: nothing here is Typst source."""

import re
from collections.abc import Iterable
from urllib.parse import urljoin, urlsplit

from lxml.html import HtmlElement

from generator.pages.documents import words
from generator.support.errors import BuildError
from rules.core.wording.text import Json

_STYLES = {"strong": "strong", "b": "strong", "em": "emph", "i": "emph", "s": "strike", "code": "emph", "sup": "super"}
_BLOCKS = ("p", "ul", "ol", "dl", "div", "blockquote", "table", "figure", "form", "h1", "h2", "h3", "h4")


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
        if element.tag != "a":
            return {"is": _STYLES.get(str(element.tag), "plain"), "body": self.inline(element)}
        target = urlsplit(urljoin(f"/{self.address}", element.get("href", "")))
        place = target.path.removeprefix("/") + (f"#{target.fragment}" if target.fragment else "")
        return {"is": element.get("class") or "link", "to": place, "body": self.inline(element)}

    def _block(self, element: HtmlElement) -> Json:
        match element.tag:
            case "h1" | "h2" | "h3" | "h4":
                return {
                    "is": "heading",
                    "level": int(element.tag[1]),
                    "text": words(element),
                    "at": self._place(element),
                }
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
                return {"is": "decision" if "decision" in element.classes else "terms", "items": items}
            case "div" if "admonition" in element.classes:
                title = element.find_class("admonition-title")[0]
                title.drop_tree()
                outside = "outside" in element.classes
                return {"is": "aside", "title": words(title), "outside": outside, "blocks": self.blocks(element)}
            case "figure":
                notes = [self.inline(note) for note in element.xpath("div[@class='notes']/p")]
                named = {
                    "title": words(element.xpath("figcaption/strong")[0]),
                    "at": self._place(element),
                    "notes": notes,
                }
                listed = "data-sortable" in element.attrib
                return (
                    self._table(element.xpath(".//table")[0])
                    | named
                    | {"id": element.get("data-table"), "listed": listed}
                )
            case "table":
                return self._table(element)
            case "form":
                return self._example(element)
        raise BuildError(f"{self.address} has a <{element.tag!s}> block that cannot be printed")

    def _place(self, element: HtmlElement) -> str | None:
        return f"{self.address}#{element.get('id')}" if element.get("id") else None

    def _table(self, table: HtmlElement) -> Json:
        headings, rows = table.xpath("thead/tr[last()]/th"), table.xpath("tbody/tr")
        across = table.xpath("thead/tr[@class='across']/th")
        return {
            "is": "table",
            "title": next(map(words, table.xpath("caption")), None),
            "at": None,
            "notes": [],
            "across": words(across[0]) if across else None,
            "columns": [_column(heading, [row[position] for row in rows]) for position, heading in enumerate(headings)],
            "rows": [
                {"at": self._place(row), "cells": [self.inline(_on_one_line(cell)) for cell in row]} for row in rows
            ],
        }

    def _example(self, form: HtmlElement) -> Json:
        """A calculator on paper: its example, worked through step by step."""
        for link in form.find_class("rule"):
            link.drop_tree()
        steps = [
            {
                "body": self.inline(step[0]),
                "amount": self.inline(step[1]) if len(step) > 1 else None,
                "total": "total" in step.classes,
            }
            for step in form.xpath(".//details[@class='working']/ol/li[not(@class='fraction')]")
        ]
        return {
            "is": "example",
            "title": words(form.xpath("header/strong")[0]),
            "given": [given for field in form.find_class("field") for given in _given(field)],
            "steps": steps,
            "results": [[words(value[0]), words(value[1][0])] for value in form.xpath(".//dl/div")],
            "verdicts": [
                words(verdict) for verdict in form.find_class("verdict") + form.find_class("outcome") if words(verdict)
            ],
            "listings": [self._table(listing) for listing in form.find_class("listed")],
        }


def _on_one_line(cell: HtmlElement) -> HtmlElement:
    cell.text = cell.text and cell.text.replace("\n", ", ")
    return cell


def _column(heading: HtmlElement, cells: list[HtmlElement]) -> Json:
    """A column, with the few strings that Typst must measure to size it."""
    texts = [words(cell) for cell in cells]
    figures = "figure" in heading.classes
    unbroken = texts if figures else [word for text in texts for word in text.split(" ")]
    return {
        "heading": words(heading),
        "figures": figures,
        "unbroken": sorted(set(unbroken), key=lambda text: (-len(text), text))[:3],
        "longest": max(texts, key=len),
    }


def _given(field: HtmlElement) -> list[list[str | None]]:
    """The inputs that the example sets, as label and value."""
    if field.get("data-widget") == "rows":
        rows = [[_cell(label) for label in row.iterchildren("label")] for row in field.xpath("fieldset/div")]
        return [[name, ", ".join(filter(None, cells))] for name, *cells in rows if name]
    if ticked := field.xpath(".//label[input[@checked]]"):
        return [[words(label), None] for label in ticked]
    typed = field.xpath(".//input[@type='text']/@value | .//option[@selected]/text()")
    separator = ", " if field.get("data-widget") == "wholes" else " "
    return [[words(field[0]), typed[0].replace(" ", separator)]] if typed and typed[0] else []


def _cell(label: HtmlElement) -> str:
    heading, control = words(label[0]), label[1]
    if control.get("type") == "checkbox":
        return heading if "checked" in control.attrib else ""
    value: str = next(iter(control.xpath("@value | option[@selected]/text()")), "")
    return f"{heading}\u00a0{value}" if value and control.tag == "input" and label.getprevious() is not None else value
