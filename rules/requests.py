"""The one entry for programs, the command line and the browser's worker."""

from collections.abc import Sequence
from typing import Any

from rules.catalogue import find_calculator
from rules.core import InputError, Text
from rules.core.locale import LANGS, UNITS, Locale
from rules.core.markup import markup
from rules.core.reply import Reply, reply
from rules.core.solving import read_inputs, solve

_KEYS = ("calculator", "inputs", "lang", "units", "typed_in", "roll", "html")


def answer(request: object) -> Reply:
    """Answer a request, or name what is wrong with it. Both are JSON-safe, and a bad request never raises.

    >>> request = {"calculator": "bulletproof.throw", "inputs": {"brawn": "8", "mass": "1,8 t"}, "lang": "fr"}
    >>> answer(request)["values"]["distance_m"]
    8
    """
    locale = Locale()
    inputs = None
    try:
        if not isinstance(request, dict):
            raise _bad_request("request", Text("an object", "un objet"))
        locale = Locale(_one_of(request, "lang", LANGS))
        locale = locale._replace(units=_one_of(request, "units", UNITS))
        for key in request:
            if key not in _KEYS:
                raise _bad_request("request", Text("only the keys {keys}", "les seules clés {keys}", keys=_KEYS))
        game, calculator = find_calculator(request.get("calculator"))
        raw = _optional(request, "inputs", dict, Text("an object", "un objet")) or {}
        seed = _optional(request, "roll", int, Text("a whole number", "un nombre entier"))
        root = _optional(request, "html", str, Text("the site's address", "l'adresse du site"))
        typist = locale._replace(lang=_one_of(request, "typed_in", (locale.lang, *LANGS)))
        inputs = read_inputs(calculator, raw, typist, seed)
        worded = reply(game, calculator, solve(calculator, inputs), locale)
    except InputError as error:
        refusal = {"error": {"field": error.field, "code": error.code, "message": error.message.show(locale)}}
        return refusal if inputs is None else refusal | {"inputs": inputs.neutral()}
    return worded if root is None else worded | {"html": markup(worded, locale, root)}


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
    return InputError("bad_request", Text("Expected {wanted}.", "Valeur attendue : {wanted}.", wanted=wanted), key)
