"""The character sheet."""

from dataclasses import replace

from rules.core import Text, Value, joined
from rules.core.characters.sheet import Sheet
from rules.three_d6 import t, terms
from rules.three_d6.play.records import BARE_HANDS, Attack, Character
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
        (terms.PROTECTION, one.protection),
        *((label, points) for label, points in extras if points),
    ]


def _attack_summary(character: Character, attack: Attack) -> Value:
    factor = t("Power Factor {n}", n=attack.power_factor) if attack.power_factor else None
    return joined(t("damage {n}", n=attack.base), factor, separator=" · ")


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
    ],
    attack=Attack,
    attack_fields=[equipment.BASE, blows.POWER_FACTOR],
    unarmed=lambda character: BARE_HANDS,
    summary=_summary,
    attack_summary=_attack_summary,
    samples=SAMPLES,
)
