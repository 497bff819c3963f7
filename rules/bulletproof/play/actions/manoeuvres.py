"""Rams, slams and sweeps, which are blows like any other; distractions and taunts."""

from rules.bulletproof import manoeuvres, t
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.play import blows, circumstances, parts, powers, sides
from rules.bulletproof.play.actions import attacks
from rules.bulletproof.play.actions.moves import sets_off
from rules.bulletproof.play.effects import DistractFrom
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.order import MOVE_AND_TASK, TASK
from rules.bulletproof.play.states import PACES
from rules.bulletproof.reference import manoeuvres as calculators
from rules.bulletproof.reference.attack import set_up
from rules.bulletproof.reference.shared import MOVEMENT_POWER
from rules.core import Flag, Text, Whole
from rules.core.fights.actions import TARGET, Given, Group
from rules.core.fights.effects import Link, Moment, Offer, SetState, Warn

_MOVEMENT = Whole("movement", MOVEMENT_POWER, 0, TOP_RANK, default=0)
_MOVING = Flag("moving", t("The target was moving"))
_MIND_GAMES = ("distract", "taunt")


def _rammer(one: Fighter, act: Act) -> Given:
    own = powers.best(one.sheet, powers.MOVEMENT)
    blow = manoeuvres.ram(one.sheet.brawn, act.form[_MOVEMENT.name] if _MOVEMENT.name in act.form.given else own)
    return {**sides.bare_handed(one, blow), **sides.striking(one, act, "ram"), _MOVEMENT.name: own}


@attacks.blow(
    "ram",
    t.context("an action", "Ram"),
    t("{who} rams {target}."),
    Part("attacker", parts.ATTACKER, _rammer),
    cost=MOVE_AND_TASK,
    options=[_MOVEMENT],
    rule="attacks#ram",
)
def ram(act: Act) -> Effects:
    yield from sets_off(act.who)
    yield from blows.strike(act, act.read(set_up))


def _slammed(one: Fighter, act: Act) -> Given:
    """Their own speed may be what hurts them."""
    form, own = act.form, powers.best(one.sheet, powers.MOVEMENT)
    hurrying = not PACES.isdisjoint(one.states)
    moving = form[_MOVING.name] if _MOVING.name in form.given else hurrying or _MOVEMENT.name in form.given
    speed = form[_MOVEMENT.name] if _MOVEMENT.name in form.given else own
    rating, stunning = manoeuvres.slam(act.who.sheet.agility, speed if moving else 0)
    given = {"rating": rating, "stunning": stunning, _MOVING.name: moving, _MOVEMENT.name: own}
    return {**attacks.target(one, act), **given}


def _slammer(one: Fighter, act: Act) -> Given:
    return {**sides.bare_handed(one, manoeuvres.slam(one.sheet.agility)), **sides.striking(one, act)}


@attacks.blow(
    "slam",
    t.context("an action", "Slam"),
    t("{who} tries to slam {target} to the ground."),
    Part("attacker", parts.ATTACKER, _slammer),
    Part("target", TARGET, _slammed, usual=sides.taunter),
    options=[_MOVING, _MOVEMENT],
    quick=[_MOVING.name],
    rule="attacks#slam",
)
def slam(act: Act) -> Effects:
    if "prone" in act.target.states:
        yield Warn("prone", t("{name} is already on the ground.", name=act.target.name))
    outcome = yield from blows.strike(act, act.read(set_up))
    if outcome.landed and not outcome.knockback:
        yield SetState(sides.victim(act).id, "prone")


def _sweeper(one: Fighter, act: Act) -> Given:
    return {**sides.bare_handed(one, manoeuvres.sweep(one.sheet.brawn)), **sides.striking(one, act, "sweep")}


@attacks.blow(
    "sweep",
    t.context("an action", "Sweep"),
    t("{who} makes a sweep attack on {target}."),
    Part("attacker", parts.ATTACKER, _sweeper),
    Part("target", TARGET, attacks.target, many=True, asks=[sides.DEFENDS.name]),
    options=[sides.DEFENDS, sides.OWN_POINTS, sides.BUYS_DEFENCE],
    offers=[sides.EFFECT.name, "plot_points", sides.BUYS_DEFENCE.name],
    shared=["dice", "plot_points"],
    rule="attacks#sweep",
)
def sweep(act: Act) -> Effects:
    if act.target.plot_points and act.read(set_up).target.reaction:
        yield Offer(sides.BUYS_DEFENCE.name)
    yield from blows.strike(act, act.read(set_up))


def _manoeuvring(one: Fighter, act: Act) -> Given:
    """A distraction or a taunt is no blow: of all the circumstances, only haste bears on it."""
    given = parts.figures(one, "brawn", "agility") | {"ailment": one.ailment()}
    if (kind := act.form["kind"]) in _MIND_GAMES:
        return given | {"attribute": one.sheet.willpower, "circumstances": circumstances.of_pace(one)}
    given |= {"attribute": one.sheet.prowess, "circumstances": circumstances.attacking(act.fight, one)}
    return given | {"movement": powers.best(one.sheet, powers.MOVEMENT) if kind == "ram" else 0}


def _manoeuvred(one: Fighter, act: Act) -> Given:
    if (kind := act.form["kind"]) in _MIND_GAMES:
        return {"defence": one.sheet.willpower, "protection": one.layers}
    ticks, hurrying = circumstances.attacked(act.fight, one), not PACES.isdisjoint(one.states)
    speed = {"movement": powers.best(one.sheet, powers.MOVEMENT) * hurrying} if kind == "slam" else {}
    return {"defence": one.sheet.prowess, "protection": one.layers, "circumstances": ticks, **speed}


def contest(name: str, label: Text, group: Group, says: Text, rule: str) -> Action:
    """A manoeuvre that deals no damage, and so cannot be blocked or dodged."""
    usual = None if name in _MIND_GAMES else sides.taunter
    both = [Part("attacker", parts.ATTACKER, _manoeuvring), Part("target", TARGET, _manoeuvred, usual=usual)]
    return Action(
        name,
        label,
        group,
        says,
        calculator=calculators.manoeuvre,
        parts=both,
        cost=TASK,
        fixed={"kind": name},
        rule=rule,
        offers=["automatic"],
        quick=[],
    )


@contest("distract", t("Distract"), "tests", t("{who} tries to distract {target}."), "attacks#mind-games")
def distract(act: Act) -> Effects:
    if (yield from blows.attempt(act, act.read(calculators.set_up))) != "failure":
        following = act.fight.order.round() + 1
        if not circumstances.is_distracted(act.fight, act.target):
            yield DistractFrom(act.target.id, following)
        yield SetState(act.target.id, "distracted", until=Moment(following + 1))


@contest("taunt", t.context("an action", "Taunt"), "tests", t("{who} taunts {target}."), "attacks#mind-games")
def taunt(act: Act) -> Effects:
    if (yield from blows.attempt(act, act.read(calculators.set_up))) != "failure":
        yield Link(act.who.id, act.target.id, "taunted")
