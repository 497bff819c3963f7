"""Shots and blows."""

from collections.abc import Hashable
from dataclasses import replace

from rules.core import Choices, Flag
from rules.core.fights.actions import TARGET
from rules.core.fights.effects import Hurt, SetState
from rules.shadowrun import attacks, phase, t, terms
from rules.shadowrun.play import parts
from rules.shadowrun.play.dice import dice_of
from rules.shadowrun.play.effects import FullDefence, Mark, Shock, SpendEdge
from rules.shadowrun.play.kinds import Act, Action, Effects, Part
from rules.shadowrun.reference.attack import ranged_attack
from rules.shadowrun.reference.exchange import set_up
from rules.shadowrun.reference.melee import melee_attack

_OPTIONS = (
    Flag("on_full_defence", terms.FULL_DEFENCE),
    Choices(
        "spend_edge",
        t("Spend Edge on"),
        {"attack": t("Attack"), "defence": t("Defence"), "soak": t("Soak")},
        hint=t("Tick before rolling. Each tick costs a point"),
    ),
    Flag("no_bonus", t("Without the weapon's bonus dice")),
)
_SAYS = t("{who} attacks {target} ({attack}).")
_TARGET: Part = Part("target", TARGET, parts.defender)


def _key(act: Act) -> Hashable:
    who, target, order = act.who, act.target, act.fight.order
    spent = order.deeds and (order.done_by(who), phase.shot_at_another(order.deeds, who.id, target.id))
    guard = target.states, target.defences, target.penalty, target.out, order.on_full_defence(target)
    return spent, who.penalty, who.jolted_turns > 0, target.jolted_turns > 0, guard


def _exchange(act: Act) -> Effects:
    form, target = act.form.values, act.target.id
    played, aware = attacks.roll(act.read(set_up), dice_of(act)), "unaware" not in form["defender_situations"]
    if form["on_full_defence"] and aware and not act.fight.order.on_full_defence(act.target):
        yield FullDefence(target)
    # A point goes only on a roll that was made.
    if form["edge"]:
        yield SpendEdge(act.who.id)
    if form["defender_edge"] and aware and played.defence:
        yield SpendEdge(target)
    if form["soak_edge"] and played.kind:
        yield SpendEdge(target)
    if aware and played.setup.attack.pool.dice:
        yield Mark(target, {"defences": act.target.defences + 1})
    if played.kind and played.boxes:
        yield Hurt(target, played.boxes, played.kind)
    if played.knocked_down and "prone" not in act.target.states:
        yield SetState(target, "prone")
    if played.shock:
        yield Shock(target, played.net_hits, form["ruleset"], played.shock_resisted)


shoot = Action(
    "resolve",
    t("Attack"),
    "attacks",
    _SAYS,
    calculator=ranged_attack,
    parts=[parts.armed(parts.shooter), _TARGET],
    cost=lambda act: phase.FIRING[act.form["burst"]],
    options=_OPTIONS,
    takes=lambda one: not one.weapon.melee,
    quick=["cover", "burst", "spread", "range", "on_full_defence", "spend_edge", "modifier"],
    lasting=["cover", "range"],
    key=_key,
)(_exchange)
strike = replace(
    shoot,
    calculator=melee_attack,
    parts=[parts.armed(parts.striker), _TARGET],
    cost="melee",
    takes=lambda one: one.weapon.melee,
    quick=["on_full_defence", "spend_edge", "modifier"],
    lasting=(),
)
