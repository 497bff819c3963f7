"""Damage, less the armour, on the target's vitality."""

from collections.abc import Iterable

from rules.core import Text
from rules.core.diagrams.diagram import Figures, Struck, diagram
from rules.core.diagrams.gauge import Blow, gauge
from rules.core.diagrams.pen import Pen
from rules.vitality import t
from rules.vitality.diagrams.health import LOST, track

_TITLES = {
    "hit": t("A hit of {n} damage"),
    "series": t("All the hits: {n} damage"),
    "fall": t("A fall of {n} damage"),
    "unrolled hit": t("Example: a hit of {n} damage"),
    "unrolled fall": t("Example: a roll of {n} damage"),
}


def _own_track(victim: Struck, *others: Struck) -> Figures:
    return {"vitality": victim.fighter.vitality, "zones": victim.fighter.sheet.zones}


@diagram(t("Damage"), calculator="damage", in_a_fight=_own_track)
def draw(pen: Pen, of: str, stopped: int, taken: int, vitality: int | None, zones: Iterable[int] = ()) -> Text | None:
    pen.title = _TITLES[of].filled(n=stopped + taken)
    blow = Blow(stopped, taken, t("Armour: {n}", n=stopped), LOST.filled(n=taken))
    return gauge(pen, None if vitality is None else track(vitality, zones), blow)
