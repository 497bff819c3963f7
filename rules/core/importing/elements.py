"""An XML file as a tree. A DOCTYPE is refused, so no entity is ever expanded or fetched."""

from collections.abc import Iterator

from rules.core.inputs.errors import InputError
from rules.core.wording.text import t

_DEEPEST = 100


class Element:
    __slots__ = ("children", "parts", "tag")

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.children: list[Element] = []
        self.parts: list[str] = []

    def all(self, path: str) -> Iterator["Element"]:
        """Its descendants along a path such as "weapons/weapon"."""
        tag, _, rest = path.partition("/")
        for child in self.children:
            if child.tag == tag:
                yield from child.all(rest) if rest else (child,)

    def within(self, tag: str) -> Iterator["Element"]:
        """Its descendants at any depth."""
        for child in self.children:
            yield from (child,) if child.tag == tag else ()
            yield from child.within(tag)

    def lines(self, tag: str) -> str:
        """A child's text, or nothing."""
        child = next(self.all(tag), None)
        return "".join(child.parts).strip() if child else ""

    def text(self, tag: str) -> str:
        """With runs of spaces closed up."""
        return " ".join(self.lines(tag).split())


def parse_xml(source: bytes | str) -> Element:
    # Imported here, so that only an XML file waits for it. ElementTree would weigh more than this whole folder.
    import pyexpat

    path = [Element("")]

    def start(tag: str, _attributes: object) -> None:
        if len(path) > _DEEPEST:
            raise InputError("damaged", t("This XML file is nested too deeply to be a character."))
        path[-1].children.append(Element(tag))
        path.append(path[-1].children[-1])

    def refuse_doctype(*_: object) -> None:
        raise InputError("doctype", t("This XML file has a DOCTYPE, which a character file never needs."))

    parser = pyexpat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: path.pop()
    parser.CharacterDataHandler = lambda text: path[-1].parts.append(text)
    try:
        parser.Parse(source, True)
    except InputError:
        raise
    except (pyexpat.ExpatError, ValueError, LookupError):
        message = t("This XML file is damaged at line {n}. Save it again.", n=parser.CurrentLineNumber)
        raise InputError("damaged", message) from None
    return path[0].children[0]
