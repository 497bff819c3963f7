"""Vitality as a gauge, with its wound zones."""

from collections.abc import Iterable

from rules.core import Text
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.gauge import Blow, Track, Zone, gauge
from rules.core.diagrams.pen import Pen
from rules.vitality import damage, t, terms

LOST = t("{n} lost")


def track(vitality: int, zones: Iterable[int]) -> Track:
    tops = sorted(set(zones), reverse=True)
    wounds = [Zone(top, t("Zone {n}", n=damage.zone(top, tops))) for top in tops]
    return Track(terms.VITALITY, vitality, wounds or [Zone(0, t("No vitality left"))], max(tops, default=0))


@diagram(t("Vitality and wound zones"), calculator="wound")
def draw(pen: Pen, vitality: int, lost: int, zones: Iterable[int]) -> Text | None:
    return gauge(pen, track(vitality, zones), Blow(0, lost, None, LOST.filled(n=lost)))
