"""What a forecast chooses."""

from fractions import Fraction

from rules.brp import attack_odds, attacks, injury, t
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act
from rules.brp.play.order import Order
from rules.brp.reference.blows import set_up
from rules.core.fights.combat import Tactics


def _mean(act: Act) -> Fraction:
    blow = act.read(set_up)
    return attack_odds.mean_damage(attack_odds.odds(blow), attack_odds.means(blow))


def _can_hurt(act: Act) -> bool:
    """Any attack can land, since the lowest rolls always succeed and the highest fails any defence."""
    blow = act.read(set_up)
    return attack_odds.deals_at_least(blow._replace(target=attacks.Target(blow.target.armour)), 1) > 0


TACTICS = Tactics[Fighter, Order](
    t(
        "Fighters act in order of DEX, and start with their first listed weapon in hand. Changing weapons costs "
        "nothing here. Against every attack, the target parries or dodges, whichever they do better. Shots have no "
        "penalty for cover or melee, and no bonus for an ambush. Nobody gives First Aid, so a fighter who drops to "
        "{n} hit points dies.",
        n=injury.DYING_AT,
    ),
    _mean,
    _can_hurt,
)
