"""A character as a reader found it, before any figure is checked. Each figure remembers the words that it came from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules.core.characters.reading import MAX_ATTACKS
from rules.core.importing.limits import check_count
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json, Text, Value, t

_QUOTED_LENGTH = 60

Cells = dict[str, Json]
Span = tuple[int, int]
"""A start and an end in the source text."""
Fate = Literal["used", "asked", "left"]


@dataclass(eq=False, repr=False)
class Quote:
    """The words that gave a figure. Unless they are used, they go to the notes."""

    field: str
    value: Json
    words: str
    spans: tuple[Span, ...] = ()
    fate: Fate = "used"
    is_kept: bool = False
    """They say more than the figure, and go to the notes even so."""


class Entry:
    """The figures of a character, of an attack or of a skill."""

    def __init__(self, words: str = "", span: Span | None = None) -> None:
        self.words, self.span = words, span
        """All of its text."""
        self.cells: Cells = {}
        self.quotes: list[Quote] = []
        self.missing: set[str] = set()
        """Fields that must not take their default."""

    @property
    def name(self) -> str:
        return shortened(self.cells.get("name", ""))

    def put(self, name: str, value: Json, words: str = "", *spans: Span) -> None:
        """With no `name`, the sheet has no place for it. A field that is given twice keeps both quotes."""
        self.add(Quote(name, value, words, spans, "used" if name else "left"))

    def add(self, quote: Quote) -> None:
        self.quotes.append(quote)
        if quote.field:
            self.cells.setdefault(quote.field, quote.value)

    def quoted(self, name: str) -> list[Quote]:
        return [quote for quote in self.quotes if quote.field == name and quote.fate == "used"]

    def drop(self, name: str, fate: Fate = "left") -> Json:
        for quote in self.quoted(name):
            quote.fate = fate
        self.missing.add(name)
        return self.cells.pop(name, None)

    def drop_all(self, fate: Fate = "left") -> None:
        """Its whole text then goes to the notes."""
        self.cells = {}
        self.quotes = [Quote("", None, self.words, (self.span,) if self.span else (), fate)] if self.words else []

    def number(self, name: str) -> int | None:
        found = re.fullmatch(r"[+-]?\d{1,6}", str(self.cells.get(name, "")))
        return int(found[0]) if found else None


class Question(NamedTuple):
    id: str
    """Characters who ask under the same id share the answer."""
    message: Text
    options: Mapping[str, Value]


class Draft(Entry):
    def __init__(self, exact: bool = False) -> None:
        super().__init__()
        self.exact = exact
        """Its figures are in the sheet's terms already: nothing is to be interpreted or derived."""
        self.attacks: list[Entry] = []
        self.skills: list[Entry] = []
        self.source = ""
        self.extents: list[Span] = []
        """Its share of the source text, if it comes from one."""
        self.headings: list[tuple[Span, int]] = []
        """Each with the end of what it heads."""
        self.remarks: list[Text] = []
        self.derived: dict[str, Text] = {}
        """The fields that were worked out from others, each with its remark."""
        self.notes: list[Text] = []
        """For the character's own notes."""
        self.questions: dict[str, Question] = {}
        self.answers: Mapping[str, Json] = {}
        self.version: int | None = None
        """That of our export, if it comes from one."""
        self.place = 0
        """In its file, from 1."""

    def entries(self) -> Iterator[Entry]:
        yield from (self, *self.attacks, *self.skills)

    def arm(self, attack: Entry) -> None:
        if len(self.attacks) == MAX_ATTACKS:
            message = t("{name} has more than {n} attacks, which is the limit.", name=quoted(self.name), n=MAX_ATTACKS)
            raise InputError("too_many", message)
        self.attacks.append(attack)

    def leave(self, words: str) -> None:
        self.put("", None, words)

    def remark_and_note(self, sentence: Text) -> None:
        """For what the game master will need again at the table."""
        self.remarks.append(sentence)
        self.notes.append(sentence)

    def ask(self, topic: str, message: Text, options: Mapping[str, Value], shared: bool = False) -> str | None:
        """The option that the reader chose, if they have. A `shared` answer holds for the whole file."""
        question = Question(topic if shared else f"{self.place}:{topic}", message, options)
        self.questions.setdefault(question.id, question)
        return self.answer(question)

    def answer(self, question: Question) -> str | None:
        return next((option for option in question.options if option == self.answers.get(question.id)), None)

    def ask_field(self, attack: Entry, name: str, message: Text, options: Mapping[str, Value]) -> str | None:
        """Fills in a field of an attack. The answer holds for every attack of that name in the file."""
        answer = self.ask(f"{name}:{attack.name.casefold()}", message, options, shared=True)
        if answer is None:
            attack.missing.add(name)
        else:
            attack.cells[name] = answer
        return answer


def entry_of(cells: Mapping[str, Json], entry: Entry | None = None) -> Entry:
    """For figures that come with no words of their own."""
    entry = entry or Entry(", ".join(map(shortened, cells.values())))
    for name, value in cells.items():
        entry.put(name, value, f"{name} {shortened(value)}")
    return entry


@dataclass(eq=False, repr=False)
class Findings:
    """What a whole file holds."""

    answers: Mapping[str, Json]
    """The reader's, by question."""
    drafts: list[Draft] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Words that belong to no character."""
    remarks: list[Text] = field(default_factory=list)

    def add(self, draft: Draft) -> Draft:
        check_count(len(self.drafts) + 1)
        self.drafts.append(draft)
        return draft


def shortened(found: Json) -> str:
    """Anything from a file, short enough for a note."""
    plain = isinstance(found, str | float | bool) or (isinstance(found, int) and abs(found) < 10**_QUOTED_LENGTH)
    text = " ".join(str(found)[: 9 * _QUOTED_LENGTH].split()) if plain else "…"
    return text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"


def quoted(found: Json) -> Text:
    return t("“{words}”", words=shortened(found))
