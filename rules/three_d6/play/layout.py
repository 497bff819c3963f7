"""The character sheet on paper."""

from rules.core.characters.layout import (
    Attacks,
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
from rules.three_d6 import injury, t, terms
from rules.three_d6.play.fighter import STATES
from rules.three_d6.play.sheet import SHEET

_SHADES = {"ok": 0, "weakened": 1, "seriously_injured": 2, "critical": 2}
_ACROSS, _LOWEST = 18, -5


def _energy(full: int, robot: bool = False) -> list[Cell]:
    return countdown(full, _LOWEST, lambda ep: _SHADES[injury.state(ep, robot)])


_ENERGY = Track(
    terms.ENERGY_POINTS,
    lambda one: _energy(one.ep, one.robot),
    _energy(_ACROSS + _LOWEST - 1),
    _ACROSS,
    hint=t(
        "At 1 or {n}, roll one die fewer, unless you are a robot. At 0 you are out of the fight. Below 0, you must be "
        "stabilised.",
        n=injury.WEAKENED_AT,
    ),
    blank_hint=t("Strike out the boxes above your total."),
)
_STATES = [STATES[name].label for name in ("prone", "helped", "hindered", "crippled")]

LAYOUT = Layout(
    SHEET,
    [
        [
            stack(3, Boxes(t("Stats"), ["physical", "mental", "social"], 3, large=True)),
            stack(2, Boxes(t("Health and protection"), ["ep", "protection"], 2, large=True)),
        ],
        [
            stack(3, Ticks(t("Nature and gear"), ["kind", "shield", "supernatural"])),
            stack(2, Boxes(terms.POWER_FACTOR, ["protection_factor"], 1)),
        ],
        [stack(1, _ENERGY)],
        [stack(1, Ticks(t("States"), [t("Simple stance"), t("Full defence"), *_STATES]))],
        [stack(1, Attacks(t("Weapons"), ["base", "power_factor"], 5))],
        [stack(1, Skills(6, across=2, title=t("Proficiencies")))],
        [stack(1, Lines(t("Defects"), 2), Lines(t("Equipment"), 2)), stack(1, Notes())],
    ],
)
