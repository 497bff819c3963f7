"""One step of an encounter tracker."""

from functools import cache

from rules.catalogue import combat
from rules.core import Game
from rules.core.answers.reply import Reply
from rules.core.fights import lineup, saved, turns
from rules.core.fights.combat import Combat
from rules.core.fights.encounter import Codec, Encounter
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.referee import Played, Referee
from rules.core.fights.reply import combatant_markup, encounter_reply, whole_record
from rules.core.fights.results import performance_reply
from rules.core.fights.shapes import Misfit
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json
from rules.requests.parts import Request

KEYS = ("tracker", "encounter", "action", "selected", "roll", "preview", "whole", "rulings", "settings", "html")


def answer(request: Request, locale: Locale) -> Reply:
    """Open an encounter and apply an action to it, if there is one. A `preview` only says what the action would do."""
    owner = request.game("tracker", played=True)
    return _answer(owner, combat(owner.id), request, locale)


def _answer(owner: Game, rules: Combat[F, O], request: Request, locale: Locale) -> Reply:
    action, root = request.given.get("action"), request.optional("html", str)
    selected, seed = request.optional("selected", str), request.optional("roll", int)
    rulings, settings = request.rulings(owner), request.settings(owner)
    before = open_encounter(rules, request.given.get("encounter"))
    encounter, results = before, {}
    try:
        if action == {"do": "undo"}:
            encounter = before.undone()
        elif action == {"do": "redo"}:
            encounter = before.redone()
        elif action is not None:
            fight = rules.under(before.fight.copy(), rulings, settings)
            logged, done = _play(rules, fight, action, seed, locale)
            results = performance_reply(owner, done, root, locale) if done else {}
            if request.flag("preview"):
                return results
            if logged:
                encounter = before.then(fight, logged)
                saved.check_room(saved.document(owner.id, encounter))
        if encounter is not before:
            saved.check_step(before, encounter)
    except Misfit as misfit:
        raise saved.damaged(misfit) from None
    worded = {"encounter": saved.document(owner.id, encounter)} | encounter_reply(owner, encounter, selected, locale)
    worded |= results | (whole_record(encounter, locale) if request.flag("whole") else {})
    return worded if root is None else worded | {"html": list(map(combatant_markup, worded["combatants"]))}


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


def _play(rules: Combat[F, O], fight: Fight[F, O], action: Json, seed: int | None, locale: Locale) -> Played[F, O]:
    if not isinstance(action, dict) or action.get("do") != "bring_party":
        return Referee(rules, fight, locale, None if seed is None else Cup(seed)).play(action)
    lineup.bring_party(rules, fight, open_encounter(rules, action.get("from")).fight)
    if fight.present:
        turns.settle(rules, fight)
    return Played({"do": "bring_party"})


@cache
def _codec(rules: Combat[F, O]) -> Codec[F, O]:
    return Codec(rules)
