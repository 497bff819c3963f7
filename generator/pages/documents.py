"""Built pages as element trees, which the link check, the search index and the PDFs all read."""

import re
from pathlib import Path

from lxml import html
from lxml.html import HtmlElement


def article(path: Path, diagrams: bool = False) -> HtmlElement:
    """A page's own content, in metric units and without what only a screen can use.

    With `diagrams`, each of those that are in no calculator is left as an empty figure that names it.
    """
    content: HtmlElement = read_page(path).xpath("//*[@data-page-of]")[0]
    for unwanted in content.xpath(
        ".//nav | .//noscript | .//*[contains(@class, 'scripted')] | .//*[@hidden] | .//span[@class='imperial'] | "
        ".//a[@download] | .//*[@class='switches' or @class='pips']"
    ):
        unwanted.drop_tree()
    for figure in content.xpath(".//figure[@data-diagram]"):
        kept = diagrams and figure.getparent() is content and "imperial" not in figure.classes
        for unwanted in list(figure) if kept else [figure]:
            unwanted.drop_tree()
    return content


def words(element: HtmlElement) -> str:
    """Its text on one line. No-break spaces stay."""
    return re.sub(r"[ \n]+", " ", element.text_content()).strip(" ")


def read_page(path: Path) -> HtmlElement:
    return html.document_fromstring(path.read_text("utf-8"))
