"""An explosion from above: its two rings, and who stands in them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof import damage, t
from rules.core import Text, Value, joined, metres
from rules.core.diagrams.diagram import Figures, Struck, diagram
from rules.core.diagrams.pen import LINE, Pen

_RADIUS, _DOT = 66, 8.5
_CENTRE = _RADIUS + 2 * _DOT
_POINTS = ((23, -17), (47, 20), (52, 57))
"""Where the leader of each band starts, from the centre."""
_MOST = 10
_BURST = "M0-9l2 5 5-3-2 5 5 2-5 2 2 5-5-3-2 5-2-5-5 3 2-5-5-2 5-2-2-5 5 3z"


class _Caught(NamedTuple):
    name: Value
    distance: Fraction
    dives: bool
    dealt: int


def _every_target(*struck: Struck) -> Figures:
    caught = (_Caught(one.name, *(figures[name] for name in _Caught._fields[1:])) for one, figures, _ in struck)
    return {"everybody": sorted(caught, key=lambda one: one.distance)}


@diagram(t("The blast, from above"), calculator="explosion", in_a_fight=_every_target, of_everybody=True)
def draw(
    pen: Pen,
    rating: int,
    radius: Fraction,
    distance: Fraction,
    dives: bool,
    dealt: int,
    everybody: Sequence[_Caught] = (),
) -> Text | None:
    if not radius:
        return None
    everybody = everybody or [_Caught(t("The target"), distance, dives, dealt)]
    told = _rings(pen, rating, radius)
    pen.y = 2 * _CENTRE + 6
    shown = everybody[:_MOST]
    for number, one in enumerate(shown, 1):
        for x, y in (_place(shown, number - 1, radius), (_DOT + 1, pen.y + LINE / 2)):
            pen.circle(x, y, _DOT, "token dashed" if one.dives else "token")
            pen.centred(x, y, number, "bold")
        line = t("{who}, at {far}: loses {n}") if one.dealt else t("{who}, at {far}: unharmed")
        line = t("{who}, at {far}: dives clear") if one.dives else line
        told.append(line.filled(who=pen.shorten(one.name, pen.width / 2), far=metres(one.distance), n=one.dealt))
        pen.y = pen.paragraph(2 * _DOT + 7, pen.y, pen.width - 2 * _DOT - 7, told[-1]) + 5
    if more := len(everybody) - len(shown):
        told.append(t("{n:other target|other targets}, not drawn", n=more))
        pen.note(told[-1], "faint")
    return joined(*(t("{clause}.", clause=clause) for clause in told))


def _rings(pen: Pen, rating: int, radius: Fraction | int) -> list[Text]:
    pen.circle(_CENTRE, _CENTRE, _RADIUS, "pale")
    pen.circle(_CENTRE, _CENTRE, _RADIUS / 2, "tinted")
    for ring in (_RADIUS, _RADIUS / 2):
        pen.circle(_CENTRE, _CENTRE, ring, "frame")
    pen.stamp(_BURST, _CENTRE, _CENTRE, 1, "solid")
    left, told = 2 * _CENTRE + 6, []
    half = radius // 2 if isinstance(radius, int) and radius % 2 == 0 else Fraction(radius, 2)
    bands = [
        (t("Rating {n}", n=damage.explosion_rating(rating, radius, edge)), t("out to {far}", far=metres(edge)))
        for edge in (half, radius)
    ]
    for (force, reach), (across, down) in zip((*bands, (t("No damage"), t("further out"))), _POINTS, strict=True):
        x, y = _CENTRE + across, _CENTRE + down
        pen.path("leader", "M", x, y, "H", left - 4)
        pen.circle(x, y, 1.6, "ink")
        pen.text(left, y - LINE / 2, force, "bold")
        # A second line would lie on the next band's words.
        pen.text(left, y + LINE / 2, pen.shorten(reach, pen.width - left))
        told.append(joined(force, reach))
    return told


def _place(everybody: Sequence[_Caught], at: int, radius: Fraction) -> tuple[float, float]:
    """To scale, but wholly inside their own ring, and to the left of the leaders."""
    ring = _ring(everybody[at].distance, radius)
    peers = [place for place, other in enumerate(everybody) if _ring(other.distance, radius) == ring]
    nearest = (_RADIUS / 2 - _DOT) * (len(peers) > 1) if ring == 0 else ring * _RADIUS / 2 + _DOT
    furthest = (ring + 1) * _RADIUS / 2 - _DOT if ring < 2 else nearest
    reach = min(max(float(everybody[at].distance / radius) * _RADIUS, nearest), furthest)
    step = min(2 * math.pi / len(peers), 3 * _DOT / max(reach, _DOT))
    angle = math.pi + (0, 0.5, -0.6)[ring] + step * (peers.index(at) - (len(peers) - 1) / 2)
    return _CENTRE + reach * math.cos(angle), _CENTRE + reach * math.sin(angle)


def _ring(distance: Fraction, radius: Fraction) -> int:
    """From 0, at full force, to 2, out of reach."""
    return 2 - damage.explosion_rating(2, radius, distance)
