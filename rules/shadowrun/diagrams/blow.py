"""A Damage Value, less the soak roll, on the victim's tracks."""

from rules.core import Text, joined
from rules.core.diagrams.diagram import Figures, Struck, diagram
from rules.core.diagrams.gauge import Blow, blow_alone
from rules.core.diagrams.pen import Pen
from rules.shadowrun import damage, monitor, t
from rules.shadowrun.diagrams.tracks import tracks
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.reference.soaking import damage_code


def _own_tracks(victim: Struck, *others: Struck) -> Figures:
    return {"before": victim.fighter.monitor, "stun": True, "assumed": False}


@diagram(t("Damage"), calculator="damage", in_a_fight=_own_tracks)
def draw(
    pen: Pen, value: int, kind: damage.Kind, hits: int, rolled: bool, before: Monitor, stun: bool, assumed: bool
) -> Text:
    """`stun`: that track's length is known. `assumed`: nothing says that the victim was unhurt."""
    boxes, code = damage.boxes(value, hits), damage_code(value, kind)
    title = t("A DV of {code}") if rolled else t("Example: {n:hit|hits} to soak {code}")
    pen.title = title.filled(code=code, n=hits)
    blow = Blow(value - boxes, boxes, t("Soaked: {n}", n=value - boxes), t("{n:box|boxes} to tick", n=boxes))
    struck = blow_alone(pen, blow)
    if kind == "stun" and not stun:
        return struck
    pen.y += 8
    caveat = t("On a victim who was unhurt:") if assumed else None
    if caveat:
        pen.note(caveat, "faint")
        pen.y += 3
    return joined(struck, caveat, tracks(pen, before, monitor.mark(before, boxes, kind), True, stun))
