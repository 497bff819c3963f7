"""The one entry for programs, the command line and the browser's worker."""

from collections.abc import Sequence
from typing import Any

from rules.catalogue import find_calculator
from rules.core import InputError, Text
from rules.core.answers.markup import markup
from rules.core.answers.reply import Reply, reply
from rules.core.answers.solving import read_inputs, solve
from rules.core.wording.locale import LANGS, UNITS, Locale
from rules.core.wording.text import t

NOTHING_TO_ROLL = t("There is nothing to roll here.")
_CALCULATOR_KEYS = ("calculator", "inputs", "typed_in", "roll", "lang", "units", "html")
_TRACKER_KEYS = ("tracker", "encounter", "action", "selected", "lang", "units", "html")


def answer(request: object) -> Reply:
    """Answer a request, or name what is wrong with it. Both are JSON-safe, and a bad request never raises.

    >>> request = {"calculator": "bulletproof.throw", "inputs": {"brawn": "8", "mass": "1,8 t"}, "lang": "fr"}
    >>> answer(request)["values"]["distance_m"]
    8
    """
    locale = Locale()
    try:
        if not isinstance(request, dict):
            raise _bad_request("request", t("an object"))
        locale = Locale(_one_of(request, "lang", LANGS))
        locale = locale._replace(units=_one_of(request, "units", UNITS))
        keys = _TRACKER_KEYS if "tracker" in request else _CALCULATOR_KEYS
        if not request.keys() <= set(keys):
            raise _bad_request("request", t("only the keys {keys}", keys=keys))
        root = _optional(request, "html", str, t("the site's address"))
        return _track(request, locale, root) if "tracker" in request else _calculate(request, locale, root)
    except InputError as error:
        return _refusal(error, locale)


def _calculate(request: dict[Any, Any], locale: Locale, root: str | None) -> Reply:
    game, calculator = find_calculator(request.get("calculator"))
    raw = _optional(request, "inputs", dict, t("an object")) or {}
    seed = _optional(request, "roll", int, t("a whole number"))
    typist = locale._replace(lang=_one_of(request, "typed_in", (locale.lang, *LANGS)))
    inputs = read_inputs(calculator, raw, typist, seed)
    try:
        worded = reply(game, calculator, solve(calculator, inputs), locale)
    except InputError as error:
        return _refusal(error, locale) | {"inputs": inputs.neutral()}
    if seed is not None and not worded["outcome"]:
        worded["outcome"] = NOTHING_TO_ROLL.show(locale)
    return worded if root is None else worded | {"html": markup(worded, locale, root)}


def _track(request: dict[Any, Any], locale: Locale, root: str | None) -> Reply:
    # Imported here, so that a calculator's first answer does not wait for it.
    from rules.core.fights.reply import combatant_markup
    from rules.tracking import track

    selected = _optional(request, "selected", str, t("a combatant's id"))
    worded = track(request["tracker"], request.get("encounter"), request.get("action"), selected, locale)
    return worded if root is None else worded | {"html": list(map(combatant_markup, worded["combatants"]))}


def _refusal(error: InputError, locale: Locale) -> Reply:
    return {"error": {"field": error.field, "code": error.code, "message": error.message.show(locale)}}


def _one_of(request: dict[Any, Any], key: str, allowed: Sequence[str]) -> Any:
    chosen = request.get(key)
    if chosen is not None and chosen not in allowed:
        raise _bad_request(key, " / ".join(dict.fromkeys(allowed)))
    return chosen or allowed[0]


def _optional(request: dict[Any, Any], key: str, kind: type, wanted: Text) -> Any:
    given = request.get(key)
    if given is not None and (not isinstance(given, kind) or isinstance(given, bool)):
        raise _bad_request(key, wanted)
    return given


def _bad_request(key: str, wanted: Text | str) -> InputError:
    return InputError("bad_request", t("Expected {wanted}.", wanted=wanted), key)
