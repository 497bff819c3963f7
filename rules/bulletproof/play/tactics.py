"""What a forecast chooses."""

from fractions import Fraction

from rules.bulletproof import attacks, t
from rules.bulletproof.play.actions.moves import stand
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act
from rules.bulletproof.play.order import Order
from rules.bulletproof.reference import explosion
from rules.bulletproof.reference.attack import set_up
from rules.core.fights.combat import Tactics


def _mean(act: Act) -> Fraction:
    if act.who.weapon.damages != attacks.ENDURANCE:
        return Fraction(0)
    if not act.who.weapon.radius:
        return attacks.prospects(*act.read(set_up)).mean
    blast = act.read(explosion.set_up)
    return blast.aim.odds.success * blast.damage


TACTICS = Tactics[Fighter, Order](
    t(
        "Every extreme success is an overwhelming attack. Nobody gives up a turn to block or dodge, but whoever is "
        "already doing so carries on. Everyone is in range, and a blast catches only its target. Nobody teams up, "
        "throws a car or uses a manoeuvre, and a character who is “probably dead” counts as dead."
    ),
    _mean,
    can_hurt=lambda act: _mean(act) > 0,
    opening=lambda fight, one: stand if "prone" in one.states else None,
)
