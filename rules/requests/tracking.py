"""One step of an encounter tracker."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from rules.catalogue import combat
from rules.core import Game, Switches
from rules.core.answers.markup import markup
from rules.core.answers.reply import Reply, reply
from rules.core.fights import lineup, saved
from rules.core.fights.fight import Fight
from rules.core.fights.history import Codec, History
from rules.core.fights.playing import Played, Referee
from rules.core.fights.reply import combatant_markup, encounter_reply, whole_record
from rules.core.fights.shapes import Misfit
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json
from rules.requests.parts import Request

KEYS = ("tracker", "encounter", "action", "selected", "roll", "preview", "whole", "rulings", "settings", "html")


def answer(request: Request, locale: Locale) -> Reply:
    """Open an encounter and apply an action to it, if there is one. A `preview` only says what an attack would do."""
    owner, action, root = request.game("tracker"), request.given.get("action"), request.optional("html", str)
    selected, seed = request.optional("selected", str), request.optional("roll", int)
    rulings, settings = request.rulings(owner), request.settings(owner)
    before = open_encounter(owner.id, request.given.get("encounter"))
    history, about_attack = before, {}
    try:
        if action == {"do": "undo"}:
            history = history.undone()
        elif action == {"do": "redo"}:
            history = history.redone()
        elif action is not None:
            fight = under_rules(owner, history.fight, rulings, settings)
            played = _play(owner, fight, action, seed, locale)
            about_attack = _attack_reply(owner, fight, played, root, locale)
            if request.flag("preview"):
                return about_attack
            if played.fight:
                history = history.then(played.fight, played.logged)
                saved.check_room(saved.document(owner.id, history))
        if history is not before:
            saved.check_step(before, history)
    except Misfit as misfit:
        raise saved.damaged(misfit) from None
    worded = {"encounter": saved.document(owner.id, history)} | encounter_reply(owner, history, selected, locale)
    worded |= about_attack | (whole_record(history, locale) if request.flag("whole") else {})
    return worded if root is None else worded | {"html": list(map(combatant_markup, worded["combatants"]))}


def open_encounter(game_id: str, encounter: Json) -> History[Any]:
    codec = _codec(game_id)
    if encounter is None:
        return History.of(codec, Fight(codec.combat.tracker.empty))
    document = saved.parsed(encounter, game_id)
    try:
        if document["version"] == 1:
            # Imported here: most players have no such fight.
            from rules.migrations.version_1 import migrate

            document = migrate(document)
        return saved.opened(document, codec)
    except Misfit as misfit:
        raise saved.damaged(misfit) from None


def under_rules(owner: Game, fight: Fight[Any], rulings: Mapping[str, str], settings: Mapping[str, str]) -> Fight[Any]:
    """A fight keeps the readings and settings that it is played under, until a request gives others."""
    own = {name: reading for name, reading in rulings.items() if name in owner.switches()}
    return fight._replace(rulings={**fight.rulings, **own}, settings={**fight.settings, **settings})


def _play(owner: Game, fight: Fight[Any], action: Json, seed: int | None, locale: Locale) -> Played:
    cup = None if seed is None else Cup(seed)
    referee = Referee(combat(owner.id), Switches(fight.rulings, owner.id), locale, cup)
    if isinstance(action, dict) and action.get("do") == "bring_party":
        last = open_encounter(owner.id, action.get("from")).fight
        return Played(referee.settled(lineup.bring_party(referee.combat, fight, last)), {"do": "bring_party"})
    return referee.play(fight, action)


def _attack_reply(owner: Game, before: Fight[Any], played: Played, root: str | None, locale: Locale) -> Reply:
    done, rules = played.attack, combat(owner.id)
    if not done:
        return {}
    worded, who = reply(owner, done.calculator, done.solution, locale), done.bout.who

    def offered(option: str) -> bool:
        if option not in rules.only_if:
            return True
        if done.fight:
            return rules.only_if[option](done.solution.working.happened)
        # A choice can call for more dice. It stays in view while they are awaited.
        default = next(field.default for field in rules.options if field.name == option)
        return bool(done.solution.working.outcome and done.options.readings[option].value != default)

    in_turn = done.fight and rules.acting(before.state) == who
    return {
        "answer": worded if root is None else worded | {"html": markup(worded, locale, root)},
        "options": {name: chosen for name, chosen in done.options.neutral().items() if offered(name)},
        "resolved": bool(done.fight),
        "effects": [change.show(locale) for change in done.effects],
        "last_attack": bool(done.fight and in_turn and not rules.ready(done.fight.state, who, done.bout.attack)),
    }


@cache
def _codec(game_id: str) -> Codec[Any]:
    return Codec(combat(game_id))
