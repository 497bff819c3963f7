"""The character sheet on paper."""

from collections.abc import Callable

from rules.bulletproof import damage, movement, t, tasks, terms
from rules.bulletproof.benchmarks import benchmark
from rules.bulletproof.play.records import Attack, Character, attacker
from rules.bulletproof.play.sheet import SHEET
from rules.bulletproof.reference.attack_dice import AIMED_WITH
from rules.bulletproof.reference.shared import ATTRIBUTES
from rules.core import OURS, Switches, Text, Value, joined, kilograms, metres
from rules.core.characters.layout import (
    Attacks,
    Box,
    Boxes,
    Cell,
    Column,
    Layout,
    Lines,
    Notes,
    Skills,
    Ticks,
    Track,
    countdown,
    stack,
)

_ACROSS, _BLANK_ENDURANCE, _PLOT_POINTS = 15, 14, 5


def _endurance(full: int) -> list[Cell]:
    return countdown(full, -full, lambda left: 2 if left == -full else int(left <= 0))


def _to_hit(label: Text, opposed: Callable[[Switches], str]) -> Box:
    return Box(
        label,
        lambda one, switches: tasks.opposed(getattr(one, opposed(switches))),
        lambda switches: t("{n} + {attribute}", n=tasks.OPPOSED_BASE, attribute=ATTRIBUTES[opposed(switches)]),
    )


def _opposes_a_shot(switches: Switches) -> str:
    return "accuracy" if switches.reading("ranged-defence") == OURS else "agility"


def _pace(label: Text, distance: Callable[[movement.Moves], int]) -> Box:
    hint = t("Agility × {step}", step=metres(distance(movement.ground(1))))
    return Box(label, lambda one, _: metres(distance(movement.ground(one.agility))), hint)


def _roll(one: Character, attack: Attack, _: Switches) -> Value:
    return joined(AIMED_WITH[attack.attribute], attacker(one, attack).attribute)


def _rank(one: Character, attack: Attack, _: Switches) -> Value:
    made = attacker(one, attack)
    return made.rank or made.rating


def _kind(one: Character, attack: Attack, _: Switches) -> Value:
    made = attacker(one, attack)
    return joined(
        t("penetrating") if made.penetrating else None, t("stunning") if made.stunning else None, separator=", "
    )


_DEFENCE: list[str | Box] = [
    _to_hit(t("To be hit, hand to hand"), lambda _: "prowess"),
    _to_hit(t("To be hit, at range"), _opposes_a_shot),
    Box(terms.PROTECTION, lambda one, _: damage.protection_value(one.layers(powers_on=False)), shows=["protection"]),
    "force_field",
    "regeneration",
    "heat_immunity",
]
_MOVEMENT: list[str | Box] = [
    _pace(t("Walk"), lambda moves: moves.base),
    _pace(t("Run"), lambda moves: moves.double),
    _pace(t("Sprint"), lambda moves: moves.all_out),
    Box(t("Lifts"), lambda one, _: kilograms(benchmark(one.brawn).lifts), t("by Brawn")),
    "super_speed",
    Box(t("Mass"), lambda one, _: one.mass and kilograms(one.mass), shows=["mass"]),
]
_ENDURANCE = Track(
    t("Endurance left"),
    lambda one: _endurance(one.endurance),
    countdown(_BLANK_ENDURANCE, -_BLANK_ENDURANCE - 1, lambda left: int(left <= 0)),
    _ACROSS,
    hint=t("Unconscious at 0, and probably dead at minus your Endurance. Mark stunning damage with a single stroke."),
    blank_hint=t("Strike out the boxes above your total."),
)
_PLOT = Track(
    t("Plot points"), lambda one: [Cell()] * _PLOT_POINTS, [Cell()] * _PLOT_POINTS, _PLOT_POINTS, on_card=False
)
_ATTACK = [
    Column(t("Roll 2d6 +"), 2, _roll, ["attribute", "means"]),
    Column(terms.RANK, 1, _rank, ["rank"]),
    Column(terms.DAMAGE_RATING, 1.4, lambda one, attack, _: attacker(one, attack).rating, ["rating"]),
    Column(t("Radius"), 1.3, lambda one, attack, _: attack.radius and metres(attack.radius), ["radius"]),
    Column(t("Kind of damage"), 2, _kind, ["penetrating", "stunning"]),
]
_TRAITS = ["block_expertise", "dodge_expertise", "super_senses", "immunities"]

LAYOUT = Layout(
    SHEET,
    [
        [stack(1, Boxes(t("Attributes"), [*ATTRIBUTES, "endurance"], 8, large=True))],
        [
            stack(1, Boxes(t("Defence"), _DEFENCE, 2)),
            stack(1, Boxes(t("Movement and strength"), _MOVEMENT, 2, on_card=False)),
        ],
        [stack(7, _ENDURANCE), stack(2, _PLOT)],
        [stack(1, Attacks(t("Attacks"), _ATTACK, 4))],
        [stack(1, Skills(6, across=2, title=t("Powers and skills")))],
        [stack(1, Ticks(t("Expertise and immunities"), _TRAITS))],
        [stack(1, Lines(t("Motivations and complications"), 2)), stack(1, Notes())],
    ],
    heading=[t("Secret identity"), t("Player")],
)
