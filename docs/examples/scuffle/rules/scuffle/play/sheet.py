"""The character sheet."""

from typing import NamedTuple

from rules.core import Whole
from rules.core.characters.sheet import Sheet, sampler
from rules.scuffle import t
from rules.scuffle.reference.blows import DAMAGE, SKILL

STAMINA = Whole("stamina", t("Stamina"), 1, 30, default=6)
SPEED = Whole("speed", t("Speed"), 0, 9, default=0)
_sample = sampler("stamina", "speed")


class Attack(NamedTuple):
    name: str = ""
    skill: int = 0
    damage: int = 1


class Character(NamedTuple):
    name: str
    player: bool
    stamina: int
    speed: int
    attacks: tuple[Attack, ...]


SHEET = Sheet(
    character=Character,
    fields=[STAMINA, SPEED],
    attack=Attack,
    attack_fields=[SKILL, DAMAGE],
    unarmed=lambda character: Attack(),
    summary=lambda one: [(STAMINA.label, one.stamina), (SPEED.label, one.speed)],
    attack_summary=lambda one, attack: t("skill {skill}, damage {n}", skill=attack.skill, n=attack.damage),
    samples=[
        _sample("Mira", True, (10, 4), {"name": t("Stool"), "skill": 2, "damage": 3}),
        _sample(t("Rowdy"), False, (3, 1)),
        _sample(t("Bouncer"), False, (8, 2), {"name": t("Cudgel"), "skill": 1, "damage": 2}),
    ],
)
