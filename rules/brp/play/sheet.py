"""The character sheet."""

from dataclasses import replace

from rules.brp import character, damage, t, terms
from rules.brp.play.records import UNARMED, Attack, Character
from rules.brp.play.samples import SAMPLES
from rules.brp.play.shelves import SHELVES
from rules.brp.reference.character import written_bonus
from rules.brp.reference.circumstances import HIGHEST_SKILL, SKILL
from rules.brp.reference.defence import SHIELD_CHANCES
from rules.brp.reference.order import LENGTHS
from rules.brp.reference.shared import ARMOUR, HIGHEST_HIT_POINTS, HP, characteristic
from rules.brp.reference.weapons import BONUS, DAMAGE, weapon_input
from rules.core import Choice, Dice, Flag, InputError, Percent, Text, Value, Whole, joined
from rules.core.characters.sheet import Sheet
from rules.core.inputs.fields import Context, Reading
from rules.core.wording.text import Json

_ATTACKS = t("Attacks a round")
_MISSILE_PARRY = t("Shield against missiles")


class _Bonus(Dice):
    """Any weapon may have to halve it."""

    def parse(self, raw: Json, context: Context) -> Reading:
        reading = super().parse(raw, context)
        if not damage.can_halve(reading.value):
            raise InputError("not_one_term", t("Type the bonus as one term, such as +1D4."))
        return reading


def _percentage(name: str, label: Text, hint: Text, rare: bool = False) -> Whole:
    return Whole(name, label, 0, HIGHEST_SKILL, percent=True, hint=hint, rare=rare)


def _summary(one: Character) -> list[tuple[Text, Value]]:
    return [
        (terms.DEX, one.dex),
        (HP, one.hit_points),
        (terms.ARMOUR, one.armour),
        (terms.DODGE, Percent(one.dodge)),
        *([(terms.PARRY, Percent(one.parry))] if one.parry else []),
        *([(_MISSILE_PARRY, Percent(one.missile_parry))] if one.missile_parry else []),
        (terms.DAMAGE_BONUS, written_bonus(one.bonus)),
        *([(_ATTACKS, one.attacks_per_round)] if one.attacks_per_round > 1 else []),
    ]


def _attack_summary(one: Character, attack: Attack) -> Value:
    shots = t("{n:shot|shots}", n=attack.ammo) if attack.ammo else None
    return joined(Percent(attack.skill), str(one.damage_dice(attack)), shots, separator=" · ")


SHEET = Sheet(
    character=Character,
    fields=[
        characteristic("strength", terms.STR),
        characteristic("con", terms.CON),
        characteristic("siz", terms.SIZ),
        characteristic("int", terms.INT),
        characteristic("pow", terms.POW),
        characteristic("dex", terms.DEX),
        Whole("hit_points", terms.HIT_POINTS, 1, HIGHEST_HIT_POINTS, hint=t("Leave it empty to use CON and SIZ")),
        ARMOUR,
        _percentage("dodge", terms.DODGE, t("Leave it empty for DEX × {n}", n=character.DODGE_PER_DEX)),
        _percentage("parry", terms.PARRY, t("Leave it empty to use the weapon's skill. Type 0 for a beast"), rare=True),
        Whole(
            "missile_parry",
            _MISSILE_PARRY,
            0,
            100,
            default=0,
            percent=True,
            rare=True,
            hint=t("With a shield, type {chances}", chances=SHIELD_CHANCES),
        ),
        _Bonus("damage_bonus", terms.DAMAGE_BONUS, hint=t("Leave it empty to use STR and SIZ"), rare=True),
        Flag("night_vision", t("Night vision"), rare=True),
        Whole("attacks_per_round", _ATTACKS, 1, 10, default=1, rare=True),
    ],
    attack=Attack,
    attack_fields=[
        SKILL,
        replace(DAMAGE, label=t("Damage")),
        replace(weapon_input(), label=t("Weapon")),
        Choice(
            "length", t("Length"), {key: name for key, name in LENGTHS.items() if key != "missile"}, default="medium"
        ),
        BONUS,
        Whole("hit_points", t("Weapon's hit points"), 1, HIGHEST_HIT_POINTS, rare=True),
        Whole("ammo", t("Shots before reloading"), 1, 999, rare=True),
        Choice(
            "carried",
            t("Drawn or natural"),
            {"drawn": t("Must be drawn"), "natural": t("Natural, such as claws")},
            blank=t("By its name"),
            rare=True,
        ),
    ],
    unarmed=lambda one: UNARMED,
    summary=_summary,
    attack_summary=_attack_summary,
    samples=SAMPLES,
    score=Whole("score", t("Chance"), 0, HIGHEST_SKILL, percent=True),
    shelves=SHELVES,
    derived={
        "hit_points": lambda given: character.hit_points(given["con"], given["siz"]),
        "dodge": lambda given: min(character.base_dodge(given["dex"]), HIGHEST_SKILL),
    },
)
