"""What a forecast chooses."""

from fractions import Fraction

from rules.brp import attack_odds, attacks, injury, t, terms
from rules.brp.play import skills
from rules.brp.play.actions.hazards import onset
from rules.brp.play.actions.turns import draw, reload
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Action, Fight
from rules.brp.play.order import Order, pins
from rules.brp.play.states import AMBUSHED
from rules.brp.reference.blows import set_up
from rules.core.fights.combat import Surprise, Tactics, skill_names
from rules.core.wording.text import Value


def _mean(act: Act) -> Fraction:
    blow = act.read(set_up)
    return attack_odds.mean_damage(attack_odds.odds(blow), attack_odds.means(blow))


def _can_hurt(act: Act) -> bool:
    """Any attack can land, since the lowest rolls always succeed and the highest fails any defence."""
    blow = act.read(set_up)
    return attack_odds.deals_at_least(blow._replace(target=attacks.Target(blow.target.armour)), 1) > 0


def _opening(fight: Fight, one: Fighter) -> Action | None:
    if one.attack == one.drawn and not (one.broken or one.fired) and one.attacks[one.attack].skill == one.skill:
        return None
    order, place = fight.order, one.using
    if place is None or order.attacked or one.acted or order.is_pinned(one):
        return None
    one.attack = place
    if one.must_draw() and not one.drawing:
        return draw
    return reload if one.shots(place) == 0 and not order.is_outranked(one) else None


def _unused(one: Fighter, smart: bool) -> list[Value]:
    used = skills.among(one.sheet, [terms.DODGE, *[terms.FIRST_AID] * smart])
    return [name for name in skill_names(one) if name not in used]


TACTICS = Tactics[Fighter, Order](
    t(
        "Fighters act in order of DEX, and start with their first listed weapon in hand. They draw another, at the "
        "usual cost, if it does more or if theirs breaks, and they reload an empty one. Against every attack, the "
        "target parries or dodges, whichever they do better. Nobody takes cover or leaves a melee, so archers "
        "often shoot into one. A fighter who ends a round at {n} hit points or fewer dies. A poison that was "
        "taken still strikes after the fight.",
        n=injury.DYING_AT,
    ),
    _mean,
    _can_hurt,
    _opening,
    surprise=Surprise(
        t(
            "A surprised side is ambushed for the first round. Shots at it are Easy and, if an ambusher holds a melee "
            "weapon, it can only parry or dodge."
        ),
        AMBUSHED,
        stops=pins,
    ),
    inescapable=frozenset({onset.name}),
    unused=_unused,
)
