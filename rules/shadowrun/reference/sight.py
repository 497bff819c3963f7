"""Range and visibility: their inputs and tables."""

from rules.core import Choice, Row, Table
from rules.shadowrun import sight, t
from rules.shadowrun.reference.shared import DICE_NAME, OUTSIDE, page

_RANGES = {
    "point_blank": t("Point blank"),
    "short": t("Short"),
    "medium": t("Medium"),
    "long": t("Long"),
    "extreme": t("Extreme"),
}
_VISIONS = {
    "normal": t("Normal"),
    "low_light": t("Low-light"),
    "thermographic": t("Thermographic"),
    "ultrasound": t("Ultrasound"),
}
_SHORT_VISIONS = (t("Norm."), t("Low"), t("Therm."), t("Ultra."))
CONDITIONS = {
    "full_darkness": t("Full darkness"),
    "partial_light": t("Partial light"),
    "glare": t("Glare"),
    "light_fog": t("Light fog"),
    "heavy_fog": t("Heavy fog"),
    "thermal_smoke": t("Thermal smoke"),
}

RANGE = Choice("range", t("Range"), _RANGES, default="short", rare=True)
VISIBILITY = Choice("visibility", t("Visibility"), CONDITIONS, blank=t("Clear"), rare=True)
VISION = Choice("vision", t("Vision"), _VISIONS, default="normal", rare=True, when=("visibility", tuple(CONDITIONS)))

ranges = Table(
    "ranges",
    t("Range modifiers"),
    (RANGE.label, DICE_NAME),
    lambda: [Row(key, (_RANGES[key], dice)) for key, dice in sight.RANGES.items()],
    [OUTSIDE],
)
visibility = Table(
    "visibility",
    t("Visibility modifiers"),
    (t("Conditions"), *_SHORT_VISIONS),
    lambda: [Row(key, (CONDITIONS[key], *dice)) for key, dice in sight.VISIBILITY.items()],
    [
        t("The columns are normal, low-light, thermographic and ultrasound vision."),
        OUTSIDE,
        page(152),
    ],
    across=VISION.label,
)
