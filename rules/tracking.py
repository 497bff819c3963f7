"""One step of an encounter tracker."""

from functools import cache
from typing import Any

from rules.catalogue import GAME_IDS, game
from rules.core import InputError
from rules.core.answers.reply import Reply
from rules.core.fights.encounters import Replayer, check_length, document, play, stored_actions
from rules.core.fights.reply import encounter_reply
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t


def track(game_id: object, encounter: Json, action: Json, selected: str | None, locale: Locale) -> Reply:
    """Open an encounter and apply an action to it, if there is one. Raises InputError and changes nothing."""
    if not isinstance(game_id, str) or game_id not in GAME_IDS or not (replayer := _replayer(game_id)):
        raise InputError("unknown_tracker", t("No such tracker."), "tracker")
    actions = stored_actions(encounter, game_id)
    fight = replayer.replay(actions)
    if action == {"do": "undo"}:
        actions = actions[:-1]
        fight = replayer.replay(actions)
    elif action is not None:
        check_length(len(actions) + 1)
        fight, stored = play(replayer.tracker, fight, action, locale)
        actions = [*actions, stored]
    return {"encounter": document(game_id, actions)} | encounter_reply(replayer.tracker, fight, selected, locale)


@cache
def _replayer(game_id: str) -> Replayer[Any] | None:
    tracker = game(game_id).tracker
    return tracker and Replayer(tracker)
