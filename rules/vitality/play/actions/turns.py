"""Spending an action by hand, and the rewards of a critical defence."""

from rules.core import InputError, Text
from rules.core.fights.actions import Other
from rules.core.fights.effects import SetState, Spend
from rules.vitality import combat, t, terms
from rules.vitality.play.effects import FreeAttack, SwapInitiative
from rules.vitality.play.kinds import Act, Action, Effects
from rules.vitality.play.order import MAIN, MOVEMENT

_ATTACKER = [Other("attacker", t("After a critical defence: the attacker"))]
_ACTIONS, _CRITICALS = "attack#defence", "attack#criticals"


def _defence(defence: combat.Defence, label: Text) -> Action:
    action = Action(
        defence, label, "defence", offered=lambda fight, one: combat.can_pay(one.actions, defence), rule=_ACTIONS
    )
    return action(lambda act: [Spend(act.who.id, defence, act.who.id)])


dodge, block = _defence("dodge", terms.DODGE), _defence("block", terms.BLOCK)
move = Action(
    "move",
    terms.MOVEMENT_ACTION,
    "turn",
    cost=MOVEMENT,
    offered=lambda fight, one: one.actions.movement,
    rule=_ACTIONS,
    on_turn=True,
)


@Action(
    "attack", terms.MAIN_ACTION, "turn", cost=MAIN, offered=lambda _, one: one.actions.main, rule=_ACTIONS, on_turn=True
)
def main_action(act: Act) -> Effects:
    if "disadvantage" in act.who.states:
        yield SetState(act.who.id, "disadvantage", on=False)


def _attacker(act: Act) -> str:
    if act.form["attacker"] is None:
        raise InputError("missing", t("Choose the attacker."), "attacker")
    return str(act.form["attacker"])


@Action("swap_initiative", t("Swap initiative"), "defence", options=_ATTACKER, rule=_CRITICALS)
def swap_initiative(act: Act) -> Effects:
    yield SwapInitiative(act.who.id, _attacker(act))


@Action("hamper", t("Disadvantage"), "defence", options=_ATTACKER, rule=_CRITICALS)
def hamper(act: Act) -> Effects:
    yield SetState(_attacker(act), "disadvantage")


@Action("strike_back", t("Free attack"), "defence", options=_ATTACKER, rule=_CRITICALS)
def strike_back(act: Act) -> Effects:
    yield FreeAttack(act.who.id, _attacker(act))


@Action(
    "end_strike_back", t("Free attack used up"), "defence", offered=lambda _, one: one.strikes_back, rule=_CRITICALS
)
def end_strike_back(act: Act) -> Effects:
    yield FreeAttack(act.who.id, None)
