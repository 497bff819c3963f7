"""What a phase is spent on besides attacks, and Edge."""

from rules.core import InputError
from rules.core.fights.common import state_action
from rules.core.fights.effects import SetState
from rules.shadowrun import initiative, phase, t, terms
from rules.shadowrun.play.effects import FullDefence, Mark, Seat, SpendEdge
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Fight
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.recoil import BURST

_SCORE = Rating("number", t("New Initiative"), 0, 99, hint=t("Type the score without the wound modifier"))


def _may_use_edge(one: Fighter) -> bool:
    """With no Edge on their sheet, the count is the players' to keep."""
    return bool(one.edge_left or not one.sheet.edge)


def _can_defend_fully(fight: Fight, one: Fighter) -> bool:
    return not one.out and not fight.order.on_full_defence(one)


def _can_stand(fight: Fight, one: Fighter) -> bool:
    return "prone" in one.states and not one.shocked_turns


def _can_buy_pass(fight: Fight, one: Fighter) -> bool:
    return not one.extra_pass and one.sheet.passes < initiative.MOST_PASSES and _may_use_edge(one)


fire = Action(
    "fire", t("Fires"), "turn", t("{who} fires."), options=[BURST], cost=lambda act: phase.FIRING[act.form["burst"]]
)
defend = Action("defend", t("Defends"), "defence", t("{who} defends."))(
    lambda act: [Mark(act.who.id, {"defences": act.who.defences + 1})]
)
full_defence = Action("full_defence", terms.FULL_DEFENCE, "defence", offered=_can_defend_fully)(
    lambda act: [FullDefence(act.who.id)]
)
drop = state_action(Action, "drop", t("Goes prone"), "prone", on=True)
stand = Action("stand", t("Stands up"), "states", cost="stand_up", offered=_can_stand, leads=_can_stand)(
    lambda act: [SetState(act.who.id, "prone", on=False)]
)
spend_edge = Action("spend_edge", t("Spends Edge"), "turn", offered=lambda fight, one: one.edge_left)(
    lambda act: [SpendEdge(act.who.id)]
)
regain_edge = Action("regain_edge", t("Regains Edge"), "turn", offered=lambda fight, one: one.edge_spent)(
    lambda act: [SpendEdge(act.who.id, -1)]
)


@Action(
    "go_first",
    t("{edge}: go first", edge=terms.EDGE),
    "turn",
    offered=lambda fight, one: not one.goes_first and _may_use_edge(one),
)
def go_first(act: Act) -> Effects:
    if act.fight.order.acting() == act.who.id:
        raise InputError("not_allowed", t("This is already their phase: the Edge would be wasted."), "action")
    yield SpendEdge(act.who.id)
    yield Mark(act.who.id, {"goes_first": True}, t("{name} will go first."))


@Action("extra_pass", t("{edge}: extra pass", edge=terms.EDGE), "turn", offered=_can_buy_pass)
def extra_pass(act: Act) -> Effects:
    yield SpendEdge(act.who.id)
    yield Mark(act.who.id, {"extra_pass": True}, t("{name} gains a pass for this Combat Turn."))


@Action("initiative", t("Set Initiative"), "turn", options=[_SCORE])
def set_initiative(act: Act) -> Effects:
    if act.form["number"] is None:
        raise InputError("missing", t("Type the new Initiative."), "number")
    yield Seat(act.who.id, act.form["number"])
