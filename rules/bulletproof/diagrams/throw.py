"""Brawn less mass on the ladder of ranks, and the flight beside something familiar."""

from typing import NamedTuple

from rules.bulletproof import t
from rules.bulletproof.benchmarks import RANKS, TOP_RANK
from rules.bulletproof.throwing import Throw
from rules.core import Text, joined, metres
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.pen import LINE, Label, Pen

_LADDER, _RISE, _ARC, _START = 82, 3.5, 36, 16
_THROWER = "M-5 0L0-10L5 0M0-10V-19M-6-14L0-18L7-23M3-23a3 3 0 1 0-6 0a3 3 0 1 0 6 0"
_KM = 1000


class Familiar(NamedTuple):
    """Our own comparison. Its picture is 100 wide, and stands on y = 0."""

    up_to: int
    length: int
    words: Text
    height: int
    picture: str


FAMILIAR = (
    Familiar(
        10,
        5,
        t("a room, about {length} across"),
        46,
        "M0 0V-46H100V0zM9 0V-38H26V0M21-19h2M42-36H64V-19H42zM53-36v17M70-15H95M73-15V0M92-15V0",
    ),
    Familiar(
        40,
        20,
        t("a street, about {length} from house to house"),
        40,
        "M0 0H100M0 0V-40H7V0M93 0V-40H100V0M7-3H20V0M93-3H80V0M0-28H7M0-15H7M93-28h7M93-15h7"
        "M27-3V-7L33-8L36-12H46L50-8L54-7V-3zM35-2a2 2 0 1 0 0 .1M50-2a2 2 0 1 0 0 .1M85-3V-28H76v2",
    ),
    Familiar(
        _KM,
        100,
        t("a football pitch, about {length} long"),
        50,
        "M0 0V-50H100V0zM50 0V-50M59-25a9 9 0 1 0 0 .1M0-11H15V-39H0M100-11H85V-39H100M0-19H5V-31H0M100-19H95V-31H100",
    ),
    Familiar(
        100 * _KM,
        10 * _KM,
        t("a city, about {length} across"),
        44,
        "M0 0V-6L4-10L8-6V-12H17V-20H26V-14H32V-32H41V-22H45V-38L49-44L53-38V-18H58V-29H68V-16H75V-22H83V-10H92V-6"
        "L96-10L100-6V0zM32-14V0M45-22V0M58-18V0M75-16V0M17-12V0",
    ),
    Familiar(
        5000 * _KM,
        1000 * _KM,
        t("a mountain range, about {length} long"),
        38,
        "M0 0L16-20L25-11L45-38L60-17L71-28L100 0zM37-27L42-24L46-28L52-28M25-11L31-4M60-17L54-9",
    ),
    Familiar(
        50_000 * _KM,
        12_700 * _KM,
        t("the Earth, about {length} across"),
        100,
        "M100-50a50 50 0 1 0 0 .1zM50 0a22 50 0 0 1 0-100a22 50 0 0 1 0 100M0-50H100M8-77H92M8-23H92",
    ),
    Familiar(
        400_000 * _KM,
        380_000 * _KM,
        t("from the Earth to the Moon, about {length}"),
        8,
        "M8-4a4 4 0 1 0 0 .1zM0-4H8M4 0a2 4 0 0 1 0-8a2 4 0 0 1 0 8M10-4H95M100-4a1.6 1.6 0 1 0 0 .1z",
    ),
)


@diagram(t("The throw"), calculator="throw")
def draw(pen: Pen, brawn: int, result: Throw, distance: int) -> Text:
    told = _ladder(pen, brawn, result)
    return joined(told, _flight(pen, distance) if distance else None)


def _ladder(pen: Pen, brawn: int, result: Throw) -> Text:
    width = pen.width / TOP_RANK
    for rank in RANKS:
        step = ((rank - 1) * width + 1, _LADDER - _RISE * rank, width - 2, _RISE * rank)
        if result.rank < rank <= brawn:
            pen.hatched(*step)
        else:
            pen.box(*step, "solid" if rank <= result.rank else "muted")
        style = "mid bold" if rank in (brawn, result.rank) else "mid faint"
        pen.text((rank - 0.5) * width, _LADDER + 2, rank, style)
    mass = t("mass: off the table") if result.mass_rank is None else t("mass: rank {n}", n=result.mass_rank)
    spare = t("{n:rank|ranks} to spare", n=result.rank) if result.can_lift else t("too heavy to lift")
    lines = t("Brawn {n}", n=brawn), joined("−", mass), joined("=", spare)
    pen.hatched(0.5, LINE + 2.5, 10, 10)
    if result.rank:
        pen.box(0, 2 * LINE + 2, 11, 11, "solid")
    for row, line in enumerate(lines):
        pen.text(16, row * LINE, line, "bold" if line is lines[-1] else "")
    pen.y = _LADDER + 2 + LINE
    return t("{clause}.", clause=joined(*lines))


def _flight(pen: Pen, distance: int) -> Text:
    like = next(one for one in FAMILIAR if distance <= one.up_to)
    count = -(-distance // like.length)
    # One alone takes half of the width, unless it is flat.
    tile = (pen.width - _START - 4) / max(count, 2 if like.height > 10 else 1)
    end, ground = _START + tile * distance / like.length, pen.y + 8 + LINE + _ARC
    pen.spread([Label((_START + end) / 2, [(metres(distance), "bold")])], pen.y + 6)
    pen.stamp(_THROWER, 7, ground, 1, "wire")
    pen.path("flight", "M", _START, ground - 23, "Q", (_START + end) / 2, ground - 1.5 * _ARC, end, ground - 4)
    pen.circle(end, ground - 4, 4, "solid")
    pen.path("wire", "M0", ground, "H", pen.width)
    pen.y = ground + 6 + like.height * tile / 100
    pen.path("leader dashed", "M", end, ground, "V", pen.y + 2)
    for place in range(count):
        pen.stamp(like.picture, _START + tile * place, pen.y, tile / 100, "scenery again" if place else "scenery")
    pen.y += 6
    comparison = t("Our comparison: {thing}.", thing=like.words.filled(length=metres(like.length)))
    pen.note(comparison, "faint")
    return joined(t("It flies {far}.", far=metres(distance)), comparison)
