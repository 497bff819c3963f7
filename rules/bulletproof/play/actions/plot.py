"""Plot points, and the boosts and stunts that they buy."""

from rules.bulletproof import t
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.play import blows, parts, powers
from rules.bulletproof.play.effects import PlotPoint, SetBoosts
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.powers import Boost
from rules.bulletproof.reference.attack_dice import AIMED_WITH
from rules.core import Choice, InputError, Line
from rules.core.fights.actions import WHO
from rules.core.fights.effects import Note, Ongoing, Warn

_RULE = "plot-points#spending"
_LASTS = Choice("lasts", t("It lasts"), {"round": t("A round"), "scene": t("The scene")}, default="round")
_STUNT = Line("stunt", t("What it stands in for"), hint=t("Type the name of a skill, a power or an attack"))
_AIMED_WITH = Choice("aimed_with", t("An attack with"), AIMED_WITH, blank=t("Not an attack"))


@Action("spend_point", t("Spend a plot point"), "turn", offered=lambda fight, one: one.plot_points, rule=_RULE)
def spend_point(act: Act) -> Effects:
    yield PlotPoint(act.who.id)


@Action("gain_point", t("Gain a plot point"), "turn", rule="plot-points#gaining")
def gain_point(act: Act) -> Effects:
    yield PlotPoint(act.who.id, 1)


def boosted(act: Act, bought: Boost, lasts: str = "round") -> Effects:
    one = act.who
    yield SetBoosts(one.id, (*one.boosts, bought))
    if lasts == "round":
        yield Ongoing(one.id, boost_ends.name, act.fight.after(1), bought._asdict())


def _bought(act: Act, bought: Boost) -> Effects:
    yield from blows.afford(act.who, 1)
    yield from boosted(act, bought, act.form[_LASTS.name])
    yield PlotPoint(act.who.id)


@Action(
    "boost",
    t("Boost a rank"),
    "turn",
    t("{who} spends a plot point on one more rank: {what}."),
    parts=[Part("character", WHO, picks=[parts.pick("what", t("Attribute or power"), powers.ranks)])],
    options=[_LASTS],
    rule=_RULE,
)
def boost(act: Act) -> Effects:
    if parts.picked(act.who, act, "what", powers.ranks) >= TOP_RANK:
        yield Warn("top_rank", t("No boost goes past rank {n}.", n=TOP_RANK))
    yield from _bought(act, Boost(act.form.picks["what"]))


@Action(
    "stunt",
    t("Try a power stunt"),
    "turn",
    t("{who} spends a plot point on a stunt with a power: {what}."),
    parts=[Part("character", WHO, picks=[parts.pick("what", t("Power"), powers.powers)])],
    options=[_STUNT, _AIMED_WITH, _LASTS],
    offered=lambda fight, one: powers.powers(one.sheet),
    rule=_RULE,
)
def stunt(act: Act) -> Effects:
    rank, form = parts.picked(act.who, act, "what", powers.powers), act.form
    if not form[_STUNT.name]:
        raise InputError("missing", t("Say what the power stands in for."), _STUNT.name)
    yield Note(t("It stands in for “{name}”, at rank {n}.", name=form[_STUNT.name], n=rank))
    yield from _bought(act, Boost(form.picks["what"], form[_STUNT.name], form[_AIMED_WITH.name] or ""))


@Action("boost_ends", t("End of a boost"), None, options=[Line(name, _STUNT.label) for name in Boost._fields])
def boost_ends(act: Act) -> Effects:
    ended, boosts = Boost(*(act.form[name] or "" for name in Boost._fields)), list(act.who.boosts)
    if ended in boosts:
        boosts.remove(ended)
        yield SetBoosts(act.who.id, tuple(boosts))
        line = t("{name} loses what the plot point bought: {what}.")
        yield Note(line.filled(name=act.who.name, what=ended.stunt or powers.label(ended.what)))
