"""Typeset every PDF."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from generator.offline.downloads import EDITIONS, Edition
from generator.pages.outline import printed_screen
from generator.printing.books import Library, credit
from generator.printing.screens import screen
from generator.printing.typesetting import typeset_with_pages
from generator.support.paths import SITE_SRC, write
from generator.translating.site import t
from rules.catalogue import games, played_ids, sheet_layout
from rules.core import Game
from rules.core.characters.printed import blank_sheet
from rules.core.wording.text import Json

_WORDING = {
    "colon": t(": "),
    "notice": t("An unofficial reference"),
    "example": t("Example"),
    "contents": t("Contents"),
    "index": t("Index"),
    "screen": t("Game master's screen"),
    "handout": t("Player's handout"),
    "sheet": t("Character sheet"),
    "booklet": t("Page numbers are those of our booklet."),
    "marks": t(
        "A bare page number is one of these pages. A § marks one of our rulings: its question is at the foot of the "
        "page where a chapter first marks it, and its answer in the chapter of rulings."
    ),
}
"""What the Typst templates say besides the pages' own text."""


class Press:
    """It prints one edition."""

    def __init__(self, site: Path, edition: Edition) -> None:
        self.site, self.edition, self.library = site, edition, Library(site, edition)
        self.templates = {path.name: path.read_text("utf-8") for path in sorted((SITE_SRC / "print").glob("*.typ"))}

    def print_book(self) -> None:
        self._print(self.edition.book(), "book.typ", self.library.book(games()))

    def print_game(self, game: Game) -> None:
        edition, locale = self.edition, self.library.locale
        pages = self._print(edition.book(game), "book.typ", self.library.book([game]))
        loose = {"title": game.name.show(locale), "accent": game.accent[0], "credit": credit(game, locale)}
        self._print(edition.handout(game), "handout.typ", loose | self.library.handout(game) | {"pages": pages})
        if source := printed_screen(game):
            panels = screen(game, source, edition, pages)
            self._print(edition.screen(game), "screen.typ", loose | panels | {"pages": pages})
        if game.id in played_ids():
            self._print(edition.sheet(game), "sheet.typ", loose | blank_sheet(sheet_layout(game.id), locale))

    def _print(self, path: str, template: str, content: Json) -> dict[str, int]:
        wording = {name: text.show(self.library.locale) for name, text in _WORDING.items()}
        content = content | {"lang": self.edition.lang, "paper": self.edition.paper, "wording": wording}
        files = self.templates | {"main.typ": self.templates[template], "content.json": json.dumps(content)}
        document, pages = typeset_with_pages(path, files)
        write(self.site / path, document)
        return pages


def write_pdfs(site: Path) -> None:
    presses = [Press(site, edition) for edition in EDITIONS]
    # The book of all the games takes about twice the memory of any other document, so nothing runs beside it.
    for press in presses:
        press.print_book()
    with ThreadPoolExecutor(2) as pool:
        # Unlike a list of jobs, `map` drops those still waiting after an error or Ctrl+C.
        list(pool.map(lambda job: job[0].print_game(job[1]), ((press, game) for game in games() for press in presses)))
