"""A damage rating, less protection, on the victim's Endurance."""

from rules.bulletproof import attacks, damage, health, t, terms
from rules.core import Switches, Text
from rules.core.diagrams.diagram import Figures, Struck, diagram
from rules.core.diagrams.gauge import Blow, Track, Zone, gauge
from rules.core.diagrams.pen import Pen

_OUT = Zone(0, t("Unconsciousness"))


def _own_track(victim: Struck, *others: Struck) -> Figures:
    return {"before": victim.others.get("shield", victim.fighter).health}


@diagram(t("Damage"), calculator="damage", in_a_fight=_own_track)
def draw(
    pen: Pen,
    rating: int,
    protection: int,
    switches: Switches,
    before: health.Health | None = None,
    left: int | None = None,
    stunning: bool = False,
    damages: str = attacks.ENDURANCE,
    unsettled: bool = False,
) -> Text | None:
    """`left` is for a victim whose normal Endurance is not known. A blow that is `unsettled` may yet miss."""
    if not rating:
        return None
    pen.title = (t("If it hits: damage rating {n}") if unsettled else t("Damage rating {n}")).filled(n=rating)
    dealt, track = damage.damage(rating, protection), None
    if before:
        # Read from a copy: the answer has already listed the rulings that it leans on.
        kills = Switches(switches.chosen, switches.game).reading("stunning") == damage.STUNNING_KILLS
        spared = 0 if kills else health.hurt(before, dealt, stunning).stunned
        death = Zone(before.endurance - damage.fatal_loss(before.endurance) - spared, t("Probable death"))
        track = Track(terms.ENDURANCE, before.left, (_OUT, death), before.endurance)
    elif left:
        track = Track(terms.ENDURANCE, left, (_OUT,))
    lost = t("{n} stunning", n=dealt) if stunning else t("{n} lost", n=dealt)
    blow = Blow(rating - dealt, dealt, t("Protection: {n}", n=rating - dealt), lost)
    return gauge(pen, track if damages == attacks.ENDURANCE else None, blow)
