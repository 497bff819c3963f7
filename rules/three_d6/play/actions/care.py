"""Stabilising, care and rest."""

from rules.core import InputError, Whole
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import Heal, Note, SetState, Warn
from rules.three_d6 import injury, t
from rules.three_d6.play import parts
from rules.three_d6.play.actions import rolls
from rules.three_d6.play.effects import PerTurn, Stabilise
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.kinds import Act, Action, Effects, Fight, Part
from rules.three_d6.play.order import repeated
from rules.three_d6.reference.care import give_care
from rules.three_d6.reference.checks import make_test
from rules.three_d6.reference.injury import recovery
from rules.three_d6.reference.shared import HIGHEST_EP

_FIRST_AID = repeated("care", injury.STABILISE_ACTIONS)
_STABILISING = "injury#stabilising"
_POINTS = [Whole("points", t("EP restored"), 0, HIGHEST_EP, default=1)]


def is_calm(fight: Fight) -> bool:
    return not fight.started or len({one.player for one in fight.fighters.values() if one.ep > 0}) < 2


def _must_be_calm(fight: Fight) -> Effects:
    if not is_calm(fight):
        yield Warn("not_calm", t("This needs a calm place, and the fight is still on."))


@Action(
    "heal", t("Regain EP"), "care", t("{who} receives {points} EP of healing."), options=_POINTS, rule="injury#care"
)
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])
    if act.who.damage_per_turn and act.form["points"]:
        yield PerTurn(act.who.id, 0)


def _critical(fight: Fight, one: Fighter) -> list[Fighter]:
    """Their own side comes first."""
    others = (other for other in fight.fighters.values() if other.ep < 0 and other is not one)
    return sorted(others, key=lambda other: other.player != one.player)


def _first_critical(fight: Fight, one: Fighter) -> str | None:
    return next((other.id for other in _critical(fight, one)), None)


def _should_stabilise(fight: Fight, one: Fighter) -> bool:
    able = fight.order.actions(one) >= injury.STABILISE_ACTIONS
    return able and any(other.player == one.player for other in _critical(fight, one))


@Action(
    "stabilise",
    t("Stabilise someone"),
    "care",
    t("{who} stabilises {target}."),
    parts=[Part("healer", WHO), Part("patient", parts.PATIENT, among="friends", usual=_first_critical)],
    cost=_FIRST_AID,
    offered=_critical,
    leads=_should_stabilise,
    rule=_STABILISING,
)
def stabilise(act: Act) -> Effects:
    if act.target.ep >= 0:
        raise InputError("unknown_option", t("{name} is not in critical condition.", name=act.target.name), "target")
    yield Stabilise(act.target.id)


@Action(
    "first_aid",
    t("Get first aid from whoever is acting"),
    None,
    offered=lambda fight, one: one.ep < 0 and one.id != fight.order.acting(),
    starts=True,
    rule=_STABILISING,
)
def first_aid(act: Act) -> Effects:
    yield from rolls.by_whoever_acts(act, _FIRST_AID)
    yield Note(t("{who} stabilises {target}.", who=act.fight.name(act.fight.order.acting()), target=act.who.name))
    yield Stabilise(act.who.id)


def _only_try(one: Fighter) -> Effects:
    if one.tried_stabilising:
        yield Warn("tried", t("{name} has had their one try at stabilising.", name=one.name))


@Action(
    "try_to_stabilise",
    t("Try to stabilise oneself"),
    "care",
    t("{who} tries to stabilise themself."),
    calculator=make_test,
    parts=[Part("character", WHO, lambda one, act: {"stat": one.sheet.physical, **parts.edges(one.edges())})],
    fixed={"needed": injury.SELF_STABILISE_NEEDED},
    offered=lambda fight, one: one.ep < 0,
    leads=lambda fight, one: one.can_self_stabilise,
    rule=_STABILISING,
    quick=["advantage", "disadvantage"],
)
def try_to_stabilise(act: Act) -> Effects:
    yield from _only_try(act.who)
    yield from rolls.use_up(act.who)
    yield Stabilise(act.who.id, rolls.roll(act, act.form["stat"], rolls.dice_count(act)).passes(act.form["needed"]))


@Action(
    "self_stabilise", t("Be stabilised, with no roll"), "care", offered=lambda fight, one: one.ep < 0, rule=_STABILISING
)
def stabilised(act: Act) -> Effects:
    """A player's own sheet has nobody else in it to do so."""
    yield from rolls.use_up(act.who) if act.who.can_self_stabilise else ()
    yield Stabilise(act.who.id)


@Action("fail_to_stabilise", t("Fail to stabilise"), None, offered=lambda fight, one: one.can_self_stabilise)
def fail_to_stabilise(act: Act) -> Effects:
    yield from rolls.use_up(act.who)
    yield Stabilise(act.who.id, works=False)


def _healer(one: Fighter, act: Act) -> Given:
    return {"mental": one.sheet.mental, **parts.edges(one.edges())}


def _should_care(fight: Fight, one: Fighter) -> bool:
    hurt = (other.lost or other.damage_per_turn for other in fight.fighters.values() if other.player == one.player)
    return one.ep > 0 and is_calm(fight) and any(hurt)


@Action(
    "care",
    t("Treat or repair"),
    "care",
    lambda act: t("{who} tends to their own wounds.") if act.who is act.target else t("{who} tends to {target}."),
    calculator=give_care,
    parts=[Part("healer", t("Healer"), _healer), Part("patient", parts.PATIENT, parts.patient, among="anyone")],
    leads=_should_care,
    quick=["advantage", "disadvantage"],
)
def care(act: Act) -> Effects:
    form, patient = act.form, act.target
    yield from rolls.must_stand(act.who)
    yield from _must_be_calm(act.fight)
    yield from rolls.before_test(act.who)
    result = rolls.roll(act, form["mental"], rolls.dice_count(act))
    if patient.ep < 0:
        yield Stabilise(patient.id)
    if points := injury.recovered(result, form["physical"] if form["robot"] else None, form["missing"]):
        yield Heal(patient.id, points)
    if patient.damage_per_turn and (result.passes(1) or patient.ep < 0):
        yield PerTurn(patient.id, 0)
    if result.critical_failure:
        yield SetState(patient.id, "crippled", quiet=True)


def _resting(one: Fighter, act: Act) -> Given:
    return {**parts.figures(one, "ep", "max_ep", "robot"), **({} if act.on_page else {"hours": injury.HOURS_PER_EP})}


@Action(
    "rest",
    t("Rest"),
    "care",
    t("{who} rests for {hours:hour|hours}."),
    calculator=recovery,
    parts=[Part("character", WHO, _resting)],
    offered=lambda fight, one: one.lost,
    quick=["hours", "unplugged"],
)
def rest(act: Act) -> Effects:
    one, form = act.who, act.form
    yield from _must_be_calm(act.fight)
    if one.damage_per_turn:
        yield Warn("untreated", t("{name} loses EP every turn, and needs care first.", name=one.name))
    if one.ep < 0:
        yield Warn("unstabilised", t("Nobody has stabilised {name}, who will be Crippled.", name=one.name))
    if one.rounds_out or one.ep < 0:
        yield Stabilise(one.id)
    if one.ep < 0:
        yield SetState(one.id, "crippled")
    yield Heal(one.id, injury.rested(form["hours"], form["robot"], not form["unplugged"]))
