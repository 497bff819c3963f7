"""One Combat Turn: who acts when, pass by pass."""

from rules.core import Text, joined
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.pen import LINE, Pen
from rules.shadowrun import initiative, t, terms

RUNNERS = ((14, 3), (12, 1), (9, initiative.MOST_PASSES), (7, 2))
"""Made up: each one's Initiative score and passes, best score first."""
_ROW, _RADIUS = 34, 10


@diagram(t("Who acts when in a Combat Turn"))
def draw(pen: Pen) -> Text:
    names = [t("Initiative {n}", n=score) for score, _ in RUNNERS]
    left = max(pen.measure(name, "bold") for name in (*names, terms.INITIATIVE)) + 10
    width, top = (pen.width - left) / initiative.MOST_PASSES, LINE + 5
    for row, (name, (_, passes)) in enumerate(zip(names, RUNNERS, strict=True)):
        y: float = top + row * _ROW
        pen.box(left, y + 2, width * passes, _ROW - 4, "pale", corner=4)
        pen.text(0, y + 2, name, "bold")
        pen.text(0, y + 1 + LINE, t("{n:pass|passes}", n=passes), "faint")
    told, phase = [], 0
    for column in range(initiative.MOST_PASSES):
        x, heading = left + width * (column + 0.5), t("Pass {n}", n=column + 1)
        rows = [row for row, (_, passes) in enumerate(RUNNERS) if passes > column]
        heights = [top + (row + 0.5) * _ROW for row in rows]
        pen.text(x, 0, heading, "mid")
        pen.path("divide", "M", x - width / 2, 0, "V", top + _ROW * len(RUNNERS))
        for place, y in enumerate(heights):
            phase += 1
            pen.circle(x, y, _RADIUS, "solid")
            pen.centred(x, y, phase, "bold reverse")
            if place + 1 < len(heights):
                pen.arrow(x, y + _RADIUS, down=heights[place + 1] - y - 2 * _RADIUS)
        told.append(t("{name}: {state}.", name=heading, state=tuple(names[row] for row in rows)))
    pen.y = top + _ROW * len(RUNNERS) + 5
    pen.note(t("Each disc is one Action Phase, numbered in the order of play."), "faint")
    return joined(*told)
