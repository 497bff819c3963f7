"""A party and its foes, of our own invention."""

from rules.brp import t, terms
from rules.brp.play.skills import LISTEN, SPOT, STEALTH
from rules.core import Text
from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json

_sample = sampler("strength", "con", "siz", "int", "pow", "dex")


def _attack(name: Text, skill: int, damage: str, **kind: Json) -> Json:
    return {"name": name, "skill": skill, "damage": damage, **kind}


def _skills(*scores: int) -> Json:
    names = (LISTEN, SPOT, STEALTH, terms.FIRST_AID)
    return [{"name": name, "score": score} for name, score in zip(names, scores, strict=False)]


SAMPLES = [
    _sample(
        "Aldith",
        True,
        (14, 14, 13, 12, 11, 14),
        _attack(t("Sword"), 75, "1D8+1", hit_points=12),
        armour=2,
        dodge=40,
        skills=_skills(40, 50, 30, 40),
    ),
    _sample(
        "Corentin",
        True,
        (17, 15, 16, 10, 9, 9),
        _attack(t("Halberd"), 65, "2D6", length="long", hit_points=25),
        armour=2,
        dodge=25,
        skills=_skills(30, 35, 15, 30),
    ),
    _sample(
        "Nesrin",
        True,
        (12, 13, 11, 14, 13, 16),
        _attack(t("Bow"), 75, "1D8+1", weapon="bow"),
        _attack(t("Dagger"), 50, "1D4", length="short", hit_points=15),
        armour=2,
        dodge=60,
        skills=_skills(60, 70, 70, 35),
    ),
    _sample(
        "Piet",
        True,
        (12, 12, 13, 15, 16, 12),
        _attack(t("Staff"), 60, "1D8", length="long", hit_points=8),
        _attack(t("Javelin"), 45, "1D6+1", weapon="thrown"),
        armour=2,
        dodge=45,
        skills=_skills(45, 45, 25, 75),
    ),
    _sample(
        t("Brigand"),
        False,
        (11, 10, 11, 9, 9, 11),
        _attack(t("Axe"), 40, "1D8+2", hit_points=15),
        armour=0,
        skills=_skills(30, 35, 45),
    ),
    _sample(
        t("Brigand chief"),
        False,
        (15, 14, 14, 12, 12, 13),
        _attack(t("Mace"), 55, "1D8+2", hit_points=10),
        armour=2,
        dodge=35,
        skills=_skills(40, 50, 50),
    ),
    _sample(
        t("Wolf"),
        False,
        (11, 12, 9, 5, 10, 15),
        _attack(t("Bite"), 45, "1D8", length="short"),
        armour=1,
        dodge=35,
        parry=0,
        night_vision=True,
        skills=_skills(70, 50, 55),
    ),
    _sample(
        t("Poacher"),
        False,
        (11, 11, 12, 11, 10, 13),
        _attack(t("Light crossbow"), 55, "1D6+2", weapon="bow", bonus="none", ammo=1),
        _attack(t("Knife"), 35, "1D3+1", length="short", hit_points=15),
        armour=1,
        dodge=30,
        skills=_skills(50, 55, 65),
    ),
    _sample(
        t("Bear"),
        False,
        (19, 15, 20, 5, 9, 10),
        _attack(t("Claws"), 45, "1D6", length="short"),
        _attack(t("Bite"), 30, "1D8", length="short", bonus="half"),
        armour=2,
        dodge=15,
        parry=0,
        attacks_per_round=2,
        skills=_skills(65, 30, 20),
    ),
]
