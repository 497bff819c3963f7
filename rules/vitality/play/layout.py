"""The character sheet on paper."""

from fractions import Fraction

from rules.core.characters.layout import (
    Attacks,
    Box,
    Boxes,
    Cell,
    Layout,
    Lines,
    Notes,
    Skills,
    Ticks,
    Track,
    countdown,
    stack,
)
from rules.vitality import damage, t, terms
from rules.vitality.play.fighter import STATES
from rules.vitality.play.records import Character
from rules.vitality.play.sheet import SHEET

_ACROSS = 20
_BLANK_LEVELS = 5


def _vitality(one: Character) -> list[Cell]:
    """Neighbouring wound zones take turns at the two greys."""

    def shade(left: int) -> int:
        zone = damage.zone(left, one.zones)
        return zone and 2 - zone % 2

    return countdown(one.vitality, 1, shade)


def _half_levels(levels: Fraction | int) -> list[Cell]:
    halves = countdown(int(levels / damage.HALF_LEVEL), 1, lambda _: 0)
    return [Cell(left * damage.HALF_LEVEL) for left in range(len(halves), 0, -1)]


def _rolled(name: str) -> Box:
    """Its figure may be among the skills."""
    label = next(field.label for field in SHEET.fields if field.name == name)
    return Box(label, lambda one, _: one.score(name), shows=[name])


_VITALITY = Track(
    t("Vitality left"),
    _vitality,
    countdown(2 * _ACROSS, 1, lambda _: 0),
    _ACROSS,
    hint=t("A hit that leaves you in a wound zone causes a wound."),
    blank_hint=t("Strike out the boxes above your total, and shade your wound zones."),
)
_ARMOUR = Track(
    t("Armour left"),
    lambda one: _half_levels(one.armour),
    _half_levels(_BLANK_LEVELS),
    2 * _BLANK_LEVELS,
    hint=t("Each box is half a level. Powder, Pils and corrosive damage wear it away."),
)
_STATES = [STATES[name].label for name in ("burnt", "disadvantage", "coma")]

LAYOUT = Layout(
    SHEET,
    [
        [
            stack(1, Boxes(t("Health and speed"), ["vitality", "armour", "initiative"], 3, large=True)),
            stack(1, Boxes(t("Defences"), list(map(_rolled, ("dodge", "block", "flexibility"))), 3, large=True)),
        ],
        [stack(1, _VITALITY)],
        [
            stack(1, _ARMOUR, Ticks(t("Spent this round"), [terms.MAIN_ACTION, terms.MOVEMENT_ACTION])),
            stack(1, Boxes(t("Thresholds"), ["zones", "critical"], 1), Ticks(t("Traits"), ["equipped", "minion"])),
        ],
        [stack(1, Attacks(t("Attacks"), ["skill", "damage", "type"], 5))],
        [stack(1, Skills(6, across=2, usual=[terms.PRECISION]))],
        [stack(1, Ticks(t("States"), _STATES), Lines(t("Wounds: where, and how severe"), 2)), stack(1, Notes())],
    ],
)
