"""The one entry for programs, the command line and the browser's worker."""

from collections.abc import Sequence
from typing import Any

from rules.catalogue import GAME_IDS, find_calculator
from rules.catalogue import game as find_game
from rules.core import Game, InputError, Text
from rules.core.answers.markup import markup
from rules.core.answers.reply import Reply, questions, reply
from rules.core.answers.solving import solve
from rules.core.declaring.switches import OURS, Switches
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import LANGS, UNITS, Locale
from rules.core.wording.text import t

NOTHING_TO_ROLL = t("There is nothing to roll here.")
_CALCULATOR_KEYS = ("calculator", "inputs", "typed_in", "roll", "keep_dice", "rulings", "lang", "units", "html")
_TRACKER_KEYS = ("tracker", "encounter", "action", "selected", "rulings", "lang", "units", "html")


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
    keep_dice = _one_of(request, "keep_dice", (False, True))
    switches = Switches(_rulings(request, game), game.id)
    inputs = read_fields(calculator.inputs, raw, typist, seed, keep_dice)
    try:
        worded = reply(game, calculator, solve(calculator, inputs, switches), locale)
    except InputError as error:
        return _refusal(error, locale) | {"inputs": inputs.neutral(), "questions": questions(inputs, locale)}
    if seed is not None and not worded["outcome"]:
        worded["outcome"] = NOTHING_TO_ROLL.show(locale)
    return worded if root is None else worded | {"html": markup(worded, locale, root)}


def _track(request: dict[Any, Any], locale: Locale, root: str | None) -> Reply:
    # Imported here, so that a calculator's first answer does not wait for it.
    from rules.core.fights.reply import combatant_markup
    from rules.tracking import find_tracker, track

    selected = _optional(request, "selected", str, t("a combatant's id"))
    owner = find_tracker(request["tracker"])
    worded = track(owner, request.get("encounter"), request.get("action"), selected, _rulings(request, owner), locale)
    return worded if root is None else worded | {"html": list(map(combatant_markup, worded["combatants"]))}


def _rulings(request: dict[Any, Any], owner: Game) -> dict[str, str]:
    """Readings by "game.ruling". An id with no game is of the game asked."""
    chosen = {}
    for given, reading in (_optional(request, "rulings", dict, t("an object")) or {}).items():
        name = given if not isinstance(given, str) or "." in given else f"{owner.id}.{given}"
        game_id = name.partition(".")[0] if isinstance(name, str) else ""
        ruling = game_id in GAME_IDS and find_game(game_id).switches().get(name)
        if not ruling:
            message = t("No ruling “{name}” can be switched.", name=str(given)[:MAX_CHARACTERS])
            raise InputError("unknown_ruling", message, "rulings")
        if reading not in (OURS, ruling.switch):
            message = t("“{name}” is read as {ours} or {other}.", name=given, ours=OURS, other=ruling.switch)
            raise InputError("unknown_reading", message, "rulings")
        chosen[name] = reading
    return chosen


def _refusal(error: InputError, locale: Locale) -> Reply:
    def worded(found: InputError) -> Reply:
        return {"field": found.field, "code": found.code, "message": found.message.show(locale)}

    errors = [worded(found) | {"cell": found.cell and list(found.cell)} for found in (error, *error.others)]
    return {"error": worded(error), "errors": errors}


def _one_of(request: dict[Any, Any], key: str, allowed: Sequence[object]) -> Any:
    chosen = request.get(key)
    if chosen is not None and chosen not in allowed:
        raise _bad_request(key, " / ".join(map(str, dict.fromkeys(allowed))))
    return chosen or allowed[0]


def _optional(request: dict[Any, Any], key: str, kind: type, wanted: Text) -> Any:
    given = request.get(key)
    if given is not None and (not isinstance(given, kind) or isinstance(given, bool)):
        raise _bad_request(key, wanted)
    return given


def _bad_request(key: str, wanted: Text | str) -> InputError:
    return InputError("bad_request", t("Expected {wanted}.", wanted=wanted), key)
