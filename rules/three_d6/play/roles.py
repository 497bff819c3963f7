"""The calculators that can take a character, and the inputs that one fills in."""

from rules.core import Text
from rules.core.characters.sheet import Role, as_inputs
from rules.core.wording.text import Json
from rules.three_d6 import damage, t, terms
from rules.three_d6.play.records import Attack, Character


def weapon_inputs(attack: Attack) -> dict[str, Json]:
    """A weapon picked from the menu would prevail over the figure, so the menu is cleared."""
    return {"weapon": "", "base": attack.base, "power_factor": attack.power_factor}


def target_inputs(target: Character) -> dict[str, Json]:
    return {
        "armour": "",
        "protection": target.protection,
        "shield": target.shield or "",
        "protection_factor": target.protection_factor,
        "ep": target.ep,
        "robot": target.robot,
    }


def _duellist(name: str, label: Text, prefix: str) -> Role:
    def figures(one: Character, attack: Attack) -> dict[str, Json]:
        protection = damage.worn_protection(one.protection, one.shield_points) + one.protection_factor
        own = {"physical": one.physical, "base": attack.base, "power_factor": attack.power_factor}
        return {prefix + figure: value for figure, value in (own | {"protection": protection}).items()}

    return Role(name, label, figures, armed=True)


def _tested(stat: str, label: Text) -> Role:
    return Role(stat, t("A character's {stat}", stat=label), as_inputs(stat=stat))


_ATTACKER, _CHARACTER = t("Attacker"), t("Character")
_TARGET = Role("target", t("Target"), target_inputs)
_PATIENT = Role("patient", t("Patient"), as_inputs("robot", "physical"))

ROLES = {
    "test": [_tested("physical", terms.PHYSICAL), _tested("mental", terms.MENTAL), _tested("social", terms.SOCIAL)],
    "order": [
        Role(
            "character",
            t("Add a character"),
            lambda one: {"characters": [[one.name, one.physical, one.kind, one.player]]},
        )
    ],
    "attack": [
        Role("attacker", _ATTACKER, lambda one, attack: {"physical": one.physical} | weapon_inputs(attack), armed=True),
        _TARGET,
    ],
    "tactics": [_duellist("you", t("You"), ""), _duellist("foe", t("Foe"), "foe_")],
    "movement": [Role("character", _CHARACTER, as_inputs("physical"))],
    "damage": [Role("attacker", _ATTACKER, lambda one, attack: weapon_inputs(attack), armed=True), _TARGET],
    "ongoing": [Role("victim", t("Victim"), as_inputs("ep", "robot"))],
    "state": [Role("character", _CHARACTER, as_inputs("ep", "physical", "robot"))],
    "recovery": [Role("character", _CHARACTER, as_inputs("robot", max_ep="ep"))],
    "care": [Role("healer", t("Healer"), as_inputs("mental")), _PATIENT],
    "healing": [_PATIENT],
}
