"""Which pages there are, and how they are arranged."""

import re
from typing import NamedTuple

from generator.support.errors import BuildError
from generator.support.paths import SITE_SRC
from generator.translating.site import t
from rules.catalogue import GAME_IDS, played_ids, sections
from rules.core import Game
from rules.core.wording.locale import LANGS, Lang, Locale
from rules.core.wording.text import Json, typeset

GENERAL_PAGES = ("running-a-fight", "table-rules", "downloads", "credits")
TOOLS = {"tracker": t("Encounter tracker"), "characters": t("Characters"), "forecast": t("Forecast")}
FOR_PLAYERS = {"sheet": t("My sheet"), "players": t("Players' screen")}
GENERATED = {
    **TOOLS,
    **FOR_PLAYERS,
    "rulings": t("Rulings"),
    "glossary": t("Glossary"),
}
_SUMMARY = t("Summary")


class Page(NamedTuple):
    name: str
    game: Game | None = None

    @property
    def path(self) -> str:
        return f"{self.game.id}/{self.name}.md" if self.game else f"{self.name}.md"

    @property
    def address(self) -> str:
        return self.path.removesuffix("index.md").replace(".md", "/")

    @property
    def root(self) -> str:
        """From this page up to its language's home."""
        return "../" * self.address.count("/")

    def template(self, lang: Lang) -> str:
        return f"{self.name}.md" if self.name in GENERATED else f"{lang}/{self.path}"

    def source(self, lang: Lang) -> str:
        path = SITE_SRC / lang / self.path
        if not path.is_file():
            raise BuildError(f"site_src/{lang}/{self.path} is missing: every page needs both languages")
        return path.read_text("utf-8")

    def title(self, lang: Lang) -> str:
        if self.name in GENERATED:
            return GENERATED[self.name].show(Locale(lang))
        if self.game and self.name == "index":
            return _SUMMARY.show(Locale(lang))
        heading = re.search(r"^# (.+?)(?: \{#.*)?$", self.source(lang), re.MULTILINE)
        if not heading:
            raise BuildError(f"site_src/{lang}/{self.path} has no title")
        return typeset(heading[1], lang)


SCREEN = Page("screen")


def topic_pages(game: Game) -> list[Page]:
    return [Page(name, game) for name in game.topics]


def game_pages(game: Game) -> list[Page]:
    """What can be read on paper as well."""
    listed = {"rulings": game.rulings, "glossary": game.terms} if game.id in GAME_IDS else {}
    generated = [Page(name, game) for name, entries in listed.items() if entries]
    return [Page("index", game), *topic_pages(game), *generated]


def printed_screen(game: Game) -> Page | None:
    """The source of its game master's screen, which is on paper only."""
    page = Page("screen", game)
    return page if any((SITE_SRC / lang / page.path).is_file() for lang in LANGS) else None


def _web_pages(game: Game) -> list[Page]:
    summary, *rest = game_pages(game)
    return [summary, *(Page(name, game) for name in TOOLS | FOR_PLAYERS if game.id in played_ids()), *rest]


def all_pages() -> list[Page]:
    of_games = (page for game in sections() for page in _web_pages(game))
    return [Page("index"), *of_games, SCREEN, *map(Page, GENERAL_PAGES)]


def navigation(lang: Lang) -> Json:
    """MkDocs' `nav` setting."""
    locale = Locale(lang)

    def entries(pages: list[Page]) -> Json:
        return [{page.title(lang): page.path} for page in pages]

    return [
        {t("Home").show(locale): "index.md"},
        *({game.name.show(locale): entries(_web_pages(game))} for game in sections()),
        *entries([SCREEN]),
        {t("More").show(locale): entries([Page(name) for name in GENERAL_PAGES])},
    ]
