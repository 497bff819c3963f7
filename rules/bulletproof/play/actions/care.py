"""Damage and healing by hand, rest, and plot points."""

from rules.bulletproof import t
from rules.bulletproof.play.effects import PlotPoint, Rest
from rules.bulletproof.play.fighter import STUNNING, Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Fight
from rules.bulletproof.reference.shared import HIGHEST_ENDURANCE
from rules.core import Whole
from rules.core.fights.effects import Heal, Hurt

_POINTS = [Whole("points", t("Points, after protection"), 0, 2 * HIGHEST_ENDURANCE, default=1)]


@Action("damage", t("Damage"), "care", t("{who} loses {points} Endurance."), options=_POINTS, rule="damage#rating")
def damage(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"])


@Action(
    "stun", t("Stunning"), "care", t("{who} takes {points} stunning damage."), options=_POINTS, rule="damage#rating"
)
def stun(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"], STUNNING)


@Action("heal", t("Heal"), "care", t("{who} is healed by {points}."), options=_POINTS)
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])


def _can_recover(fight: Fight, one: Fighter) -> bool:
    return bool(one.health.recent or one.health.stunned)


@Action("rest", t("Rest"), "care", t("{who} rests."), offered=_can_recover)
def rest(act: Act) -> Effects:
    yield Rest(act.who.id)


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


@Action("spend_point", t("Spend a plot point"), "turn", offered=lambda fight, one: one.plot_points)
def spend_point(act: Act) -> Effects:
    yield PlotPoint(act.who.id)


@Action("gain_point", t("Gain a plot point"), "turn")
def gain_point(act: Act) -> Effects:
    yield PlotPoint(act.who.id, 1)
