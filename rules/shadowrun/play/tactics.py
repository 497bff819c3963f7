"""What a forecast chooses."""

from fractions import Fraction

from rules.core.fights.combat import Tactics
from rules.shadowrun import attack_odds, t
from rules.shadowrun.play.actions.turns import leave_melee
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.play.order import Order
from rules.shadowrun.play.volleys import best_volley
from rules.shadowrun.reference.exchange import set_up


def _mean(act: Act) -> Fraction:
    weapon = act.who.weapon
    return (
        attack_odds.odds(act.read(set_up).attack).mean_boxes
        if weapon.melee or weapon.explodes
        else best_volley(act).mean_boxes
    )


TACTICS = Tactics[Fighter, Order](
    t(
        "A round is a Combat Turn, with all its Initiative Passes. Everyone is at short range or within reach, with no "
        "cover, and steps out of a melee to shoot. A gun fires twice a phase if it can, in the narrow bursts that deal "
        "the most damage on average, and a grenade lands on one foe. Ammunition never runs out. Nobody aims or goes on "
        "full defence, and whoever is knocked down fights on from the ground. Glitches have no effect, and magic, the "
        "Matrix and drones are left out."
    ),
    _mean,
    # A soak roll can always fail, so one die to attack with is enough.
    can_hurt=lambda act: _mean(act) > 0,
    opening=lambda fight, one: leave_melee if "in_melee" in one.states and not one.weapon.melee else None,
)
