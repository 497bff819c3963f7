"""The inputs that a character fills in, calculator by calculator."""

from functools import partial

from rules.brp import defences, t
from rules.brp.play.records import UNARMED, Attack, Character
from rules.core.characters.sheet import Role, as_inputs
from rules.core.wording.text import Json

_CHARACTER, _PATIENT = t("Character"), t("Patient")


def first_weapon(one: Character) -> Attack:
    """What they hold as a fight opens."""
    return one.attacks[0] if one.attacks else UNARMED


def attacker_inputs(one: Character, attack: Attack) -> dict[str, Json]:
    return {
        "skill": attack.skill,
        "damage": str(attack.damage),
        "damage_bonus": str(one.bonus),
        "weapon": attack.weapon,
        "pow": one.pow,
        "attacker_night_vision": one.night_vision,
    }


def target_inputs(one: Character, defence: str, skill: int) -> dict[str, Json]:
    return {
        "armour": one.armour,
        "defence": defence,
        "defence_skill": skill,
        "defence_pow": one.pow,
        "night_vision": one.night_vision,
    }


def parry_skill(one: Character, melee_skill: int) -> int:
    """`melee_skill` is that of the weapon in hand, or 0 if it is no melee weapon."""
    return melee_skill if one.parry is None else one.parry


def _as_target(one: Character, *hit_points: str) -> dict[str, Json]:
    held = first_weapon(one)
    parry = parry_skill(one, held.skill if one.attacks and held.weapon == "melee" else 0)
    return target_inputs(one, *defences.better(parry, one.dodge)) | dict.fromkeys(hit_points, one.hit_points)


def _as_shooter(one: Character, attack: Attack) -> dict[str, Json]:
    """Cover only hinders shots, so a melee weapon is taken to be thrown."""
    return attacker_inputs(one, attack._replace(weapon="thrown") if attack.weapon == "melee" else attack)


def _in_order(one: Character) -> dict[str, Json]:
    held = first_weapon(one)
    return {"characters": [{"name": one.name, "dex": one.dex, "weapon_length": held.reach, "skill": held.skill}]}


def _weapon_skill(asked: str, one: Character, attack: Attack) -> dict[str, Json]:
    return {asked: attack.skill}


def _target(*hit_points: str) -> Role:
    return Role("target", t("Target"), lambda one: _as_target(one, *hit_points))


_ATTACKER = Role("attacker", t("Attacker"), attacker_inputs, armed=True)

ROLES = {
    "skill": [Role("roller", _CHARACTER, lambda one, attack: {"skill": attack.skill, "pow": one.pow}, armed=True)],
    "opposed": [
        Role("roller", t("You"), partial(_weapon_skill, "skill"), armed=True),
        Role("opponent", t("Your opponent"), partial(_weapon_skill, "opposing_skill"), armed=True),
    ],
    "resistance": [
        Role("active", t("Active side's STR"), as_inputs(active="strength")),
        Role("passive", t("Passive side's STR"), as_inputs(passive="strength")),
    ],
    "character": [Role("character", _CHARACTER, as_inputs("strength", "con", "siz", "dex"))],
    "attack": [_ATTACKER, _target("hit_points", "hit_points_left")],
    "cover": [_ATTACKER._replace(figures=_as_shooter), _target()],
    "knockout": [_ATTACKER, _target("hit_points")],
    "order": [Role("fighter", _CHARACTER, _in_order)],
    "fall": [Role("faller", t("Who falls"), as_inputs("hit_points"))],
    "exposure": [Role("patient", _CHARACTER, as_inputs("con"))],
    "disease": [Role("patient", _PATIENT, as_inputs("con"))],
    "severity": [Role("patient", t("Patient's CON"), as_inputs(score="con"))],
    "poison": [Role("victim", t("Victim"), as_inputs("con", "hit_points"))],
}
