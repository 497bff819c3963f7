"""What goes into a booklet, the book, a screen and a character sheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.pages.documents import article
from generator.pages.outline import Page, game_pages
from generator.printing.blocks import Converter
from generator.printing.sheets import blank_sheet
from generator.translating.site import t
from rules.core import Game, Text
from rules.core.wording.folding import folded
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Joined, Json, show

_SUBTITLE = t("Action and combat rules")
_UNOFFICIAL = t("An unofficial reference")
_LONGEST_INDEXED = 40


class Library:
    """One language's built pages, each converted once."""

    def __init__(self, site: Path, lang: Lang) -> None:
        self.folder, self.locale = site / lang, Locale(lang)
        self._blocks: dict[str, list[Json]] = {}

    def blocks(self, page: Page) -> list[Json]:
        if page.address not in self._blocks:
            content = article(self.folder / page.address / "index.html")
            self._blocks[page.address] = Converter(page.address).blocks(content)
        return self._blocks[page.address]

    def book(self, games: Sequence[Game]) -> Json:
        alone = len(games) == 1
        parts = [self._part(game) for game in games]
        index = [entry for game in games for entry in self._index(game, named=not alone)]
        return {
            "title": games[0].name.show(self.locale) if alone else "Paravent",
            "subtitle": _SUBTITLE.show(self.locale),
            "blurb": [(game.tagline if alone else game.name).show(self.locale) for game in games],
            "notice": _UNOFFICIAL.show(self.locale),
            "accent": games[0].accent[0] if alone else "#8a5a00",
            "parts": parts,
            "places": {place: True for part in parts for page in part["pages"] for place in _places(page)},
            "index": sorted(index, key=lambda entry: (entry["key"], entry["game"])),
            "credits": self._credits(games),
        }

    def screen(self, game: Game) -> Json:
        tables = {block["id"]: block for page in game_pages(game) for block in self.blocks(page) if "id" in block}
        return self._handout(game) | {
            "summary": self.blocks(Page("index", game))[1:],
            "tables": [tables[f"{game.id}.{name}"] for name in game.screen],
        }

    def sheet(self, game: Game) -> Json:
        return self._handout(game) | blank_sheet(game, self.locale)

    def _handout(self, game: Game) -> Json:
        return {
            "title": game.name.show(self.locale),
            "notice": _UNOFFICIAL.show(self.locale),
            "accent": game.accent[0],
            "places": {},
            "credit": self._credit(game),
        }

    def _credit(self, game: Game) -> Json:
        return {
            "name": game.name.show(self.locale),
            "text": game.credit.show(self.locale),
            "licences": dict(game.licences),
        }

    def _part(self, game: Game) -> Json:
        return {
            "name": game.name.show(self.locale),
            "tagline": game.tagline.show(self.locale),
            "accent": game.accent[0],
            "pages": [
                {
                    "name": page.name,
                    "at": page.address,
                    "title": page.title(self.locale.lang),
                    "blocks": self.blocks(page),
                }
                for page in game_pages(game)
            ],
        }

    def _credits(self, games: Sequence[Game]) -> Json:
        """The credits page's opening notice, then these games' own."""
        title, *blocks = self.blocks(Page("credits"))
        notice = blocks[: next(position for position, block in enumerate(blocks) if block["is"] == "heading")]
        return {"title": title["text"], "notice": notice, "games": [self._credit(game) for game in games]}

    def _index(self, game: Game, named: bool) -> Iterator[Json]:
        places: dict[str, list[str]] = {}
        spellings: dict[str, str] = {}
        for text, place in self._indexed(game):
            if len(text) <= _LONGEST_INDEXED and text[0].isalpha():
                spellings.setdefault(folded(text), text[0].upper() + text[1:])
                places.setdefault(folded(text), []).append(place)
        for key, text in spellings.items():
            yield {"key": key, "text": text, "game": game.name.show(self.locale) if named else "", "at": places[key]}

    def _indexed(self, game: Game) -> Iterator[tuple[str, str]]:
        """The glossary's terms, the headings, and the things that lists name."""
        for term in game.terms:
            yield term.show(self.locale), game.address(term.rule)
        for name in game.topics:
            for block in self.blocks(Page(name, game)):
                if block["is"] == "heading" and block["at"]:
                    yield _without_article(block["text"]), block["at"]
                elif block.get("listed"):
                    rows = game.tables[block["id"].partition(".")[2]].rows()
                    for row, printed in zip(rows, block["rows"], strict=True):
                        named = next((cell for cell in row.cells if isinstance(cell, Text | tuple)), ())
                        named = tuple(named.values.values()) if isinstance(named, Joined) else named
                        for thing in named if isinstance(named, tuple) else (named,):
                            yield show(thing, self.locale), printed["at"]


def _without_article(heading: str) -> str:
    for opening in ("The ", "A ", "An ", "Le ", "La ", "Les ", "L’", "Un ", "Une "):
        heading = heading.removeprefix(opening)
    return heading


def _places(page: Json) -> Iterator[str]:
    yield page["at"]
    for block in page["blocks"]:
        if block.get("at"):
            yield block["at"]
