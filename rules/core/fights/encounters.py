"""An encounter is the list of what was done. Playing it again gives the state, and undo drops its last entry.

A file can therefore hold no state that the rules would not reach by themselves.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from rules.core.fights.tracker import Other, State, Tracker
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Field, Line, Whole
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, t

FORMAT = "paravent-encounter"
VERSION = 1
MAX_FILE_CHARACTERS = 1_000_000
MAX_ACTIONS = 5_000
MAX_COMBATANTS = 200

NAME = Line("name", t("Name"))
COPIES = Whole("copies", t("How many"), 1, 100, default=1)


class Fight(NamedTuple, Generic[State]):
    state: State
    names: Mapping[str, str]
    """By id, for those still present."""
    joined: int = 0
    started: bool = False


def document(game_id: str, actions: Sequence[Json]) -> Json:
    return {"format": FORMAT, "version": VERSION, "game": game_id, "actions": list(actions)}


def stored_actions(stored: Json, game_id: str) -> list[Json]:
    """The actions in a saved encounter, given as JSON text or as data."""
    if stored is None:
        return []
    if isinstance(stored, str):
        if len(stored) > MAX_FILE_CHARACTERS:
            raise _refused("too_large", t("The file is over 1 MB."))
        try:
            stored = json.loads(stored.removeprefix("\ufeff"))
        except (ValueError, RecursionError):
            raise _refused("damaged", t("The file is damaged: it is not whole JSON.")) from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise _refused("damaged", t("This is not a Paravent encounter."))
    version, actions = stored.get("version"), stored.get("actions")
    if type(version) is int and version > VERSION:
        raise _refused("newer", t("This encounter comes from a newer Paravent. Update the site to open it."))
    if type(version) is not int or version != VERSION or not isinstance(actions, list):
        raise _refused("damaged", t("The file is damaged: its version or its actions are missing."))
    if stored.get("game") != game_id:
        raise _refused("other_game", t("This encounter is for another game."))
    check_length(len(actions))
    return actions


def check_length(actions: int) -> None:
    if actions > MAX_ACTIONS:
        raise _refused("too_large", t("An encounter holds {n} actions at most.", n=MAX_ACTIONS))


class Replayer(Generic[State]):
    """Remembers the fights it last went through, so that one more action costs one step."""

    def __init__(self, tracker: Tracker[State]) -> None:
        self.tracker = tracker
        self.last: tuple[list[str], list[Fight[State]]] = ([], [Fight(tracker.empty, {})])

    def replay(self, actions: Sequence[Json]) -> Fight[State]:
        known, fights = self.last
        # Compared as text: a caller may change its lists later, and 1 must not pass for true.
        asked = list(map(repr, actions))
        same = next(
            (at for at, (a, b) in enumerate(zip(known, asked, strict=False)) if a != b), min(len(known), len(asked))
        )
        fights = fights[: same + 1]
        for number, action in enumerate(actions[same:], same + 1):
            try:
                fights.append(play(self.tracker, fights[-1], action, Locale())[0])
            except InputError as error:
                raise _refused(
                    "damaged", t("The file is damaged at action {n}. {cause}", n=number, cause=error.message)
                ) from None
        self.last = asked, fights
        return fights[-1]


def play(tracker: Tracker[State], fight: Fight[State], action: Json, locale: Locale) -> tuple[Fight[State], Json]:
    """The fight after an action, and that action as it is stored."""
    if not isinstance(action, dict) or not isinstance(raw := action.get("inputs", {}), dict):
        raise _not_allowed()
    name, who = action.get("do"), action.get("who")
    if name == "add":
        inputs = _read((NAME, COPIES, *tracker.sheet), raw, fight, locale)
        return _add(tracker, fight, inputs.values()), {"do": name, "inputs": inputs.neutral()}
    if name == "next" and fight.names:
        return fight._replace(state=tracker.advance(fight.state), started=True), {"do": name}
    if not isinstance(who, str) or who not in fight.names:
        raise _not_allowed()
    if name == "remove":
        names = {other: called for other, called in fight.names.items() if other != who}
        state = tracker.remove(fight.state, who) if names else tracker.empty
        return Fight(state, names, fight.joined, fight.started and bool(names)), {"do": name, "who": who}
    move = next((move for move in tracker.moves if move.name == name), None)
    if move is None or not move.allowed(fight.state, who):
        raise _not_allowed()
    inputs = _read(move.inputs, raw, fight, locale)
    stored = {"do": name, "who": who} | ({"inputs": inputs.neutral()} if move.inputs else {})
    return fight._replace(state=move.apply(fight.state, who, **inputs.values()), started=True), stored


def _read(fields: Sequence[Field], raw: Mapping[str, Json], fight: Fight[State], locale: Locale) -> Inputs:
    inputs = read_fields(fields, raw, locale)
    if inputs.error:
        raise inputs.error
    for field in fields:
        if isinstance(field, Other) and inputs.readings[field.name].value not in (None, *fight.names):
            raise InputError("unknown_option", t("No such combatant."), field.name)
    return inputs


def _add(tracker: Tracker[State], fight: Fight[State], sheet: dict[str, Any]) -> Fight[State]:
    name, copies = sheet.pop("name"), sheet.pop("copies")
    if not name:
        raise InputError("missing", t("Give a name."), "name")
    if len(fight.names) + copies > MAX_COMBATANTS:
        raise InputError("too_many", t("{n} combatants at most.", n=MAX_COMBATANTS), "copies")
    state, names = fight.state, dict(fight.names)
    for copy in range(1, copies + 1):
        who = str(fight.joined + copy)
        names[who] = f"{name} {copy}" if copies > 1 else name
        state = tracker.add(state, who, fight.started, **sheet)
    return Fight(state, names, fight.joined + copies, fight.started)


def _not_allowed() -> InputError:
    return InputError("not_allowed", t("That cannot be done now."), "action")


def _refused(code: str, message: Text) -> InputError:
    return InputError(code, message, "encounter")
