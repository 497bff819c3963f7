"""A hit, less the protection, on the target's Energy Points."""

from rules.core import Text
from rules.core.diagrams.diagram import Figures, Struck, diagram
from rules.core.diagrams.gauge import Blow, gauge
from rules.core.diagrams.pen import Pen
from rules.three_d6 import attacks, t
from rules.three_d6.diagrams.health import LOST, track


def _own_track(victim: Struck, *others: Struck) -> Figures:
    return {"target": victim.figures["target"]._replace(ep=victim.fighter.ep), "full": victim.fighter.max_ep}


@diagram(t("Damage"), calculator="damage", in_a_fight=_own_track)
def draw(pen: Pen, total: int, lost: int, target: attacks.Target, rolled: bool, full: int = 0) -> Text | None:
    title = t("A hit of {n} damage") if rolled else t("With no extra success: {n} damage")
    pen.title = title.filled(n=total)
    blow = Blow(total - lost, lost, t("Protection: {n}", n=total - lost), LOST.filled(n=lost))
    return gauge(pen, None if target.ep is None else track(target.ep, target.robot, full), blow)
