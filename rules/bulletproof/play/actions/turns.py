"""Delays, defences and whatever else changes the order."""

from rules.bulletproof import order, t, terms
from rules.bulletproof.attacks import Reaction
from rules.bulletproof.play.effects import Delay, Force, Guard, Reorder, Stagger
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Fight
from rules.core import InputError, Text
from rules.core.fights.actions import Other
from rules.core.fights.common import state_action


def _standing(fight: Fight, one: Fighter) -> bool:
    return one.status == "standing"


def _can_force(fight: Fight, one: Fighter) -> bool:
    return _standing(fight, one) and order.can_force(fight.order.turns, one.id)


def _holds_turn(fight: Fight, one: Fighter) -> bool:
    return _standing(fight, one) and one.id in fight.order.turns.holding


def _defence(reaction: Reaction, label: Text) -> Action:
    def offered(fight: Fight, one: Fighter) -> bool:
        return one.guard != reaction and (fight.order.can_attack(one) or _can_force(fight, one))

    action = Action(reaction, label, "defence", offered=offered, starts=True, rule="defence#block")
    return action(lambda act: [Guard(act.who.id, reaction)])


block, dodge = _defence("block", t("Block")), _defence("dodge", t("Dodge"))
prone = state_action(Action, "prone", terms.PRONE, "prone", on=True)
stand = state_action(Action, "stand", t("Stand up"), "prone", on=False)
powers_off = state_action(Action, "powers_off", t("Powers switch off"), "powers_off", on=True)
powers_on = state_action(Action, "powers_on", t("Powers back on"), "powers_off", on=False)


@Action("delay", t("Delay this turn"), "turn", offered=lambda fight, one: fight.order.can_attack(one), on_turn=True)
def delay(act: Act) -> Effects:
    yield Delay(act.who.id)


@Action("take_delayed", t("Take the delayed turn"), "turn", offered=_holds_turn, leads=_holds_turn)
def take_delayed(act: Act) -> Effects:
    yield Delay(act.who.id, cut_in=True)


@Action("force", terms.FORCED_ACTION, "defence", offered=_can_force)
def force(act: Act) -> Effects:
    yield Force(act.who.id)


@Action("stagger", t("Staggered"), "states", offered=_standing, rule="attacks#extreme")
def stagger(act: Act) -> Effects:
    yield Stagger(act.who.id)


@Action(
    "reorder",
    t("Move the attacker behind"),
    "defence",
    options=[Other("attacker", t("Extreme block or dodge against"))],
    offered=_standing,
)
def reorder(act: Act) -> Effects:
    if act.form["attacker"] in (None, act.who.id):
        raise InputError("missing", t("Choose the attacker."), "attacker")
    yield Reorder(act.who.id, act.form["attacker"])
