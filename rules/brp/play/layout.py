"""The character sheet on paper."""

from rules.brp import character, injury, rolls, t, terms
from rules.brp.play import skills
from rules.brp.play.records import Attack, Character
from rules.brp.play.sheet import SHEET
from rules.brp.reference.character import written_bonus
from rules.brp.reference.order import LENGTHS
from rules.core import Percent, Switches, Value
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

_SHADES = {"standing": 0, "unconscious": 1, "dying": 2}
_ACROSS, _LOWEST = 13, -3


def _hit_points(full: int) -> list[Cell]:
    return countdown(full, _LOWEST, lambda left: _SHADES[injury.state(left)])


def _roll(name: str) -> Box:
    times = rolls.CHARACTERISTIC_MULTIPLIER
    label = t("{characteristic} × {n}", characteristic=skills.CHARACTERISTICS[name], n=times)
    return Box(label, lambda one, _: Percent(times * getattr(one, name)))


def _special(one: Character, attack: Attack, switches: Switches) -> Value:
    return rolls.highest_special(attack.skill, switches.reading("special-rounding"))


def _damage(one: Character, attack: Attack, _: Switches) -> Value:
    return str(one.damage_dice(attack))


_COMBAT: list[str | Box] = [
    Box(terms.HIT_POINTS, lambda one, _: one.hit_points, t("(CON + SIZ) ÷ 2, rounded up"), ["hit_points"]),
    Box(terms.DAMAGE_BONUS, lambda one, _: written_bonus(one.bonus), t("by STR + SIZ"), ["damage_bonus"]),
    "armour",
    Box(terms.DODGE, lambda one, _: Percent(one.dodge), t("DEX × {n} at first", n=character.DODGE_PER_DEX), ["dodge"]),
    Box(
        terms.PARRY,
        lambda one, _: None if one.parry is None else Percent(one.parry),
        t("if blank, the weapon's skill"),
        ["parry"],
    ),
    Box(t("Attacks a round"), lambda one, _: one.attacks_per_round, shows=["attacks_per_round"]),
]
_HIT_POINTS = Track(
    t("Hit points left"),
    lambda one: _hit_points(one.hit_points),
    _hit_points(2 * _ACROSS + _LOWEST - 1),
    _ACROSS,
    hint=t(
        "Unconscious at {out} or fewer. Dead if a round ends at {dying} or fewer.",
        out=injury.UNCONSCIOUS_AT,
        dying=injury.DYING_AT,
    ),
    blank_hint=t("Strike out the boxes above your total."),
)
_WEAPON = [
    Column(terms.SKILL, 1.6, lambda one, attack, _: Percent(attack.skill), ["skill"]),
    Column(t("Special on"), 1.4, _special),
    Column(t("Damage, with bonus"), 2.4, _damage, ["damage", "bonus"]),
    Column(t("Length"), 1.6, lambda one, attack, _: LENGTHS[attack.reach], ["length"]),
    Column(t("Weapon's hit points"), 1.5, lambda one, attack, _: attack.hit_points, ["hit_points"]),
    Column(t("Shots"), 1, lambda one, attack, _: attack.ammo, ["ammo"]),
]

LAYOUT = Layout(
    SHEET,
    [
        [stack(1, Boxes(t("Characteristics"), list(skills.CHARACTERISTICS), 6, large=True))],
        [
            stack(2, Boxes(t("Characteristic rolls"), list(map(_roll, skills.CHARACTERISTICS)), 2, on_card=False)),
            stack(3, Boxes(t("Combat"), _COMBAT, 2)),
        ],
        [stack(3, _HIT_POINTS), stack(2, Lines(t("Wounds, for First Aid"), 3))],
        [stack(1, Attacks(t("Weapons"), _WEAPON, 5))],
        [stack(1, Skills(7, across=3, usual=[terms.FIRST_AID, *skills.HIDING, *skills.NOTICING]))],
        [stack(1, Ticks(t("Senses"), ["night_vision"]), Lines(t("Equipment"), 1)), stack(1, Notes())],
    ],
)
