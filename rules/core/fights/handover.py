"""From a calculator's page to the action that plays the same thing on the same characters."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import Generic, NamedTuple

from rules.core.answers.solving import Solution, solve
from rules.core.declaring.calculator import Calculator
from rules.core.fights.actions import Action
from rules.core.fights.combat import ATTACK, Combat
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.performance import Performance
from rules.core.inputs.errors import InputError
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json
from rules.core.wording.values import to_data


class Page(NamedTuple, Generic[F]):
    """A calculator's form, with characters in it."""

    calculator: Calculator
    cast: Sequence[F]
    picks: Collection[str]
    lent: Mapping[str, Json]
    inputs: Mapping[str, Json]
    """As the form holds them, but for those that it was `lent`."""
    typed: Collection[str]


def way_to_play(combat: Combat[F, O], fight: Fight[F, O], page: Page[F], locale: Locale) -> Json:
    """Several actions may share a calculator, each filling it its own way. One does only if it has the same answer."""
    try:
        shown, own = _as_shown(page, fight, locale)
    except InputError:
        return None
    main = [output.name for output in page.calculator.outputs if output.main and output.name in shown.values]
    for action in (one for one in combat.actions if one.calculator is page.calculator and _is_meant(one, shown)):
        given = {name: raw for name, raw in own.items() if name not in (*action.fixed, *action.hides)}
        for way in _ways(action, page):
            inputs = given | way["picks"] | {"attack": way["attack"], "target": next(iter(way["targets"]), None)}
            try:
                run = Performance(combat, fight.copy(), locale, None).prepare(action.name, page.cast[0].id, inputs)[0]
            except InputError:
                continue
            played = run.solution.values if run.solution and run.action is action else {}
            same = [to_data(played[name]) == to_data(shown.values[name]) for name in main if name in played]
            if same and all(same):
                return way
    return None


def _is_meant(action: Action[F, O], shown: Solution) -> bool:
    """One that follows another rule only borrows the calculator, unless a choice on the page names it."""
    chosen = [shown.inputs.by_name[name] == option for name, option in action.fixed.items() if isinstance(option, str)]
    return bool(action.group) and (all(chosen) if chosen else not action.rule or action.name == ATTACK)


def _as_shown(page: Page[F], fight: Fight[F, O], locale: Locale) -> tuple[Solution, dict[str, Json]]:
    """The page's answer, and the inputs that it owes to the reader."""
    fields = {field.name: field for field in page.calculator.inputs if field.widget != "faces"}
    own = {
        name: raw
        for name, raw in page.inputs.items()
        if name in fields and (name in page.typed or name not in page.lent or fields[name].widget == "choices")
    }
    ticks = {
        name: [*own[name], *page.lent[name]] for name in own.keys() & page.lent if fields[name].widget == "choices"
    }
    inputs = read_fields(page.calculator.inputs, {**page.lent, **own, **ticks}, locale, neutral=page.lent.keys() - own)
    shown, defaults = solve(page.calculator, inputs, fight.switches), read_fields(list(fields.values()), {}, locale)
    changed = (name for name in own if name in page.typed or inputs.by_name[name] != defaults.by_name.get(name))
    return shown, {name: own[name] for name in changed}


def _ways(action: Action[F, O], page: Page[F]) -> Iterator[Json]:
    """Its picks may have other names than the page's, where a weapon can stand for its skill."""
    if action.target and len(page.cast) < 2:
        return
    who, options = page.cast[0], []
    for place, pick in action.picks.values():
        known = pick.options(one := page.cast[place])
        likely = (*page.picks, one.weapon.name, f"#{one.attack + 1}")
        options.append([name for name in likely if name in known] or [next(iter(known), "")])
    for chosen in product(*options):
        yield {
            "name": action.name,
            "form": action.form_id,
            "who": [who.id],
            "attack": f"#{who.attack + 1}" if action.armed else None,
            "targets": [page.cast[1].id] if action.target else [],
            "picks": dict(zip(action.picks, chosen, strict=True)),
            "asks": list(action.target.asks) if action.target else [],
        }
