"""A game's tracker, characters, own sheet and forecast, as forms that the script brings to life."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from generator.pages.actions import actions_script
from generator.pages.environment import render_block
from generator.pages.forms import Control, controls
from rules import answer
from rules.catalogue import combat, smart_play
from rules.core import Choice, Field, Game, Text
from rules.core.characters.reading import sheet_fields
from rules.core.fights import saved
from rules.core.fights.combat import TEST
from rules.core.fights.conditions import CONDITION
from rules.core.fights.lineup import joining_fields
from rules.core.forecast.danger import DANGERS
from rules.core.forecast.plan import CROWD, PLAY, SIDES_PLAY, TACTICS
from rules.core.importing import limits
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Json


def tracker_html(game: Game, lang: Lang) -> str:
    rules = combat(game.id)
    return render_block(
        "tracker.html",
        lang,
        largest_file=str(saved.MAX_FILE_BYTES),
        too_large=saved.TOO_LARGE,
        joining=_blank(game, joining_fields(rules), lang),
        sheet=_blank(game, sheet_fields(rules.fighter.SHEET), lang),
        shelves=_shelves(game, lang),
        **_play(game, lang),
    )


def own_sheet_html(game: Game, lang: Lang) -> str:
    return render_block("own_sheet.html", lang, **_play(game, lang))


def characters_html(game: Game, lang: Lang) -> str:
    return render_block(
        "characters.html",
        lang,
        game=game,
        largest_file=str(limits.MAX_FILE_BYTES),
        too_large=limits.too_large().message,
        samples=_samples(game, lang),
        sheet=_blank(game, sheet_fields(combat(game.id).fighter.SHEET), lang),
        shelves=_shelves(game, lang),
    )


def forecast_html(game: Game, lang: Lang) -> str:
    menus = [field for field in game.settings().values() if isinstance(field, Choice)]
    smart = smart_play(game.id)
    idle = (PLAY, *SIDES_PLAY, CROWD) if not smart else (CROWD,) if smart.FRINGE is None else ()
    tactics = _blank(game, [*(field for field in TACTICS if field not in idle), *menus], lang)
    return render_block(
        "forecast.html", lang, game=game, samples=_samples(game, lang), tactics=tactics, dangers=DANGERS
    )


def _play(game: Game, lang: Lang) -> dict[str, Any]:
    return {
        "game": game,
        "actions": actions_script(game, lang)[0],
        "samples": _samples(game, lang),
        "condition": _blank(game, CONDITION, lang),
        "initiative": combat(game.id).initiative,
        "tests": TEST in combat(game.id).named,
    }


def _shelves(game: Game, lang: Lang) -> list[Json]:
    """Each menu of ready-made figures: its label, the rows that it adds to, and its items."""
    locale = Locale(lang)

    def item(label: Text, figures: Mapping[str, Json]) -> tuple[str, str]:
        worded = {name: one.show(locale) if isinstance(one, Text) else one for name, one in figures.items()}
        return label.show(locale), json.dumps(worded, ensure_ascii=False)

    shelves = combat(game.id).fighter.SHEET.shelves
    return [(shelf.label, shelf.rows or "", [item(*one) for one in shelf.items]) for shelf in shelves]


def _blank(game: Game, fields: Sequence[Field], lang: Lang) -> list[Control]:
    return controls(game, fields, {}, lang)


def _samples(game: Game, lang: Lang) -> str:
    return json.dumps(answer({"sheets": game.id, "lang": lang})["characters"], ensure_ascii=False)
