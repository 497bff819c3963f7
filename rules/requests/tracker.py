"""One step of an encounter tracker."""

from functools import cache

from rules.catalogue import combat
from rules.core import Game, InputError
from rules.core.answers.reply import Reply
from rules.core.fights import lineup, menus, saved, turns
from rules.core.fights.combat import Combat
from rules.core.fights.encounter import Codec, Encounter
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.players import players_reply
from rules.core.fights.referee import Played, Referee
from rules.core.fights.reply import combatant_markup, encounter_reply, whole_record
from rules.core.fights.results import performance_reply
from rules.core.fights.shapes import Misfit
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json
from rules.requests.parts import Request, refusal

_SHOWN = ("selected", "whole", "view", "chances", "html", "diagrams")
KEYS = ("tracker", "encounter", "action", "roll", "preview", "rulings", "settings", *_SHOWN)


def answer(request: Request, locale: Locale) -> Reply:
    """Open an encounter and apply an action to it, if there is one. A `preview` only says what the action would do."""
    owner = request.game("tracker", played=True)
    try:
        return _answer(owner, combat(owner.id), request, locale)
    except Misfit as misfit:
        raise saved.damaged(misfit) from None


def _answer(owner: Game, rules: Combat[F, O], request: Request, locale: Locale) -> Reply:
    action, root, selected = (
        request.given.get("action"),
        request.optional("html", str),
        request.optional("selected", str),
    )
    for_players = request.one_of("view", ("game_master", "players")) == "players"
    before = open_encounter(rules, request.given.get("encounter"))
    fight = rules.under(before.fight.copy(), request.rulings(owner), request.settings(owner))
    if not for_players and (names := request.optional("chances", list)) is not None:
        who = selected or (fight.order.acting() if fight.present else None)
        return {"chances": menus.chances(rules, fight, who, names, locale) if who in fight.fighters else {}}
    if not for_players and action is not None and request.flag("preview"):
        return _preview(owner, rules, fight, request, locale)
    encounter, done = before, None
    if action in ({"do": "undo"}, {"do": "redo"}):
        encounter = before.undone() if action["do"] == "undo" else before.redone()
    elif action is not None:
        logged, done = _play(rules, fight, request, locale)
        if logged:
            encounter = before.then(fight, logged)
            saved.check_room(saved.document(owner.id, encounter))
    if encounter is not before:
        saved.check_step(before, encounter)
    if for_players:
        return players_reply(encounter, locale)
    worded = {"encounter": saved.document(owner.id, encounter)} | encounter_reply(owner, encounter, selected, locale)
    worded |= performance_reply(owner, done, root, locale) if done else {}
    worded |= whole_record(encounter, locale) if request.flag("whole") else {}
    return worded if root is None else worded | {"html": list(map(combatant_markup, worded["combatants"]))}


def _preview(owner: Game, rules: Combat[F, O], fight: Fight[F, O], request: Request, locale: Locale) -> Reply:
    action, root = request.given["action"], request.optional("html", str)
    frame = menus.frame(rules, fight.copy(), action, locale) if root is not None and isinstance(action, dict) else {}
    before = fight.copy() if request.flag("diagrams") else None
    try:
        _, done = _play(rules, fight, request, locale)
    except InputError as error:
        return refusal(error, locale) | frame
    return performance_reply(owner, done, root, locale, before) | frame if done else {}


def open_encounter(rules: Combat[F, O], given: Json) -> Encounter[F, O]:
    codec = _codec(rules)
    if given is None:
        return Encounter.new(codec)
    document = saved.parsed(given, rules.game)
    try:
        if document["version"] < saved.VERSION:
            # Imported here: each fight needs it once.
            from rules.migrations import migrated

            document = migrated(document)
        return saved.opened(document, codec)
    except Misfit as misfit:
        raise saved.damaged(misfit) from None


def _play(rules: Combat[F, O], fight: Fight[F, O], request: Request, locale: Locale) -> Played[F, O]:
    action, seed = request.given["action"], request.optional("roll", int)
    if not isinstance(action, dict) or action.get("do") != "bring_party":
        return Referee(rules, fight, locale, None if seed is None else Cup(seed)).play(action)
    lineup.bring_party(rules, fight, open_encounter(rules, action.get("from")).fight)
    if fight.present:
        turns.settle(rules, fight)
    return Played({"do": "bring_party"})


@cache
def _codec(rules: Combat[F, O]) -> Codec[F, O]:
    return Codec(rules)
