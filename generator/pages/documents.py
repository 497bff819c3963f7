"""Built pages as element trees, which the link check, the search index and the PDFs all read."""

import re
from pathlib import Path

from lxml import html
from lxml.html import HtmlElement


def article(path: Path) -> HtmlElement:
    """A page's own words, in metric units and without its controls or its diagrams."""
    content = own_content(path)
    for unwanted in content.xpath(".//span[@class='imperial'] | .//figure[@data-diagram]"):
        unwanted.drop_tree()
    return content


def own_content(path: Path) -> HtmlElement:
    content: HtmlElement = read_page(path).xpath("//*[@data-page-of]")[0]
    for unwanted in content.xpath(
        ".//nav | .//noscript | .//*[contains(@class, 'scripted')] | .//*[@hidden] | .//a[@download] | "
        ".//*[@class='switches' or @class='pips']"
    ):
        unwanted.drop_tree()
    return content


def words(element: HtmlElement) -> str:
    """Its text on one line. No-break spaces stay."""
    return re.sub(r"[ \n]+", " ", element.text_content()).strip(" ")


def read_page(path: Path) -> HtmlElement:
    return html.document_fromstring(path.read_text("utf-8"))
