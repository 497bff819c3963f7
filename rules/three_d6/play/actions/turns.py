"""The actions of an activation that take no roll, and defending out of turn."""

from rules.core import Text
from rules.core.fights.effects import SetState, Spend
from rules.three_d6 import damage, t
from rules.three_d6.play.actions.attacks import tested
from rules.three_d6.play.effects import React
from rules.three_d6.play.fighter import FOR_ONE_TEST, Fighter
from rules.three_d6.play.kinds import Act, Action, Effects, Fight


def _action(name: str, label: Text, cost: str) -> Action:
    def offered(fight: Fight, one: Fighter) -> bool:
        return fight.order.is_open(one, cost)

    return Action(name, label, "turn", cost=cost, offered=offered, on_turn=True, key=lambda act: None)


hit = _action("hit", t("Hit, rolled by hand"), "hit")(lambda act: tested(act.who))
plan = _action("plan", t.context("button", "Plan"), "plan")
defend = _action("defend", t("Defend"), "defend")
other = _action("other", t("Other action"), "move")


def _can_react(fight: Fight, one: Fighter) -> bool:
    return one.ep > 0 and one.stance < damage.FULL_DEFENCE and not fight.order.actions(one)


@Action("react", t("Defend out of turn"), "defence", offered=_can_react, starts=True)
def react(act: Act) -> Effects:
    yield React(act.who.id)


def _sway(name: str, label: Text, state: str) -> Action:
    def offered(fight: Fight, one: Fighter) -> bool:
        return one.id != fight.order.acting() and fight.order.left > 0 and one.has_turn()

    def effects(act: Act) -> Effects:
        yield Spend(act.fight.order.acting(), "help_or_hinder", act.who.id)
        yield SetState(act.who.id, state)

    return Action(name, label, "turn", offered=offered, starts=True)(effects)


get_help = _sway("help", t("Helped by whoever is acting"), "helped")
get_hindered = _sway("hinder", t("Hindered by whoever is acting"), "hindered")


@Action("tested", t("Help or Hinder used up"), "states", offered=lambda fight, one: one.states & FOR_ONE_TEST)
def used_up(act: Act) -> Effects:
    yield from tested(act.who)
