"""A version 1 fight is a list of requests, and its state is whatever the rules of that release made of them.

So those rules are frozen here, with the layout of version 2. Never correct them.
"""

from itertools import pairwise

from rules.core import InputError
from rules.core.wording.text import t
from rules.migrations.patches import Json, difference
from rules.migrations.version_1 import brp, bulletproof, shadowrun, three_d6, vitality
from rules.migrations.version_1.replay import BaseTable, Replay

_TABLES: dict[str, type[BaseTable]] = {
    "brp": brp.Table,
    "bulletproof": bulletproof.Table,
    "shadowrun": shadowrun.Table,
    "three_d6": three_d6.Table,
    "vitality": vitality.Table,
}
_UNDO_STEPS = 100


def migrate(document: Json) -> Json:
    """The same encounter at version 2. It needs a list of `actions`, and whoever opens the result checks its ranges."""
    game, actions = document["game"], document["actions"]
    if game not in _TABLES:
        raise InputError("damaged", t("The file is damaged at “{place}”.", place="version"), "encounter")
    replay, logged, fights = Replay(_TABLES[game]), [], []
    for number, action in enumerate(actions, 1):
        if number > len(actions) - _UNDO_STEPS:
            fights.append(replay.fight())
        try:
            logged.append(replay.play(action))
        except InputError as error:
            message = t("The file is damaged at action {n}. {cause}", n=number, cause=error.message)
            raise InputError("damaged", message, "encounter") from None
    fights.append(replay.fight())
    undo = [difference(after, before) for before, after in pairwise(fights)]
    parts = {"fight": fights[-1], "actions": logged, "undo": undo, "redo": []}
    return {"format": "paravent-encounter", "version": 2, "game": game} | parts
