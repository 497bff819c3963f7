"""Built pages as element trees, which the link check, the search index and the PDFs all read."""

from pathlib import Path

from lxml import html
from lxml.html import HtmlElement


def read_page(path: Path) -> HtmlElement:
    return html.document_fromstring(path.read_text("utf-8"))
