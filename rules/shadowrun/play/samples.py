"""A team and its foes, of our own invention."""

from rules.core import Text
from rules.core.wording.text import Json
from rules.shadowrun import t

_ATTRIBUTES = ("body", "agility", "reaction", "strength", "charisma", "intuition", "logic", "willpower", "edge")
_PISTOL, _SUBMACHINE_GUN = t("Heavy pistol"), t("Submachine gun")


def _character(name: Text | str, attributes: tuple[int, ...], *attacks: Json, **figures: Json) -> Json:
    rated = dict(zip(_ATTRIBUTES, attributes, strict=True))
    return {"name": name, "player": True, **rated, "passes": 1, **figures, "attacks": attacks}


def _attack(name: Text, pool: int, base: str, ap: int | str = 0, **figures: Json) -> Json:
    return {"name": name, "pool": pool, "base": base, "ap": ap, **figures}


SAMPLES = [
    _character(
        "Kestrel",
        (4, 5, 5, 4, 2, 4, 2, 3, 2),
        _attack(_SUBMACHINE_GUN, 9, "5P", mode="bf", bonus=2, compensation=2, skill=4),
        _attack(t("Sword"), 9, "5P", melee=True, reach=1, skill=4),
        passes=2,
        armour="8/6",
        dodge=3,
        melee_skill=4,
    ),
    _character(
        "Menhir",
        (8, 3, 3, 8, 2, 3, 2, 3, 1),
        _attack(t("Axe"), 8, "8P", -1, melee=True, reach=2, skill=5),
        _attack(t("Shotgun"), 6, "7P", -1, skill=3),
        armour="9/7",
        dodge=1,
        melee_skill=5,
    ),
    _character(
        "Sabine",
        (3, 4, 4, 2, 6, 4, 3, 4, 4),
        _attack(_PISTOL, 8, "5P", -1, mode="sa", bonus=2, skill=4),
        armour="6/4",
        dodge=3,
    ),
    _character(
        "Pixel",
        (3, 3, 4, 2, 3, 5, 6, 4, 3),
        _attack(t("Taser"), 7, "6S(e)", "half", mode="sa", skill=4),
        armour="6/4",
        dodge=2,
        gymnastics=3,
    ),
    _character(
        t("Ganger"),
        (3, 3, 3, 3, 2, 3, 2, 2, 1),
        _attack(t("Light pistol"), 6, "4P", mode="sa", skill=3),
        _attack(t("Knife"), 5, "3P", melee=True, skill=2),
        player=False,
        armour="4/3",
        dodge=1,
        melee_skill=2,
    ),
    _character(
        t("Gang boss"),
        (5, 4, 4, 5, 4, 3, 2, 4, 2),
        _attack(_SUBMACHINE_GUN, 8, "5P", mode="fa", compensation=2, skill=4),
        _attack(t("Club"), 7, "4P", melee=True, reach=1, skill=3),
        player=False,
        passes=2,
        armour="8/6",
        dodge=2,
        melee_skill=3,
    ),
    _character(
        t("Security guard"),
        (4, 4, 4, 3, 3, 3, 3, 3, 1),
        _attack(_PISTOL, 7, "5P", -1, mode="sa", skill=3),
        _attack(t("Stun baton"), 7, "6S(e)", "half", melee=True, reach=1, skill=3),
        player=False,
        armour="8/6",
        dodge=2,
        melee_skill=3,
    ),
]
