"""Version 2 kept a game's own `state` apart from the `cast`. Version 3 has one record for each fighter, and an `order`.

Each game's module has `fighters(state)`, by id, and `order(state)`. It may have `sheet(character)`.
"""

from types import ModuleType

from rules.core import InputError
from rules.core.wording.text import t
from rules.migrations.patches import Json, difference, patched
from rules.migrations.version_2 import brp, bulletproof, shadowrun, three_d6, vitality

_GAMES = {"brp": brp, "bulletproof": bulletproof, "shadowrun": shadowrun, "three_d6": three_d6, "vitality": vitality}
_KEYS = {"format", "version", "game", "fight", "actions", "undo", "redo"}
_UNDO_STEPS = 100


def migrate(document: Json) -> Json:
    """The same encounter at version 3, with every step that can be undone or redone. Whoever opens it checks it."""
    try:
        if document.keys() != _KEYS:
            raise KeyError
        game = _GAMES[document["game"]]
        undone, redo = [action for action, _ in document["redo"]], [patch for _, patch in document["redo"]]
        undo, redo = (_steps(game, document["fight"], steps) for steps in (document["undo"], redo))
        parts = {
            "fight": _fight(game, document["fight"]),
            "undo": undo,
            "redo": list(map(list, zip(undone, redo, strict=True))),
        }
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
        raise InputError("damaged", t("The file is damaged at “{place}”.", place="fight"), "encounter") from None
    return document | parts | {"version": 3}


def _steps(game: ModuleType, fight: Json, patches: list[Json]) -> list[Json]:
    """The nearest step is the last."""
    if type(patches) is not list or len(patches) > _UNDO_STEPS:
        raise ValueError
    steps, now = [], _fight(game, fight)
    for patch in reversed(patches):
        fight = patched(fight, patch)
        steps.append(difference(now, now := _fight(game, fight)))
    return steps[::-1]


def _fight(game: ModuleType, old: Json) -> Json:
    fighters, cast, conditions = game.fighters(old["state"]), [], []
    if sorted(fighters) != sorted(old["present"]):
        raise ValueError
    for who, member in ((str(place), member) for place, member in enumerate(old["cast"], 1)):
        kept = {name: member[name] for name in ("name", "group", "target", "attack")}
        cast.append(kept | {"sheet_number": member["sheet"]} | fighters.get(who, {}))
        for held in member["conditions"] if who in fighters else ():
            ends = None if held["ends"] is None else {"round": held["ends"], "turn_of": held["on_turn_of"]}
            conditions.append({"who": who, "text": held["text"], "ends": ends})
    sheets = list(map(game.sheet, old["sheets"])) if hasattr(game, "sheet") else old["sheets"]
    kept = {name: old[name] for name in ("title", "present", "started", "settings", "rulings")}
    order = game.order(old["state"]) if fighters else {}
    return kept | {"order": order, "cast": cast, "sheets": sheets, "conditions": conditions}
