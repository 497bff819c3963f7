"""Delays, defences and whatever else changes the order."""

from dataclasses import replace

from rules.bulletproof import t
from rules.bulletproof.attacks import Reaction
from rules.bulletproof.play import blows
from rules.bulletproof.play.effects import Delay, Force, Guard, Reorder, Stagger
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Fight
from rules.bulletproof.play.menus import leads
from rules.bulletproof.play.order import DEFENCE
from rules.core import InputError, Text
from rules.core.fights.actions import Other
from rules.core.fights.common import state_action
from rules.core.fights.effects import Involve, Note, Warn


def _standing(fight: Fight, one: Fighter) -> bool:
    return one.status == "standing"


def _defence(reaction: Reaction, label: Text) -> Action:
    def offered(fight: Fight, one: Fighter) -> bool:
        return one.guard != reaction and _standing(fight, one)

    action = Action(reaction, label, "defence", cost=DEFENCE, offered=offered, rule="defence#block")
    return action(lambda act: [*blows.turn_lost(act.fight, act.who), Guard(act.who.id, reaction)])


block, dodge = _defence("block", t("Block")), _defence("dodge", t("Dodge"))
powers_off = replace(state_action(Action, "powers_off", t("Switch powers off"), "powers_off", on=True), group=None)
powers_on = replace(state_action(Action, "powers_on", t("Switch powers on"), "powers_off", on=False), group=None)


@Action(
    "delay",
    t("Delay this turn"),
    "turn",
    offered=lambda fight, one: fight.order.acting() == one.id and fight.order.can_attack(one),
    on_turn=True,
    rule="order-of-play#delay",
)
def delay(act: Act) -> Effects:
    yield Delay(act.who.id)


@Action(
    "take_delayed",
    t("Take the delayed turn"),
    "turn",
    offered=lambda fight, one: _standing(fight, one) and one.id in fight.order.turns.holding,
    leads=leads("take_delayed"),
    rule="order-of-play#delay",
)
def take_delayed(act: Act) -> Effects:
    yield Delay(act.who.id, cut_in=True)


@Action("force", t("Force an action"), "defence", offered=_standing, rule="order-of-play#force")
def force(act: Act) -> Effects:
    if objection := act.fight.order.forced_twice(act.who):
        yield Warn("cost", objection)
    yield Force(act.who.id)


@Action("stagger", t("Lose a turn"), "states", offered=_standing, rule="attacks#extreme")
def stagger(act: Act) -> Effects:
    yield Stagger(act.who.id)


@Action(
    "reorder",
    t("Move the attacker behind"),
    None,
    options=[Other("attacker", t("Extreme block or dodge against"))],
    offered=_standing,
    rule="order-of-play#reorder",
)
def reorder(act: Act) -> Effects:
    if (attacker := act.form["attacker"]) in (None, act.who.id):
        raise InputError("missing", t("Choose the attacker."), "attacker")
    yield Reorder(act.who.id, attacker)
    yield Involve(attacker)
    yield Note(t("{attacker} now acts after {defender}.", attacker=act.fight.name(attacker), defender=act.who.name))
