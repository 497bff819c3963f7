"""A team of our own invention, and its foes."""

from rules.bulletproof import t
from rules.bulletproof.play.records import ACCURACY, PROWESS
from rules.core import Text
from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json

_sample = sampler("brawn", "agility", "reason", "perception", "willpower", PROWESS, ACCURACY, "endurance", "protection")


def _attack(name: Text, attribute: str, rating: int, **rare: Json) -> Json:
    return {"name": name, "attribute": attribute, "rating": rating, **rare}


SAMPLES = (
    _sample(
        "Nova",
        True,
        (2, 4, 4, 4, 5, 3, 6, 7, 1),
        _attack(t("Plasma bolt"), ACCURACY, 6),
        force_field=3,
    ),
    _sample(
        "Titan",
        True,
        (7, 2, 2, 3, 4, 5, 3, 11, 4),
        _attack(t("Punch"), PROWESS, 7),
        _attack(t("Hurled rubble"), ACCURACY, 5),
        block_expertise=True,
    ),
    _sample(
        "Mistral",
        True,
        (3, 7, 3, 4, 4, 6, 5, 7, 1),
        _attack(t("Flying kick"), PROWESS, 5),
        super_speed=4,
        dodge_expertise=True,
    ),
    _sample(
        "Sagitta",
        True,
        (3, 4, 3, 5, 4, 4, 6, 7, 2),
        _attack(t("Piercing arrow"), ACCURACY, 5, penetrating=True),
        _attack(t("Baton"), PROWESS, 4, rank=2),
    ),
    _sample(
        t("Mercenary"),
        False,
        (3, 3, 2, 3, 2, 3, 4, 5, 2),
        _attack(t("Pulse rifle"), ACCURACY, 5),
        _attack(t("Knife"), PROWESS, 4, rank=1),
    ),
    _sample(
        "Cobra",
        False,
        (5, 5, 4, 4, 5, 6, 5, 10, 3),
        _attack(t("Steel fangs"), PROWESS, 6),
        _attack(t("Acid spit"), ACCURACY, 4, penetrating=True),
    ),
    _sample("Golem", False, (8, 1, 1, 2, 6, 3, 2, 14, 6), _attack(t("Punch"), PROWESS, 8)),
)
