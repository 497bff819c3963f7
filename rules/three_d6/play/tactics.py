"""What a forecast chooses."""

from fractions import Fraction

from rules.core.fights.combat import Inputs, Surprise, Tactics
from rules.three_d6 import checks, combat, t
from rules.three_d6.play.actions.attacks import automatic_damage
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.kinds import Act
from rules.three_d6.play.order import Order
from rules.three_d6.reference.attack import set_up

DEFENDS: Inputs = (("spare", "defend"),)
_USUAL_STANCE = 1
"""Everyone spends one action on defence."""
_BEST_ROLL = checks.Result(checks.USUAL_DICE, critical_success=True)


def _mean(act: Act) -> Fraction:
    if act.who.weapon.automatic:
        return Fraction(act.read(automatic_damage))
    blow, _ = act.read(set_up)
    return blow.attack._replace(defence=_USUAL_STANCE).distribution(blow.attacker.physical).mean()


def _can_hurt(act: Act) -> bool:
    return (_mean(act) if act.who.weapon.automatic else act.read(set_up)[0].attack.damage(_BEST_ROLL)) > 0


TACTICS = Tactics[Fighter, Order](
    t(
        "Each character spends one action on Defend and the other on Hit. Nobody moves, helps or hinders, and nobody "
        "gets up, as being on the ground changes no roll. A broken weapon gives way to the best one left, then to "
        "bare hands. A character at 0 Energy Points or less is down; death is the table's decision, so it is not "
        "counted."
    ),
    _mean,
    _can_hurt,
    choices=lambda fight, one: DEFENDS if fight.order.left == combat.ACTIONS_PER_TURN else (),
    deaths=False,
    surprise=Surprise(
        t("Our source has no rule for surprise. A surprised side has no action in the first round, not even to defend.")
    ),
)
