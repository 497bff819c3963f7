"""The character sheet."""

from dataclasses import replace

from rules.core import Choice, Dice, Flag, Whole, joined
from rules.core.characters.sheet import Sheet
from rules.vitality import t, terms
from rules.vitality.play.records import Attack, Character
from rules.vitality.play.samples import SAMPLES
from rules.vitality.reference import shared

VITALITY = Whole("vitality", terms.VITALITY, 1, shared.HIGHEST_POINTS, default=10)
INITIATIVE = Whole("initiative", t("Initiative"), 0, 999, default=0)
_AIMED = {"shot": t("A shot"), "not_a_shot": t("Not a shot")}
_UNDODGEABLE, _UNBLOCKABLE = t("Cannot be dodged"), t("Only gear can block it")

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
        Choice("aimed", t("Against cover"), _AIMED, blank=t("As its damage type suggests"), rare=True),
        Flag("undodgeable", _UNDODGEABLE, rare=True),
        Flag("unblockable", _UNBLOCKABLE, rare=True),
    ],
    unarmed=lambda character: Attack(),
    summary=lambda one: (
        (terms.VITALITY, one.vitality),
        (t("Armour"), one.armour),
        (terms.DODGE, one.score("dodge")),
        (terms.BLOCK, one.score("block")),
    ),
    attack_summary=lambda character, attack: joined(
        t("skill {n}", n=attack.skill),
        str(attack.damage),
        shared.TYPE_NAMES[attack.type],
        _AIMED.get(attack.aimed or ""),
        _UNDODGEABLE if attack.undodgeable else None,
        _UNBLOCKABLE if attack.unblockable else None,
        separator=" · ",
    ),
    samples=SAMPLES,
    score=Whole("score", t("Skill"), 0, shared.HIGHEST_SKILL),
)
