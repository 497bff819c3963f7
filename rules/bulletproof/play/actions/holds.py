"""Grappling, and what either side can do about a hold."""

from rules.bulletproof import t, throwing
from rules.bulletproof.manoeuvres import escape_difficulty
from rules.bulletproof.objects import WEIGHT_OF
from rules.bulletproof.play import blows, parts
from rules.bulletproof.play.actions.manoeuvres import contest
from rules.bulletproof.play.effects import Grab, Refund
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Fight, Part
from rules.bulletproof.play.menus import leads
from rules.bulletproof.play.order import TASK
from rules.bulletproof.reference import damage, escape, manoeuvres
from rules.bulletproof.reference import throwing as throws
from rules.core import Flag, InputError, Text, kilograms, metres
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Involve, Link, Note, SetState, Unlink, Warn

_HOLDER, _CAPTIVE = t("Holder"), t("Captive")
_ADULT = WEIGHT_OF["adult"].kilograms
_KEEPS_HOLD = Flag("keeps_hold", t("Only move them, and keep hold"))


def _captive_of(fight: Fight, one: Fighter) -> str | None:
    return next((link.on for link in fight.links_by(one)), None)


def _handles(act: Act) -> Effects:
    """What is done to a captive is an attack like any other, for whoever was taunted."""
    yield from blows.unfree(act)
    yield from blows.taunt_answered(act)
    if act.target.id not in (link.on for link in act.fight.links_by(act.who)):
        yield Warn("not_held", t("{name} is not holding {other}.", name=act.who.name, other=act.target.name))


@contest(
    "grapple", t.context("an action", "Grapple"), "holds", t("{who} tries to grapple {target}."), "attacks#grapple"
)
def grapple(act: Act) -> Effects:
    who, target = act.who, act.target
    yield from blows.unfree(act)
    if target.sheet.mass and not throwing.throw(act.form["brawn"], target.sheet.mass).can_lift:
        yield Warn("too_heavy", t("{other} is too heavy for {name} to hold.", name=who.name, other=target.name))
    degree = yield from blows.attempt(act, act.read(manoeuvres.set_up))
    yield from blows.attention(act, degree == "failure")
    if degree != "failure":
        firm = degree == "extreme" or parts.grip(act.fight, who, target)[1]
        yield Grab(Link(who.id, target.id, strength=int(firm)))
        yield SetState(target.id, "held")


@Action(
    "squeeze",
    t("Squeeze"),
    "holds",
    t("{who} squeezes {target}."),
    calculator=damage.deal_damage,
    parts=[
        parts.lends("brawn", "agility", role="attacker", label=_HOLDER),
        Part("target", TARGET, parts.damaged, usual=_captive_of),
    ],
    cost=TASK,
    fixed={"kind": "squeeze"},
    offered=_captive_of,
    leads=leads("squeeze"),
    rule="attacks#grapple",
    quick=[],
)
def squeeze(act: Act) -> Effects:
    yield from _handles(act)
    yield from blows.loses(act.target, *act.read(damage.set_up))


def _hurled(one: Fighter, act: Act) -> Given:
    return {"mass": float(one.sheet.mass or _ADULT), "protection": one.layers}


def _heaves(act: Act) -> Text:
    if not act.read(throws.set_up).distance:
        return t("{who} fails to shift {target}.")
    return t("{who} drags {target}.") if act.form[_KEEPS_HOLD.name] else t("{who} throws {target}.")


@Action(
    "throw_held",
    t("Throw the captive"),
    "holds",
    _heaves,
    calculator=throws.throw,
    parts=[parts.lends("brawn", role="attacker", label=_HOLDER), Part("target", TARGET, _hurled, usual=_captive_of)],
    cost=TASK,
    options=[_KEEPS_HOLD],
    fixed={"grappled": True},
    offered=_captive_of,
    leads=leads("throw_held"),
    rule="attacks#grapple",
    quick=["mass", "soft", _KEEPS_HOLD.name],
)
def throw_held(act: Act) -> Effects:
    impact, target = act.read(throws.set_up), act.target
    yield from _handles(act)
    if not (target.sheet.mass or {"mass", "object"}.intersection(act.form.given)):
        yield Note(t("The sheet gives no mass, so it is an average adult's, {mass}.", mass=kilograms(_ADULT)))
    if not impact.distance:
        yield Warn("too_heavy", t("{other} is too heavy for {name} to throw.", name=act.who.name, other=target.name))
    elif act.form[_KEEPS_HOLD.name]:
        yield Note(t("The move covers up to {distance}.", distance=metres(impact.distance)))
        yield from blows.leaves_cover(target)
    else:
        line = t("The throw carries up to {distance}, with a damage rating of {n}.")
        yield Note(line.filled(distance=metres(impact.distance), n=impact.rating))
        yield from blows.loses(target, impact.damage)
        yield from blows.sent_flying(act.fight, target)


@Action(
    "release",
    t("Let go"),
    "holds",
    t("{who} lets go."),
    offered=_captive_of,
    rule="attacks#grapple",
)
def release(act: Act) -> Effects:
    for link in act.fight.links_by(act.who):
        yield Unlink(link.by, link.on)


def _firmest_holder(fight: Fight, one: Fighter) -> Fighter | None:
    """A roll that breaks their hold breaks any other: ruling hold-ends."""
    holders = (fight.fighters[link.by] for link in fight.links if (link.on, link.state) == (one.id, "held"))
    return max(holders, key=lambda holder: escape_difficulty(*parts.grip(fight, holder, one)), default=None)


def _struggling(one: Fighter, act: Act) -> Given:
    if holder := _firmest_holder(act.fight, one):
        return {**parts.captive(one, act), **parts.holder(holder, act)}
    if "holder" not in act.form.given:
        raise InputError("missing", t("No combatant is holding {name}. Type the hold's rank.", name=one.name), "holder")
    return parts.captive(one, act)


@Action(
    "escape",
    t("Break free"),
    "holds",
    t("{who} tries to break free."),
    calculator=escape.escape,
    parts=[Part("captive", _CAPTIVE, _struggling)],
    cost=TASK,
    offered=lambda fight, one: "held" in one.states,
    leads=leads("escape"),
    offers=["automatic"],
    quick=[],
)
def break_free(act: Act) -> Effects:
    one, order = act.who, act.fight.order
    yield from blows.immobile(one)
    if holder := _firmest_holder(act.fight, one):
        yield Involve(holder.id)
    if (degree := (yield from blows.attempt(act, act.read(escape.set_up)))) != "failure":
        yield SetState(one.id, "held", on=False)
    if degree == "extreme" and (order.has_action(one) or one.id in order.turns.holding):
        yield Refund(one.id)
