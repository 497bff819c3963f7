"""A ready party and its foes, of our own invention. Their skills are for a d20."""

from rules.core import Text
from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json
from rules.vitality import t

_sample = sampler("vitality", "armour", "dodge", "block", "initiative")


def _attack(name: Text, skill: int, damage: str, type: str, **rare: Json) -> Json:
    return {"name": name, "skill": skill, "damage": damage, "type": type, **rare}


def _skills(flexibility: int, perception: int, stealth: int) -> Json:
    listed = [{"name": t("Perception"), "score": perception}, {"name": t("Stealth"), "score": stealth}]
    return {"flexibility": flexibility, "skills": listed}


_SABRE = _attack(t("Sabre"), 15, "2D6+3", "slashing")
_MAUL = _attack(t("Maul"), 13, "3D6+2", "blunt")
_BOW = _attack(t("Bow"), 16, "2D6+1", "piercing")
_KNIFE = _attack(t("Knife"), 11, "1D6+1", "slashing")
_PISTOL = _attack(t("Pistol"), 14, "2D6+4", "powder")
_AXE = _attack(t("Axe"), 12, "2D6+2", "slashing")
_LANCE = _attack(t("Shock lance"), 14, "2D6+1", "electric")
_GRENADE = _attack(t("Grenade"), 11, "2D6", "explosive")
_BOMB = _attack(t("Bomb"), 10, "2D6+2", "explosive", undodgeable=True)
_FLAME = _attack(t("Flamethrower"), 12, "1D6+3", "burning", aimed="shot")

SAMPLES = (
    _sample("Maëlle", True, (20, 2, 9, 11, 7), _SABRE, zones=[14, 7], **_skills(11, 10, 9)),
    _sample("Oskar", True, (24, 3, 5, 12, 3), _MAUL, zones=[16, 8], equipped=True, **_skills(6, 8, 5)),
    _sample("Ysé", True, (16, 1, 12, 5, 9), _BOW, _KNIFE, zones=[11, 5], **_skills(15, 14, 14)),
    _sample("Tadeo", True, (18, 1.5, 10, 6, 6), _PISTOL, _GRENADE, zones=[12, 6], **_skills(10, 12, 11)),
    _sample(t("Raider"), False, (8, 1, 5, 4, 4), _AXE, minion=True, **_skills(8, 7, 9)),
    _sample(t("Raider captain"), False, (20, 3, 8, 10, 8), _LANCE, zones=[14, 7], **_skills(9, 11, 8)),
    _sample(t("Sapper"), False, (14, 2, 7, 5, 5), _BOMB, _FLAME, zones=[9, 4], critical=1, **_skills(7, 9, 10)),
)
