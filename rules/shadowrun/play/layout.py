"""The character sheet on paper."""

from collections.abc import Callable
from itertools import pairwise

from rules.core import OURS, Signed, Switches, Text, Value, joined
from rules.core.characters.layout import (
    Attacks,
    Box,
    Boxes,
    Cell,
    Column,
    Layout,
    Notes,
    Skills,
    Ticks,
    Track,
    stack,
)
from rules.shadowrun import initiative, monitor, t, terms
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.play.records import Attack, Character, as_attacker, as_target
from rules.shadowrun.play.sheet import ATTRIBUTES, MODES, RATED_SKILLS, SHEET
from rules.shadowrun.reference import shared, soaking

_BLANK_PHYSICAL, _BLANK_STUN, _BLANK_OVERFLOW, _BLANK_EDGE = 18, 12, 12, 8


def _initiative(one: Character, switches: Switches) -> Value:
    return initiative.pool(one.attribute("reaction", one.slowed(switches)), one.intuition).dice


def _defence(ranged: bool, full: bool = False) -> Callable[[Character, Switches], Value]:
    return lambda one, switches: as_target(one, ranged, one.slowed(switches), full, switches.reading("full-parry")).pool


def _full_melee_hint(switches: Switches) -> Text | None:
    return t("add a skill once more") if switches.reading("full-parry") == OURS else None


def _monitor(one: Character) -> Monitor:
    return Monitor(one.body, one.willpower, extra_boxes=one.extra_boxes, pain_tolerance=one.pain_tolerance)


def _boxes(count: int, pain_tolerance: int = 0) -> list[Cell]:
    """A box that worsens the wound modifier shows it."""
    modifiers = [monitor.wound_modifier(ticked, pain_tolerance) for ticked in range(count + 1)]
    return [Cell(now, 1) if now < before else Cell() for before, now in pairwise(modifiers)]


def _track(title: Text, attribute: Text, length: Callable[[Monitor], int], blank: int) -> Track:
    hint = t("{n} boxes + half of {attribute}, rounded up.", n=monitor.TRACK_BASE, attribute=attribute)
    return Track(
        title,
        lambda one: _boxes(length(_monitor(one)), one.pain_tolerance),
        _boxes(blank),
        monitor.BOXES_PER_PENALTY,
        blank_hint=hint,
    )


def _pool(one: Character, attack: Attack, switches: Switches) -> Value:
    return as_attacker(one, attack, one.slowed(switches)).pool + attack.bonus


def _damage(one: Character, attack: Attack, _: Switches) -> Value:
    code = soaking.damage_code(attack.base, attack.kind)
    fading = t("({n:+}/m)", n=-attack.falloff) if attack.explodes and attack.falloff else None
    return joined(t("{code}(e)", code=code) if attack.electric else code, fading)


def _penetration(one: Character, attack: Attack, _: Switches) -> Value:
    return t("−half") if attack.ap == "half" else Signed(attack.ap) if attack.ap else "—"


_POOLS: list[str | Box] = [
    Box(terms.INITIATIVE, _initiative, t("Reaction + Intuition")),
    "passes",
    Box(t("Defence, at range"), _defence(ranged=True), t("Reaction")),
    Box(t("Defence, in melee"), _defence(ranged=False), t("Reaction + Dodge or Melee")),
    Box(t("Full defence, at range"), _defence(ranged=True, full=True), t("Reaction + Dodge")),
    Box(t("Full defence, in melee"), _defence(ranged=False, full=True), _full_melee_hint),
]
_ARMOUR: list[str | Box] = [
    Box(terms.BALLISTIC, lambda one, _: one.ballistic, shows=["ballistic"]),
    Box(terms.IMPACT, lambda one, _: one.impact, shows=["impact"]),
    "soak_bonus",
    Box(t("Encumbrance"), lambda one, switches: -one.slowed(switches) or None, shows=["encumbrance", "unweighed"]),
]
_OTHERS: list[str | Box] = ["karma", Box(t("Nuyen")), Box(t("Essence")), Box(t("Magic or Resonance"))]
_WEAPON = [
    Column(shared.DICE_NAME, 1, _pool, ["pool", "bonus"]),
    Column(shared.SKILL_NAME, 1.6, lambda one, attack, _: attack.skill, ["skill"]),
    Column(shared.DV, 1.7, _damage, ["base", "kind", "electric", "falloff"]),
    Column(t("AP"), 1.1, _penetration, ["ap", "melee"]),
]
_RANGED = [
    *_WEAPON,
    Column(t("Fire mode"), 2.5, lambda one, attack, _: None if attack.explodes else MODES[attack.mode], ["mode"]),
    Column(t("Recoil comp."), 1.2, lambda one, attack, _: attack.compensation or None, ["compensation"]),
    Column(t("Magazine"), 1.3, lambda one, attack, _: attack.ammo, ["ammo"]),
]
_MELEE = [*_WEAPON, Column(terms.REACH, 1.2, lambda one, attack, _: attack.reach, ["reach"])]
_OVERFLOW = Track(
    terms.OVERFLOW,
    lambda one: [Cell(shade=1)] * one.body,
    [Cell(shade=1)] * _BLANK_OVERFLOW,
    6,
    hint=t("One box more is death."),
    blank_hint=t("As many as Body."),
)
_EDGE = Track(t("Edge spent"), lambda one: [Cell()] * one.edge, [Cell()] * _BLANK_EDGE, _BLANK_EDGE)

LAYOUT = Layout(
    SHEET,
    [
        [stack(1, Boxes(t("Attributes"), [*ATTRIBUTES, "edge"], 9, large=True))],
        [
            stack(
                7,
                Boxes(t("Initiative and defence pools"), _POOLS, 2),
                Boxes(shared.ARMOUR_NAME, _ARMOUR, 2),
                Boxes(t("Combat skill ratings"), list(RATED_SKILLS), 2),
            ),
            stack(
                3, _track(t("Physical track"), terms.BODY, lambda one: one.physical_track, _BLANK_PHYSICAL), _OVERFLOW
            ),
            stack(
                3,
                _track(t("Stun track"), terms.WILLPOWER, lambda one: one.stun_track, _BLANK_STUN),
                _EDGE,
                Boxes(t("Toughness"), ["extra_boxes", "pain_tolerance"], 1, on_card=False),
            ),
        ],
        [stack(1, Attacks(t("Ranged weapons"), _RANGED, 3, lambda attack: not attack.melee))],
        [stack(1, Attacks(t("Melee weapons"), _MELEE, 2, lambda attack: attack.melee))],
        [
            stack(7, Skills(5, across=2)),
            stack(6, Ticks(t("Vision"), ["vision"]), Boxes(t("Other figures"), _OTHERS, 2, on_card=False), Notes()),
        ],
    ],
    heading=[t("Metatype"), t("Player")],
)
