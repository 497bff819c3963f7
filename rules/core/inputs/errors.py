"""The one error a request can meet, and the question that it can raise instead."""

from typing import NamedTuple

from rules.core.wording.locale import Locale
from rules.core.wording.text import Text


class InputError(ValueError):
    """Input that cannot be used. Parsers leave `field` out; whoever knows the field fills it in."""

    def __init__(self, code: str, message: Text, field: str | None = None) -> None:
        super().__init__(code)
        self.code, self.message, self.field = code, message, field
        self.cell: tuple[int, int] | None = None
        """In an input made of rows: the row and the column, from 0."""
        self.others: list[InputError] = []
        """What else is wrong in the same request."""
        self.questions: list[Question] = []
        """What the player may have meant instead."""
        self.who: str | None = None
        """In a fight: the combatant whose input it is."""

    def __str__(self) -> str:
        return self.message.show(Locale())


def raise_all(errors: list[InputError]) -> None:
    """The first, carrying the others."""
    if errors:
        errors[0].others = errors[1:]
        raise errors[0]


class Question(NamedTuple):
    """Input that can be read in more than one way."""

    field: str
    message: Text
    options: tuple[tuple[Text, str], ...]
    """Each reading, and what to type for it."""
