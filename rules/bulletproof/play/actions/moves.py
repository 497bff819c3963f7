"""Moving, taking cover and getting up."""

from dataclasses import replace

from rules.bulletproof import movement, t
from rules.bulletproof.play import blows, parts
from rules.bulletproof.play.effects import Sprinted
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.menus import leads
from rules.bulletproof.play.order import DEFENCE, MOVE
from rules.bulletproof.reference import defence
from rules.bulletproof.reference import movement as calculators
from rules.core import Flag, Text, metres
from rules.core.fights.actions import WHO, Given
from rules.core.fights.common import state_action
from rules.core.fights.effects import Moment, Note, SetState, Warn

_ON_FOOT = Flag("on_foot", t("On foot, with no movement power"))

prone = replace(state_action(Action, "prone", t("Drop prone"), "prone", on=True), group=None)
stand = replace(
    state_action(Action, "stand", t("Stand up"), "prone", on=False, cost=MOVE),
    leads=leads("stand"),
    rule="defence#prone",
)


def sets_off(one: Fighter) -> Effects:
    yield from blows.pinned(one)
    if "prone" in one.states:
        yield Warn("prone", t("{name} must first spend a movement action to stand up.", name=one.name))
    yield from blows.leaves_cover(one)


def _mover(one: Fighter, act: Act) -> Given:
    return parts.moving(one) | {"brawn": one.sheet.brawn} | ({"power": None} if act.form[_ON_FOOT.name] else {})


def _move(name: str, label: Text) -> Action:
    mover = Part("character", WHO, _mover)
    return Action(
        name,
        label,
        "turn",
        calculator=calculators.move,
        parts=[mover],
        cost=MOVE,
        options=[_ON_FOOT],
        quick=[_ON_FOOT.name],
    )


def _moves(act: Act) -> movement.Moves:
    return movement.fastest(act.form["agility"], act.form["power"])


def _covers(one: Fighter, line: Text, distance: int) -> Effects:
    yield from sets_off(one)
    yield Note(line.filled(name=one.name, distance=metres(distance)))


def _winded(one: Fighter) -> Warn:
    return Warn("winded", t("{name} is out of breath, and can only walk.", name=one.name))


@_move("walk", t("Move"))
def walk(act: Act) -> Effects:
    yield from _covers(act.who, t("{name} moves up to {distance}."), _moves(act).base)


@_move("run", t.context("an action", "Run"))
def run(act: Act) -> Effects:
    one = act.who
    if "winded" in one.states and not act.form["power"]:
        yield _winded(one)
    yield SetState(one.id, "sprinting", on=False, quiet=True)
    yield SetState(one.id, "running", quiet=True)
    yield from _covers(one, t("{name} runs up to {distance}."), _moves(act).double)


@_move("sprint", t.context("an action", "Sprint"))
def sprint(act: Act) -> Effects:
    one, now = act.who, act.fight.order.round()
    yield SetState(one.id, "running", on=False, quiet=True)
    yield SetState(one.id, "sprinting", quiet=True)
    yield from _covers(one, t("{name} sprints up to {distance}."), _moves(act).all_out)
    if act.form["power"]:
        return
    so_far = one.sprinted if "winded" in one.states else 0
    if "winded" in one.states and not (one.last_sprint == now - 1 and so_far < movement.LONGEST_SPRINT):
        yield _winded(one)
    rest = movement.rest_after_sprint(so_far + 1)
    yield Sprinted(one.id, so_far + 1)
    yield SetState(one.id, "winded", until=Moment(now + rest + 1), quiet=True)
    yield Note(t("Once the sprint ends, {name} can only walk for {n:round|rounds}.", name=one.name, n=rest))


@Action(
    "dive",
    t("Dive for cover"),
    "defence",
    t("{who} dives for cover, and lands prone."),
    calculator=defence.dive,
    parts=[Part("character", WHO, lambda one, act: parts.moving(one))],
    cost=DEFENCE,
    offered=lambda fight, one: one.status == "standing",
    quick=["distance"],
)
def dive(act: Act) -> Effects:
    one, form = act.who, act.form
    yield from blows.pinned(one)
    if not movement.reaches_safety(form["distance"], form["agility"], form["power"]):
        yield blows.too_far(one)
    yield from blows.turn_lost(act.fight, one)
    yield SetState(one.id, "prone", quiet=True)
