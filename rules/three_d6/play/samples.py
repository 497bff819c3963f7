"""A ready party and its foes, of our own invention."""

from rules.core.characters.sheet import sampler
from rules.core.wording.text import Json
from rules.three_d6 import damage, t
from rules.three_d6.reference.equipment import label

_sample = sampler("physical", "mental", "social", "ep", "protection")


def _attack(weapon: str) -> Json:
    return {"name": label(weapon), "base": damage.WEAPONS[weapon]}


SAMPLES = (
    _sample("Nadia", True, (4, 3, 2, 7, 1), _attack("shotgun"), _attack("knife")),
    _sample("Anselme", True, (3, 4, 2, 7, 1), _attack("crossbow")),
    _sample("Lou", True, (3, 2, 4, 5, 1), _attack("sword"), shield="small_shield"),
    _sample("K-7", True, (4, 2, 1, 6, 1), _attack("electric_whip"), kind="robot"),
    _sample(t("Looter"), False, (3, 1, 2, 4, 0), _attack("machete")),
    _sample(t("Gang leader"), False, (4, 3, 3, 7, 1), _attack("assault_rifle"), _attack("knife")),
    _sample(t("Guard drone"), False, (3, 1, 1, 4, 2), _attack("submachine_gun"), kind="robot"),
)
