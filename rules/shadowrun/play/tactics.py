"""What a forecast chooses."""

from fractions import Fraction

from rules.core.fights.combat import Surprise, Tactics, skill_names
from rules.core.wording.text import Value
from rules.shadowrun import attack_odds, t, terms
from rules.shadowrun.play.actions.turns import leave_melee
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.play.order import Order
from rules.shadowrun.play.sheet import RATED_SKILLS
from rules.shadowrun.play.volleys import best_volley
from rules.shadowrun.reference.exchange import set_up


def _mean(act: Act) -> Fraction:
    weapon = act.who.weapon
    return (
        attack_odds.odds(act.read(set_up).attack).mean_boxes
        if weapon.melee or weapon.explodes
        else best_volley(act).mean_boxes
    )


def _unused(one: Fighter, smart: bool) -> list[Value]:
    sheet, counted = one.sheet, any(attack.ammo for attack in one.attacks)
    own = {terms.EDGE: sheet.edge, RATED_SKILLS["gymnastics"]: sheet.gymnastics, t("the count of ammunition"): counted}
    return [*skill_names(one), *(name for name, has in own.items() if has and not smart)]


TACTICS = Tactics[Fighter, Order](
    t(
        "A round is a Combat Turn, with all its Initiative Passes. Everyone is at short range or within reach, takes "
        "no new cover, and steps out of a melee or a hold to shoot. A gun fires twice a phase if it can, in the narrow "
        "bursts that deal the most damage on average. In plain play, ammunition never runs out and whoever is knocked "
        "down fights on from the ground. Glitches have no effect, and magic, the Matrix and drones are left out."
    ),
    _mean,
    # A soak roll can always fail, so one die to attack with is enough.
    can_hurt=lambda act: _mean(act) > 0,
    opening=lambda fight, one: leave_melee if "in_melee" in one.states and not one.weapon.melee else None,
    surprise=Surprise(
        t("A surprised side is unaware for the first Initiative Pass: it does not act, and has no defence roll."),
        "unaware",
        moment=lambda order: (order.turn, order.initiative_pass),
    ),
    unused=_unused,
)
