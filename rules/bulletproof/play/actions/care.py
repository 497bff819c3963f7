"""Damage and healing by hand, and rest."""

from rules.bulletproof import damage as harm
from rules.bulletproof import t, terms
from rules.bulletproof.play import blows, parts, powers
from rules.bulletproof.play.effects import Drain, PlotPoint, Rest, SetBoosts, SetToll
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Fight, Part
from rules.bulletproof.reference.damage import recovery
from rules.bulletproof.reference.shared import MOST_LOST
from rules.core import Whole
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import Heal, Note, SetState, Stop, Warn

_POINTS = [Whole("points", t("Points, after protection"), 0, MOST_LOST, default=1)]
_RECOVERY = "damage#recovery"


@Action("damage", t("Damage"), "care", options=_POINTS, rule="damage#rating")
def damage(act: Act) -> Effects:
    yield from blows.loses(act.who, act.form["points"])


@Action("stun", terms.STUNNING, "care", options=_POINTS, rule="damage#stunning")
def stun(act: Act) -> Effects:
    yield from blows.loses(act.who, act.form["points"], stunning=True)


@Action(
    "drain",
    t("Drain a rank"),
    "care",
    parts=[Part("character", WHO, picks=[parts.pick("what", t("Attribute or power"), powers.ranks)])],
    options=_POINTS,
    rule="damage#protection",
)
def drain(act: Act) -> Effects:
    parts.picked(act.who, act, "what", powers.ranks)
    yield Drain(act.who.id, act.form.picks["what"], act.form["points"])


@Action(
    "heal", t("Heal"), "care", t("{who} receives {points:point|points} of healing."), options=_POINTS, rule=_RECOVERY
)
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])


def _can_recover(fight: Fight, one: Fighter) -> bool:
    return bool(one.health.recent or one.health.stunned or one.drained)


def _needs_rest(fight: Fight, one: Fighter) -> bool:
    return _can_recover(fight, one) or bool(one.boosts) or "winded" in one.states


def _past_healing(fight: Fight, one: Fighter) -> Effects:
    waiting = {due.do for due in fight.ongoing if due.who == one.id}
    if one.status == "dead":
        yield Warn("dead", t("{name} is probably dead, and heals only if the GM lets them live.", name=one.name))
    elif "poison" in waiting or not {"chronic", "radiation"}.isdisjoint(one.tolls):
        yield Warn("ill", t("{name} does not start to heal until the illness or the poison is over.", name=one.name))


def _rests(fight: Fight, one: Fighter, quiet: bool = False) -> Effects:
    """Half an hour ends the scene, and is longer than any sprinter needs."""
    if any(due.who == one.id and due.do in ("fire", "hazard") for due in fight.ongoing):
        yield Warn("exposed", t("{name} is still losing Endurance to a hazard, and cannot rest.", name=one.name))
    yield SetBoosts(one.id, ())
    yield Stop(one.id, "boost_ends")
    yield SetState(one.id, "winded", on=False, quiet=True)
    yield Rest(one.id, quiet)


@Action("rest", t("Rest"), "care", t("{who} rests."), offered=_needs_rest, rule=_RECOVERY)
def rest(act: Act) -> Effects:
    yield from _past_healing(act.fight, act.who)
    yield from _rests(act.fight, act.who)


@Action(
    "rally",
    t("Rally, for a plot point"),
    "care",
    t("{who} rallies."),
    offered=lambda fight, one: one.plot_points and _can_recover(fight, one),
    rule="plot-points#spending",
)
def rally(act: Act) -> Effects:
    yield from _past_healing(act.fight, act.who)
    yield PlotPoint(act.who.id)
    yield Rest(act.who.id)


def _convalescent(one: Fighter, act: Act) -> Given:
    lost = min(one.health.lost, MOST_LOST)
    return {"lost": lost, "older": min(lost, one.health.lost - one.health.recent)} | (
        {} if act.on_page else {"elapsed": 1}
    )


@Action(
    "recover",
    t("Heal over days"),
    "care",
    t("{who} recovers for {elapsed:day|days}."),
    calculator=recovery,
    parts=[Part("character", WHO, _convalescent)],
    offered=lambda fight, one: one.lost or _needs_rest(fight, one) or "acute" in one.tolls,
    quick=["elapsed", "care"],
)
def recover(act: Act) -> Effects:
    one, days = act.who, act.form["elapsed"]
    yield from _past_healing(act.fight, one)
    yield from _rests(act.fight, one, quiet=True)
    left_by_rest = harm.recovery(act.form["lost"], act.form["care"], act.form["older"]).after_rest
    yield Heal(one.id, min(left_by_rest, harm.healed(days, act.form["care"])))
    if "acute" in one.tolls:
        left = max(0, one.tolls["acute"] - days)
        yield SetToll(one.id, "acute", left)
        yield Note(t("The infection lasts {n:more day|more days}.", n=left) if left else t("The infection is over."))
