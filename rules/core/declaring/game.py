"""Everything a game declares. The generator needs nothing else from it but its pages."""

from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Literal, NamedTuple, TypeVar

from rules.core.declaring.calculator import Calculator
from rules.core.declaring.table import Table
from rules.core.inputs.fields import Field
from rules.core.wording.text import Json, Text, Translation

Declared = TypeVar("Declared")
Subject = Literal["falling", "cover", "darkness", "fire", "poison"]


class Ruling(NamedTuple):
    """Our decision where the source is silent or contradicts itself."""

    id: str
    title: Text
    rule: str
    """The "page#heading" it bears on."""
    source: Text
    decision: Text
    alternative: Text | None = None
    switch: str | None = None
    """The id of the `alternative`, if a table can choose it."""


class Term(Text):
    """A word of the game. It serves as a label, and fills the glossary."""

    __slots__ = ("meaning", "rule")

    def __init__(self, en: str, translation: Translation, /, rule: str, meaning: Text) -> None:
        super().__init__(en, translation)
        self.rule, self.meaning = rule, meaning

    @classmethod
    def of(cls, word: Text, rule: str, meaning: Text) -> "Term":
        return cls(word.en, word.translation, rule, meaning)


class Treatment(NamedTuple):
    """How a game handles a subject of the comparison pages."""

    summary: Text
    rule: str
    calculator: str | None = None
    inputs: Mapping[str, Json] = {}
    """Laid over the calculator's example, so that it opens with the subject applied."""


class Game(NamedTuple):
    id: str
    name: Text
    tagline: Text
    credit: Text
    accent: tuple[str, str]
    """Its colour on light and on dark pages."""
    topics: Sequence[str]
    """Its pages, in reading order."""
    calculators: Mapping[str, Calculator]
    tables: Mapping[str, Table] = {}
    rulings: Mapping[str, Ruling] = {}
    terms: Sequence[Term] = ()
    treatments: Mapping[Subject, Treatment] = {}
    """A subject left out is one on which the source is silent."""
    licences: Mapping[str, str] = {}
    """The address of each licence that `credit` names, by its title."""

    def address(self, rule: str) -> str:
        """Where a "page#heading" of this game, or a "game/page#heading", is in one language's site."""
        page, _, heading = rule.partition("#")
        return (page if "/" in page else f"{self.id}/{page}") + "/" + (f"#{heading}" if heading else "")

    def switches(self) -> dict[str, Ruling]:
        """The rulings that a table can switch, by "game.ruling"."""
        return {
            name.replace("/", ".") if "/" in name else f"{self.id}.{name}": ruling
            for name, ruling in self.rulings.items()
            if ruling.switch
        }

    def settings(self) -> dict[str, Field]:
        """The inputs that its forms share and remember, such as a ruleset."""
        return {field.name: field for one in self.calculators.values() for field in one.inputs if field.remembered}

    def ruling_address(self, name: str) -> str:
        """Where one of its rulings is explained, or another game's, named "game/id"."""
        owner, slash, name = name.rpartition("/")
        return self.address(f"{owner}{slash}rulings#{name}")


def declared(kind: type[Declared], *modules: ModuleType) -> list[Declared]:
    """The objects of one kind that these modules declare, in order."""
    found = {id(item): item for module in modules for item in vars(module).values() if isinstance(item, kind)}
    return list(found.values())


Nameable = TypeVar("Nameable", Calculator, Table)


def by_name(kind: type[Nameable], *modules: ModuleType) -> dict[str, Nameable]:
    items = declared(kind, *modules)
    named = {item.name: item for item in items}
    if len(named) != len(items):
        raise ValueError(f"two {kind.__name__.lower()}s share a name")
    return named
