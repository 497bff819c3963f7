"""A character's ranks by name: the powers that a rule reads, and what boosts and drains make of a sheet."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rules.bulletproof import plot, t, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.play.names import letters, spellings
from rules.bulletproof.play.records import HANDS, POWER, Attack, Character, attacker, means
from rules.bulletproof.reference.shared import ATTRIBUTES
from rules.core import Text, Value
from rules.core.characters.sheet import Skill

FORCE_FIELD, SUPER_SPEED, REGENERATION = t("Force Field"), t("Super-speed"), t("Regeneration")
_ON_THE_SHEET = {
    "protection": terms.PROTECTION,
    "force_field": FORCE_FIELD,
    "super_speed": SUPER_SPEED,
    "regeneration": REGENERATION,
}

MOVEMENT = (t("Flight"), t("Super-running"), t("Super-jumping"), t("Swinging"), t("Teleportation"))
"""Swimming is left out, as it is no help on land."""
TELEKINESIS = (t("Telekinesis"),)
ATTRIBUTE_INVULNERABILITY = (t("Attribute Invulnerability"),)
_ALSO_TYPED = {
    MOVEMENT: ("fly", "flying", "voler", "super-sprint", "super-saut", "super-leap", "super-jump", "teleport"),
    TELEKINESIS: ("psychokinesis", "télékinèse"),
}


class Boost(NamedTuple):
    """What a plot point has bought: one more rank in `what`, or else a `stunt` at its rank."""

    what: str
    stunt: str = ""
    aimed_with: str = ""
    """The attribute of a stunt that is an attack."""


@cache
def _spellings(powers: tuple[Text, ...]) -> frozenset[str]:
    return frozenset(spellings(*powers, *_ALSO_TYPED.get(powers, ())))


def best(character: Character, powers: tuple[Text, ...]) -> int:
    """Their highest rank among these, named in either language, or 0. A note in brackets may follow the name."""
    known = _spellings(powers)
    return max((score for name, score in character.skills if letters(name.partition("(")[0]) in known), default=0)


def powers(character: Character) -> dict[str, int]:
    """The ranks of all but their attributes, by id or by name."""
    own = [attack for attack in character.attacks if attack.name and means(character, attack) != HANDS]
    ranks = {attack.name: attacker(character, attack).power_rank for attack in own} | dict(character.skills)
    ranks |= {name: getattr(character, name) for name in _ON_THE_SHEET}
    return {name: rank for name, rank in ranks.items() if rank and name not in ATTRIBUTES}


def ranks(character: Character) -> dict[str, int]:
    return {name: getattr(character, name) for name in ATTRIBUTES} | powers(character)


def label(what: str) -> Value:
    return ATTRIBUTES.get(what) or _ON_THE_SHEET.get(what) or what


def find(among: Iterable[str], name: str) -> str | None:
    """The one that is called so, in either language."""
    return next((what for what in among if letters(name) in spellings(what, label(what))), None)


def changed(character: Character, boosts: Iterable[Boost], drained: Iterable[tuple[str, int]]) -> Character:
    """Their sheet as it stands. A change of Brawn does not turn a power into a weapon."""
    now = character._replace(attacks=tuple(one._replace(means=means(character, one)) for one in character.attacks))
    for boost in boosts:
        rank = ranks(now).get(boost.what, 0)
        if not boost.stunt:
            now = _shifted(now, boost.what, max(0, plot.boosted(rank) - rank))
        elif boost.aimed_with:
            added = Attack(boost.stunt, boost.aimed_with, rank, means=POWER)
            now = now._replace(attacks=(*(now.attacks or [Attack()]), added))
        else:
            now = now._replace(skills=(*now.skills, Skill(boost.stunt, min(rank, TOP_RANK))))
    for what, points in drained:
        now = _shifted(now, what, -points)
    return now


def _shifted(character: Character, what: str, gain: int) -> Character:
    if what in ATTRIBUTES or what in _ON_THE_SHEET:
        # Ruling drained: an attribute is never rolled below 1.
        return character._replace(**{what: max(int(what in ATTRIBUTES), getattr(character, what) + gain)})
    skills = (Skill(name, min(TOP_RANK, score + gain * (name == what))) for name, score in character.skills)
    return character._replace(
        skills=tuple(skill for skill in skills if skill.score > 0),
        attacks=tuple(_attack_shifted(one, gain) if one.name == what else one for one in character.attacks),
    )


def _attack_shifted(attack: Attack, gain: int) -> Attack:
    return attack._replace(
        rating=None if attack.rating is None else max(0, attack.rating + gain),
        rank=attack.rank and (max(0, attack.rank + gain) or None),
    )
