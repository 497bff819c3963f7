"""The files that the downloads page lists."""

from typing import NamedTuple

from rules.core import Game
from rules.core.wording.locale import Lang, Units

DISK_EDITION = "paravent.zip"
DISK_FOLDER = "paravent"
"""What the zip unpacks to."""


class Edition(NamedTuple):
    lang: Lang
    paper: str
    label: str

    @property
    def units(self) -> Units:
        return "imperial" if self.paper == "us-letter" else "metric"

    def book(self, game: Game | None = None) -> str:
        """One game's booklet, or the book of all."""
        return f"print/{game.id if game else 'paravent'}-{self.lang}-{self.label.lower()}.pdf"

    def screen(self, game: Game) -> str:
        return f"print/{game.id}-screen-{self.lang}-{self.label.lower()}.pdf"

    def handout(self, game: Game) -> str:
        """The rules on one page, for a player."""
        return f"print/{game.id}-handout-{self.lang}-{self.label.lower()}.pdf"

    def sheet(self, game: Game) -> str:
        """A blank character sheet."""
        return f"print/{game.id}-sheet-{self.lang}-{self.label.lower()}.pdf"


EDITIONS = (Edition("en", "a4", "A4"), Edition("en", "us-letter", "Letter"), Edition("fr", "a4", "A4"))


def editions(lang: Lang) -> list[Edition]:
    return [edition for edition in EDITIONS if edition.lang == lang]
