"""Stored settings and readings, checked and worded. Those that mean nothing are left out of the reply."""

from rules.catalogue import GAME_IDS, game
from rules.core import OURS, Choice, Value
from rules.core.answers.reply import Reply
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import joined, show, t
from rules.requests.parts import Request

KEYS = ("choices",)
_UNITS = {"metric": t("metres and kilograms"), "imperial": t("feet and pounds")}


def answer(request: Request, locale: Locale) -> Reply:
    given = request.optional("choices", dict) or {}
    meant = {name: _meaning(str(name), value) for name, value in given.items() if isinstance(value, str)}
    worded = {name: [show(part, locale) for part in parts] for name, parts in meant.items() if parts}
    return {"choices": {name: {"label": label, "text": text} for name, (label, text) in worded.items()}}


def _meaning(name: str, value: str) -> tuple[Value, Value] | None:
    if name == "units":
        return (t("Units"), _UNITS[value]) if value in _UNITS else None
    game_id, _, setting = name.removeprefix("ruling.").partition(".")
    if game_id not in GAME_IDS:
        return None
    owner = game(game_id)
    for switch, ruling in owner.switches().items():
        if name == f"ruling.{switch}" and value in (OURS, ruling.switch):
            reading = ruling.decision if value == OURS else ruling.alternative
            return joined(owner.name, ruling.title, separator=" · "), reading
    field = owner.settings().get(setting)
    if field is None or read_fields([field], {setting: value}, Locale()).errors:
        return None
    chosen = field.options.get(value) if isinstance(field, Choice) else value
    return joined(owner.name, field.label, separator=" · "), chosen
