"""What a character can roll, and the skills that the rules name."""

from collections.abc import Sequence
from functools import cache

from rules.brp import rolls, t, terms
from rules.brp.play.records import Character
from rules.core import Text, Value
from rules.core.wording.folding import folded
from rules.core.wording.locale import LANGS, Locale

CHARACTERISTICS: dict[str, Text] = {
    "strength": terms.STR,
    "con": terms.CON,
    "siz": terms.SIZ,
    "int": terms.INT,
    "pow": terms.POW,
    "dex": terms.DEX,
}
DODGE = "dodge"
STEALTH, HIDE, LISTEN, SENSE, SPOT = t("Stealth"), t("Hide"), t("Listen"), t("Sense"), t("Spot")
HIDING, NOTICING = (STEALTH, HIDE), (LISTEN, SENSE, SPOT)
_OTHER_NAMES = {
    STEALTH: "sneak, move silently, déplacement silencieux",
    HIDE: "se cacher",
    LISTEN: "écouter",
    SENSE: "sentir",
    SPOT: "spot hidden, observer, trouver objet caché",
    terms.FIRST_AID: "premiers secours, secourisme",
    terms.DODGE: "esquiver",
}


def rollable(one: Character) -> dict[str, tuple[Value, int]]:
    """Each name and chance, by id. Where two share a name, a skill comes before an attack."""
    times = rolls.CHARACTERISTIC_MULTIPLIER
    found: dict[str, tuple[Value, int]] = {name: (name, score) for name, score in one.skills}
    if not among(one, [terms.DODGE]):
        found[DODGE] = (terms.DODGE, one.dodge)
    for name, label in CHARACTERISTICS.items():
        found.setdefault(name, (label, times * getattr(one, name)))
    for attack in filter(lambda attack: attack.name, one.attacks):
        found.setdefault(attack.name, (attack.name, attack.skill))
    return found


def among(one: Character, wanted: Sequence[Text]) -> dict[str, tuple[Value, int]]:
    """Those of the rules' skills that the sheet has, in either language, best first."""
    best_first = sorted(one.skills, key=lambda skill: -skill.score)
    return {name: (name, score) for name, score in best_first if _known().get(folded(name)) in wanted}


def chance(one: Character, name: str) -> int | None:
    """For an id, a name in either language, or a percentage that was typed in its place."""
    found, plain = rollable(one), folded(name).strip(" %")
    if name in found:
        return found[name][1]
    if plain.isdecimal():
        return int(plain)
    return next((score for key, (_, score) in found.items() if plain in _names(key)), None)


def is_combat_roll(one: Character, name: str) -> bool:
    return _known().get(folded(name)) is terms.DODGE or any(attack.name == name for attack in one.attacks)


def _names(key: str) -> set[str]:
    if key in CHARACTERISTICS:
        return {key, *(folded(CHARACTERISTICS[key].show(Locale(lang))) for lang in LANGS)}
    skill = _known().get(folded(key))
    return {folded(key), *(name for name, other in _known().items() if other is skill)}


@cache
def _known() -> dict[str, Text]:
    return {
        folded(name): skill
        for skill, others in _OTHER_NAMES.items()
        for name in (*(skill.show(Locale(lang)) for lang in LANGS), *others.split(", "))
    }
