"""Damage and healing by hand, and stabilising."""

from rules.core import Text, Whole
from rules.core.fights.effects import Heal, Hurt, Spend
from rules.three_d6 import injury, t, terms
from rules.three_d6.play.actions.attacks import tested
from rules.three_d6.play.effects import PerTurn, Stabilise
from rules.three_d6.play.kinds import Act, Action, Effects
from rules.three_d6.reference.shared import HIGHEST_EP

_POINTS = [Whole("points", t("Points, after protection"), 0, HIGHEST_EP, default=1)]


@Action("damage", t("Damage"), "care", t("{who} loses {points} EP."), options=_POINTS)
def damage(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"])


@Action("heal", t("Heal"), "care", t("{who} is healed by {points} EP."), options=_POINTS)
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])


@Action("damage_per_turn", terms.DAMAGE_PER_TURN, "hazards", options=_POINTS)
def damage_per_turn(act: Act) -> Effects:
    yield PerTurn(act.who.id, act.form["points"])


@Action(
    "first_aid",
    t("Stabilised by whoever is acting"),
    "care",
    offered=lambda fight, one: one.ep < 0 and fight.order.left >= injury.STABILISE_ACTIONS,
    starts=True,
)
def first_aid(act: Act) -> Effects:
    yield Spend(act.fight.order.acting(), " ".join(["care"] * injury.STABILISE_ACTIONS), act.who.id)
    yield Stabilise(act.who.id)


def _own_try(name: str, label: Text, works: bool) -> Action:
    action = Action(name, label, "care", offered=lambda fight, one: one.can_self_stabilise)
    return action(lambda act: [*tested(act.who), Stabilise(act.who.id, works)])


self_stabilise = _own_try("self_stabilise", t("Self-stabilises"), works=True)
fail_to_stabilise = _own_try("fail_to_stabilise", t("Fails to self-stabilise"), works=False)
