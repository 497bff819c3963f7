"""The character sheet."""

from rules.bulletproof import attacks, damage, t, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.play import powers
from rules.bulletproof.play.records import HANDS, POWER, WEAPON, Attack, Character, attacker
from rules.bulletproof.play.samples import SAMPLES
from rules.bulletproof.reference.attack_dice import AIMED_WITH
from rules.bulletproof.reference.benchmarks import MASS_LABEL
from rules.bulletproof.reference.clock import IMMUNITIES
from rules.bulletproof.reference.damage import KINDS, VESTS
from rules.bulletproof.reference.shared import ATTRIBUTE, ATTRIBUTES, ENDURANCE, HIGHEST_RATING, rank_input
from rules.core import LENGTH, MASS, Choice, Choices, Flag, Line, Measure, Text, Value, Whole, joined, kilograms, metres
from rules.core.characters.sheet import Sheet, Shelf

_HEAT_IMMUNITY = t("Immunity to heat")
_MEANS = {HANDS: KINDS["unarmed"], WEAPON: KINDS["weapon"], POWER: t("A power")}
_GRENADE = {"attribute": "accuracy", "rating": damage.GRENADE_RATING, "radius": f"{damage.GRENADE_RADIUS} m"}
_WEAPONS = [
    (t("Knife"), {"attribute": "prowess", "means": WEAPON, "rating": damage.KNIFE_RANK}),
    (t("Pistol"), {"attribute": "accuracy", "rating": damage.PISTOL_RANK}),
    (t("Fragmentation grenade"), _GRENADE),
]
_READ_BY_NAME = (*powers.MOVEMENT, *powers.TELEKINESIS, *powers.ATTRIBUTE_INVULNERABILITY)


def _summary(one: Character) -> list[tuple[Text, Value]]:
    rare: list[tuple[Text, Value]] = [
        (powers.SUPER_SPEED, one.super_speed),
        (powers.REGENERATION, one.regeneration),
        (_HEAT_IMMUNITY, one.heat_immunity),
        (terms.IMMUNITY, tuple(IMMUNITIES[name] for name in one.immunities)),
        (terms.EXPERTISE, (t("blocking"),) * one.block_expertise + (t("dodging"),) * one.dodge_expertise),
        (MASS_LABEL, one.mass and kilograms(one.mass)),
    ]
    return [
        *((label, getattr(one, name)) for name, label in ATTRIBUTES.items()),
        (terms.ENDURANCE, one.endurance),
        (terms.PROTECTION, damage.protection_value(one.layers())),
        *(figure for figure in rare if figure[1]),
    ]


def _drained(attack: Attack) -> Text | None:
    name = ATTRIBUTES.get(attack.damages, attack.drains)
    return None if attack.damages == attacks.ENDURANCE else t("against {name}", name=name)


def _attack_summary(character: Character, attack: Attack) -> Value:
    made = attacker(character, attack)
    return joined(
        joined(AIMED_WITH[attack.attribute], made.attribute),
        t("expertise") if made.expertise else None,
        t("damage {n}", n=made.rating),
        _drained(attack),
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
            powers.FORCE_FIELD,
            0,
            HIGHEST_RATING,
            default=0,
            rare=True,
            hint=t("Type the rank of a protection that can be switched off. Only the best protection counts."),
        ),
        Whole("super_speed", powers.SUPER_SPEED, 0, TOP_RANK, default=0, rare=True),
        Flag("block_expertise", t("Expertise in blocking"), rare=True),
        Flag("dodge_expertise", t("Expertise in dodging"), rare=True),
        Measure("mass", MASS_LABEL, MASS, maximum=benchmark(TOP_RANK).lifts, rare=True),
        Choices("immunities", terms.IMMUNITY, IMMUNITIES, rare=True),
        Whole("heat_immunity", _HEAT_IMMUNITY, 0, TOP_RANK, default=0, rare=True),
        Whole("regeneration", powers.REGENERATION, 0, TOP_RANK, default=0, rare=True),
        Flag("super_senses", t("Super Senses that work in the dark"), rare=True),
    ],
    attack=Attack,
    attack_fields=[
        Choice("attribute", ATTRIBUTE, AIMED_WITH, default="prowess"),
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
        Choice("means", t("Hand to hand, with"), _MEANS, blank=t("Not stated")),
        Line(
            "drains",
            t("Drains"),
            rare=True,
            hint=t("Type the attribute or the power that it damages, if not Endurance"),
        ),
    ],
    unarmed=lambda character: Attack(),
    summary=_summary,
    attack_summary=_attack_summary,
    samples=SAMPLES,
    score=Whole("score", terms.RANK, 1, TOP_RANK),
    shelves=[
        Shelf(t("Weapons"), _WEAPONS, rows="attacks"),
        Shelf(t("Tactical vests"), [(VESTS[name], {"protection": rank}) for name, rank in damage.VESTS.items()]),
        Shelf(t("Powers that the rules read"), [(name, {"score": 1}) for name in _READ_BY_NAME], rows="skills"),
    ],
)
