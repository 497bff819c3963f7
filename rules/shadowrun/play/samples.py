"""A team and its foes, of our own invention."""

from rules.core import Text
from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json
from rules.shadowrun import t

_sample = sampler("body", "agility", "reaction", "strength", "charisma", "intuition", "logic", "willpower", "edge")
_PISTOL, _SUBMACHINE_GUN = t("Heavy pistol"), t("Submachine gun")


def _attack(name: Text, pool: int, base: str, ap: int | str = 0, **figures: Json) -> Json:
    return {"name": name, "pool": pool, "base": base, "ap": ap, **figures}


def _skills(perception: int, *others: tuple[Text, int]) -> Json:
    return [{"name": name, "score": pool} for name, pool in ((t("Perception"), perception), *others)]


_INFILTRATION, _INTIMIDATION = t("Infiltration"), t("Intimidation")

SAMPLES = [
    _sample(
        "Kestrel",
        True,
        (4, 5, 5, 4, 2, 4, 2, 3, 2),
        _attack(_SUBMACHINE_GUN, 9, "5P", mode="bf", bonus=2, compensation=2, skill=4, ammo=30),
        _attack(t("Sword"), 9, "5P", melee=True, reach=1, skill=4),
        passes=2,
        armour="8/6",
        dodge=3,
        melee_skill=4,
        unarmed_skill=3,
        vision="low_light",
        skills=_skills(7, (_INFILTRATION, 8), (t("Running"), 6)),
    ),
    _sample(
        "Menhir",
        True,
        (8, 3, 3, 8, 2, 3, 2, 3, 1),
        _attack(t("Axe"), 8, "8P", -1, melee=True, reach=2, skill=5),
        _attack(t("Shotgun"), 6, "7P", -1, skill=3, ammo=6),
        _attack(t("Grenade"), 4, "10P (-2/m)", -2, skill=1, ammo=2),
        passes=1,
        armour="9/7",
        dodge=1,
        melee_skill=5,
        unarmed_skill=4,
        vision="thermographic",
        skills=_skills(4, (_INTIMIDATION, 6)),
    ),
    _sample(
        "Sabine",
        True,
        (3, 4, 4, 2, 6, 4, 3, 4, 4),
        _attack(_PISTOL, 8, "5P", -1, mode="sa", bonus=2, skill=4, ammo=15),
        passes=1,
        armour="6/4",
        dodge=3,
        skills=_skills(7, (t("Negotiation"), 11), (t("First Aid"), 5)),
    ),
    _sample(
        "Pixel",
        True,
        (3, 3, 4, 2, 3, 5, 6, 4, 3),
        _attack(t("Taser"), 7, "6S(e)", "half", mode="sa", skill=4, ammo=4),
        passes=1,
        armour="6/4",
        dodge=2,
        gymnastics=3,
        skills=_skills(8, (t("Hardware"), 10), (_INFILTRATION, 5)),
    ),
    _sample(
        t("Ganger"),
        False,
        (3, 3, 3, 3, 2, 3, 2, 2, 1),
        _attack(t("Light pistol"), 6, "4P", mode="sa", skill=3, ammo=12),
        _attack(t("Knife"), 5, "3P", melee=True, skill=2),
        passes=1,
        armour="4/3",
        dodge=1,
        melee_skill=2,
        unarmed_skill=2,
        skills=_skills(4),
    ),
    _sample(
        t("Gang boss"),
        False,
        (5, 4, 4, 5, 4, 3, 2, 4, 2),
        _attack(_SUBMACHINE_GUN, 8, "5P", mode="fa", compensation=2, skill=4, ammo=36),
        _attack(t("Club"), 7, "4P", melee=True, reach=1, skill=3),
        passes=2,
        armour="8/6",
        dodge=2,
        melee_skill=3,
        unarmed_skill=3,
        skills=_skills(5, (_INTIMIDATION, 8)),
    ),
    _sample(
        t("Security guard"),
        False,
        (4, 4, 4, 3, 3, 3, 3, 3, 1),
        _attack(_PISTOL, 7, "5P", -1, mode="sa", skill=3, ammo=15),
        _attack(t("Stun baton"), 7, "6S(e)", "half", melee=True, reach=1, skill=3),
        passes=1,
        armour="8/6",
        dodge=2,
        melee_skill=3,
        unarmed_skill=3,
        skills=_skills(6),
    ),
    _sample(
        t("Mercenary"),
        False,
        (4, 5, 5, 4, 2, 4, 3, 4, 2),
        _attack(t("Assault rifle"), 9, "6P", -1, mode="fa", compensation=3, skill=4, ammo=36, tracers=True),
        _attack(t("Grenade"), 7, "10P (-2/m)", -2, skill=2, ammo=3),
        passes=2,
        armour="10/8",
        dodge=3,
        unarmed_skill=3,
        pain_tolerance=1,
        vision="thermographic",
        skills=_skills(7, (_INFILTRATION, 7)),
    ),
]
