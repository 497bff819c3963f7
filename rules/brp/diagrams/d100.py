"""The d100 as a strip, cut into what each roll gives."""

from fractions import Fraction

from rules.brp import rolls, t, terms
from rules.brp.reference.shared import FAILURE, SUCCESS, face, span
from rules.core import Chance, Text, joined
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.pen import LINE, Label, Pen

_STRIP, _LEADER = 24, 8
_BANDS = {
    "special": (terms.SPECIAL, "solid"),
    "success": (SUCCESS, "tinted"),
    "cover": (terms.COVER, "hatched"),
    "failure": (FAILURE, "blank"),
    "fumble": (terms.FUMBLE, "ink"),
}
_BELOW = ("success", "failure")


@diagram(t("What the d100 gives"), calculator="skill")
def draw(pen: Pen, chance: int, rounding: str, roll: int | None, cover: int = 0, odds: bool = False) -> Text:
    """`cover` counts the faces that hit the cover."""
    counts = rolls.counts(chance, rounding)
    faces = {**{str(name): n for name, n in counts.items()}, "cover": cover, "failure": counts["failure"] - cover}
    # The cover of a shooter who could hardly miss also takes the first of the fumbles.
    faces |= {"failure": max(0, faces["failure"]), "fumble": faces["fumble"] + min(0, faces["failure"])}
    unit, y = pen.width / rolls.SIDES, 2 * LINE + _LEADER
    above: list[Label] = []
    below: list[Label] = []
    told, last = [], 0
    pen.box(0, y, pen.width, _STRIP, "blank")
    for band, (name, style) in _BANDS.items():
        if not (count := faces[band]):
            continue
        if style == "hatched":
            pen.hatched(unit * last, y, unit * count, _STRIP)
        elif style != "blank":
            pen.box(unit * last, y, unit * count, _STRIP, style)
        share = Chance(Fraction(count, rolls.SIDES)) if odds else None
        figures = joined(span(last + 1, last + count), share, separator=" · ")
        lines = [(figures, "bold"), (name, "")]
        label = Label(unit * (last + count / 2), lines if band in _BELOW else lines[::-1])
        (below if band in _BELOW else above).append(label)
        told.append(t("{name}: {rolls}.", name=name, rolls=figures))
        last += count
    pen.box(0, y, pen.width, _STRIP, "frame")
    for label, x in zip(above, pen.spread(above, 0, gap=6), strict=True):
        pen.path("leader", "M", x, y - _LEADER, "L", label.x, y)
    for label, x in zip(below, pen.spread(below, y + _STRIP + _LEADER), strict=True):
        pen.path("leader", "M", x, y + _STRIP + _LEADER, "L", label.x, y + _STRIP)
    pen.y = y + _STRIP + _LEADER + 2 * LINE
    if roll:
        _mark(pen, unit * (roll - 0.5), y, face(roll))
        told.append(t("Rolled: {roll}.", roll=face(roll)))
    return joined(*told)


def _mark(pen: Pen, x: float, y: float, roll: str) -> None:
    """A flag, on the side that hides neither end of the strip."""
    left = x if x < pen.width / 2 else x - 26
    pen.box(x - 1.2, y - 4, 2.4, _STRIP + 8, "ink")
    pen.box(left, y + 4, 26, _STRIP - 8, "token", corner=2)
    pen.centred(left + 13, y + _STRIP / 2, roll, "bold")
