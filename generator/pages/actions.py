"""A game's actions as a script of forms, which only the pages that play them load."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import get_args

from generator.pages.environment import render_block
from generator.pages.forms import Control, controls
from generator.support.errors import BuildError
from generator.translating.site import t
from rules.catalogue import combat
from rules.core import Choice, Game, InputError, Text
from rules.core.characters.reading import read_character
from rules.core.characters.reply import samples
from rules.core.fights import lineup
from rules.core.fights.actions import Act, Action, Group
from rules.core.fights.combat import Combat
from rules.core.fights.fighter import F
from rules.core.fights.forms import fill
from rules.core.fights.order import O
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Json, show

_MOST_CHIPS = 12
_MOST_ZONES = 4
_GROUPS: dict[Group, Text] = {
    "attacks": t("Attacks"),
    "holds": t("Holds"),
    "defence": t("Defences"),
    "turn": t("Their turn"),
    "hazards": t("Harm and hazards"),
    "care": t("Care"),
    "tests": t("Tests"),
    "states": t("States"),
}


def actions_script(game: Game, lang: Lang) -> tuple[str, str]:
    """Its path, named after its content, and that content."""
    rules, locale = combat(game.id), Locale(lang)
    offered: Json = {
        "groups": {group: _GROUPS[group].show(locale) for group in get_args(Group)},
        "actions": {name: _entry(game, same, locale) for name, same in rules.named.items()},
        "forms": {one.form_id: _form(game, rules, one, lang) for same in rules.named.values() for one in same},
    }
    if len(offered["forms"]) < sum(map(len, rules.named.values())):
        raise BuildError(f"{game.id}: two actions have the same name, calculator and number of targets")
    script = f"(window.paraventActions ??= {{}}).{game.id} = {json.dumps(offered, ensure_ascii=False)};\n"
    return f"assets/actions/{game.id}.{hashlib.sha256(script.encode()).hexdigest()[:10]}.js", script


def _entry(game: Game, same: Sequence[Action[F, O]], locale: Locale) -> Json:
    action = same[0]
    asks = action.fields.keys() - {*action.fixed, *action.hides} or action.target or action.picks or action.armed
    return {
        "label": action.label.show(locale),
        "group": action.group,
        "form": action.form_id,
        "direct": not asks,
        "odds": bool(action.calculator),
        "onTurn": action.on_turn,
        "rule": _rule(game, action),
    }


def _rule(game: Game, action: Action[F, O]) -> str:
    return game.address(action.rule or (action.calculator.rule if action.calculator else combat(game.id).rule))


def _form(game: Game, rules: Combat[F, O], action: Action[F, O], lang: Lang) -> Json:
    every, supplied = _controls(game, action, lang), _supplied(rules, action)
    dice = [every.pop(name).field.name for name in list(every) if every[name].widget == "faces"]
    offered = [_alone(_as_chips(every.pop(name))) for name in action.offers if name in every]
    asks = [_alone(every.pop(name)) for name in (action.target.asks if action.target else ()) if name in every]
    zone = asks.pop(0) if asks and isinstance(asks[0].field, Choice) and len(asks[0].options) <= _MOST_ZONES else None
    usual = [name for name, one in every.items() if not (one.field.rare or one.field.remembered or name in supplied)]
    quick = [_as_chips(every.pop(name)) for name in (usual if action.quick is None else action.quick) if name in every]
    figures = [one for name, one in every.items() if name in supplied and one.widget != "choices"]
    parts = {
        "main": {"quick": quick, "more": [one for one in every.values() if one not in figures], "figures": figures},
        "offered": {"quick": offered},
        "asks": {"quick": asks},
    }
    typed_first = quick and quick[0].widget in ("number", "measure", "text") and not (action.target or action.picks)
    return {
        "rule": _rule(game, action),
        "target": action.target and ("many" if action.target.many else "one"),
        "among": action.target and action.target.among,
        "together": action.together,
        "dice": dice,
        "shared": list(action.shared),
        "lasting": list(action.lasting),
        "picks": {name: pick.label.show(Locale(lang)) for name, (_, pick) in action.picks.items()},
        "focus": quick[0].field.name if typed_first and quick[0].field.name not in supplied else None,
        "zone": zone and [zone.field.name, [(option, show(label, Locale(lang))) for option, label in zone.options]],
    } | {
        name: render_block(
            "action_form.html", lang, id=f"{action.form_id}-{name}", **{"more": (), "figures": ()} | given
        )
        for name, given in parts.items()
    }


def _controls(game: Game, action: Action[F, O], lang: Lang) -> dict[str, Control]:
    """Those that are the game master's to change. Rows are filled by those who take part."""
    found = {}
    for one in controls(game, list(action.fields.values()), {}, lang):
        name, when = one.field.name, one.field.when
        if name in (*action.fixed, *action.picks, *action.hides) or one.widget == "rows":
            continue
        if when and when[0] in action.fixed and action.fixed[when[0]] not in when[1]:
            continue
        found[name] = one
    settled = {*action.fields} - {*found} | {*action.offers} | {*(action.target.asks if action.target else ())}
    return {
        name: _alone(one) if one.field.when and one.field.when[0] in settled else one for name, one in found.items()
    }


def _supplied(rules: Combat[F, O], action: Action[F, O]) -> set[str]:
    """The inputs that come from the sheets, as the samples show."""
    fight, sheet, names = rules.new_fight(), rules.fighter.SHEET, set[str]()
    cast = [lineup.enlist(rules, fight, read_character(sheet, one, Locale()).plain) for one in samples(sheet, Locale())]
    for one, other in zip(cast, cast[::-1], strict=True):
        for one.attack in range(len(one.attacks)):  # noqa: B020
            # Some actions mean nothing in a fight that has not begun.
            with suppress(InputError):
                names.update(fill(action, Act(fight, one, other)).form.supplied if action.takes(one) else ())
    return names


def _alone(control: Control) -> Control:
    """For a form that lacks the input on which it depends."""
    return control._replace(hidden=False, data={key: value for key, value in control.data.items() if key != "when"})


def _as_chips(control: Control) -> Control:
    """A menu costs two taps, and a row of chips one."""
    if control.widget != "choice" or len(control.options) > _MOST_CHIPS:
        return control
    return control._replace(data=control.data | {"widget": "chips", "default": control.default})
