"""Who is in a fight: arrivals, corrections and departures, and the party that goes on to the next."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.core.characters.reading import NAME, PLAYER, Read, read_character
from rules.core.fights.combat import AnyCombat
from rules.core.fights.fight import Fight, Member, character
from rules.core.fights.tracker import AnyTracker
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Field, Flag, Whole
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

MAX_COMBATANTS = 200

COPIES = Whole("copies", t("How many"), 1, 100, default=1)
GROUP = Flag("group", t("They act as one group"))


def joining_fields(tracker: AnyTracker) -> tuple[Field, ...]:
    asks_player = any(field.name == PLAYER.name for field in tracker.sheet)
    return NAME, *tracker.sheet, COPIES, *([] if asks_player else [PLAYER]), GROUP


def joining_inputs(combat: AnyCombat, fight: Fight[Any], plain: Json) -> dict[str, Json]:
    """What a character, and the fight's settings, answer on the form that adds a combatant."""
    record = character(combat, plain).record
    known = {**fight.settings} | {name: getattr(record, name) for name in combat.sheet.derived} | plain
    return {field.name: known[field.name] for field in joining_fields(combat.tracker) if field.name in known}


def sheet_from(combat: AnyCombat, base: Json, inputs: Mapping[str, Json]) -> Read:
    """`base`, with the figures that were given on that form."""
    names = {NAME.name, PLAYER.name, *(field.name for field in combat.sheet.fields)}
    return read_character(combat.sheet, base | {name: inputs[name] for name in inputs if name in names}, Locale())


def add(combat: AnyCombat, fight: Fight[Any], read: Read, inputs: Mapping[str, Any]) -> Fight[Any]:
    tracker, copies = combat.tracker, inputs[COPIES.name]
    if len(fight.present) + copies > MAX_COMBATANTS:
        raise InputError("too_many", t("{n} combatants at most.", n=MAX_COMBATANTS), "copies")
    figures = {field.name: inputs[field.name] for field in tracker.sheet}
    fight, sheet = fight.holding(read.plain)
    group = str(len(fight.cast) + 1) if inputs[GROUP.name] and copies > 1 else None
    for name in list(_free_names(inputs[NAME.name], copies, list(map(fight.name, fight.present)))):
        who = str(len(fight.cast) + 1)
        state = combat.refit(tracker.add(fight.state, who, fight.started, **figures), who, read.record, None)
        cast = (*fight.cast, Member(name, sheet, group))
        fight = fight._replace(state=state, cast=cast, present=(*fight.present, who))
    return fight


def enlist(combat: AnyCombat, fight: Fight[Any], plain: Json, copies: int = 1) -> Fight[Any]:
    """Add a character, just as they are."""
    given = joining_inputs(combat, fight, plain) | {COPIES.name: copies}
    inputs = read_fields(joining_fields(combat.tracker), given, Locale())
    inputs.check()
    return add(combat, fight, character(combat, plain), inputs.values())


def correct(combat: AnyCombat, fight: Fight[Any], who: str, read: Read) -> Fight[Any]:
    others = [fight.name(other) for other in fight.present if other != who]
    before = character(combat, fight.plain(who)).record
    fight, sheet = fight.holding(read.plain)
    fight = fight.changed(who, name=next(_free_names(read.plain["name"], 1, others)), sheet=sheet)
    return fight._replace(state=combat.refit(fight.state, who, read.record, before))


def remove(tracker: AnyTracker, fight: Fight[Any], who: str) -> Fight[Any]:
    if present := tuple(other for other in fight.present if other != who):
        return fight._replace(state=tracker.remove(fight.state, who), present=present)
    return fight._replace(state=tracker.empty, present=(), started=False)


def bring_party(combat: AnyCombat, fight: Fight[Any], last: Fight[Any]) -> Fight[Any]:
    """The players' characters join as `last` left them, in place of any namesake who was prepared."""
    for was in filter(last.is_player, last.present):
        for who in fight.present:
            if fight.is_player(who) and fight.name(who) == last.name(was):
                fight = remove(combat.tracker, fight, who)
        fight = enlist(combat, fight, last.plain(was))
        who, member = fight.present[-1], last.member(was)
        lasting = tuple(condition for condition in member.conditions if condition.ends is None)
        others = list(map(fight.name, fight.present[:-1]))
        fight = fight.changed(
            who, name=next(_free_names(member.name, 1, others)), attack=member.attack, conditions=lasting
        )
        fight = fight._replace(state=combat.carry(fight.state, who, last.state, was))
    return fight._replace(settings={**last.settings, **fight.settings}, rulings={**last.rulings, **fight.rulings})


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
