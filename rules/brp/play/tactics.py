"""What a forecast chooses."""

from fractions import Fraction

from rules.brp import attack_odds, attacks, injury, t
from rules.brp.play.actions.turns import draw, reload
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Action, Fight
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


def _opening(fight: Fight, one: Fighter) -> Action | None:
    if one.attack == one.drawn and not (one.wear or one.fired) and one.weapon.skill == one.skill:
        return None
    order, place = fight.order, one.using
    if place is None or order.attacked or one.acted or order.is_pinned(one):
        return None
    one.attack = place
    if one.must_draw() and not one.drawing:
        return draw
    return reload if one.shots(place) == 0 and not order.is_outranked(one) else None


TACTICS = Tactics[Fighter, Order](
    t(
        "Fighters act in order of DEX, and start with their first listed weapon in hand. They draw another, at the "
        "usual cost, if it does more or if theirs breaks, and they reload an empty one. Against every attack, the "
        "target parries or dodges, whichever they do better. Nobody takes cover or leaves a melee, so archers "
        "often shoot into one. Nobody gives First Aid, so a fighter who drops to {n} hit "
        "points dies.",
        n=injury.DYING_AT,
    ),
    _mean,
    _can_hurt,
    _opening,
)
