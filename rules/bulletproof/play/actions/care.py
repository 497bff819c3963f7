"""Damage and healing by hand, and rest."""

from rules.bulletproof import damage as harm
from rules.bulletproof import t
from rules.bulletproof.play import parts, powers
from rules.bulletproof.play.effects import Drain, PlotPoint, Rest, SetBoosts, SetToll
from rules.bulletproof.play.fighter import STUNNING, Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Fight, Part
from rules.bulletproof.reference.damage import recovery
from rules.bulletproof.reference.shared import MOST_LOST
from rules.core import Whole
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import Heal, Hurt, Note, SetState, Warn

_POINTS = [Whole("points", t("Points, after protection"), 0, MOST_LOST, default=1)]
_RECOVERY = "damage#recovery"


@Action("damage", t("Damage"), "care", t("{who} loses {points} Endurance."), options=_POINTS, rule="damage#rating")
def damage(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"])


@Action(
    "stun", t("Stunning"), "care", t("{who} takes {points} stunning damage."), options=_POINTS, rule="damage#stunning"
)
def stun(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"], STUNNING)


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


@Action("heal", t("Heal"), "care", t("{who} is healed by {points}."), options=_POINTS, rule=_RECOVERY)
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])


def _can_recover(fight: Fight, one: Fighter) -> bool:
    return bool(one.health.recent or one.health.stunned or one.drained)


def _needs_rest(fight: Fight, one: Fighter) -> bool:
    return _can_recover(fight, one) or bool(one.boosts) or "winded" in one.states


def _rests(one: Fighter) -> Effects:
    """Half an hour ends the scene, and is longer than any sprinter needs."""
    yield SetBoosts(one.id, ())
    yield SetState(one.id, "winded", on=False, quiet=True)
    yield Rest(one.id)


@Action("rest", t("Rest"), "care", t("{who} rests."), offered=_needs_rest, rule=_RECOVERY)
def rest(act: Act) -> Effects:
    yield from _rests(act.who)


@Action(
    "rally",
    t("Rally, for a plot point"),
    "care",
    t("{who} rallies."),
    offered=lambda fight, one: one.plot_points and _can_recover(fight, one),
    rule="plot-points#spending",
)
def rally(act: Act) -> Effects:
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
    if not {"chronic", "radiation"}.isdisjoint(one.tolls) or any(
        due[:2] == (one.id, "poison") for due in act.fight.ongoing
    ):
        yield Warn("ill", t("{name} does not start to heal until the illness or the poison is over.", name=one.name))
    if _needs_rest(act.fight, one):
        yield from _rests(one)
    left_by_rest = harm.recovery(act.form["lost"], act.form["care"], act.form["older"]).after_rest
    if points := min(left_by_rest, harm.healed(days, act.form["care"])):
        yield Heal(one.id, points)
    if "acute" in one.tolls:
        left = max(0, one.tolls["acute"] - days)
        yield SetToll(one.id, "acute", left)
        yield Note(t("The infection lasts {n:more day|more days}.", n=left) if left else t("The infection is over."))
