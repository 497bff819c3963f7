"""The calculators that can take a character, and the inputs that one fills in."""

from rules.core.characters.sheet import Role, as_inputs
from rules.core.wording.text import Json
from rules.vitality import t
from rules.vitality.play.records import Attack, Character


def attack_inputs(attack: Attack) -> dict[str, Json]:
    return {"skill": attack.skill, "damage": str(attack.damage), "type": attack.type}


def _as_target(target: Character) -> dict[str, Json]:
    defence, skill = ("block", target.block) if target.block > target.dodge else ("dodge", target.dodge)
    figures = {"defence": defence if skill else "none", "defence_skill": skill, "critical": target.critical}
    return (
        figures
        | _body(target)
        | ({"zones": []} if target.minion else {})
        | {"armour": float(target.armour), "equipped": target.equipped}
    )


def _body(target: Character) -> dict[str, Json]:
    return {"vitality": target.vitality, "zones": list(target.zones)}


_ATTACKER, _TARGET = t("Attacker"), t("Target")
_STRIKER = Role("attacker", _ATTACKER, lambda character, attack: {"type": attack.type}, armed=True)

ROLES = {
    "attack": [
        Role("attacker", _ATTACKER, lambda character, attack: attack_inputs(attack), armed=True),
        Role("target", _TARGET, _as_target),
    ],
    "damage": [_STRIKER, Role("target", _TARGET, lambda one: {"armour": float(one.armour)})],
    "wear": [
        _STRIKER,
        Role("target", _TARGET, lambda one: {"armour": float(one.armour), "vitality": one.vitality}),
    ],
    "defence": [_STRIKER, Role("target", _TARGET, as_inputs("equipped"))],
    "fall": [Role("faller", t("Who falls"), as_inputs("vitality", "flexibility"))],
    "wound": [Role("target", _TARGET, lambda one: _body(one) | {"minion": one.minion})],
}
