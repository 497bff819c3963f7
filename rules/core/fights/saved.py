"""An encounter as it is stored and exported. It holds the fight's state, so no later rule can change it."""

import json

from rules.core.fights import patches
from rules.core.fights.encounter import UNDO_STEPS, Codec, Encounter, ids
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.shapes import Misfit
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json, Text, t

FORMAT = "paravent-encounter"
VERSION = 3
MAX_FILE_BYTES = 4_000_000
MAX_ACTIONS = 5_000
TOO_LARGE = t("The file is over {n} MB.", n=MAX_FILE_BYTES // 10**6)
_KEYS = {"format", "version", "game", "fight", "actions", "undo", "redo"}


def document(game_id: str, encounter: Encounter[F, O]) -> Json:
    parts = {"fight": encounter.stored, "actions": encounter.actions, "undo": encounter.undo, "redo": encounter.redo}
    return {"format": FORMAT, "version": VERSION, "game": game_id} | parts


def check_room(saved: Json) -> None:
    """A fight never grows past what can be opened again, even when it is written with every letter escaped."""
    _check_length(saved["actions"])
    if len(json.dumps(saved)) > MAX_FILE_BYTES:
        raise _refused("too_large", t("This fight is full. Start a new one."))


def check_step(before: Encounter[F, O], after: Encounter[F, O]) -> None:
    """Damage that an opened file hides must not grow into a fight that cannot be opened. Raises Misfit."""
    patches.check(patches.difference(before.stored, after.stored), after.codec.shape)
    after.codec.check(after.fight)
    _check_who(after.actions, ids(after.fight))


def parsed(saved: Json, game_id: str) -> Json:
    """An encounter of this game, at a version that we know, from JSON text or data."""
    if isinstance(saved, str):
        if len(saved) > MAX_FILE_BYTES or len(saved.encode(errors="replace")) > MAX_FILE_BYTES:
            raise _refused("too_large", TOO_LARGE)
        try:
            saved = json.loads(saved.removeprefix("\ufeff"))
        except (ValueError, RecursionError):
            raise _refused("damaged", t("The file is damaged: it is not whole JSON.")) from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise _refused("damaged", t("This is not a Paravent fight."))
    version = saved.get("version")
    if type(version) is int and version > VERSION:
        raise _refused("newer", t("This fight comes from a newer Paravent. Update the site to open it."))
    if type(version) is not int or version < 1 or not isinstance(saved.get("actions"), list):
        raise _refused("damaged", t("The file is damaged: its version or its actions are missing."))
    if saved.get("game") != game_id:
        raise _refused("other_game", t("This fight is for another game."))
    _check_length(saved["actions"])
    return saved


def opened(saved: Json, codec: Codec[F, O]) -> Encounter[F, O]:
    """Raises Misfit."""
    if saved.keys() != _KEYS:
        raise Misfit(min(map(str, saved.keys() ^ _KEYS)))
    fight, actions, undo, redo = codec.read(saved["fight"]), saved["actions"], saved["undo"], saved["redo"]
    if type(undo) is not list or len(undo) > min(len(actions), UNDO_STEPS):
        raise Misfit("undo")
    if type(redo) is not list or len(redo) > UNDO_STEPS or any(type(s) is not list or len(s) != 2 for s in redo):
        raise Misfit("redo")
    _check_actions(actions)
    _check_who(actions, ids(fight))
    for patch in undo:
        patches.check(patch, codec.shape)
    for action, patch in redo:
        # Whoever it names may be waiting to be redone too.
        _check_actions([action])
        patches.check(patch, codec.shape)
    return Encounter(codec, fight, saved["fight"], actions, undo, redo)


def damaged(misfit: Misfit) -> InputError:
    place = ".".join(map(str, misfit.path))[:80] or "fight"
    return _refused("damaged", t("The file is damaged at “{place}”.", place=place))


def _check_actions(actions: list[Json]) -> None:
    """The log is never played again, so it may name actions that are gone."""
    for action in actions:
        if type(action) is not dict or type(action.get("do")) is not str:
            raise Misfit("actions")
        who, inputs, told = action.get("who"), action.get("inputs"), action.get("told")
        if len(action) != 1 + (who is not None) + (inputs is not None) + (told is not None) + ("public" in action):
            raise Misfit("actions")
        if told is not None and not _is_told(told):
            raise Misfit("actions", "told")
        if "public" in action and not _is_public(action["public"]):
            raise Misfit("actions", "public")
        if who is not None and type(who) is not str:
            raise Misfit("actions", "who")
        if action["do"] == "add" if inputs is None else not _are_inputs(inputs):
            raise Misfit("actions", "inputs")


def _check_who(actions: list[Json], known: set[str]) -> None:
    if not {action.get("who") for action in actions} <= {None, *known}:
        raise Misfit("actions", "who")


def _is_told(told: Json) -> bool:
    return type(told) is dict and all(type(line) is str for line in told.values())


def _is_public(public: Json) -> bool:
    if type(public) is not dict or type(named := public.get("named")) is not list or not _is_told(public.get("told")):
        return False
    dice = public.get("dice", [])
    return all(type(who) is str for who in named) and type(dice) is list and all(type(face) is int for face in dice)


def _are_inputs(inputs: Json) -> bool:
    if type(inputs) is not dict or not inputs:
        return False
    for value in inputs.values():
        if type(value) not in (str, bool) and (type(value) is not list or any(type(item) is not str for item in value)):
            return False
    return True


def _check_length(actions: list[Json]) -> None:
    if len(actions) > MAX_ACTIONS:
        raise _refused("too_large", t("A fight holds {n} actions at most.", n=MAX_ACTIONS))


def _refused(code: str, message: Text) -> InputError:
    return InputError(code, message, "encounter")
