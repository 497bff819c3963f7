"""Energy Points as a gauge, with the states that they lead to."""

from rules.core import Text
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.gauge import Blow, Track, Zone, gauge
from rules.core.diagrams.pen import Pen
from rules.three_d6 import injury, t, terms
from rules.three_d6.reference.shared import EP

LOST = t("{n} EP lost")
_ZONES = (
    Zone(injury.WEAKENED_AT, terms.WEAKENED),
    Zone(0, terms.SERIOUSLY_INJURED),
    Zone(-1, terms.CRITICAL_CONDITION),
)


def track(ep: int, robot: bool, full: int = 0) -> Track:
    return Track(EP, ep, _ZONES[1:] if robot else _ZONES, full)


@diagram(terms.ENERGY_POINTS, calculator="state")
def draw(pen: Pen, ep: int, robot: bool, lost: int = 0, full: int = 0, first_turn: bool = False) -> Text | None:
    pen.title = t("After the first turn") if first_turn else None
    return gauge(pen, track(ep, robot, full), Blow(0, lost, None, LOST.filled(n=lost)))
