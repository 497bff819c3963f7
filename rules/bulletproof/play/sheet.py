"""The character sheet."""

from rules.bulletproof import damage, t, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.play.records import ACCURACY, PROWESS, Attack, Character, attacker
from rules.bulletproof.play.samples import SAMPLES
from rules.bulletproof.reference.shared import ATTRIBUTE, ATTRIBUTES, ENDURANCE, HIGHEST_RATING, rank_input
from rules.core import LENGTH, Choice, Flag, Measure, Text, Value, Whole, joined, metres
from rules.core.characters.sheet import Sheet

_ATTACKS_WITH = {PROWESS: terms.PROWESS, ACCURACY: terms.ACCURACY}
_SUPER_SPEED = t("Super-speed")


def _summary(one: Character) -> list[tuple[Text, Value]]:
    return [
        *((label, getattr(one, name)) for name, label in ATTRIBUTES.items()),
        (terms.ENDURANCE, one.endurance),
        (terms.PROTECTION, damage.protection_value(one.layers())),
        *([(_SUPER_SPEED, one.super_speed)] if one.super_speed else []),
    ]


def _attack_summary(character: Character, attack: Attack) -> Value:
    made = attacker(character, attack)
    return joined(
        joined(_ATTACKS_WITH[attack.attribute], made.attribute),
        t("expertise") if made.expertise else None,
        t("damage {n}", n=made.rating),
        t("rank {n}", n=made.rank) if made.rank not in (None, made.rating) else None,
        t("radius {radius}", radius=metres(attack.radius)) if attack.radius else None,
        t("penetrating") if made.penetrating else None,
        t("stunning") if made.stunning else None,
        separator=" · ",
    )


SHEET = Sheet(
    character=Character,
    fields=[
        *(rank_input(name, label) for name, label in ATTRIBUTES.items()),
        ENDURANCE,
        Whole("protection", terms.PROTECTION, 0, HIGHEST_RATING, default=0),
        Whole(
            "force_field",
            t("Force Field"),
            0,
            HIGHEST_RATING,
            default=0,
            rare=True,
            hint=t("Type the rank of a protection that can be switched off. Only the best protection counts."),
        ),
        Whole("super_speed", _SUPER_SPEED, 0, TOP_RANK, default=0, rare=True),
        Flag("block_expertise", t("Expertise in blocking"), rare=True),
        Flag("dodge_expertise", t("Expertise in dodging"), rare=True),
    ],
    attack=Attack,
    attack_fields=[
        Choice("attribute", ATTRIBUTE, _ATTACKS_WITH, default=PROWESS),
        Whole(
            "rating", t("Damage"), 0, HIGHEST_RATING, hint=t("Type the damage rating, or leave it empty for bare hands")
        ),
        Whole("rank", terms.RANK, 1, HIGHEST_RATING, rare=True, hint=t("Type it if it differs from the damage rating")),
        Measure(
            "radius",
            t("Radius"),
            LENGTH,
            maximum=benchmark(TOP_RANK).affects,
            rare=True,
            hint=t("Type it for an attack that explodes"),
        ),
        Flag("penetrating", terms.PENETRATING, rare=True),
        Flag("stunning", t.context("an attack", "Stunning"), rare=True),
        Flag("expertise", terms.EXPERTISE, rare=True),
    ],
    unarmed=lambda character: Attack(),
    summary=_summary,
    attack_summary=_attack_summary,
    samples=SAMPLES,
)
