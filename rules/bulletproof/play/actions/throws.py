"""Throwing a car, or anything else, at somebody."""

from rules.bulletproof import t, throwing
from rules.bulletproof.benchmarks import THROWN_KG
from rules.bulletproof.objects import WEIGHT_OF
from rules.bulletproof.play import blows, parts, sides
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.menus import leads
from rules.bulletproof.play.order import TASK
from rules.bulletproof.play.records import ACCURACY
from rules.bulletproof.reference import thrown
from rules.core import Text, kilograms, metres
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Note, Warn

_AT_HAND = ("compact_car", "refrigerator", "small_safe")


def _thrower(one: Fighter, act: Act) -> Given:
    """Until something else is chosen, it is a car, or the heaviest everyday thing that they can throw."""
    brawn = one.sheet.brawn
    given = {"brawn": brawn, "attribute": one.sheet.accuracy, **sides.striking(one, act)}
    if act.on_page or not {"object", "mass"}.isdisjoint(act.form.given):
        return given
    at_hand = next((name for name in _AT_HAND if throwing.throw(brawn, WEIGHT_OF[name].kilograms).rank), None)
    return given | ({"object": at_hand} if at_hand else {"mass": THROWN_KG})


def _under_it(one: Fighter, act: Act) -> Given:
    given = dict(sides.struck(one, act, ACCURACY))
    return {"target_brawn": given.pop("brawn"), **given, **parts.diver(one)}


def _says(act: Act) -> Text:
    if name := act.form["object"]:
        return t("{who} throws something at {target}: {thing}.", thing=WEIGHT_OF[name].names[name])
    return t("{who} throws a mass of {thing} at {target}.", thing=kilograms(act.form["mass"]))


@Action(
    "throw",
    t("Throw something"),
    "attacks",
    _says,
    calculator=thrown.thrown,
    parts=[
        Part("attacker", t("Thrower"), _thrower),
        Part("target", TARGET, _under_it, many=True, asks=["dive", "safety"], usual=sides.taunter),
    ],
    cost=TASK,
    options=[sides.EFFECT],
    offers=["reaction", sides.EFFECT.name],
    hides=["extreme_effect"],
    shared=["dice"],
    leads=leads("throw"),
    quick=["object", "mass", "huge"],
)
def throw(act: Act) -> Effects:
    hurled, name = act.read(thrown.set_up), act.who.name
    if not hurled.impact.distance:
        yield Warn("too_heavy", t("That is too heavy for {name} to throw.", name=name))
        yield from [Note(t("It goes nowhere."))] if act.first else ()
        return
    if (act.form["distance"] or 0) > hurled.impact.distance:
        yield Warn("too_far", t("{name} can only throw that {far}.", name=name, far=metres(hurled.impact.distance)))
    if not hurled.huge and not act.first:
        yield Warn("one_target", t("Only something huge can land on several targets."))
    yield from blows.dive_objections(act, hurled.dives)
    if hurled.aim:
        yield from blows.strike(act, hurled.aim)
        return
    yield from blows.unfree(act)
    if act.first:
        yield Note(t("It lands with a damage rating of {n}.", n=hurled.impact.rating))
    yield from blows.dives(act, hurled.dives)
    if not hurled.dives:
        yield from blows.loses(act.target, hurled.damage)
    yield from blows.taunt_answered(act)
