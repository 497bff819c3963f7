"""The odds of a whole fight, from two lists of characters or from an encounter."""

import json
from functools import lru_cache
from itertools import chain, groupby
from typing import Any, TypeAlias

from rules.catalogue import combat, smart_play
from rules.core import Game, InputError
from rules.core.answers.reply import Reply
from rules.core.characters.reading import read_character
from rules.core.fights.combat import Combat
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F, Fighter
from rules.core.fights.lineup import enlist
from rules.core.fights.order import O, Order
from rules.core.forecast.arena import Arena
from rules.core.forecast.danger import DANGERS, Counts, Search, Trial
from rules.core.forecast.plan import read_plan
from rules.core.forecast.reply import forecast_markup, forecast_reply, sample_reply, search_reply
from rules.core.forecast.sample import ToldArena
from rules.core.forecast.tally import MAX_FIGHTS, Tally, cup_for
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t
from rules.requests.parts import Request, bad_request
from rules.requests.tracker import open_encounter

KEYS = (
    *("forecast", "sides", "encounter", "fights", "seed", "tactics", "rulings", "settings"),
    *("after", "only", "sample", "danger", "tried", "html"),
)
MAX_A_SIDE = 20
_USUAL_FIGHTS = 1_000
_Fighter: TypeAlias = Fighter[Any, Any]
_Order: TypeAlias = Order[Any]


class _Unplayed(Exception):
    """The search needs these fights, and the page will have them played."""


def answer(request: Request, locale: Locale) -> Reply:
    """`after` takes the `values` of the same request with fewer fights, and goes on from there."""
    owner = request.game("forecast", played=True)
    seed, root = request.optional("seed", int) or 0, request.optional("html", str)
    fights, sample = request.optional("fights", int), request.optional("sample", int)
    if fights is not None and not 1 <= fights <= MAX_FIGHTS:
        raise InputError("out_of_range", t("From {a} to {b}.", a=1, b=MAX_FIGHTS), "fights")
    arena = _arena_for(owner, request)
    if request.given.get("danger") is not None:
        return _search(owner, request, arena, seed, locale)
    if sample is not None:
        told = ToldArena(arena)
        return sample_reply(told, told.play(cup_for(seed, sample)), locale)
    if (only := request.optional("only", list)) is not None:
        if list(map(type, only)) != [int, int] or not 0 <= only[0] <= only[1] <= MAX_FIGHTS:
            raise bad_request("only", t("two numbers of fights, the lower first"))
        return {"values": Tally.resumed(arena, None).played(seed, *only).values()}
    tally = Tally.resumed(arena, request.optional("after", dict))
    worded = forecast_reply(owner, arena, tally.played(seed, tally.fights, fights or _USUAL_FIGHTS), locale)
    return worded if root is None else worded | {"html": forecast_markup(worded)}


def _search(owner: Game, request: Request, arena: Arena[_Fighter, _Order], seed: int, locale: Locale) -> Reply:
    """With `tried`, it plays nothing: that has the party's `wins` and `deadly` for each `next` that it gave."""
    danger, tried = DANGERS[request.one_of("danger", list(DANGERS))], request.optional("tried", list)
    if not (sides := request.given.get("sides")):
        raise bad_request("sides", t("two lists of characters"))
    party, foes = sides
    kinds, answered = [place for place, foe in enumerate(foes) if foes.index(foe) == place], iter(tried or ())

    def play(counts: Counts, first: int, last: int) -> list[int]:
        if tried is None:
            lined_up = [foes[kind] for kind, count in zip(kinds, counts, strict=True) for _ in range(count)]
            against = _arena_for(owner, Request(request.given | {"sides": [party, lined_up]}))
            tally = Tally.resumed(against, None).played(seed, first, last)
            return [tally.wins[0], tally.deadly[0]]
        if (pair := next(answered, None)) is None:
            raise _Unplayed({"counts": list(counts), "only": [first, last]})
        if type(pair) is not list or [type(n) is int and 0 <= n <= last - first for n in pair] != [True, True]:
            raise InputError("bad_request", t("These are not the values of this forecast."), "tried")
        return pair

    found: list[Trial] = []
    try:
        for trial in Search(danger, MAX_A_SIDE, play).found(tuple(foes.count(foes[kind]) for kind in kinds)):
            found += [trial]
        wanted = None
    except _Unplayed as unplayed:
        wanted = unplayed.args[0]
    return search_reply(arena, danger, kinds, found, wanted, locale)


def _arena_for(owner: Game, request: Request) -> Arena[_Fighter, _Order]:
    who = request.optional("sides", list), request.given.get("encounter")
    how = request.optional("tactics", dict), request.rulings(owner), request.settings(owner)
    try:
        setup = json.dumps([*who, *how])
    except (TypeError, ValueError, RecursionError):
        raise bad_request("request", "JSON") from None
    return _arena(combat(owner.id), setup)


@lru_cache(maxsize=4)
def _arena(rules: Combat[_Fighter, _Order], setup: str) -> Arena[_Fighter, _Order]:
    """A page asks for a few fights at a time, and each time for the same ones."""
    sides, encounter, tactics, rulings, settings = json.loads(setup)
    if (sides is None) == (encounter is None):
        raise bad_request("sides", t("either sides or an encounter"))
    fight = rules.under(open_encounter(rules, encounter).fight, rulings, settings)
    if sides is None:
        members = [[who for who in fight.present if fight.fighters[who].player == side] for side in (True, False)]
        _check_sizes(members, "encounter")
    else:
        members = _lined_up(rules, fight, sides)
    return Arena(rules, fight, members, read_plan(tactics), smart_play(rules.game))


def _lined_up(rules: Combat[F, O], fight: Fight[F, O], sides: list[Json]) -> list[list[str]]:
    if len(sides) != 2 or not all(isinstance(side, list) for side in sides):
        raise bad_request("sides", t("two lists of characters"))
    _check_sizes(sides, "sides")
    for raw, copies in chain(*map(groupby, sides)):
        try:
            enlist(rules, fight, read_character(rules.fighter.SHEET, raw, Locale()).plain, len(list(copies)))
        except InputError as error:
            message = t(
                "Character {n}, {field}: {cause}", n=len(fight.present) + 1, field=error.field, cause=error.message
            )
            raise InputError(error.code, message, "sides") from None
    return [list(fight.present[: len(sides[0])]), list(fight.present[len(sides[0]) :])]


def _check_sizes(sides: list[list[Json]], field: str) -> None:
    if not all(sides):
        raise InputError("missing", t("A forecast needs somebody on each side: the party, and its foes."), field)
    if max(map(len, sides)) > MAX_A_SIDE:
        raise InputError("too_many", t("A forecast takes {n} a side at most.", n=MAX_A_SIDE), field)
