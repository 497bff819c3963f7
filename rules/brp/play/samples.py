"""A party and its foes, of our own invention."""

from rules.brp import t
from rules.core import Text
from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json

_sample = sampler("strength", "con", "siz", "int", "pow", "dex")


def _attack(name: Text, skill: int, damage: str, **kind: str) -> Json:
    return {"name": name, "skill": skill, "damage": damage, **kind}


SAMPLES = [
    _sample("Aldith", True, (14, 14, 13, 12, 11, 14), _attack(t("Sword"), 75, "1D8+1"), armour=2, dodge=40),
    _sample(
        "Corentin",
        True,
        (17, 15, 16, 10, 9, 9),
        _attack(t("Halberd"), 65, "2D6", length="long"),
        armour=2,
        dodge=25,
    ),
    _sample(
        "Nesrin",
        True,
        (12, 13, 11, 14, 13, 16),
        _attack(t("Bow"), 75, "1D8+1", weapon="bow"),
        _attack(t("Dagger"), 50, "1D4", length="short"),
        armour=2,
        dodge=60,
    ),
    _sample(
        "Piet",
        True,
        (12, 12, 13, 15, 16, 12),
        _attack(t("Staff"), 60, "1D8", length="long"),
        _attack(t("Javelin"), 45, "1D6+1", weapon="thrown"),
        armour=2,
        dodge=45,
    ),
    _sample(t("Brigand"), False, (11, 10, 11, 9, 9, 11), _attack(t("Axe"), 40, "1D8+2"), armour=0),
    _sample(
        t("Brigand chief"),
        False,
        (15, 14, 14, 12, 12, 13),
        _attack(t("Mace"), 55, "1D8+2"),
        armour=2,
        dodge=35,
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
    ),
]
