"""The character sheet."""

from dataclasses import replace

from rules.core import Dice, Flag, Whole, joined
from rules.core.characters.sheet import Sheet
from rules.vitality import t, terms
from rules.vitality.play.records import Attack, Character
from rules.vitality.play.samples import SAMPLES
from rules.vitality.reference import shared

VITALITY = Whole("vitality", terms.VITALITY, 1, shared.HIGHEST_POINTS, default=10)
INITIATIVE = Whole("initiative", t("Initiative"), 0, 999, default=0)

SHEET = Sheet(
    character=Character,
    fields=[
        VITALITY,
        shared.ARMOUR,
        Whole("dodge", terms.DODGE, 0, shared.HIGHEST_SKILL, default=0),
        Whole("block", terms.BLOCK, 0, shared.HIGHEST_SKILL, default=0),
        replace(INITIATIVE, rare=True),
        shared.zones_input(rare=True),
        Whole("critical", t("Highest critical defence roll"), 0, shared.HIGHEST_SKILL, default=0, rare=True),
        Flag("equipped", t("Shield or other gear to block with"), rare=True),
        Flag("minion", terms.MINION, rare=True),
        Whole("flexibility", terms.FLEXIBILITY, 0, shared.HIGHEST_SKILL, rare=True),
    ],
    attack=Attack,
    attack_fields=[
        Whole("skill", t("Skill"), 0, shared.HIGHEST_SKILL, default=0),
        Dice("damage", shared.DAMAGE, default="0"),
        shared.TYPE,
    ],
    unarmed=lambda character: Attack(),
    summary=lambda one: (
        (terms.VITALITY, one.vitality),
        (t("Armour"), one.armour),
        (terms.DODGE, one.dodge),
        (terms.BLOCK, one.block),
    ),
    attack_summary=lambda character, attack: joined(
        t("skill {n}", n=attack.skill), str(attack.damage), shared.TYPE_NAMES[attack.type], separator=" · "
    ),
    samples=SAMPLES,
)
