"""Attacks, and the weapons that they break."""

from collections.abc import Hashable
from functools import cache

from rules.core import Choice, Flag, InputError, Line
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Hurt, SetState
from rules.three_d6 import checks, damage, t
from rules.three_d6.play import parts
from rules.three_d6.play.effects import Break, React
from rules.three_d6.play.fighter import FOR_ONE_TEST, Fighter
from rules.three_d6.play.kinds import Act, Action, Effects, Part
from rules.three_d6.play.records import BARE_HANDS
from rules.three_d6.reference.attack import make_attack, set_up

_SPARE = Choice(
    "spare",
    t("Other action"),
    {"keep": t("Keep it"), "plan": t.context("button", "Plan"), "defend": t("Defend")},
    default="keep",
)
_COSTS = {"keep": "hit", "plan": "plan hit", "defend": "hit defend"}
_REACT = Flag("react", t("Target defends out of turn"))
_WEAPON = Line("weapon", t("Weapon to break"), hint=t("Type its name, or leave empty for the first one"))

_read = cache(checks.read)


def _attacker(one: Fighter, act: Act) -> Given:
    advantage, disadvantage = act.fight.order.edges(one)
    edges = {"advantage": advantage or act.form[_SPARE.name] == "plan", "disadvantage": disadvantage}
    return {"physical": one.sheet.physical, **parts.weapon(one, act), **edges}


def _reacts(act: Act) -> bool:
    return act.form[_REACT.name] and act.target.ep > 0 and act.target.stance < damage.FULL_DEFENCE


def _target(one: Fighter, act: Act) -> Given:
    return {**parts.struck(one, act), **({"defence": damage.FULL_DEFENCE} if _reacts(act) else {})}


def _stances(act: Act) -> Hashable:
    return act.fight.order.edges(act.who), act.who.broken, act.target.stance


def tested(one: Fighter) -> Effects:
    """A test uses up Help and Hinder."""
    return (SetState(one.id, state, on=False, quiet=True) for state in one.states & FOR_ONE_TEST)


@Action(
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} attacks {target} ({attack})."),
    calculator=make_attack,
    parts=[Part("attacker", parts.ATTACKER, _attacker, armed=True), Part("target", TARGET, _target)],
    cost=lambda act: _COSTS[act.form[_SPARE.name]],
    options=[_SPARE, _REACT],
    quick=[_SPARE.name, _REACT.name, "advantage", "disadvantage"],
    key=_stances,
)
def strike(act: Act) -> Effects:
    (blow, count), one, form = act.read(set_up), act.who, act.form
    if (hits := act.dice.hits("dice", count)) is None:
        result = _read(tuple(act.dice.faces("dice", count, or_hits=True)), blow.attacker.physical)
    else:
        result = checks.Result(hits)
    if _reacts(act):
        yield React(act.target.id)
    if one.states:
        yield from tested(one)
    handed_one = form["weapon"] != "unarmed" if form["weapon"] else form["base"] != BARE_HANDS.base
    if result.critical_failure and (one.weapon is not BARE_HANDS or (handed_one and not one.sheet.attacks)):
        yield Break(one.id, one.weapon.name)
    if lost := blow.resolve(result).damage:
        yield Hurt(act.target.id, lost)


def _whole(one: Fighter) -> list[str]:
    """A fighter with no listed weapon may still hold one, which has no name."""
    return [attack.name for attack in one.attacks if attack.name not in one.broken]


@Action("break", t("Weapon breaks"), "states", options=[_WEAPON], offered=lambda fight, one: _whole(one))
def break_weapon(act: Act) -> Effects:
    wanted, whole = act.form[_WEAPON.name], _whole(act.who)
    if not (named := [name for name in whole if not wanted or not name or name.casefold() == wanted.casefold()]):
        raise InputError("unknown_option", t("Type one of these: {names}.", names=", ".join(whole)), _WEAPON.name)
    yield Break(act.who.id, named[0])


@Action("repair", t("Weapons repaired"), "states", offered=lambda fight, one: one.broken)
def repair(act: Act) -> Effects:
    yield Break(act.who.id, None)
