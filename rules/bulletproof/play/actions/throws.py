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
from rules.core import Choice, Text, kilograms, metres
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Note, Warn

_EVERYDAY = ("small_safe", "refrigerator", "compact_car")
_COMMON = (*_EVERYDAY, "humvee", "loaded_dump_truck", "abrams", "locomotive")
_AT_HAND = Choice(
    "at_hand", t("Object"), {name: WEIGHT_OF[name].names[name] for name in _COMMON}, replaces=("mass", "object")
)


def _thrower(one: Fighter, act: Act) -> Given:
    """Until something else is chosen, it is a car, or the heaviest everyday thing that they can throw."""
    brawn = one.sheet.brawn
    given = {"brawn": brawn, "attribute": one.sheet.accuracy, **sides.striking(one, act)}
    if act.on_page or not {"object", "mass"}.isdisjoint(act.form.given):
        return given
    light = (name for name in reversed(_EVERYDAY) if throwing.throw(brawn, WEIGHT_OF[name].kilograms).rank)
    name = act.form[_AT_HAND.name] or next(light, None)
    return given | ({"object": name, _AT_HAND.name: name} if name else {"mass": THROWN_KG})


def _under_it(one: Fighter, act: Act) -> Given:
    given = dict(sides.struck(one, act, ACCURACY))
    return {"target_brawn": given.pop("brawn"), **given, **parts.diver(one)}


def _says(act: Act) -> Text:
    if name := act.form["object"]:
        return t("{who} throws an object ({thing}) at {target}.", thing=WEIGHT_OF[name].names[name])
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
    options=[_AT_HAND, sides.EFFECT],
    offers=sides.OFFERS,
    hides=["extreme_effect"],
    shared=["dice", "plot_points"],
    leads=leads("throw"),
    quick=[_AT_HAND.name, "object", "mass", "huge"],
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
