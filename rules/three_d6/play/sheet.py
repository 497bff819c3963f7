"""The character sheet."""

from dataclasses import replace

from rules.core import Flag, Text, Value, Whole, joined
from rules.core.characters.sheet import Sheet, Shelf
from rules.three_d6 import checks, damage, t, terms
from rules.three_d6.play.records import BARE_HANDS, Attack, Character, listed_attack
from rules.three_d6.play.samples import SAMPLES
from rules.three_d6.reference import blows, equipment
from rules.three_d6.reference.order import KIND
from rules.three_d6.reference.shared import EP, FULL_EP, stat_input

_SHIELD = t("Shield")
_PROTECTION_FACTOR = t("Armour's Power Factor")


def _summary(one: Character) -> list[tuple[Text, Value]]:
    extras = ((_SHIELD, one.shield_points), (_PROTECTION_FACTOR, one.protection_factor))
    return [
        (terms.PHYSICAL, one.physical),
        (terms.MENTAL, one.mental),
        (terms.SOCIAL, one.social),
        (EP, one.ep),
        (equipment.label("supernatural") if one.supernatural else terms.PROTECTION, one.protection),
        *((label, points) for label, points in extras if points),
    ]


def _attack_summary(character: Character, attack: Attack) -> Value:
    factor = t("Power Factor {n}", n=attack.power_factor) if attack.power_factor else None
    nature = t("automatic") if attack.automatic else t("never breaks") if attack.unarmed else None
    return joined(t("damage {n}", n=attack.base), factor, nature, separator=" · ")


def _worn(key: str) -> dict[str, object]:
    if key in damage.SHIELDS:
        return {"shield": key}
    return {"protection": damage.PROTECTIONS[key], "supernatural": key == "supernatural"}


_WEAPONS = [(equipment.label(key), {"base": base}) for key, base in damage.WEAPONS.items()]
_PROTECTIONS = [(equipment.label(key), _worn(key)) for key in damage.PROTECTIONS]


SHEET = Sheet(
    character=Character,
    fields=[
        stat_input("physical", terms.PHYSICAL),
        stat_input("mental", terms.MENTAL),
        stat_input("social", terms.SOCIAL),
        FULL_EP,
        equipment.PROTECTION,
        KIND,
        replace(equipment.SHIELD, label=_SHIELD),
        replace(blows.PROTECTION_FACTOR, label=_PROTECTION_FACTOR),
        Flag("supernatural", equipment.SUPERNATURAL, rare=True),
    ],
    attack=listed_attack,
    attack_fields=[equipment.BASE, blows.POWER_FACTOR, blows.UNARMED, Flag("automatic", terms.AUTOMATIC, rare=True)],
    unarmed=lambda character: BARE_HANDS,
    summary=_summary,
    attack_summary=_attack_summary,
    samples=SAMPLES,
    score=Whole("score", t("Value tested"), checks.STATS[0], checks.STATS[-1]),
    shelves=[Shelf(t("Weapons"), _WEAPONS, "attacks"), Shelf(equipment.protections.title, _PROTECTIONS)],
)
