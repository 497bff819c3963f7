"""A fight, and what one action does to it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from rules.core.declaring.switches import Switches
from rules.core.fights.tracker import Move, Other, State, Tracker
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Field, Line, Whole
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

MAX_COMBATANTS = 200

NAME = Line("name", t("Name"))
COPIES = Whole("copies", t("How many"), 1, 100, default=1)


class Fight(NamedTuple, Generic[State]):
    state: State
    cast: tuple[str, ...] = ()
    """The name of everyone who has joined. Their id is their place here, from 1."""
    present: tuple[str, ...] = ()
    """The ids of those still in the fight."""
    started: bool = False
    """Somebody has played their turn, or part of it."""
    settings: Mapping[str, str] = {}
    """The remembered inputs of its moves, such as the ruleset."""
    rulings: Mapping[str, str] = {}

    def name(self, who: str) -> str:
        return self.cast[int(who) - 1]


def play(
    tracker: Tracker[State], fight: Fight[State], action: Json, switches: Switches, locale: Locale
) -> tuple[Fight[State], Json]:
    """The fight after an action, and that action as it is logged."""
    if not isinstance(action, dict) or not isinstance(raw := action.get("inputs", {}), dict):
        raise not_allowed()
    name, who = action.get("do"), action.get("who")
    if name == "add":
        inputs = _read((NAME, COPIES, *tracker.sheet), raw, fight, locale)
        fight, logged = _add(tracker, fight, inputs.values()), {"do": name, "inputs": inputs.neutral()}
    elif name == "next" and fight.present:
        fight, logged = fight._replace(state=tracker.advance(fight.state), started=True), {"do": name}
    elif not isinstance(who, str) or who not in fight.present:
        raise not_allowed()
    elif name == "remove":
        fight, logged = _remove(tracker, fight, who), {"do": name, "who": who}
    else:
        move = next((move for move in tracker.moves if move.name == name), None)
        if move is None or not move.allowed(fight.state, who):
            raise not_allowed()
        fight, logged = _move(move, fight, who, raw, switches, locale)
    return fight._replace(state=tracker.settle(fight.state)) if fight.present else fight, logged


def not_allowed() -> InputError:
    return InputError("not_allowed", t("That cannot be done now."), "action")


def _move(
    move: Move[State], fight: Fight[State], who: str, raw: Mapping[str, Json], switches: Switches, locale: Locale
) -> tuple[Fight[State], Json]:
    remembered = [field.name for field in move.inputs if field.remembered]
    held = {name: fight.settings[name] for name in remembered if name in fight.settings}
    inputs = _read(move.inputs, {**held, **raw}, fight, locale)
    neutral, ruled = inputs.neutral(), {"switches": switches} if move.ruled else {}
    moved = fight._replace(
        state=move.apply(fight.state, who, **inputs.values(), **ruled),
        started=fight.started or move.on_turn or move.starts,
        settings={**fight.settings, **{name: str(neutral[name]) for name in remembered}},
    )
    return moved, {"do": move.name, "who": who} | ({"inputs": neutral} if neutral else {})


def _read(fields: Sequence[Field], raw: Mapping[str, Json], fight: Fight[State], locale: Locale) -> Inputs:
    inputs = read_fields(fields, raw, locale)
    inputs.check()
    for question in inputs.questions():
        raise InputError("ambiguous", question.message, question.field)
    for field in fields:
        if isinstance(field, Other) and inputs.readings[field.name].value not in (None, *fight.present):
            raise InputError("unknown_option", t("No such combatant."), field.name)
    return inputs


def _add(tracker: Tracker[State], fight: Fight[State], sheet: dict[str, Any]) -> Fight[State]:
    name, copies = sheet.pop("name"), sheet.pop("copies")
    if not name:
        raise InputError("missing", t("Give a name."), "name")
    if len(fight.present) + copies > MAX_COMBATANTS:
        raise InputError("too_many", t("{n} combatants at most.", n=MAX_COMBATANTS), "copies")
    for called in list(_free_names(name, copies, list(map(fight.name, fight.present)))):
        who = str(len(fight.cast) + 1)
        state = tracker.add(fight.state, who, fight.started, **sheet)
        fight = fight._replace(state=state, cast=(*fight.cast, called), present=(*fight.present, who))
    return fight


def _remove(tracker: Tracker[State], fight: Fight[State], who: str) -> Fight[State]:
    if present := tuple(other for other in fight.present if other != who):
        return fight._replace(state=tracker.remove(fight.state, who), present=present)
    return fight._replace(state=tracker.empty, present=(), started=False)


def _free_names(name: str, copies: int, taken: Sequence[str]) -> Iterator[str]:
    """A name that is taken gets the next number. One with no number counts as the first.

    >>> list(_free_names("Guard", 2, ["guard", "Guard 2"])), list(_free_names("Guard 2", 1, ["Guard 2"]))
    (['Guard 3', 'Guard 4'], ['Guard 3'])
    """
    folded = [other.casefold() for other in taken]
    if copies == 1 and name.casefold() not in folded:
        yield name
        return
    stem = re.sub(r" [0-9]+$", "", name) if name.casefold() in folded else name
    family = re.compile(re.escape(stem.casefold()) + "(?: ([0-9]+))?")
    last = max((int(found[1] or 1) for found in map(family.fullmatch, folded) if found), default=0)
    yield from (f"{stem} {last + copy}" for copy in range(1, copies + 1))
