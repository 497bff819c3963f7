"""Who an action's request names: who does it, with what, and to whom."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.characters.reading import find_attack
from rules.core.fights.actions import Action, Part
from rules.core.fights.combat import Combat
from rules.core.fights.fight import Fight, not_allowed
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.errors import InputError
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.wording.text import Json, t


class Member(NamedTuple):
    id: str
    inputs: Mapping[str, Json]


def members(fight: Fight[F, O], given: Json) -> list[Member] | None:
    """From an id, or a list of ids and of objects with an `id`. None if one is not in the fight, or is there twice."""
    named = [
        item if isinstance(item, dict) else {"id": item} for item in (given if isinstance(given, list) else [given])
    ]
    ids = [str(who) if type(who := item.get("id")) is int and abs(who) < 10**9 else who for item in named]
    if not all(isinstance(who, str) and who in fight.fighters for who in ids) or not 0 < len(set(ids)) == len(ids):
        return None
    return [
        Member(str(who), {name: raw for name, raw in item.items() if name != "id"})
        for who, item in zip(ids, named, strict=True)
    ]


def take_up(combat: Combat[F, O], name: str, one: F, wanted: Json) -> Action[F, O]:
    """The action of that name, once the weapon that is wanted, or else the last that will do, is in their hand."""
    if not combat.named[name][0].armed:
        return combat.named[name][0]
    if wanted is not None and (not isinstance(wanted, str) or len(wanted) > MAX_CHARACTERS):
        raise InputError("not_text", t("This input takes text."), "attack")
    named = [find_attack(one.SHEET, one.sheet, " ".join(wanted.split()))] if wanted else []
    for place in named or [one.attack, *range(len(one.attacks))]:
        one.attack = place
        if action := combat.made_with(name, one):
            return action
    raise InputError("unknown_option", t("That cannot be done with this attack."), "attack") if named else not_allowed()


def in_hand(one: F) -> int:
    """The place of their `weapon`, which is not the one that they chose if that has broken."""
    return (
        one.attack
        if one.weapon is one.attacks[one.attack] or one.weapon not in one.attacks
        else one.attacks.index(one.weapon)
    )


def usable_attacks(combat: Combat[F, O], name: str, one: F) -> list[int]:
    held = one.attack
    usable = [place for place in range(len(one.attacks)) if _takes(combat, name, one, place)]
    one.attack = held
    return usable


def _takes(combat: Combat[F, O], name: str, one: F, place: int) -> bool:
    one.attack = place
    return combat.made_with(name, one) is not None


def targets(fight: Fight[F, O], one: F, part: Part[F, O], target: Json, several: Json) -> list[Member]:
    field = "target" if several is None else "targets"
    given = several if several is not None else target or usual_target(fight, one, part)
    found = members(fight, given.strip() if isinstance(given, str) else given)
    if not found or (part.among != "anyone" and not part.many and found[0].id == one.id):
        raise InputError("unknown_option", t("Choose another combatant as the target."), field)
    if len(found) > 1 and not part.many:
        raise InputError("too_many", t("This takes one target."), field)
    return found


def usual_target(fight: Fight[F, O], one: F, part: Part[F, O]) -> str | None:
    """The last foe that they or their group attacked, if standing, or else the first. Or the worst-off friend."""
    if part.usual and (usual := part.usual(fight, one)):
        return usual
    others = [other for other in fight.fighters.values() if other is not one]
    if part.among != "foes":
        friends = [other for other in others if other.player == one.player] + [one] * (part.among == "anyone")
        return max(friends or others, key=lambda other: (other.status != "dead", other.lost), default=one).id
    foes = [other.id for other in others if other.player != one.player]
    mates = [other.target for other in others if one.group and other.group == one.group]
    strangers = [other.id for other in sorted(others, key=lambda other: other.sheet_number == one.sheet_number)]
    standing = {other.id for other in others if other.status == "standing"}
    wanted = (who for who in (one.target, *mates, *(foes or strangers)) if who in standing)
    return next(wanted, next(iter(foes or [other.id for other in others]), None))


def can_attack(fight: Fight[F, O], one: F) -> bool:
    """In this turn, with any of their attacks."""
    held = one.attack
    ready = fight.order.acting() == one.id and any(_is_ready(fight, one, place) for place in range(len(one.attacks)))
    one.attack = held
    return ready


def _is_ready(fight: Fight[F, O], one: F, place: int) -> bool:
    one.attack = place
    return fight.order.can_attack(one)
