"""The character sheet, a few characters of our own, and the calculators that can take one."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rules.core import Dice, DiceExpression, Flag, Whole, joined
from rules.core.characters.sheet import Role, Sheet
from rules.core.wording.text import Json
from rules.vitality import t, terms
from rules.vitality.reference import shared
from rules.vitality.reference.tracker import INITIATIVE


class Attack(NamedTuple):
    name: str = ""
    skill: int = 0
    damage: DiceExpression = DiceExpression(())
    type: str = "blunt"


class Character(NamedTuple):
    name: str
    player: bool
    vitality: int
    armour: Fraction
    dodge: int
    block: int
    initiative: int
    zones: tuple[int, ...]
    critical: int
    equipped: bool
    minion: bool
    attacks: tuple[Attack, ...]


def attack_inputs(attack: Attack) -> dict[str, Json]:
    return {"skill": attack.skill, "damage": str(attack.damage), "type": attack.type}


def _as_target(target: Character) -> dict[str, Json]:
    defence, skill = ("block", target.block) if target.block > target.dodge else ("dodge", target.dodge)
    figures = {"defence": defence if skill else "none", "defence_skill": skill, "critical": target.critical}
    return figures | _body(target) | {"armour": float(target.armour), "equipped": target.equipped}


def _body(target: Character) -> dict[str, Json]:
    return {"vitality": target.vitality, "zones": list(target.zones)}


def _sample(name: object, player: bool, attacks: list[tuple[object, int, str, str]], **figures: Json) -> Json:
    return {"name": name, "player": player, **figures, "attacks": [Attack._make(row)._asdict() for row in attacks]}


_TARGET = t("Target")

SHEET = Sheet(
    character=Character,
    fields=[
        Whole("vitality", terms.VITALITY, 1, shared.HIGHEST_POINTS, default=10),
        shared.ARMOUR,
        Whole("dodge", terms.DODGE, 0, shared.HIGHEST_SKILL, default=0),
        Whole("block", terms.BLOCK, 0, shared.HIGHEST_SKILL, default=0),
        replace(INITIATIVE, rare=True),
        shared.zones_input(rare=True),
        Whole("critical", t("Defence is critical up to"), 0, shared.HIGHEST_SKILL, default=0, rare=True),
        shared.EXCEPTIONS[0],
        Flag("minion", terms.MINION, rare=True),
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
    samples=[
        _sample(
            "Maëlle",
            True,
            [(t("Sabre"), 14, "2D6+1", "slashing")],
            vitality=22,
            armour=2,
            dodge=9,
            block=11,
            initiative=7,
            zones=[14, 7],
        ),
        _sample(
            "Oskar",
            True,
            [(t("Maul"), 12, "3D6", "blunt")],
            vitality=28,
            armour=3,
            dodge=5,
            block=12,
            initiative=3,
            zones=[18, 9],
            equipped=True,
        ),
        _sample(
            "Ysé",
            True,
            [(t("Bow"), 15, "2D6", "piercing"), (t("Knife"), 11, "1D6+1", "slashing")],
            vitality=18,
            armour=1,
            dodge=12,
            block=5,
            initiative=9,
            zones=[12, 6],
        ),
        _sample(
            "Tadeo",
            True,
            [(t("Pistol"), 13, "2D6+2", "powder")],
            vitality=20,
            armour=1.5,
            dodge=10,
            block=6,
            initiative=6,
            zones=[13, 6],
        ),
        _sample(
            t("Raider"),
            False,
            [(t("Axe"), 11, "2D6", "slashing")],
            vitality=12,
            armour=1,
            dodge=6,
            block=4,
            initiative=4,
            minion=True,
        ),
        _sample(
            t("Raider captain"),
            False,
            [(t("Arc lance"), 14, "2D6", "electric")],
            vitality=30,
            armour=3,
            dodge=9,
            block=10,
            initiative=8,
            zones=[20, 10],
        ),
    ],
    roles={
        "attack": [
            Role("attacker", t("Attacker"), lambda character, attack: attack_inputs(attack), armed=True),
            Role("target", _TARGET, _as_target),
        ],
        "damage": [Role("target", _TARGET, lambda one: {"armour": float(one.armour)})],
        "wear": [Role("target", _TARGET, lambda one: {"armour": float(one.armour), "vitality": one.vitality})],
        "defence": [Role("target", _TARGET, lambda one: {"equipped": one.equipped})],
        "fall": [Role("faller", t("Who falls"), lambda one: {"vitality": one.vitality})],
        "wound": [Role("target", _TARGET, lambda one: _body(one) | {"minion": one.minion})],
    },
)
