"""A ready party and its foes, of our own invention."""

from rules.core import Text
from rules.core.wording.text import Json
from rules.three_d6 import damage, t
from rules.three_d6.reference.equipment import label


def _sample(name: str | Text, stats: tuple[int, int, int], *weapons: str, **figures: Json) -> Json:
    attacks = [{"name": label(weapon), "base": damage.WEAPONS[weapon]} for weapon in weapons]
    return {
        "name": name,
        **dict(zip(("physical", "mental", "social"), stats, strict=True)),
        **figures,
        "attacks": attacks,
    }


SAMPLES = (
    _sample("Nadia", (4, 3, 2), "shotgun", "knife", player=True, ep=7, protection=2),
    _sample("Anselme", (3, 4, 2), "crossbow", player=True, ep=7, protection=1),
    _sample("Lou", (3, 2, 4), "sword", player=True, ep=5, protection=1, shield="small_shield"),
    _sample("K-7", (4, 3, 1), "electric_whip", player=True, ep=7, protection=2, kind="robot"),
    _sample(t("Looter"), (2, 2, 2), "light_pistol", player=False, ep=4, protection=0),
    _sample(t("Gang leader"), (4, 3, 3), "assault_rifle", "machete", player=False, ep=7, protection=1),
    _sample(t("Guard drone"), (3, 1, 1), "submachine_gun", player=False, ep=4, protection=2, kind="robot"),
)
