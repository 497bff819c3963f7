"""A booklet's index: the glossary's terms, and those of the game's index.toml."""

import tomllib
from collections.abc import Collection, Iterator

from generator.support.errors import BuildError
from generator.support.paths import PACKAGE
from rules.core import Game
from rules.core.wording.folding import folded
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, typeset


def index_entries(game: Game, locale: Locale, printed: Collection[str]) -> list[Json]:
    """`printed` holds the places that are in the booklet."""
    entries: dict[str, Json] = {}
    for text, rule in _terms(game, locale):
        if game.address(rule) not in printed:
            raise BuildError(f"{game.id}: the index sends “{text}” to {rule}, which is not in the booklet")
        entry = entries.setdefault(folded(text), {"key": folded(text), "text": text[0].upper() + text[1:], "at": []})
        entry["at"].append(game.address(rule))
    return list(entries.values())


def _terms(game: Game, locale: Locale) -> Iterator[tuple[str, str]]:
    for term in game.terms:
        yield term.show(locale), term.rule
    path = PACKAGE.parent / "rules" / game.id / "index.toml"
    for rule, languages in tomllib.loads(path.read_text("utf-8") if path.is_file() else "").items():
        if locale.lang not in languages:
            raise BuildError(f"rules/{game.id}/index.toml has no {locale.lang} for {rule}")
        for text in languages[locale.lang].split("; "):
            yield typeset(text, locale.lang), rule
