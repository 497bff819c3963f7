"""One language's search index: what each page holds, and the words that people use for it.

The browser does the matching, over both languages' indexes.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from generator.pages.documents import article
from generator.pages.outline import GENERATED, Page, all_pages
from generator.search.entries import Entry, entries
from generator.search.keywords import EVERY_GAME, Keywords, game_keywords, site_keywords, spellings, uncovered
from generator.support.errors import BuildError
from generator.support.paths import write
from rules.catalogue import GAME_IDS, games, sections
from rules.core.questions.words import SMALL_WORDS, UNIT_WORDS
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Json, typeset


def write_search_index(folder: Path, lang: Lang) -> None:
    data = json.dumps(search_index(folder, lang), ensure_ascii=False, separators=(",", ":"))
    write(folder / "assets" / "search.js", f"(window.paraventIndex ??= {{}}).{lang} = {data};\n")


def search_index(folder: Path, lang: Lang) -> Json:
    """`folder` holds one language's built pages."""
    locale = Locale(lang)
    found = {
        page.path: {entry.anchor: entry for entry in entries(page, article(folder / page.address / "index.html"), lang)}
        for page in all_pages()
        if page.address
    }
    keywords = {game.id: game_keywords(game, lang) for game in sections()}
    _attach(site_keywords(lang), "", found)
    for game_id, own in keywords.items():
        _attach(own, f"{game_id}/", found)
    return {
        "games": {
            game.id: {
                "name": game.name.show(locale),
                "tagline": game.tagline.show(locale),
                "names": keywords[game.id].names,
            }
            for game in sections()
        },
        "pages": [_page(page, found[page.path], lang) for page in all_pages() if page.address],
        "calculators": {
            f"{game.id}.{name}": game.address(calculator.rule)
            for game in games()
            for name, calculator in game.calculators.items()
        },
        "uncovered": [(typeset(name, lang), words) for name, words in uncovered(lang)],
        "spellings": spellings(lang),
        "smallWords": sorted(SMALL_WORDS),
        "units": sorted(UNIT_WORDS),
    }


def _attach(keywords: Keywords, folder: str, found: Mapping[str, dict[str, Entry]]) -> None:
    for rule, words in keywords.topics.items():
        name, _, anchor = rule.partition("#")
        names = [name.replace(EVERY_GAME, f"{game_id}/") for game_id in GAME_IDS] if EVERY_GAME in name else [name]
        if name.removeprefix(EVERY_GAME) in GENERATED and EVERY_GAME in name:
            # A game may have no fight, no rulings or no glossary.
            names = [name for name in names if f"{name}.md" in found]
        for page in (found.get(f"{folder}{name}.md", {}) for name in names):
            if anchor not in page:
                raise BuildError(f"{keywords.source} has words for {rule}, but there is no such heading")
            page[anchor] = page[anchor]._replace(keywords=(*page[anchor].keywords, *words))


def _page(page: Page, found: Mapping[str, Entry], lang: Lang) -> Json:
    game_id = page.game and page.game.id
    return {"address": page.address, "game": game_id, "title": page.title(lang), "entries": list(found.values())}
