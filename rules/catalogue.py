"""The games, loaded one at a time: a page that calculates for one does not wait for the others."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from rules.core import Calculator, Game, InputError
from rules.core.wording.text import t

if TYPE_CHECKING:
    from rules.core.characters.layout import Layout
    from rules.core.characters.sheet import AnySheet
    from rules.core.fights.combat import Combat
    from rules.core.fights.fighter import Fighter
    from rules.core.fights.order import Order
    from rules.core.forecast.styles import Smart
    from rules.core.importing.vocabulary import Vocabulary
    from rules.core.questions.phrasebook import Phrasebook

GAME_IDS = ("bulletproof", "shadowrun", "three_d6", "brp", "vitality")

SECTION_IDS = (*GAME_IDS, "compare")


@cache
def game(game_id: str) -> Game:
    found: Game = import_module(f"rules.{game_id}.game").GAME
    return found


def sheet(game_id: str) -> "AnySheet":
    found: AnySheet = import_module(f"rules.{game_id}.play.sheet").SHEET
    return found


@cache
def played_ids() -> tuple[str, ...]:
    """The games that have characters and fights."""
    return tuple(game_id for game_id in GAME_IDS if _has(game_id, "play", "combat"))


def combat(game_id: str) -> "Combat[Fighter[Any, Any], Order[Any]]":
    found: Combat[Fighter[Any, Any], Order[Any]] = import_module(f"rules.{game_id}.play.combat").COMBAT
    return found


def smart_play(game_id: str) -> "type[Smart[Fighter[Any, Any], Order[Any]]] | None":
    return import_module(f"rules.{game_id}.play.smart").Smart if _has(game_id, "play", "smart") else None


def vocabulary(game_id: str) -> "Vocabulary":
    """A game that declares none is imported by its sheet's labels alone."""
    from rules.core.importing.vocabulary import Vocabulary

    if not _has(game_id, "play", "statblocks"):
        names = [field.name for field in sheet(game_id).attack_fields] or [""]
        main = [field.name for field in sheet(game_id).fields if not field.rare]
        return Vocabulary({}, main, {}, ["damage" if "damage" in names else names[-1]], names[0], asks_bare=True)
    found: Vocabulary = import_module(f"rules.{game_id}.play.statblocks").VOCABULARY
    return found


def phrasebook(game_id: str) -> "Phrasebook":
    """A game that declares none is asked in its calculators' own words."""
    from rules.core.questions.phrasebook import Phrasebook

    if not _has(game_id, "reference", "phrases"):
        return Phrasebook({}, {}, {}, {})
    found: Phrasebook = import_module(f"rules.{game_id}.reference.phrases").PHRASEBOOK
    return found


def sheet_layout(game_id: str) -> "Layout":
    from rules.core.characters.layout import plain_layout

    if not _has(game_id, "play", "layout"):
        return plain_layout(sheet(game_id))
    found: Layout = import_module(f"rules.{game_id}.play.layout").LAYOUT
    return found


def _has(game_id: str, folder: str, module: str) -> bool:
    """Without importing it, so that a mistake in it is never taken for its absence."""
    from importlib.util import find_spec

    return bool(find_spec(f"rules.{game_id}.{folder}") and find_spec(f"rules.{game_id}.{folder}.{module}"))


def games() -> list[Game]:
    return [game(game_id) for game_id in GAME_IDS]


def sections() -> list[Game]:
    """The games, and the comparisons between them, which are declared the same way."""
    return [game(section_id) for section_id in SECTION_IDS]


def calculators() -> dict[str, Calculator]:
    """Every calculator, by id."""
    return {f"{owner.id}.{name}": found for owner in sections() for name, found in owner.calculators.items()}


def find_calculator(calculator_id: object) -> tuple[Game, Calculator]:
    game_id, _, name = calculator_id.partition(".") if isinstance(calculator_id, str) else ("", "", "")
    if game_id not in SECTION_IDS or name not in game(game_id).calculators:
        raise InputError("unknown_calculator", t("No such calculator."), "calculator")
    return game(game_id), game(game_id).calculators[name]
