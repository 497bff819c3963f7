"""Bursts, and the recoil that they build up over a phase."""

from typing import Literal

from rules.core import OURS
from rules.shadowrun.rulesets import Ruleset

BULLETS = {"none": 0, "single": 1, "short": 3, "long": 6, "full": 10}
BURSTS = {"none": 0, "short": 2, "long": 5, "full": 9}
"""What a narrow burst adds to the DV, or a wide one takes from the defence."""
TRACERS = {"none": 0, "short": 1, "long": 2, "full": 3}
MODES = {"ss": ("none",), "sa": ("none",), "bf": ("none", "short"), "fa": tuple(BURSTS)}
"""The bursts that each fire mode allows."""
HEAVY_FACTOR = 2
LONG_BURSTS: dict[Ruleset, int] = {"sheet": 2, "published": 1}

Clash = Literal["full_burst", "long_bursts"]


def burst_effect(burst: str, reading: str = OURS) -> int:
    return BURSTS["long" if burst == "full" and reading == "five" else burst]


def narrow_bonus(burst: str, spread: str, reading: str = OURS) -> int:
    return burst_effect(burst, reading) if spread == "narrow" else 0


def built_up(*shots: str, reading: str = OURS, earlier: int = 0) -> int:
    """The recoil of all these shots of one phase: every bullet but the first. Read as `flat`, the last shot's alone.

    `earlier` are other bullets of the phase, where the game master has allowed more than it holds.

    >>> built_up("short"), built_up("short", "short")
    (2, 5)
    """
    total = max(0, earlier + sum(BULLETS[shot] for shot in shots) - 1)
    return min(total, BULLETS[shots[-1]]) if total and reading == "flat" else total


def modifier(recoil: int, compensation: int = 0, heavy: bool = False) -> int:
    return -max(0, recoil - compensation) * (HEAVY_FACTOR if heavy else 1)


def clash(first: str, second: str, ruleset: Ruleset = "sheet") -> Clash | None:
    """Why two shots cannot share a phase, if they cannot."""
    shots = (first, second)
    if "full" in shots and "none" not in shots:
        return "full_burst"
    return "long_bursts" if shots.count("long") > LONG_BURSTS[ruleset] else None


def most_bullets(ruleset: Ruleset = "sheet") -> int:
    """In two Simple Actions."""
    return BULLETS["long"] + BULLETS["short" if clash("long", "long", ruleset) else "long"]
