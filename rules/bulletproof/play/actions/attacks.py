"""Attacks with a power or a weapon: on one target, on what they hold, or as a blast."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.bulletproof import attacks, manoeuvres, t
from rules.bulletproof.play import blows, circumstances, parts, powers, sides
from rules.bulletproof.play.actions.plot import boosted
from rules.bulletproof.play.fighter import STUNNING, Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.order import TASK, Order
from rules.bulletproof.play.powers import Boost
from rules.bulletproof.play.records import PROWESS
from rules.bulletproof.reference import explosion
from rules.bulletproof.reference.attack import attack, set_up
from rules.bulletproof.reference.rolling import PAIR
from rules.core import Choice, Switches, Text
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.dice import Seeded
from rules.core.fights.effects import Effect, Hurt

_ZONES = {"near": t("Near"), "far": t("Far"), "dives": t("Dives")}
_ZONE = Choice("zone", t("Where they are"), _ZONES, default="near")


def attacker(one: Fighter, act: Act) -> Given:
    """A ram or a sweep that is ticked takes the place of the weapon."""
    ticks, brawn = act.form["circumstances"], one.sheet.brawn
    if "ram" in ticks:
        made = sides.bare_handed(one, manoeuvres.ram(brawn, powers.best(one.sheet, powers.MOVEMENT)))
    elif "sweep" in ticks:
        made = sides.bare_handed(one, manoeuvres.sweep(brawn))
    else:
        made = sides.made_with(parts.aimed_blow(one), one.weapon.attribute)
    return {**made, **sides.striking(one, act)} | ({"damages": "object"} if "held_object" in ticks else {})


def target(one: Fighter, act: Act) -> Given:
    return sides.struck(one, act, sides.stated(act, "aimed_with") or PROWESS, sides.stated(act, "damages"))


def blow(name: str, label: Text, says: Text, by: Part, on: Part | None = None, **more: Any) -> Action:
    """An action that the attack's calculator answers."""
    usual: dict[str, Any] = {
        "calculator": attack,
        "parts": [by, on or Part("target", TARGET, target, usual=sides.taunter)],
        "cost": TASK,
        "options": [sides.EFFECT, *[sides.SHIELD] * (not (on and on.many)), *more.pop("options", ())],
        "offers": sides.OFFERS,
        "quick": [],
        "hides": ["common", "extreme_effect", "combined"],
    }
    return Action(name, label, "attacks", says, **usual | more)


def aimed(one: Fighter) -> bool:
    return not one.weapon.radius


@blow(
    "resolve",
    t("Attack"),
    t("{who} attacks {target} ({attack})."),
    parts.armed(attacker),
    options=[sides.POWER],
    offers=[*sides.OFFERS, sides.POWER.name],
    lasting=["distance"],
    takes=aimed,
    key=sides.stances,
)
def strike(act: Act) -> Iterable[Effect[Fighter, Order]]:
    """A forecast has no use for offers, and most of its attacks only do what their one roll says."""
    unusual = type(act.dice) is not Seeded or act.who.states or act.target.states or act.form.given
    if unusual or not (outcomes := act.read(_by_one_roll)):
        return _strike(act)
    points, kind = outcomes[act.dice.total("dice", PAIR)]
    return (Hurt(act.target.id, points, kind),) if points else ()


def _by_one_roll(inputs: Mapping[str, Any], switches: Switches) -> dict[int, tuple[int, str]]:
    """The Endurance that each total takes. Empty if there can be more to it."""
    setup = set_up(inputs, switches)
    outcomes = {total: setup.resolve(attacks.Rolls(total)) for total in PAIR.distribution().weights}
    awaits = any(one.awaits for one in outcomes.values())
    if awaits or setup.target.reaction or setup.attacker.damages != attacks.ENDURANCE:
        return {}
    return {total: (one.damage, STUNNING * one.stunning) for total, one in outcomes.items()}


def _strike(act: Act) -> Effects:
    setup = act.read(set_up)
    yield from blows.strike(act, setup)
    if "boost" in setup.situation.plot_points and act.who.weapon.name in powers.powers(act.who.sheet):
        yield from boosted(act, Boost(act.who.weapon.name))


def _at_object(one: Fighter, act: Act) -> Given:
    return {**attacker(one, act), **sides.striking(one, act, "held_object"), "damages": "object"}


@blow(
    "strike_object",
    t("Strike a held object"),
    t("{who} aims at what {target} is holding ({attack})."),
    parts.armed(_at_object),
    quick=["protection"],
    takes=aimed,
    rule="task-rolls#modifiers",
)
def strike_object(act: Act) -> Effects:
    yield from blows.strike(act, act.read(set_up))


def _bomber(one: Fighter, act: Act) -> Given:
    made, radius = parts.blow(one), one.weapon.radius
    given = {name: getattr(made, name) for name in ("attribute", "rating", "penetrating", "stunning", "expertise")}
    given |= {"ailment": one.ailment(), "circumstances": circumstances.aiming_at_a_place(act.fight, one)}
    given |= {"damages": made.damages, "aimed_with": one.weapon.attribute}
    return given | ({"radius": float(radius)} if radius else {})


def _caught(one: Fighter, act: Act) -> Given:
    """Near and far are the two rings of a blast, for a table that does not measure."""
    zone, protection = act.form[_ZONE.name], sides.layers(one, sides.stated(act, "damages"))
    place = {"distance": float(act.form["radius"]) if zone == "far" else 0, "dive": zone == "dives"}
    return {"protection": protection, **parts.diver(one)} | ({} if act.on_page else place)


@Action(
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} aims a blast at {target} ({attack})."),
    calculator=explosion.explosion,
    parts=[parts.armed(_bomber), Part("target", TARGET, _caught, many=True, asks=[_ZONE.name, "distance", "safety"])],
    cost=TASK,
    options=[_ZONE],
    shared=["dice", "automatic"],
    takes=lambda one: not aimed(one),
    offers=["automatic"],
    hides=["dive"],
    quick=[],
    key=sides.stances,
)
def explode(act: Act) -> Effects:
    blast = act.read(explosion.set_up)
    yield from blows.unfree(act)
    yield from blows.dive_objections(act, blast.dives)
    if (yield from blows.attempt(act, blast.aim)) != "failure":
        yield from blows.dives(act, blast.dives)
        if blast.damage and act.form["damages"] != attacks.ENDURANCE:
            yield from blows.harm(act, act.form["damages"], blast.damage, act.form["stunning"])
        elif not blast.dives:
            yield from blows.loses(act.target, blast.damage, act.form["stunning"])
    yield from blows.taunt_answered(act)
