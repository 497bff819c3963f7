"""The words that people use for each topic, read from the `keywords.toml` files."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import rules
from generator.support.errors import BuildError
from generator.support.paths import SITE_SRC
from rules.core import Game
from rules.core.wording.locale import LANGS, Lang, Locale

EVERY_GAME = "*/"
_SITE = SITE_SRC / "search"


class Keywords(NamedTuple):
    source: str
    """The file, as an error names it."""
    names: list[str]
    """What people call the game."""
    topics: dict[str, list[str]]
    """Words and phrases by "page#heading"."""


def game_keywords(game: Game, lang: Lang) -> Keywords:
    """A game that gives none is found by its name and by the words on its pages."""
    path, source = Path(rules.__file__).parent / game.id / "keywords.toml", f"rules/{game.id}/keywords.toml"
    given = _keywords(path, source, lang) if path.is_file() else Keywords(source, [], {})
    return given._replace(names=given.names or [game.name.show(Locale(lang))])


def site_keywords(lang: Lang) -> Keywords:
    """For the pages of no game, and under `EVERY_GAME` for those that each game has."""
    return _keywords(_SITE / "keywords.toml", "site_src/search/keywords.toml", lang)


def uncovered(lang: Lang) -> list[tuple[str, list[str]]]:
    """Each subject that the site leaves out: its name, and its words."""
    subjects = _read(_SITE / "uncovered.toml")
    return [(subject["name"][lang], _phrases(subject[lang])) for subject in subjects.values()]


def spellings(lang: Lang) -> dict[str, str]:
    """The word that each short spelling is read as."""
    listed = _read(_SITE / "spellings.toml")[lang]
    return {spelling: word for word, spelled in listed.items() for spelling in _phrases(spelled)}


def _keywords(path: Path, source: str, lang: Lang) -> Keywords:
    topics = dict(_read(path))
    names = _phrases(topics.pop("names", ""))
    worded = {rule: list(dict.fromkeys(_words(topic, f"{source}: {rule}", lang))) for rule, topic in topics.items()}
    return Keywords(source, names, worded)


def _words(topic: Mapping[str, str], place: str, lang: Lang) -> Iterator[str]:
    if not topic.keys() <= {"subjects", *LANGS} or len({language in topic for language in LANGS}) > 1:
        raise BuildError(f"{place} takes subjects, and words in both {' and '.join(LANGS)}")
    yield from _phrases(topic.get(lang, ""))
    subjects = _read(_SITE / "subjects.toml")
    for subject in _phrases(topic.get("subjects", "")):
        if subject not in subjects:
            raise BuildError(f"{place} names the subject {subject}, which site_src/search/subjects.toml lacks")
        yield from _phrases(subjects[subject][lang])


def _phrases(listed: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in listed.split(",") if phrase.strip()]


def _read(path: Path) -> dict[str, Any]:
    try:
        return _parsed(path.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{path.parent.name}/{path.name}: {error}") from None


# By content, so that a live reload sees an edit.
_parsed = cache(tomllib.loads)
