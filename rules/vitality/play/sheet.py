"""The character sheet, a few characters of our own, and the calculators that can take one."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rules.core import Dice, DiceExpression, Flag, Whole, joined
from rules.core.characters.sheet import Role, Sheet
from rules.core.wording.text import Json
from rules.vitality import t, terms
from rules.vitality.play.samples import SAMPLES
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
    flexibility: int | None
    attacks: tuple[Attack, ...]


def attack_inputs(attack: Attack) -> dict[str, Json]:
    return {"skill": attack.skill, "damage": str(attack.damage), "type": attack.type}


def _as_target(target: Character) -> dict[str, Json]:
    defence, skill = ("block", target.block) if target.block > target.dodge else ("dodge", target.dodge)
    figures = {"defence": defence if skill else "none", "defence_skill": skill, "critical": target.critical}
    return (
        figures
        | _body(target)
        | ({"zones": []} if target.minion else {})
        | {"armour": float(target.armour), "equipped": target.equipped}
    )


def _body(target: Character) -> dict[str, Json]:
    return {"vitality": target.vitality, "zones": list(target.zones)}


_ATTACKER, _TARGET = t("Attacker"), t("Target")
_STRIKER = Role("attacker", _ATTACKER, lambda character, attack: {"type": attack.type}, armed=True)

SHEET = Sheet(
    character=Character,
    fields=[
        Whole("vitality", terms.VITALITY, 1, shared.HIGHEST_POINTS, default=10),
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
    roles={
        "attack": [
            Role("attacker", _ATTACKER, lambda character, attack: attack_inputs(attack), armed=True),
            Role("target", _TARGET, _as_target),
        ],
        "damage": [_STRIKER, Role("target", _TARGET, lambda one: {"armour": float(one.armour)})],
        "wear": [
            _STRIKER,
            Role("target", _TARGET, lambda one: {"armour": float(one.armour), "vitality": one.vitality}),
        ],
        "defence": [_STRIKER, Role("target", _TARGET, lambda one: {"equipped": one.equipped})],
        "fall": [
            Role("faller", t("Who falls"), lambda one: {"vitality": one.vitality, "flexibility": one.flexibility})
        ],
        "wound": [Role("target", _TARGET, lambda one: _body(one) | {"minion": one.minion})],
    },
)
