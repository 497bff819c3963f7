"""A ready party and its foes, of our own invention."""

from rules.core import Text
from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json
from rules.three_d6 import damage, t
from rules.three_d6.reference.equipment import label

_sample = sampler("physical", "mental", "social", "ep", "protection")


def _attack(weapon: str) -> Json:
    return {"name": label(weapon), "base": damage.WEAPONS[weapon]}


def _skill(name: Text, score: int) -> list[Json]:
    return [{"name": name, "score": score}]


SAMPLES = (
    _sample("Nadia", True, (4, 3, 2, 7, 1), _attack("shotgun"), _attack("knife"), skills=_skill(t("Tracking"), 4)),
    _sample("Anselme", True, (3, 4, 2, 7, 1), _attack("crossbow"), skills=_skill(t("Electronics"), 5)),
    _sample(
        "Lou",
        True,
        (3, 2, 4, 5, 1),
        _attack("sword"),
        _attack("unarmed"),
        shield="small_shield",
        skills=_skill(t("Stealth"), 4),
    ),
    _sample("K-7", True, (4, 2, 1, 6, 1), _attack("electric_whip"), kind="robot"),
    _sample(t("Looter"), False, (3, 1, 2, 4, 0), _attack("machete")),
    _sample(t("Gang leader"), False, (4, 3, 3, 7, 1), _attack("assault_rifle"), _attack("knife")),
    _sample(t("Guard drone"), False, (3, 1, 1, 4, 2), _attack("submachine_gun"), kind="robot"),
    _sample(
        t("Alien psychic"),
        False,
        (2, 5, 2, 7, 1),
        {"name": t("Claws"), "base": 2},
        {"name": t("Mind blast"), "base": 2, "automatic": True},
        kind="non_human",
        supernatural=True,
        skills=_skill(t("Telepathy"), 5),
    ),
)
