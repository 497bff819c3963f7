"""Falls, fire, and the hazards that go by the clock."""

from collections.abc import Mapping

from rules.bulletproof import damage, hazards, t, timing
from rules.bulletproof.play import blows, parts
from rules.bulletproof.play.effects import SetToll, cause_of
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Fight, Part
from rules.bulletproof.play.menus import leads
from rules.bulletproof.reference import ailments as illnesses
from rules.bulletproof.reference import clock
from rules.bulletproof.reference import hazards as calculators
from rules.bulletproof.reference.ailment_tables import POISON
from rules.core import Choice, Flag
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import Moment, Note, Ongoing

_GOES_ON = Flag("goes_on", t("It goes on until it is ended"), default=True)
_CAUSES = {
    "fire": calculators.burn.title,
    "poison": POISON,
    **clock.HAZARDS,
    "acute": t("Acute infection"),
    "chronic": t("Chronic infection"),
    "radiation": illnesses.radiation.title,
}
_CAUSE = Choice("cause", t("What ends"), _CAUSES, default="fire")


def again(act: Act, do: str, rounds: int, points: int, inputs: Mapping[str, object]) -> Effects:
    """When the environment acts, unless these `points` are the death of them."""
    health = act.who.health
    if damage.state(health.endurance, health.lost + points) != "dying" and act.who.status != "dead":
        later = {name: str(value) for name, value in inputs.items() if value is not None}
        yield Ongoing(act.who.id, do, Moment(act.fight.order.round() + rounds, ""), later)


def typed(act: Act, *names: str) -> dict[str, object]:
    """What the game master gave holds for the later rounds too."""
    given = {name: act.form[name] for name in names if name in act.form.given}
    return {name: " ".join(map(str, value)) if isinstance(value, tuple) else value for name, value in given.items()}


def regenerates(one: Fighter) -> Effects:
    if rank := one.sheet.regeneration:
        yield Note(t("Regeneration {n} may offset this. Our source gives no figure: the GM decides.", n=rank))


def immune(one: Fighter) -> Note:
    return Note(t("{name} has an Immunity to this.", name=one.name))


@Action(
    "fall",
    t.context("an action", "Fall"),
    "hazards",
    t("{who} falls {height}."),
    calculator=calculators.fall,
    parts=[parts.lends("protection")],
    quick=["height", "soft"],
)
def fall(act: Act) -> Effects:
    yield from blows.loses(act.who, act.read(calculators.fall_damage))


def _in_the_fire(one: Fighter, act: Act) -> Given:
    return {**parts.health(one), "protection": one.layers, "immunity": one.sheet.heat_immunity}


@Action(
    "fire",
    t("Burn"),
    "hazards",
    t("{who} is in the flames."),
    calculator=calculators.burn,
    parts=[Part("character", WHO, _in_the_fire)],
    options=[_GOES_ON],
    quick=["rank", "fire"],
)
def fire(act: Act) -> Effects:
    points = act.read(calculators.fire_damage)
    yield SetToll(act.who.id, "fire")
    yield from blows.loses(act.who, points)
    if act.form[_GOES_ON.name]:
        yield from again(act, "fire", 1, points, typed(act, "fire", "rank", "protection", "immunity"))


def _exposed(one: Fighter, act: Act) -> Given:
    """The calculator counts a long hazard from its start, so its earlier toll is left out of their wounds."""
    name, sheet, now = act.form["hazard"], one.usual, parts.health(one)
    immunity = hazards.immunity(name, act.form["cold"])
    spared = sheet.heat_immunity > 0 if immunity == "heat" else immunity in sheet.immunities
    now["wounds"] = max(
        0, now["wounds"] - hazards.endurance_lost(name, one.tolls.get(name, 0), sheet.reason, sheet.willpower)
    )
    return {**now, "immune": spared, "reason": sheet.reason, "willpower": sheet.willpower}


@Action(
    "hazard",
    t("Endure a hazard"),
    "hazards",
    t("{who} endures a hazard ({hazard})."),
    calculator=clock.hazard_timer,
    parts=[Part("character", WHO, _exposed)],
    options=[_GOES_ON],
    quick=["hazard", "elapsed"],
)
def hazard(act: Act) -> Effects:
    one, form, name = act.who, act.form, act.form["hazard"]
    if form["immune"]:
        yield immune(one)
        return
    period, long, _ = hazards.CLOCKS[name]
    toll, before = hazards.points_lost(hazards.CLOCKS[name], form["elapsed"]), one.tolls.get(name, 0)
    lost, lost_before = (hazards.endurance_lost(name, n, form["reason"], form["willpower"]) for n in (toll, before))
    if (points := max(0, lost - lost_before)) or (form["elapsed"] and name != "sleep"):
        yield from blows.loses(one, points)
    yield SetToll(one.id, name, max(toll, before) if long else 0)
    if name == "sleep":
        reason, willpower, _ = hazards.sleepless(max(toll, before), form["reason"], form["willpower"])
        yield Note(t("{name} is down {a} Reason and {b} Willpower.", name=one.name, a=reason, b=willpower))
    elif points:
        yield from regenerates(one)
    if period <= timing.MINUTE and form[_GOES_ON.name]:
        later = {"hazard": name, "elapsed": f"{period} s", **typed(act, "cold", "immune")}
        yield from again(act, "hazard", timing.rounds_in(period - form["elapsed"] % period), points, later)


def _ailing(fight: Fight, one: Fighter) -> list[str]:
    causes = [*(cause_of(due) for due in fight.ongoing if due.who == one.id), *one.tolls]
    return [cause for cause in causes if cause in _CAUSES]


@Action(
    "cure",
    t("End a hazard or an illness"),
    "care",
    t("{who} is out of danger ({cause})."),
    parts=[Part("character", WHO, lambda one, act: {_CAUSE.name: next(iter(_ailing(act.fight, one)), None)})],
    options=[_CAUSE],
    offered=_ailing,
    leads=leads("cure"),
    rule="environment#clock",
    quick=[_CAUSE.name],
)
def cure(act: Act) -> Effects:
    yield SetToll(act.who.id, act.form[_CAUSE.name])
