"""A Markdown extension that typesets apostrophes and French spacing, so that authors type them plainly."""

from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from rules.core.wording.locale import Lang
from rules.core.wording.text import typeset

# After attribute lists are read (8), before the table of contents copies the headings (5).
_PRIORITY = 7


class _Typesetter(Treeprocessor):
    def __init__(self, md: Markdown, lang: Lang) -> None:
        super().__init__(md)
        self.lang = lang

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.text and element.tag != "code":
                element.text = typeset(element.text, self.lang)
            if element.tail:
                element.tail = typeset(element.tail, self.lang)


class Typography(Extension):
    def __init__(self, lang: Lang = "en") -> None:
        super().__init__()
        self.lang = lang

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Typesetter(md, self.lang), "typography", _PRIORITY)


def makeExtension(**options: Any) -> Typography:
    return Typography(**options)
