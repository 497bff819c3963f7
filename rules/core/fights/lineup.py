"""Who is in a fight: joining, leaving, corrections, and a party that comes from the last one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.core.characters.reading import NAME, PLAYER, read_character, stored_character
from rules.core.fights.combat import Combat
from rules.core.fights.effects import Unlink
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Field, Flag, Whole
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

MAX_COMBATANTS = 200

COPIES = Whole("copies", t("How many"), 1, 100, default=1)
GROUP = Flag("group", t("They act as one group"))
HIDDEN = Flag("hidden", t("Hidden from the players"))


def joining_fields(combat: Combat[F, O]) -> tuple[Field, ...]:
    return NAME, *combat.joining, COPIES, PLAYER, GROUP, HIDDEN


def joining_inputs(combat: Combat[F, O], fight: Fight[F, O], plain: Json) -> dict[str, Json]:
    """What a character, and the fight's settings, answer on the form that adds a combatant."""
    sheet = combat.fighter.SHEET
    record = stored_character(sheet, plain).record
    known = {**fight.settings} | {name: getattr(record, name) for name in sheet.derived} | plain
    return {field.name: known[field.name] for field in joining_fields(combat) if field.name in known}


def sheet_from(combat: Combat[F, O], base: Json, inputs: Mapping[str, Json]) -> dict[str, Json]:
    """`base`, with the figures that were given on that form."""
    sheet = combat.fighter.SHEET
    names = {NAME.name, PLAYER.name, *(field.name for field in sheet.fields)}
    return read_character(sheet, base | {name: inputs[name] for name in inputs if name in names}, Locale()).plain


def add(combat: Combat[F, O], fight: Fight[F, O], plain: Json, inputs: Mapping[str, Any]) -> None:
    copies = inputs[COPIES.name]
    if len(fight.present) + copies > MAX_COMBATANTS:
        raise InputError("too_many", t("{n} combatants at most.", n=MAX_COMBATANTS), "copies")
    group = str(len(fight.cast) + 1) if inputs[GROUP.name] and copies > 1 else None
    for name in list(_free_names(inputs[NAME.name], copies, list(map(fight.name, fight.present)))):
        one = combat.fighter(name, 0, group, hidden=inputs[HIDDEN.name])
        one.id, one.switches = str(len(fight.cast) + 1), fight.switches
        fight.give_sheet(one, plain)
        one.refit(None)
        fight.cast, fight.present = (*fight.cast, one), (*fight.present, one.id)
        fight.fighters[one.id] = one
        fight.order.join(one, inputs, fight.started)


def enlist(combat: Combat[F, O], fight: Fight[F, O], plain: Json, copies: int = 1) -> F:
    """Add a character, just as they are."""
    given = joining_inputs(combat, fight, plain) | {COPIES.name: copies}
    inputs = read_fields(joining_fields(combat), given, Locale())
    inputs.check()
    add(combat, fight, plain, inputs.values())
    return fight.cast[-1]


def correct(fight: Fight[F, O], one: F, plain: dict[str, Json]) -> None:
    _rename(fight, one, plain["name"])
    fight.amend(one, plain)


def remove(combat: Combat[F, O], fight: Fight[F, O], one: F) -> None:
    for link in fight.links:
        if one.id in (link.by, link.on):
            Unlink(*link[:3]).apply(fight)
    fight.conditions = tuple(held for held in fight.conditions if held.who != one.id)
    fight.ongoing = tuple(waiting for waiting in fight.ongoing if waiting.who != one.id)
    fight.present = tuple(who for who in fight.present if who != one.id)
    if fight.present:
        fight.order.leave(one)
    else:
        fight.order, fight.started = combat.order(), False
    fight.gather()


def bring_party(combat: Combat[F, O], fight: Fight[F, O], last: Fight[F, O]) -> None:
    """The players' characters join as `last` left them. A namesake keeps their place, and takes their wounds."""
    for was in (one for one in last.fighters.values() if one.player):
        if one := next((one for one in fight.fighters.values() if one.player and one.name == was.name), None):
            fight.amend(one, last.plain(was))
        else:
            one = enlist(combat, fight, last.plain(was))
            _rename(fight, one, was.name)
        lasting = {name for name, state in one.STATES.items() if state.lasting}
        one.attack, one.states = was.attack, (one.states - lasting) | (was.states & lasting)
        one.carry(was)
        fight.order.reseat(one, fight.started)
        noted = (held._replace(who=one.id) for held in last.conditions if held.who == was.id and not held.ends)
        fight.conditions += tuple(held for held in noted if held not in fight.conditions)
        under_way = {waiting.do for waiting in fight.ongoing if waiting.who == one.id}
        for waiting in (later for later in last.ongoing if later.who == was.id and later.do not in under_way):
            due = fight.after(max(0, waiting.due.round - last.order.round()))
            fight.ongoing += (waiting._replace(who=one.id, due=due),)
    fight.settings, fight.rulings = {**last.settings, **fight.settings}, {**last.rulings, **fight.rulings}


def _rename(fight: Fight[F, O], one: F, name: str) -> None:
    one.name = next(_free_names(name, 1, [other.name for other in fight.fighters.values() if other is not one]))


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
