"""Falls, fire, acid, lasers and electricity: all soaked with Impact armour, or half of it."""

from fractions import Fraction
from math import ceil

from rules.core import OURS, half_up
from rules.shadowrun.rulesets import Ruleset

FALL_BANDS = {(1, 2): 2, (3, 6): 4, (7, 8): 6}
METRES_PER_EXTRA_BOX = 2
RUIN_FACTOR = 2
SHOCK_THRESHOLD = 3
SHOCK_TURNS = 2
SHOCK_MODIFIER: dict[Ruleset, int] = {"sheet": 0, "published": -2}
"""What an electric shock costs in dice, even when it is resisted."""


def half(impact: int, rounding: str = OURS) -> int:
    return impact // 2 if rounding == "round-down" else half_up(impact)


def halves_armour(source: str, ruleset: Ruleset = "sheet", fire_reading: str = OURS) -> bool:
    if source == "fire":
        return fire_reading != "full"
    return source != "acid" or ruleset == "published"


def armour_against(
    source: str, impact: int, ruleset: Ruleset = "sheet", fire_reading: str = OURS, rounding: str = OURS
) -> int:
    return half(impact, rounding) if halves_armour(source, ruleset, fire_reading) else impact


def stuns(source: str) -> bool:
    """Whether its damage is Stun even against no armour."""
    return source == "electricity"


def whole_metres(height: Fraction | int, reading: str = OURS) -> int:
    return ceil(height) if reading == "round-up" else int(height)


def fall_damage(height: Fraction | int, reading: str = OURS) -> int:
    """The Damage Value of a fall of `height` metres.

    >>> fall_damage(Fraction(13, 2)), fall_damage(9)
    (4, 7)
    """
    metres = whole_metres(height, reading)
    for (lowest, highest), boxes in FALL_BANDS.items():
        if metres <= highest:
            return boxes if metres >= lowest else 0
    return boxes - (highest - metres) // METRES_PER_EXTRA_BOX


def fire_ruins_armour(damage_value: int, impact: int) -> bool:
    return damage_value > RUIN_FACTOR * impact


def shock_pool(body: int, willpower: int, impact: int = 0, ruleset: Ruleset = "sheet", rounding: str = OURS) -> int:
    return body + willpower + (half(impact, rounding) if ruleset == "published" else 0)


def shock_turns(net_hits: int) -> int:
    return SHOCK_TURNS + net_hits
