"""Range and visibility: their inputs and tables."""

from rules.core import Choice, Row, Table, Text
from rules.shadowrun import sight
from rules.shadowrun.reference.shared import DICE_NAME, OUTSIDE, page

_RANGES = {
    "short": Text("Short", "Courte"),
    "medium": Text("Medium", "Moyenne"),
    "long": Text("Long", "Longue"),
    "extreme": Text("Extreme", "Extrême"),
}
_VISIONS = {
    "normal": Text("Normal", "Normale"),
    "low_light": Text("Low-light", "Nocturne"),
    "thermographic": Text("Thermographic", "Thermographique"),
    "ultrasound": Text("Ultrasound", "Ultrasons"),
}
_SHORT_VISIONS = (Text("Norm.", "Norm."), Text("Low", "Noct."), Text("Therm.", "Therm."), Text("Ultra.", "Ultr."))
_CONDITIONS = {
    "full_darkness": Text("Full darkness", "Noir complet"),
    "partial_light": Text("Partial light", "Pénombre"),
    "glare": Text("Glare", "Éblouissement"),
    "light_fog": Text("Light fog", "Brume légère"),
    "heavy_fog": Text("Heavy fog", "Brouillard épais"),
    "thermal_smoke": Text("Thermal smoke", "Fumée thermique"),
}

RANGE = Choice("range", Text("Range", "Portée"), _RANGES, default="short", rare=True)
VISIBILITY = Choice(
    "visibility", Text("Visibility", "Visibilité"), _CONDITIONS, blank=Text("Clear", "Bonne"), rare=True
)
VISION = Choice(
    "vision", Text("Vision", "Vision"), _VISIONS, default="normal", rare=True, when=("visibility", tuple(_CONDITIONS))
)

ranges = Table(
    "ranges",
    Text("Range modifiers", "Malus de portée"),
    (RANGE.label, DICE_NAME),
    lambda: [Row(key, (_RANGES[key], dice)) for key, dice in sight.RANGES.items()],
    [OUTSIDE],
)
visibility = Table(
    "visibility",
    Text("Visibility modifiers", "Malus de visibilité"),
    (Text("Conditions", "Conditions"), *_SHORT_VISIONS),
    lambda: [Row(key, (_CONDITIONS[key], *dice)) for key, dice in sight.VISIBILITY.items()],
    [
        Text(
            "Normal, low-light, thermographic or ultrasound.",
            "Vision normale, nocturne, thermographique ou par ultrasons.",
        ),
        OUTSIDE,
        page(152),
    ],
    across=VISION.label,
)
