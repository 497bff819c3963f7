"""A version 1 fight is a list of requests, and its state is whatever the rules of that release made of them.

So those rules are frozen here, and call none of today's. Never correct them: only `state` follows today's records.
"""

from importlib import import_module
from typing import Any

from rules.core import InputError
from rules.core.fights import patches
from rules.core.fights.fight import Fight, Member
from rules.core.fights.history import UNDO_STEPS, Codec, History
from rules.core.fights.lineup import sheet_from
from rules.core.fights.shapes import Misfit
from rules.core.wording.text import Json, t
from rules.migrations.version_1.replay import Replay


def migrate(game_id: str, actions: list[Json], codec: Codec[Any]) -> History[Any]:
    replay = Replay(import_module(f"{__name__}.{game_id}").Table)

    combat = codec.combat
    joined: Fight[Any] = Fight(combat.tracker.empty)

    def fight() -> Fight[Any]:
        state = replay.table.state() if replay.present else combat.tracker.empty
        present, settings = tuple(replay.present), dict(replay.settings)
        return joined._replace(state=state, present=present, started=replay.started, settings=settings)

    def played(number: int) -> Json:
        nonlocal joined
        try:
            logged = replay.play(actions[number])
            if logged["do"] == "add":
                joined, sheet = joined.holding(sheet_from(combat, {}, logged["inputs"]).plain)
                newcomers = (Member(name, sheet) for name in replay.cast[len(joined.cast) :])
                joined = joined._replace(cast=(*joined.cast, *newcomers))
            return logged
        except InputError as error:
            message = t("The file is damaged at action {n}. {cause}", n=number + 1, cause=error.message)
            raise InputError("damaged", message, "encounter") from None

    settled = max(0, len(actions) - UNDO_STEPS)
    logged = [played(number) for number in range(settled)]
    history = History.of(codec, fight())._replace(actions=logged)
    for number in range(settled, len(actions)):
        action = played(number)
        history = history.then(fight(), action)
        patches.check(history.undo[-1], codec.shape)
    if codec.read(history.stored) != history.fight:
        raise Misfit("actions")
    return history
