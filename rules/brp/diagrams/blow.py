"""Damage, less armour and cover, on the victim's hit points."""

from rules.brp import injury, t, terms
from rules.core import Text
from rules.core.diagrams.diagram import Figures, Struck, diagram
from rules.core.diagrams.gauge import Blow, Track, Zone, gauge
from rules.core.diagrams.pen import Pen

_ZONES = (Zone(injury.UNCONSCIOUS_AT, terms.UNCONSCIOUS), Zone(injury.DYING_AT, t("Dead at the round's end")))
_TITLES = {
    "rolled": t("This roll: {n} damage"),
    "hit": t("Example: a hit of {n} damage"),
    "fall": t("Example: a roll of {n} damage"),
    "poison": t("This roll: {n} damage, if it is to hit points"),
}


def _own_track(victim: Struck, *others: Struck) -> Figures:
    if victim.figures["of"] == "poison":
        return {}
    return {"hit_points": victim.fighter.hit_points, "full": victim.fighter.full_hit_points}


@diagram(t("Damage"), calculator="attack", in_a_fight=_own_track)
def draw(
    pen: Pen, of: str, total: int, dealt: int, hit_points: int | None, full: int | None = None, cover: bool = False
) -> Text | None:
    total = max(0, total)
    pen.title = _TITLES[of].filled(n=total)
    stopping = t("Cover and armour: {n}") if cover else t("Armour: {n}")
    blow = Blow(total - dealt, dealt, stopping.filled(n=total - dealt), t("{n} HP lost", n=dealt))
    return gauge(pen, None if hit_points is None else Track(terms.HIT_POINTS, hit_points, _ZONES, full or 0), blow)
