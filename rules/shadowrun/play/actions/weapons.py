"""Aiming, reloading, and having a weapon ready."""

from rules.core import Choice, Flag, Whole
from rules.core.fights.actions import Given
from rules.core.fights.effects import Note, SetState, Warn
from rules.shadowrun import actions, phase, t, terms
from rules.shadowrun.play import parts
from rules.shadowrun.play.actions.attacks import use_weapon
from rules.shadowrun.play.actions.tests import attempt
from rules.shadowrun.play.dice import EDGE_BEFORE
from rules.shadowrun.play.effects import Fire, Mark, Refund
from rules.shadowrun.play.fighter import Called, Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Fight
from rules.shadowrun.play.records import as_attacker
from rules.shadowrun.play.sheet import MODES
from rules.shadowrun.pools import DEFAULTING
from rules.shadowrun.reference import late_edge
from rules.shadowrun.reference.actions import NAMES, OPTIONS
from rules.shadowrun.reference.ranged import AIM
from rules.shadowrun.reference.recoil import BURST
from rules.shadowrun.reference.success import success_test

_ARMED = [parts.armed(lambda one, act: {})]
_HOW = Choice("how", t("Action"), {name: OPTIONS[name] for name in ("reload", "insert_clip")}, default="reload")
_MODE = Choice("mode", t("Fire mode"), {mode: MODES[mode] for mode in ("sa", "bf", "fa")}, default="sa")


def _is_gun(one: Fighter) -> bool:
    return not (one.weapon.melee or one.weapon.explodes)


def _can_aim(fight: Fight, one: Fighter) -> bool:
    return one.aim < AIM.maximum and not all(attack.melee for attack in one.attacks)


def _has_time_to_aim(fight: Fight, one: Fighter) -> bool:
    free = one.states.isdisjoint({"in_melee", "held"}) and _is_gun(one) and one.loaded(one.attack) != 0
    return free and fight.order.acting() == one.id and fight.order.can_attack(one)


@Action("aim", terms.TAKE_AIM, "turn", cost="take_aim", offered=_can_aim, leads=_has_time_to_aim, rule="actions#simple")
def aim(act: Act) -> Effects:
    yield Mark(act.who.id, {"aims": act.who.aim + 1})
    yield SetState(act.who.id, "aiming")


@Action(
    "call_shot",
    t("Call a shot"),
    "turn",
    t("{who} calls a shot."),
    cost="call_shot",
    options=[
        Whole("dice_lost", t("Dice that it costs"), 0, 30, default=0),
        Whole("damage", t("DV that it adds"), 0, 10, default=0),
    ],
    rule="actions#free",
)
def call_shot(act: Act) -> Effects:
    yield Note(t("Our source gives no figures for it: the game master sets them for the next attack of this phase."))
    yield Mark(act.who.id, {"called": Called(act.form["dice_lost"], act.form["damage"])})


@Action(
    "reload",
    t("Reload"),
    "turn",
    t("{who} reloads ({attack})."),
    parts=_ARMED,
    cost=lambda act: act.form[_HOW.name],
    options=[_HOW],
    takes=lambda one: one.loaded(one.attack) is not None,
    leads=lambda fight, one: one.loaded(one.attack) == 0 and _is_gun(one) and "held" not in one.states,
    rule="actions#simple",
)
def reload(act: Act) -> Effects:
    yield Fire(act.who.id, None)


def _in_hand(one: Fighter) -> Mark:
    return Mark(one.id, {"readied": one.attack, "fire_mode": one.fire_mode if one.readied == one.attack else None})


@Action(
    "ready",
    NAMES["ready_weapon"],
    "turn",
    t("{who} readies a weapon ({attack})."),
    parts=_ARMED,
    cost="ready_weapon",
    rule="actions#simple",
)
def ready(act: Act) -> Effects:
    yield _in_hand(act.who)


@Action(
    "fire_mode",
    NAMES["fire_mode"],
    "turn",
    t("{who} changes fire mode: {mode}."),
    parts=_ARMED,
    cost=lambda act: "device_mode" if act.form["linked"] else "fire_mode",
    options=[_MODE, Flag("linked", t("A linked weapon: Free Action"))],
    takes=lambda one: _is_gun(one) and one.weapon.mode in ("bf", "fa"),
    rule="ranged#bursts",
)
def set_fire_mode(act: Act) -> Effects:
    if act.form["mode"] == "fa" != act.who.weapon.mode:
        yield Warn("mode", t("The sheet does not give this weapon that fire mode."))
    yield Mark(act.who.id, {"readied": act.who.attack, "fire_mode": act.form["mode"]})


def _drawing(one: Fighter, act: Act) -> Given:
    """A skill that the sheet does not give is what the pool holds besides Agility."""
    sheet, made = one.sheet, as_attacker(one.sheet, one.weapon)
    skill = max(0, made.pool - sheet.agility) if made.skill is None else made.skill
    reaction = sheet.attribute("reaction", sheet.slowed(act.switches))
    rated = {"skill": made.skill, "attribute": max(1, reaction) if made.skill == 0 else None}
    return {"pool": max(0, reaction + (skill or DEFAULTING))} | rated | parts.rolling(one, act)


@Action(
    "quick_draw",
    NAMES["quick_draw"],
    "turn",
    t("{who} tries a quick draw ({attack})."),
    calculator=success_test,
    parts=[parts.armed(_drawing)],
    cost="quick_draw",
    options=[EDGE_BEFORE],
    fixed={"threshold": actions.QUICK_DRAW_THRESHOLD},
    takes=_is_gun,
    rule="actions#simple",
    quick=["spend_edge"],
    offers=[late_edge.OWN.use.name],
)
def quick_draw(act: Act) -> Effects:
    result = yield from attempt(act)
    yield _in_hand(act.who)
    if result.hits >= actions.QUICK_DRAW_THRESHOLD:
        yield Refund()
        yield Note(t("{name} may fire as part of the same action.", name=act.who.name))


@Action(
    "fire",
    t("Mark a shot"),
    None,
    t("{who} fires."),
    cost=lambda act: phase.FIRING[act.form["burst"]],
    options=[BURST],
    rule="ranged#recoil",
)
def fire(act: Act) -> Effects:
    yield from use_weapon(act)
