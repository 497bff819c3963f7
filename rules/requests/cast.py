"""The inputs that characters give to a calculator, through the same parts as in a fight."""

from rules.catalogue import combat, find_calculator, played_ids
from rules.core import Calculator, Game, InputError
from rules.core.answers.reply import Reply
from rules.core.characters.reading import find_attack, read_character
from rules.core.fights import lineup
from rules.core.fights.actions import Act, Action, Part
from rules.core.fights.combat import Combat
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.forms import fill
from rules.core.fights.handover import Page, way_to_play
from rules.core.fights.order import O
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, show, t
from rules.requests.parts import Request, bad_request
from rules.requests.tracker import open_encounter

_ONE = ("character", "who", "attack")
KEYS = ("lend", "role", *_ONE, "cast", "encounter", "inputs", "typed", "play", "rulings", "settings")
_NO_PART = t("This calculator takes no character.")


def answer(request: Request, locale: Locale) -> Reply:
    """One character in a `role`, or a `cast` of them by role. Each is a `character`, or `who` in the `encounter`."""
    game, calculator = find_calculator(request.given["lend"])
    if game.id not in played_ids():
        raise InputError("unknown_calculator", _NO_PART, "lend")
    return _answer(game, calculator, combat(game.id), request, locale)


def _answer(game: Game, calculator: Calculator, rules: Combat[F, O], request: Request, locale: Locale) -> Reply:
    action = rules.on_page(calculator)
    if not (roles := [part.name for part in action.parts]):
        raise InputError("unknown_calculator", _NO_PART, "lend")
    cast = request.optional("cast", dict) or {request.one_of("role", roles): request.given}
    if not cast.keys() <= set(roles) or not all(isinstance(one, dict) for one in cast.values()):
        raise bad_request("cast", " / ".join(roles))
    fight = rules.under(open_encounter(rules, request.given.get("encounter")).fight, request.rulings(game), {})
    fight = rules.under(fight, {}, request.settings(game))
    fighters = [_fighter(rules, fight, part, cast.get(part.name)) for part in action.parts]
    raw = request.optional("inputs", dict) or {}
    picks = {name: str(raw[name]) for name in action.picks if isinstance(raw.get(name), str)}
    typed = request.optional("typed", list) or []
    given = _chosen(action, raw, typed, locale)
    fight.settings = {**fight.settings, **{name: str(given[name]) for name in given if action.fields[name].remembered}}
    playing = tuple(one if part.name in cast else None for part, one in zip(action.parts, fighters, strict=True))
    act = Act(fight, fighters[0], fighters[-1])
    act.on_page = True
    form = fill(action, act, given, picks, playing).form
    figures = {name: figure for name, figure in form.supplied.items() if name not in fight.settings}
    neutral = read_fields(calculator.inputs, figures, Locale()).neutral()
    options = {name: pick.options(fighters[place]) for name, (place, pick) in action.picks.items() if playing[place]}
    names = [field.name for field in calculator.inputs if field.name in figures]
    lent = {name: neutral.get(name, figures[name]) for name in names}
    way = {}
    if request.flag("play"):
        for blank in (one for one, player in zip(fighters, playing, strict=True) if not player):
            lineup.remove(rules, fight, blank)
        inputs = {name: value for name, value in raw.items() if name not in action.picks}
        page = Page(calculator, [one for one in playing if one], list(form.picks.values()), lent, inputs, typed)
        way = {"play": way_to_play(rules, fight, page, locale)}
    return way | {
        "inputs": lent,
        "picks": {
            name: [
                {"id": one, "label": show(label, locale), "chosen": one == form.picks[name]}
                for one, label in found.items()
            ]
            for name, found in options.items()
        },
    }


def _fighter(rules: Combat[F, O], fight: Fight[F, O], part: Part[F, O], given: Json) -> F:
    if given is None:
        return lineup.enlist(rules, fight, read_character(rules.fighter.SHEET, {"name": "?"}, Locale()).plain)
    who, attack = Request(given).optional("who", str), Request(given).optional("attack", str)
    if who is None:
        one = lineup.enlist(rules, fight, read_character(rules.fighter.SHEET, given.get("character"), Locale()).plain)
    elif who in fight.fighters:
        one = fight.fighters[who]
    else:
        raise InputError("unknown_option", t("No such combatant."), "who")
    if part.armed and attack:
        one.attack = find_attack(one.SHEET, one.sheet, attack)
    return one


def _chosen(action: Action[F, O], raw: dict[str, Json], typed: list[Json], locale: Locale) -> dict[str, Json]:
    """A form's choices and settings. Its figures may be the last character's, unless they are named as `typed`."""
    fields = [
        field
        for name, field in action.fields.items()
        if raw.get(name) not in (None, "")
        and name not in action.picks
        and (field.widget in ("choice", "choices", "flag") or field.remembered or name in typed)
    ]
    return read_fields(fields, {field.name: raw[field.name] for field in fields}, locale).values()
