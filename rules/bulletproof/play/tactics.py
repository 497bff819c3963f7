"""What a forecast chooses."""

from fractions import Fraction

from rules.bulletproof import attacks, damage, t, tasks
from rules.bulletproof.play.actions.attacks import blast_damage
from rules.bulletproof.play.actions.turns import stand
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act
from rules.bulletproof.play.order import Order
from rules.bulletproof.reference.attack import set_up
from rules.core.fights.combat import Tactics


def _mean(act: Act) -> Fraction:
    if not act.who.weapon.radius:
        return attacks.prospects(*act.read(set_up)).mean
    return tasks.odds(act.form["attribute"] + act.form["bonus"], damage.EXPLOSION_DIFFICULTY).success * blast_damage(
        act
    )


TACTICS = Tactics[Fighter, Order](
    t(
        "Every extreme success is an overwhelming attack. Nobody gives up a turn to block or dodge, but whoever is "
        "already doing so carries on. Everyone is in range, nobody teams up for an attack, and a character who is "
        "“probably dead” counts as dead."
    ),
    _mean,
    can_hurt=lambda act: _mean(act) > 0,
    opening=lambda fight, one: stand if "prone" in one.states else None,
)
