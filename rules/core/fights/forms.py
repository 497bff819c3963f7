"""An action's inputs, from its parts. A calculator's page, the tracker and the forecast all fill them here."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from rules.core.fights.actions import Act, Action, Form, Given
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Context, Field
from rules.core.wording.folding import folded
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import Json, show, t

_NEUTRAL = Context(Locale(), {})


def fill(
    action: Action[F, O],
    act: Act[F, O],
    given: Mapping[str, Any] | None = None,
    picks: Mapping[str, str] | None = None,
    cast: tuple[F | None, ...] | None = None,
) -> Act[F, O]:
    """Give `act` its form. `given` are values, and `cast` has whoever plays each part, if anybody does."""
    cast = cast or (act.who, act.target)
    chosen = {
        name: _picked(action, name, one, (picks or {}).get(name))
        for name, (place, _) in action.picks.items()
        if (one := cast[place])
    }
    form = act.form = Form(action.defaults | dict(given or {}), given or (), chosen)
    _supply(action, form, {name: held for name, held in act.fight.settings.items() if name in action.fields})
    _supply(action, form, action.fixed)
    for part, one in zip(action.parts, cast, strict=False):
        if one:
            _supply(action, form, part.gives(one, act))
    return act


def read_given(action: Action[F, O], inputs: Iterable[tuple[str, Json]]) -> dict[str, Any]:
    """The values of inputs that are given as a request would give them."""
    return {name: _value(action.fields[name], raw) for name, raw in inputs}


def _supply(action: Action[F, O], form: Form, inputs: Given) -> None:
    fields, values, supplied = action.fields, form.values, form.supplied
    for name, raw in inputs.items():
        field = fields[name]
        if field.widget == "choices":
            supplied[name] = (*supplied.get(name, ()), *raw)
            values[name] = _value(field, (*values[name], *raw))
            continue
        supplied[name] = raw
        if name not in form.given and field.widget != "rows":
            values[name] = _value(field, tuple(raw) if type(raw) is list else raw)


@lru_cache(maxsize=8192, typed=True)
def _value(field: Field, raw: Json) -> Any:
    try:
        return field.read(raw, _NEUTRAL).value
    except InputError as error:
        raise InputError(error.code, t("{label}: {read}", label=field.label, read=error.message), field.name) from None


def _picked(action: Action[F, O], name: str, one: F, wanted: str | None) -> str:
    """The option of that id or label, or else the first."""
    pick = action.picks[name][1]
    options = pick.options(one)
    if wanted in options:
        return str(wanted)
    for option, label in (*options.items(), *(pick.names(one).items() if pick.names else ())):
        if not wanted or folded(wanted) in {folded(option), *(folded(show(label, Locale(lang))) for lang in LANGS)}:
            return option
    # A part may still make something of it, such as a skill that the rules let anybody try.
    return wanted or ""
