"""Shots, blasts and blows."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rules.core import Choice, Choices, Text, metres
from rules.core.fights.actions import TARGET, FewerTicks, Given
from rules.core.fights.dice import Seeded
from rules.core.fights.effects import Effect, Note, Warn
from rules.core.fights.melee import Engage
from rules.shadowrun import hazards, phase, recoil, t
from rules.shadowrun.play import exchange, forecasts, parts, sides
from rules.shadowrun.play.dice import is_watched, rolled, shocked, wounded
from rules.shadowrun.play.effects import Defend, Fire, FullDefence, Mark
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Part
from rules.shadowrun.play.order import Order
from rules.shadowrun.play.sheet import MODES
from rules.shadowrun.reference.actions import FAULTS
from rules.shadowrun.reference.attack import blast, ranged_attack
from rules.shadowrun.reference.exchange import set_up
from rules.shadowrun.reference.melee import melee_attack

ZONES = {"centre": 0, "near": 2, "far": 4}
"""In metres: a few distances that one tap gives."""
_ZONE = Choice(
    "zone", t("Distance"), {zone: metres(length, minimum=True) for zone, length in ZONES.items()}, default="centre"
)
# Finding one of these is quicker than making it.
_defend, _fire = lru_cache(maxsize=256)(Defend), lru_cache(maxsize=256)(Fire)
_OPTIONS = (exchange.FULL_DEFENCE, exchange.edge_ticks(3), exchange.NO_BONUS)
_SHOOTS = {
    "none": t("{who} shoots at {target} ({attack})."),
    "short": t("{who} fires a short burst at {target} ({attack})."),
    "long": t("{who} fires a long burst at {target} ({attack})."),
    "full": t("{who} fires a full burst at {target} ({attack})."),
}


def _without(name: str, *left_out: str) -> FewerTicks:
    whole = next(field for field in ranged_attack.inputs if field.name == name and isinstance(field, Choices))
    return FewerTicks.without(whole, *left_out, rare=True)


_THROWERS_EDGE = FewerTicks.without(exchange.edge_ticks(3), "defence", "soak")
"""A tick would hold for everybody in the blast. Each of them is asked after their own rolls instead."""


def _burst(act: Act) -> str:
    return str(act.form.values.get("burst", "none"))


def _weapon_warnings(act: Act) -> Effects:
    """Whether it is ready, and can fire that."""
    one, burst = act.who, _burst(act)
    if one.readied not in (None, one.attack):
        yield Note(t("{name} changes weapon. Unless it was in hand, readying it is a Simple Action.", name=one.name))
    if one.weapon.melee:
        return
    if burst not in recoil.MODES[one.mode]:
        yield Warn("mode", t("This weapon's fire mode allows no such burst: {mode}.", mode=MODES[one.mode]))
    if fired := phase.bursts(act.fight.order.done_by(one)):
        if one.mode == "ss" and one.readied == one.attack:
            yield Warn("mode", FAULTS["single_shot"])
        elif recoil.clash(fired[-1], burst, act.form["ruleset"]) == "long_bursts":
            yield Warn("mode", FAULTS["long_bursts"])
    if (left := one.loaded(one.attack)) is not None and left < phase.bullets(burst):
        yield Warn("ammo", t("{name} has too little ammunition for that: {n} left.", name=one.name, n=left))


def use_weapon(act: Act) -> Effects:
    one, weapon = act.who, act.who.weapon
    if one.readied != one.attack:
        yield Mark(one.id, {"readied": one.attack, "fire_mode": None})
    if weapon.ammo and not weapon.melee:
        yield Fire(one.id, phase.bullets(_burst(act)))


def _attack(act: Act) -> Iterable[Effect[Fighter, Order]]:
    """Most of a forecast's attacks have nothing to them but a few counts of hits."""
    dice, one, target = act.dice, act.who, act.target
    if type(dice) is not Seeded or one.called or not (plain := act.read(forecasts.Forms).plain):
        return _exchange(act)
    play, aware, turns_to_defend, melee, bullets = plain
    rolled, net_hits, kind, boxes, knocked_down, shock = play(dice.random, one.penalty, forecasts.defence_lost(target))
    effects: list[Effect[Fighter, Order]] = []
    if turns_to_defend and not act.fight.order.on_full_defence(target):
        effects.append(FullDefence(target.id))
    if aware and rolled:
        effects.append(_defend(target.id))
    if melee:
        effects.append(Engage(one.id, target.id))
    if kind:
        effects += wounded(target, boxes, kind, knocked_down)
    if shock is not None:
        effects += shocked(act, net_hits, shock >= hazards.SHOCK_THRESHOLD, knocked_down)
    if one.readied != one.attack:
        effects += use_weapon(act)
    elif not melee and one.attacks[one.attack].ammo:
        effects.append(_fire(one.id, bullets))
    return effects


def _exchange(act: Act) -> Effects:
    if act.first and is_watched(act):
        yield from _weapon_warnings(act)
    played = yield from exchange.exchange(act, act.read(set_up) if is_watched(act) else forecasts.setup(act))
    if act.who.weapon.melee:
        yield Engage(act.who.id, act.target.id, not act.first)
    if played.kind:
        yield from wounded(act.target, played.boxes, played.kind, played.knocked_down)
    if played.shock:
        yield from shocked(act, played.net_hits, played.shock_resisted, played.knocked_down)
    if act.first:
        yield from use_weapon(act)


def _caught(one: Fighter, act: Act) -> Given:
    return sides.defender(one, act) | ({} if act.on_page else {"distance": ZONES[act.form[_ZONE.name]]})


def _says(act: Act) -> Text:
    return _SHOOTS[_burst(act)]


shoot = Action(
    "resolve",
    t("Attack"),
    "attacks",
    _says,
    calculator=ranged_attack,
    parts=[parts.armed(sides.shooter), Part("target", TARGET, sides.shot_at)],
    cost=lambda act: phase.FIRING[act.form.values["burst"]],
    options=[
        *_OPTIONS,
        _without("situations", "point_blank"),
        _without("defender_situations", *sides.COVERS),
    ],
    fixed={"alone": False},
    takes=lambda one: not (one.weapon.melee or one.weapon.explodes),
    quick=["burst", "spread", "range", "cover", "on_full_defence", "spend_edge"],
    offers=[spent.use.name for spent in exchange.LATE],
    hides=["full_defence"],
    lasting=["cover", "range"],
    key=forecasts.key,
)(_attack)
strike = replace(
    shoot,
    says=t("{who} strikes at {target} ({attack})."),
    calculator=melee_attack,
    parts=[parts.armed(sides.striker), Part("target", TARGET, sides.defender)],
    cost="melee",
    options=[*_OPTIONS, sides.RECEIVES_CHARGE],
    offers=[*shoot.offers, sides.RECEIVES_CHARGE.name],
    takes=lambda one: one.weapon.melee,
    quick=["on_full_defence", "spend_edge"],
    hides=["targets"],
    lasting=(),
)
explode = replace(
    shoot,
    says=t("{who} aims a blast at {target} ({attack})."),
    calculator=blast,
    cost="throw",
    parts=[parts.armed(sides.thrower), Part("target", TARGET, _caught, many=True, asks=[_ZONE.name, "distance"])],
    options=[exchange.FULL_DEFENCE, _THROWERS_EDGE, exchange.NO_BONUS, _ZONE],
    fixed={},
    shared=["attack_roll", "edge_roll", exchange.LATE[0].use.name],
    takes=lambda one: one.weapon.explodes,
    quick=["range", "spend_edge"],
    lasting=(),
)
strike_several = replace(
    strike,
    name="strike_several",
    label=t("Strike several"),
    parts=[strike.parts[0], strike.parts[1]._replace(many=True)],
    offered=lambda fight, one: len(fight.fighters) > 2,
    rule="melee#modifiers",
    key=None,
)

_TARGETS_OWN = ("defen", "soak_", "shock_", "earlier_defences", "body", "armour", "willpower", "cover", "full_defence")


def _alone(act: Act) -> Effects:
    yield from _weapon_warnings(act)
    yield from rolled(act, act.read(set_up).attack_roll)
    yield Mark(act.who.id, {"called": None})
    yield from use_weapon(act)


def _shot_or_throw(act: Act) -> str:
    return "throw" if act.who.weapon.explodes else phase.FIRING[act.form["burst"]]


def _with_no_target(action: Action, quick: list[str]) -> Action:
    """For a player who rolls from their own sheet."""
    return replace(
        action,
        name="roll_attack",
        label=t("Roll an attack"),
        says=t("{who} attacks ({attack})."),
        parts=action.parts[:1],
        cost=_shot_or_throw if action is shoot else action.cost,
        options=[exchange.edge_ticks(1), *(one for one in action.options[2:] if one is not sides.RECEIVES_CHARGE)],
        fixed={"alone": True},
        takes=lambda one: one.weapon.melee == (action is strike),
        offered=lambda fight, one: len(fight.fighters) == 1,
        quick=[*quick, "modifier", "spend_edge"],
        offers=[exchange.LATE[0].use.name],
        hides=[name for name in action.fields if name.startswith(_TARGETS_OWN)],
        lasting=(),
        key=None,
        effects=_alone,
    )


roll_shot, roll_blow = _with_no_target(shoot, ["burst", "spread", "range"]), _with_no_target(strike, [])
