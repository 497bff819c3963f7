"""A game's tracker, characters and forecast, as forms that the script brings to life."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from generator.pages.environment import render_block
from generator.pages.forms import Control, controls
from rules import answer
from rules.catalogue import combat
from rules.core import Calculator, Choice, Field, Game
from rules.core.characters.reading import sheet_fields
from rules.core.fights import saved
from rules.core.fights.conditions import CONDITION
from rules.core.fights.lineup import joining_fields
from rules.core.forecast.plan import TACTICS
from rules.core.importing import drafts
from rules.core.wording.locale import Lang

_MOST_CHIPS = 7


class AttackForm(NamedTuple):
    name: str
    quick: list[Control]
    offered: list[Control]
    """Those that the dice may call for."""
    dice: list[Control]
    rest: list[Control]


def tracker_html(game: Game, lang: Lang) -> str:
    rules = combat(game.id)
    in_panel = [move for move in rules.tracker.moves if not move.on_turn]
    groups = [list(moves) for _, moves in groupby(in_panel, key=lambda move: id(move.inputs))]
    return render_block(
        "tracker.html",
        lang,
        game=game,
        largest_file=str(saved.MAX_FILE_BYTES),
        too_large=saved.TOO_LARGE,
        samples=_samples(game, lang),
        joining=_blank(game, joining_fields(rules.tracker), lang),
        sheet=_blank(game, sheet_fields(rules.sheet), lang),
        condition=_blank(game, CONDITION, lang),
        groups=[(_blank(game, moves[0].inputs, lang), moves) for moves in groups],
        on_turn=[move for move in rules.tracker.moves if move.on_turn],
        attacks=[_attack_form(game, calculator, lang) for calculator in rules.calculators],
        initiative=rules.initiative,
        lasting=" ".join(rules.lasting),
    )


def characters_html(game: Game, lang: Lang) -> str:
    return render_block(
        "characters.html",
        lang,
        game=game,
        largest_file=str(drafts.MAX_FILE_BYTES),
        too_large=drafts.too_large().message,
        samples=_samples(game, lang),
        sheet=_blank(game, sheet_fields(combat(game.id).sheet), lang),
    )


def forecast_html(game: Game, lang: Lang) -> str:
    menus = [field for field in game.settings().values() if isinstance(field, Choice)]
    tactics = _blank(game, [*TACTICS, *menus], lang)
    return render_block("forecast.html", lang, game=game, samples=_samples(game, lang), tactics=tactics)


def _attack_form(game: Game, calculator: Calculator, lang: Lang) -> AttackForm:
    rules = combat(game.id)
    every = {one.field.name: one for one in _blank(game, [*calculator.inputs, *rules.options], lang)}
    offered = [_as_chips(every.pop(name), offered="") for name in rules.only_if if name in every]
    quick = [_as_chips(every.pop(name)) for name in rules.quick if name in every]
    dice = [one for one in every.values() if one.widget == "faces"]
    return AttackForm(calculator.name, quick, offered, dice, [one for one in every.values() if one.widget != "faces"])


def _as_chips(control: Control, **data: str) -> Control:
    """A menu costs two taps, and a row of chips one."""
    if control.widget == "choice" and len(control.options) <= _MOST_CHIPS:
        data |= {"widget": "chips", "default": control.default}
    return control._replace(data=control.data | data)


def _blank(game: Game, fields: Sequence[Field], lang: Lang) -> list[Control]:
    return controls(game, fields, {}, lang)


def _samples(game: Game, lang: Lang) -> str:
    return json.dumps(answer({"sheets": game.id, "lang": lang})["characters"], ensure_ascii=False)
