"""Spending an action by hand, taking cover, and the rewards of a critical defence."""

from rules.core import InputError, Text
from rules.core.fights.actions import WHO, Other
from rules.core.fights.effects import SetState, Spend, Warn
from rules.vitality import combat, t
from rules.vitality.play.effects import FreeAttack, SetModifier, SwapInitiative
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Action, Effects, Fight, Part
from rules.vitality.play.order import MAIN, MOVEMENT
from rules.vitality.reference.circumstances import MODIFIER

_ATTACKER = [Other("attacker", t("After a critical defence: the attacker"))]
_ACTIONS, _CRITICALS = "attack#defence", "attack#criticals"
_COVERS = ("partial_cover", "solid_cover")
_TOO_LATE = {
    "dodge": t("{name} has no action left to dodge with."),
    "block": t("{name} has no main action left to block with."),
}


def objections(one: Fighter, defence: combat.Defence) -> Effects:
    if one.status != "standing":
        yield Warn("out", t("{name} is out of the fight, and cannot defend.", name=one.name))
    elif not combat.can_pay(one.actions, defence):
        yield Warn("cost", _TOO_LATE[defence].filled(name=one.name))


def spend_disadvantage(one: Fighter) -> Effects:
    if "disadvantage" in one.states:
        yield SetState(one.id, "disadvantage", on=False)


def _defence(defence: combat.Defence, label: Text, says: Text) -> Action:
    """Against something that is not played here. Paying for it does not start the fight."""
    action = Action(defence, label, "defence", says, rule=_ACTIONS)
    return action(lambda act: [*objections(act.who, defence), Spend(act.who.id, defence, act.who.id)])


dodge = _defence("dodge", t("Spend a dodge"), t("{who} spends an action on a dodge."))
block = _defence("block", t("Spend a block"), t("{who} spends their main action on a block."))
move = Action(
    "move",
    t("Move"),
    "turn",
    t("{who} spends their movement action."),
    cost=MOVEMENT,
    offered=lambda fight, one: one.actions.movement,
    rule=_ACTIONS,
    on_turn=True,
)


@Action(
    "attack",
    t("Spend the main action"),
    "turn",
    t("{who} spends their main action."),
    cost=MAIN,
    offered=lambda _, one: one.actions.main,
    rule=_ACTIONS,
    on_turn=True,
)
def main_action(act: Act) -> Effects:
    yield from spend_disadvantage(act.who)


def _cover(name: str, label: Text, state: str | None) -> Action:
    def change(act: Act) -> Effects:
        for one in [state] if state else sorted(act.who.states.intersection(_COVERS)):
            yield SetState(act.who.id, one, on=state is not None)

    def offered(fight: Fight, one: Fighter) -> bool:
        return state not in one.states if state else not one.states.isdisjoint(_COVERS)

    leads = (lambda fight, one: False) if state else offered
    return Action(name, label, "defence", offered=offered, leads=leads, rule="attack#cover")(change)


partial_cover = _cover("partial_cover", t("Take partial cover"), "partial_cover")
solid_cover = _cover("solid_cover", t("Take solid cover"), "solid_cover")
leave_cover = _cover("leave_cover", t("Leave cover"), None)


@Action(
    "modifier",
    t("Give a bonus or penalty"),
    "states",
    parts=[Part("who", WHO, lambda one, act: {MODIFIER.name: one.modifier})],
    options=[MODIFIER],
    quick=[MODIFIER.name],
    rule="attack#circumstances",
)
def set_modifier(act: Act) -> Effects:
    yield SetModifier(act.who.id, act.form[MODIFIER.name])


def _attacker(act: Act) -> str:
    if act.form["attacker"] is None:
        raise InputError("missing", t("Choose the attacker."), "attacker")
    return str(act.form["attacker"])


def _reward(name: str, label: Text) -> Action:
    """For a table that says which defences are critical as they come."""
    return Action(
        name, label, "defence", options=_ATTACKER, offered=lambda fight, one: len(fight.fighters) > 1, rule=_CRITICALS
    )


@_reward("swap_initiative", t("Critical dodge: swap initiative"))
def swap_initiative(act: Act) -> Effects:
    yield SwapInitiative(act.who.id, _attacker(act))


@_reward("hamper", t("Critical dodge: hamper"))
def hamper(act: Act) -> Effects:
    yield SetState(_attacker(act), "disadvantage")


@_reward("strike_back", t("Critical block: free attack"))
def strike_back(act: Act) -> Effects:
    yield FreeAttack(act.who.id, _attacker(act))


@Action(
    "end_strike_back", t("Give up the free attack"), "defence", offered=lambda _, one: one.strikes_back, rule=_CRITICALS
)
def end_strike_back(act: Act) -> Effects:
    yield FreeAttack(act.who.id, None)
