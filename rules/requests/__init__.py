"""The one entry for programs, the command line and the browser's worker."""

from functools import cache
from importlib import import_module
from types import ModuleType

from rules.core import InputError
from rules.core.answers.reply import Reply
from rules.core.wording.locale import LANGS, UNITS, Locale
from rules.core.wording.text import t
from rules.requests.parts import Request, bad_request, refusal

# The key that names each kind of request, and its module. A calculator's first answer waits for none of the others.
_KINDS = {
    "tracker": "tracker",
    "forecast": "forecast",
    "import": "imports",
    "export": "exports",
    "sheets": "sheets",
    "lend": "cast",
    "ask": "question",
    "choices": "choices",
}


def answer(request: object) -> Reply:
    """Answer a request, or name what is wrong with it. Both are JSON-safe, and a bad request never raises.

    >>> request = {"calculator": "bulletproof.throw", "inputs": {"brawn": "8", "mass": "1,8 t"}, "lang": "fr"}
    >>> answer(request)["values"]["distance_m"]
    8
    """
    locale = Locale()
    try:
        if not isinstance(request, dict):
            raise bad_request("request", t("an object"))
        parts = Request(request)
        locale = Locale(parts.one_of("lang", LANGS))
        locale = Locale(locale.lang, parts.one_of("units", UNITS))
        kind = _module(next((_KINDS[key] for key in _KINDS if key in request), "calculation"))
        keys = (*kind.KEYS, "lang", "units")
        if not request.keys() <= set(keys):
            raise bad_request("request", t("only the keys {keys}", keys=keys))
        worded: Reply = kind.answer(parts, locale)
    except InputError as error:
        return refusal(error, locale)
    return worded


@cache
def _module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")
