"""A team of our own invention, and its foes."""

from rules.bulletproof import t, terms
from rules.bulletproof.play.records import ACCURACY, HANDS, PROWESS, WEAPON, WILLPOWER
from rules.core import Text
from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json

_sample = sampler("brawn", "agility", "reason", "perception", "willpower", PROWESS, ACCURACY, "endurance", "protection")


def _attack(name: Text, attribute: str, rating: int, **rare: Json) -> Json:
    return {"name": name, "attribute": attribute, "rating": rating, **rare}


def _skills(*skills: tuple[Text, int]) -> list[Json]:
    return [{"name": name, "score": score} for name, score in skills]


def _punch(rating: int) -> Json:
    return _attack(t("Punch"), PROWESS, rating, means=HANDS)


SAMPLES = (
    _sample(
        "Nova",
        True,
        (2, 4, 4, 4, 5, 3, 6, 7, 1),
        _attack(t("Plasma bolt"), ACCURACY, 6),
        force_field=3,
        mass="60 kg",
        heat_immunity=6,
        skills=_skills((t("Flight"), 4), (t("Science"), 4)),
    ),
    _sample(
        "Titan",
        True,
        (7, 2, 2, 3, 4, 5, 3, 11, 4),
        _punch(7),
        _attack(t("Hurled rubble"), ACCURACY, 5),
        block_expertise=True,
        mass="180 kg",
        skills=_skills((t("Engineering"), 3)),
    ),
    _sample(
        "Mistral",
        True,
        (3, 7, 3, 4, 4, 6, 5, 7, 1),
        _attack(t("Flying kick"), PROWESS, 5),
        super_speed=4,
        dodge_expertise=True,
        mass="55 kg",
        skills=_skills((t("Super-running"), 5)),
    ),
    _sample(
        "Sagitta",
        True,
        (3, 4, 3, 5, 4, 4, 6, 7, 2),
        _attack(t("Piercing arrow"), ACCURACY, 5, penetrating=True),
        _attack(t("Baton"), PROWESS, 2, means=WEAPON),
        _attack(t("Explosive arrow"), ACCURACY, 4, radius="8 m"),
        mass="65 kg",
        super_senses=True,
        skills=_skills((t("Stealth"), 5)),
    ),
    _sample(
        t("Mercenary"),
        False,
        (3, 3, 2, 3, 2, 3, 4, 5, 2),
        _attack(t("Pulse rifle"), ACCURACY, 5),
        _attack(t("Knife"), PROWESS, 1, means=WEAPON),
        mass="90 kg",
    ),
    _sample(
        "Cobra",
        False,
        (5, 5, 4, 4, 5, 6, 5, 10, 3),
        _attack(t("Steel fangs"), PROWESS, 6),
        _attack(t("Acid spit"), ACCURACY, 4, penetrating=True),
        mass="100 kg",
        immunities=["poisons"],
        regeneration=2,
    ),
    _sample(
        "Golem",
        False,
        (8, 1, 1, 2, 6, 3, 2, 14, 6),
        _punch(8),
        mass="2 t",
        immunities=["asphyxia", "pathogens", "poisons", "starvation"],
    ),
    _sample(
        t("Grenadier"),
        False,
        (3, 3, 2, 3, 2, 3, 4, 5, 2),
        _attack(t("Pistol"), ACCURACY, 3),
        _attack(t("Fragmentation grenade"), ACCURACY, 5, radius="16 m"),
        mass="90 kg",
    ),
    _sample(
        "Mesmer",
        False,
        (2, 3, 6, 5, 7, 2, 3, 7, 1),
        _attack(t("Mind Blast"), WILLPOWER, 5),
        _attack(t("Reason Drain"), WILLPOWER, 2, drains=terms.REASON),
        force_field=3,
        mass="70 kg",
        skills=_skills((t("Telekinesis"), 6), (t("Mind Control"), 5)),
    ),
)
