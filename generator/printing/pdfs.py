"""Typeset every PDF."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from generator.offline.downloads import EDITIONS, editions
from generator.printing.books import Library
from generator.printing.typesetting import typeset
from generator.support.paths import SITE_SRC, write
from generator.translating.site import t
from rules.catalogue import games, played_ids
from rules.core.wording.locale import LANGS
from rules.core.wording.text import Json

_WORDING = {
    "colon": t(": "),
    "steps": t("Step by step"),
    "contents": t("Contents"),
    "index": t("Index"),
    "screen": t("Game master's screen"),
    "sheet": t("Character sheet"),
    "wounds": t("Damage taken and conditions"),
    "notes": t("Notes"),
}
"""What the Typst templates say besides the pages' own text."""


def write_pdfs(site: Path) -> None:
    templates = {path.name: path.read_text("utf-8") for path in sorted((SITE_SRC / "print").glob("*.typ"))}

    def write_pdf(path: str, template: str, content: Json) -> None:
        files = templates | {"main.typ": templates[template], "content.json": json.dumps(content)}
        write(site / path, typeset(path, files))

    # The book of all the games takes about twice the memory of any other document, so nothing runs beside it.
    books = {edition.book() for edition in EDITIONS}
    documents = list(_documents(site))
    for document in documents:
        if document[0] in books:
            write_pdf(*document)
    with ThreadPoolExecutor(2) as pool:
        # Unlike a list of jobs, `map` drops those still waiting after an error or Ctrl+C.
        list(pool.map(lambda document: write_pdf(*document), (each for each in documents if each[0] not in books)))


def _documents(site: Path) -> Iterator[tuple[str, str, Json]]:
    for lang in LANGS:
        library = Library(site, lang)
        wording = {name: text.show(library.locale) for name, text in _WORDING.items()}
        for edition in editions(lang):
            setting = {"lang": lang, "paper": edition.paper, "wording": wording}
            yield edition.book(), "book.typ", library.book(games()) | setting
            for game in games():
                yield edition.book(game), "book.typ", library.book([game]) | setting
                if game.screen:
                    yield edition.screen(game), "screen.typ", library.screen(game) | setting
                if game.id in played_ids():
                    yield edition.sheet(game), "sheet.typ", library.sheet(game) | setting
