"""Moving, defending, and whatever else a phase is spent on."""

from typing import cast

from rules.core import Choice, InputError
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import SetState, Warn
from rules.core.fights.melee import Disengage
from rules.shadowrun import actions, defence, pools, t, terms
from rules.shadowrun.play import parts, sides
from rules.shadowrun.play.dice import EDGE_BEFORE, rolled
from rules.shadowrun.play.effects import Defend, FullDefence, Seat
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Fight, Part
from rules.shadowrun.play.records import as_target
from rules.shadowrun.readings import Readings
from rules.shadowrun.reference import late_edge, standing
from rules.shadowrun.reference.actions import NAMES, OPTIONS
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.shared import RULESET
from rules.shadowrun.rulesets import Ruleset

_SCORE = Rating("number", t("New Initiative"), 0, 99, hint=t("Type the score without the wound modifier"))
_OTHERS = (
    *("observe", "sprint", "pick_up", "simple_object", "remove_clip"),
    *("use_skill", "complex_object", "vehicle_weapon"),
    *("speak", "gesture", "intercept", "drop_object", "device_mode", "eject_clip"),
)
"""Those that change nothing but what is left of the phase."""
_OTHER = Choice("what", t("Action"), {name: OPTIONS[name] for name in _OTHERS}, default=_OTHERS[0])


def _is_prone(fight: Fight, one: Fighter) -> bool:
    return "prone" in one.states


def _rising(one: Fighter, act: Act) -> Given:
    return parts.figures(one, "body", "willpower") | {"wounded": one.lost > 0} | parts.rolling(one, act)


@Action(
    "stand",
    NAMES["stand_up"],
    "turn",
    lambda act: t("{who} tries to get up.") if act.who.lost else t("{who} gets up."),
    calculator=standing.stand_up,
    parts=[Part("character", WHO, _rising)],
    cost="stand_up",
    options=[EDGE_BEFORE],
    offered=_is_prone,
    leads=lambda fight, one: _is_prone(fight, one) and not (one.shocked_turns or one.out),
    quick=[],
    offers=[late_edge.OWN.use.name],
    key=lambda act: (act.who.lost > 0, act.who.penalty, act.who.jolted_turns > 0),
)
def stand(act: Act) -> Effects:
    if standing.must_roll(act.form.values):
        result = yield from rolled(act, act.read(standing.set_up))
        if result.hits < actions.STAND_UP_THRESHOLD:
            return
    yield SetState(act.who.id, "prone", on=False, quiet=not act.who.lost)


@Action(
    "drop",
    NAMES["drop_prone"],
    "turn",
    t("{who} drops prone."),
    cost="drop_prone",
    offered=lambda fight, one: not _is_prone(fight, one),
    rule="actions#free",
)
def drop(act: Act) -> Effects:
    yield SetState(act.who.id, "prone", quiet=True)


@Action(
    "run",
    NAMES["run"],
    "turn",
    cost="run",
    offered=lambda fight, one: "running" not in one.states,
    rule="actions#tracker",
)
def run(act: Act) -> Effects:
    if "prone" in act.who.states:
        yield Warn("prone", t("{name} must stand up first.", name=act.who.name))
    elif "held" in act.who.states:
        yield Warn("hold", t("{name} must break free first.", name=act.who.name))
    yield SetState(act.who.id, "running")
    if "in_melee" in act.who.states:
        yield from leave_melee.effects(act)


def _would_rather_shoot(fight: Fight, one: Fighter) -> bool:
    return not (one.weapon.melee or one.states & {"held", "prone"} or fight.links_by(one))


@Action(
    "leave_melee",
    t("Leave the melee"),
    "turn",
    offered=lambda fight, one: "in_melee" in one.states,
    leads=_would_rather_shoot,
    rule="actions#tracker",
)
def leave_melee(act: Act) -> Effects:
    if "held" in act.who.states:
        yield Warn("hold", t("{name} must break free first.", name=act.who.name))
    yield SetState(act.who.id, "in_melee", on=False)
    yield Disengage(act.who.id)
    for link in act.fight.links_by(act.who):
        yield SetState(link.on, link.state, on=False)


other_action = Action(
    "other_action",
    t("Another action"),
    "turn",
    t("{who} takes an action: {what}."),
    cost=lambda act: act.form[_OTHER.name],
    options=[_OTHER],
    rule="actions#phase",
)


def _capped_lower(act: Act) -> Effects:
    """Against a shot, where the ordinary defence has no skill to cap it."""
    one, ruleset = act.who, cast(Ruleset, act.fight.settings.get(RULESET.name, RULESET.default))
    usual, full = (as_target(one.sheet, True, one.slowed, full) for full in (False, True))
    readings = Readings(untrained_cap=act.switches.reading("untrained-cap"))
    cap, usual_cap = (pools.hit_cap(guard.skill, ruleset, guard.attribute, readings) for guard in (full, usual))
    cover = max((defence.RANGED_ONLY[state] for state in sides.among(one, *sides.COVERS)), default=0)
    if cap and usual_cap and cap < (most := min(usual_cap, usual.pool + cover)):
        message = t(
            "Under the hit cap, {name} keeps {cap:hit|hits} at most on full defence, instead of {most}. A good shot "
            "may then land more often."
        )
        yield Warn("hit_cap", message.filled(name=one.name, cap=cap, most=most))


@Action(
    "full_defence",
    terms.FULL_DEFENCE,
    "defence",
    offered=lambda fight, one: not one.out and not fight.order.on_full_defence(one),
    rule="defence#full",
    words="full defence, full defense, full dodge, full parry, défense totale, esquive totale, parade totale",
    starts=True,
)
def full_defence(act: Act) -> Effects:
    order = act.fight.order
    if order.acting() == act.who.id and (objection := order.objection(act.who, "full_defence")):
        yield Warn("cost", objection)
    yield from _capped_lower(act)
    yield FullDefence(act.who.id)


@Action("defend", t("Mark a defence"), None, t("{who} defends."), rule="defence#modifiers")
def defend(act: Act) -> Effects:
    yield Defend(act.who.id)


@Action(
    "initiative",
    t("Set Initiative"),
    "turn",
    t("{who} now has an Initiative of {number}."),
    options=[_SCORE],
    rule="actions#initiative",
)
def set_initiative(act: Act) -> Effects:
    if act.form["number"] is None:
        raise InputError("missing", t("Type the new Initiative."), "number")
    yield Seat(act.who.id, act.form["number"])
