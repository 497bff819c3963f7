"""Range and visibility. The sheet points to both tables without giving them."""

from rules.shadowrun.pools import Modifier

RANGES = {"short": 0, "medium": -1, "long": -3, "extreme": -6}
VISIONS = ("normal", "low_light", "thermographic", "ultrasound")
VISIBILITY = {
    "full_darkness": (-6, -6, -3, -3),
    "partial_light": (-2, 0, -2, -1),
    "glare": (-1, -1, -1, 0),
    "light_fog": (-2, -1, 0, -1),
    "heavy_fog": (-4, -2, -2, -2),
    "thermal_smoke": (-4, -2, -6, -2),
}


def penalty(visibility: str, vision: str = "normal") -> int:
    return VISIBILITY[visibility][VISIONS.index(vision)]


def modifiers(visibility: str | None, vision: str, counts: bool = True) -> list[Modifier]:
    return [Modifier("visibility", penalty(visibility, vision), counts)] if visibility else []
