"""Attacks, and the weapons that they break."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from rules.core import Choice, Flag, InputError, Line, Switches, Text, record
from rules.core.characters.reply import attack_name
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Hurt, Note, Seen, Warn
from rules.three_d6 import checks, damage, injury, t
from rules.three_d6.attacks import Strike
from rules.three_d6.play import parts
from rules.three_d6.play.actions import rolls
from rules.three_d6.play.effects import Break, React
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.kinds import Act, Action, Effects, Fight, Part
from rules.three_d6.play.records import BARE_HANDS
from rules.three_d6.reference import blows
from rules.three_d6.reference.attack import can_break, make_attack, set_up
from rules.three_d6.reference.damage import deal_damage

_SPARE = Choice(
    "spare",
    t("Other action"),
    {"keep": t("Keep it"), "plan": t.context("button", "Plan"), "defend": t("Defend")},
    default="keep",
)
_UNPLANNED = replace(_SPARE, options={name: label for name, label in _SPARE.options.items() if name != "plan"})
_COSTS = {"keep": "hit", "plan": "plan hit", "defend": "hit defend"}
_REACT = Flag("react", t("Target defends out of turn"))
_WEAPON = Line("weapon", t("Weapon to break"), hint=t("Type its name, or leave empty for the first one"))
_ATTACK = t.context("button", "Attack")
_ATTACKS = {
    "keep": t("{who} attacks {target} ({attack})."),
    "plan": t("{who} plans, then attacks {target} ({attack})."),
    "defend": t("{who} attacks {target} ({attack}), and takes a defensive stance."),
}
_ROLL, _ROLLS = t("Roll an attack"), t("{who} attacks ({attack}).")


def _attacker(one: Fighter, act: Act) -> Given:
    parts.must_be_rolled(one)
    form, held, (advantage, disadvantage) = act.form, one.weapon, act.fight.order.edges(one)
    handed_one = held is BARE_HANDS and "base" in form.given and form["base"] != held.base
    punches = form["weapon"] == "unarmed" and not (held.unarmed or act.on_page)
    return {
        "physical": one.sheet.physical,
        **parts.weapon(one),
        **({"power_factor": 0} if punches else {}),
        "unarmed": held.unarmed and not handed_one,
        **parts.edges((advantage or form[_SPARE.name] == "plan", disadvantage)),
    }


def _reacts(act: Act) -> bool:
    return bool(act.form[_REACT.name]) and act.target.ep > 0 and act.target.stance < damage.FULL_DEFENCE


def _target(one: Fighter, act: Act) -> Given:
    return {**parts.struck(one), "alone": False, **({"defence": damage.FULL_DEFENCE} if _reacts(act) else {})}


def _cost(act: Act) -> str:
    return _COSTS[act.form.values[_SPARE.name]]


def _says(act: Act) -> Text:
    return _ATTACKS[act.form[_SPARE.name]]


def _stances(act: Act) -> Hashable:
    one, order = act.who, act.fight.order
    fresh = one.ep > injury.WEAKENED_AT and not (one.states or one.early or order.spent)
    return fresh or order.edges(one), one.broken, act.target.stance


def _before(one: Fighter) -> Effects:
    if (chosen := one.attacks[one.attack]) is not one.weapon:
        line = t("{name} cannot use a broken weapon ({weapon}), and takes the next best.")
        yield Note(line.filled(name=one.name, weapon=attack_name(one.sheet, chosen) if chosen.name else t("Weapon")))
    yield from rolls.before_test(one)


def _fumble(act: Act, result: checks.Result) -> Effects:
    """Somebody who lists no weapon may still have been handed one."""
    one = act.who
    if result.critical_failure and can_break(act.form.values) and (one.weapon.can_break or not one.sheet.attacks):
        yield Break(one.id, one.weapon.name, quiet=True)
        yield Seen(t("The weapon is put out of use."))


def _prepared(inputs: Mapping[str, Any], switches: Switches) -> tuple[int, int, Callable[[checks.Result], Strike]]:
    """A forecast meets the same few results again and again."""
    blow, count = set_up(inputs, switches)
    return blow.attacker.physical, count, cache(blow.resolve)


_ATTACKER: Part = Part("attacker", parts.ATTACKER, _attacker, armed=True)


@Action(
    "resolve",
    _ATTACK,
    "attacks",
    _says,
    calculator=make_attack,
    parts=[_ATTACKER, Part("target", TARGET, _target)],
    cost=_cost,
    options=[_SPARE, _REACT],
    fixed={"alone": False},
    takes=lambda one: not one.weapon.automatic,
    quick=[_SPARE.name, _REACT.name, "advantage", "disadvantage"],
    key=_stances,
)
def strike(act: Act) -> Effects:
    (physical, count, resolve), one, target = act.read(_prepared), act.who, act.target
    if one.states or one.broken:
        yield from _before(one)
    if target.states:
        yield from rolls.announce(target, "prone")
    if act.form.values[_REACT.name]:
        if _reacts(act):
            yield React(target.id)
        elif target.ep <= 0:
            yield Warn("cannot_defend", t("{name} is out of the fight, and cannot defend.", name=target.name))
    result = rolls.roll(act, physical, count)
    if result.critical_failure:
        yield from _fumble(act, result)
    elif lost := resolve(result).damage:
        yield Hurt(target.id, lost)


def automatic_damage(inputs: Mapping[str, Any], switches: Switches) -> int:
    figures = blows.unshielded(record(blows.Figures, inputs), inputs["supernatural"])
    return blows.blow(switches, figures, None).attack.automatic_damage()


def unavoidable(act: Act) -> Effects:
    lost = act.read(automatic_damage)
    yield Note(t("With no roll, it deals {n} damage.", n=lost) if lost else t("No damage gets through."))
    yield Hurt(act.target.id, lost)


blast = Action(
    "resolve",
    _ATTACK,
    "attacks",
    _says,
    calculator=deal_damage,
    parts=parts.DAMAGE,
    cost=_cost,
    options=[_UNPLANNED],
    fixed={"automatic": True},
    takes=lambda one: one.weapon.automatic,
    rule="damage#automatic",
    quick=[_SPARE.name],
    key=lambda act: None,
)(unavoidable)


def _is_alone(fight: Fight, one: Fighter) -> bool:
    return len(fight.fighters) == 1


@Action(
    "roll_attack",
    _ROLL,
    "attacks",
    _ROLLS,
    calculator=make_attack,
    parts=[_ATTACKER],
    cost=_cost,
    options=[_SPARE],
    fixed={"alone": True},
    takes=strike.takes,
    offered=_is_alone,
    quick=[_SPARE.name, "advantage", "disadvantage"],
)
def strike_alone(act: Act) -> Effects:
    blow, count = act.read(set_up)
    yield from _before(act.who)
    yield from _fumble(act, rolls.roll(act, blow.attacker.physical, count))


@Action(
    "roll_attack",
    _ROLL,
    "attacks",
    _ROLLS,
    parts=[Part("attacker", parts.ATTACKER, armed=True)],
    cost=_cost,
    options=[_UNPLANNED],
    takes=blast.takes,
    offered=_is_alone,
    rule="damage#automatic",
)
def blast_alone(act: Act) -> Effects:
    held = act.who.weapon
    dealt = damage.Attack(held.base, power_factor=held.power_factor).automatic_damage()
    yield Note(t("With no roll, it deals {n} damage, less any supernatural protection.", n=dealt))


def _whole(one: Fighter) -> list[str]:
    """A fighter with no listed weapon may still hold one, which has no name."""
    names = [attack.name for attack in one.sheet.attacks if attack.can_break] if one.sheet.attacks else [""]
    return [name for name in names if name not in one.broken]


@Action(
    "break",
    t("Break a weapon"),
    "states",
    options=[_WEAPON],
    offered=lambda fight, one: _whole(one),
    rule="combat#attack",
)
def break_weapon(act: Act) -> Effects:
    wanted, whole = act.form[_WEAPON.name], _whole(act.who)
    if not (named := [name for name in whole if not wanted or not name or name.casefold() == wanted.casefold()]):
        raise InputError("unknown_option", t("Type one of these: {names}.", names=", ".join(whole)), _WEAPON.name)
    yield Break(act.who.id, named[0])


@Action("repair", t("Repair the weapons"), "states", offered=lambda fight, one: one.broken, rule="combat#attack")
def repair(act: Act) -> Effects:
    yield Break(act.who.id, None)
