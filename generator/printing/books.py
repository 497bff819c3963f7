"""What goes into a booklet, the book and a player's handout."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.offline.downloads import Edition
from generator.pages.documents import own_content
from generator.pages.outline import Page, game_pages
from generator.printing.blocks import Converter
from generator.printing.index import index_entries
from generator.printing.paper import keep_units, leave_the_web
from generator.printing.pictures import with_pictures
from generator.translating.site import t
from rules.core import Game
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json

_SUBTITLE = t("Action and combat rules")
_IN_A_BOOK, _IN_A_HANDOUT = 390, 250
"""The width of a diagram, in points."""


def credit(game: Game, locale: Locale) -> Json:
    return {"name": game.name.show(locale), "text": game.credit.show(locale), "licences": dict(game.licences)}


class Library:
    """One edition's built pages, each converted once."""

    def __init__(self, site: Path, edition: Edition) -> None:
        self.folder, self.locale = site / edition.lang, Locale(edition.lang, edition.units)
        self._blocks: dict[str, list[Json]] = {}

    def blocks(self, page: Page) -> list[Json]:
        if page.address not in self._blocks:
            content = own_content(self.folder / page.address / "index.html")
            leave_the_web(content)
            if page.name == "index":
                # The chapters ask the same questions, beside the whole rule.
                for mark in content.xpath(".//a[starts-with(@class, 'ruling')]"):
                    mark.drop_tree()
            keep_units(content, imperial=self.locale.units == "imperial", metric=True)
            self._blocks[page.address] = Converter(page.address).blocks(content)
        return self._blocks[page.address]

    def book(self, games: Sequence[Game]) -> Json:
        alone = len(games) == 1
        parts = [self._part(game) for game in games]
        places = {place: True for part in parts for page in part["pages"] for place in _places(page)}
        index = [
            entry | {"game": "" if alone else game.name.show(self.locale)}
            for game in games
            for entry in index_entries(game, self.locale, places)
        ]
        return {
            "title": games[0].name.show(self.locale) if alone else "Paravent",
            "subtitle": _SUBTITLE.show(self.locale),
            "blurb": [(game.tagline if alone else game.name).show(self.locale) for game in games],
            "accent": games[0].accent[0] if alone else "#8a5a00",
            "parts": parts,
            "places": places,
            "rulings": {
                place: number
                for game, part in zip(games, parts, strict=True)
                for number, place in enumerate(_rulings_as_met(game, part), 1)
            },
            "index": sorted(index, key=lambda entry: (entry["key"], entry["game"])),
            "credits": self._credits(games),
        }

    def handout(self, game: Game) -> Json:
        """The summary, without its title."""
        return {"blocks": with_pictures(self.blocks(Page("index", game))[1:], self.locale, _IN_A_HANDOUT)}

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
                    "blocks": with_pictures(self.blocks(page), self.locale, _IN_A_BOOK),
                }
                for page in game_pages(game)
            ],
        }

    def _credits(self, games: Sequence[Game]) -> Json:
        """The credits page's opening notice, then these games' own."""
        title, *blocks = self.blocks(Page("credits"))
        notice = blocks[: next(position for position, block in enumerate(blocks) if block["is"] == "heading")]
        return {"title": title["text"], "notice": notice, "games": [credit(game, self.locale) for game in games]}


def _rulings_as_met(game: Game, part: Json) -> list[str]:
    """In the order of their first marks, so that the numbers rise through the booklet."""
    marked = (place for page in part["pages"] for place in _marked(page))
    return list(dict.fromkeys([*marked, *map(game.ruling_address, game.rulings)]))


def _marked(item: Json) -> Iterator[str]:
    if isinstance(item, dict) and item.get("is") == "ruling":
        yield item["to"]
    for child in item.values() if isinstance(item, dict) else item if isinstance(item, list) else ():
        yield from _marked(child)


def _places(page: Json) -> Iterator[str]:
    yield page["at"]
    for block in page["blocks"]:
        if block.get("at"):
            yield block["at"]
