"""Touching, tripping, subduing, and what follows in a hold."""

from collections.abc import Callable
from dataclasses import replace

from rules.core import InputError, Text, Value
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.core.fights.effects import Link, SetState, Warn
from rules.core.fights.melee import Engage
from rules.shadowrun import melee, t
from rules.shadowrun.play import exchange, parts, sides
from rules.shadowrun.play.dice import EDGE_BEFORE, rolled, soaked, wounded
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Fight, Part
from rules.shadowrun.play.records import Attack, unarmed
from rules.shadowrun.reference import late_edge
from rules.shadowrun.reference.exchange import set_up
from rules.shadowrun.reference.grappling import hold, set_up_escape, set_up_squeeze, set_up_takedown, takedown
from rules.shadowrun.reference.melee import melee_attack

_BARE = "unarmed"
_SQUEEZING = ("strength", "body", "impact", "soak_bonus", "soak_edge", "soak_late_edge", "soak_roll", "soak_edge_roll")
"""The hold's inputs that have nothing to do with breaking free."""


def _weapons(one: Fighter) -> dict[str, Attack]:
    """Anybody can try with their bare hands, which a sheet need not list."""
    listed = {f"#{place}": attack for place, attack in enumerate(one.sheet.attacks, 1) if attack.melee}
    return listed | {_BARE: unarmed(one.sheet)}


def _names(one: Fighter) -> dict[str, Value]:
    return {key: t("Bare hands") if key == _BARE else attack.name or key for key, attack in _weapons(one).items()}


def _reaching(one: Fighter, act: Act, *ticks: str) -> sides.Inputs:
    if not (weapon := _weapons(one).get(act.form.picks["attack"])):
        raise InputError("unknown_option", t("That takes a melee attack, or bare hands."), "attack")
    return sides.up_close(one, act, weapon, *ticks)


def _grappler(one: Fighter, act: Act) -> Given:
    return _reaching(one, act) | parts.figures(one, "strength")


def _takedown(name: str, label: Text, says: Text, win: Callable[[Act, int], Effects]) -> Action:
    def play(act: Act) -> Effects:
        played = yield from exchange.exchange(act, act.read(set_up_takedown))
        yield Engage(act.who.id, act.target.id)
        if played.net_hits >= melee.net_hits_to_take_down(act.form["strength"], act.form["body"]):
            yield from win(act, played.net_hits)

    attacker: Part = Part("attacker", parts.ATTACKER, _grappler, picks=[Pick("attack", t("With"), _names)])
    return Action(
        name,
        label,
        "holds",
        says,
        calculator=takedown,
        parts=[attacker, Part("target", TARGET, sides.guard)],
        cost="melee",
        options=[exchange.FULL_DEFENCE, exchange.edge_ticks(2), exchange.NO_BONUS, sides.RECEIVES_CHARGE],
        quick=["on_full_defence", "spend_edge"],
        offers=[*(spent.use.name for spent in exchange.LATE[:2]), sides.RECEIVES_CHARGE.name],
    )(play)


def _seize(act: Act, net_hits: int) -> Effects:
    yield Link(act.who.id, act.target.id, strength=net_hits)


trip = _takedown("trip", t("Trip"), t("{who} tries to trip {target}."), lambda act, _: wounded(act.target, 0, "", True))
subdue = _takedown("subdue", t("Subdue"), t("{who} tries to subdue {target}."), _seize)


def _touch(act: Act) -> Effects:
    yield from exchange.exchange(act, act.read(set_up))
    yield Engage(act.who.id, act.target.id)


_HANDS_FIRST = Pick[Fighter]("attack", t("With"), lambda one: {_BARE: _names(one)[_BARE]} | _names(one))
touch = replace(
    trip,
    name="touch",
    label=t("Touch"),
    says=t("{who} tries to touch {target}."),
    calculator=melee_attack,
    parts=[
        trip.parts[0]._replace(gives=lambda one, act: _reaching(one, act, "touch_only"), picks=[_HANDS_FIRST]),
        trip.parts[1],
    ],
    rule="melee#modifiers",
    hides=[field.name for field in melee_attack.inputs if field.name not in trip.fields],
    effects=_touch,
)


def _holding(fight: Fight, one: Fighter) -> str | None:
    return next((link.on for link in fight.links_by(one)), None)


def _is_held(fight: Fight, one: Fighter) -> bool:
    return "held" in one.states


@Action(
    "squeeze",
    t("Squeeze"),
    "holds",
    t("{who} squeezes {target}."),
    calculator=hold,
    parts=[
        parts.lends("strength", role="attacker", label=parts.ATTACKER),
        Part("target", TARGET, lambda one, act: parts.soaking(one, act, late_edge.SOAK), usual=_holding),
    ],
    cost="melee",
    options=[EDGE_BEFORE],
    fixed={"attempt": "squeeze"},
    offered=_holding,
    leads=_holding,
    quick=["spend_edge"],
    offers=[late_edge.SOAK.use.name],
    hides=[field.name for field in hold.inputs if field.name not in (*_SQUEEZING, "ruleset")],
)
def squeeze(act: Act) -> Effects:
    if not any(link.on == act.target.id for link in act.fight.links_by(act.who)):
        yield Warn("hold", t("{who} has no hold on {target}.", who=act.who.name, target=act.target.name))
    yield from soaked(act, act.read(set_up_squeeze), late_edge.SOAK)


@Action(
    "escape",
    t("Break free"),
    "holds",
    t("{who} tries to break free."),
    calculator=hold,
    parts=[Part("character", WHO, parts.escaping)],
    cost="use_skill",
    options=[EDGE_BEFORE],
    fixed={"attempt": "escape"},
    offered=_is_held,
    leads=_is_held,
    quick=["net_hits", "spend_edge"],
    offers=[late_edge.OWN.use.name],
    hides=_SQUEEZING,
)
def escape(act: Act) -> Effects:
    result = yield from rolled(act, act.read(set_up_escape))
    if result.hits >= melee.hits_to_escape(act.form["net_hits"]):
        yield SetState(act.who.id, "held", on=False)
