"""One step of an encounter tracker."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from rules.catalogue import GAME_IDS, game
from rules.core import Game, InputError, Switches
from rules.core.answers.reply import Reply
from rules.core.fights import saved
from rules.core.fights.history import Codec, History
from rules.core.fights.playing import Fight, play
from rules.core.fights.reply import encounter_reply
from rules.core.fights.shapes import Misfit
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t


def find_tracker(game_id: object) -> Game:
    if not isinstance(game_id, str) or game_id not in GAME_IDS or not game(game_id).tracker:
        raise InputError("unknown_tracker", t("No such tracker."), "tracker")
    return game(game_id)


def track(
    owner: Game, encounter: Json, action: Json, selected: str | None, rulings: Mapping[str, str], locale: Locale
) -> Reply:
    """Open an encounter and apply an action to it, if there is one. Raises InputError and changes nothing."""
    try:
        history = _open(owner.id, encounter)
        if action == {"do": "undo"}:
            history = history.undone()
        elif action == {"do": "redo"}:
            history = history.redone()
        elif action is not None:
            own = {name: reading for name, reading in rulings.items() if name in owner.switches()}
            fight = history.fight._replace(rulings={**history.fight.rulings, **own})
            history = history.then(
                *play(history.codec.tracker, fight, action, Switches(fight.rulings, owner.id), locale)
            )
            saved.check_room(saved.document(owner.id, history))
    except Misfit as misfit:
        raise saved.damaged(misfit) from None
    return {"encounter": saved.document(owner.id, history)} | encounter_reply(owner, history, selected, locale)


def _open(game_id: str, encounter: Json) -> History[Any]:
    codec = _codec(game_id)
    if encounter is None:
        return History.of(codec, Fight(codec.tracker.empty))
    document = saved.parsed(encounter, game_id)
    if document["version"] == 1:
        # Imported here: most players have no such fight.
        from rules.migrations.version_1 import migrate

        return migrate(game_id, document["actions"], codec)
    return saved.opened(document, codec)


@cache
def _codec(game_id: str) -> Codec[Any]:
    tracker = game(game_id).tracker
    assert tracker
    return Codec(tracker)
