"""Poison, disease and radiation, one Brawn roll at a time."""

from collections.abc import Generator

from rules.bulletproof import ailments, t, timing
from rules.bulletproof.play import parts
from rules.bulletproof.play.actions.hazards import again, immune, regenerates, typed
from rules.bulletproof.play.effects import SetToll
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.order import Order
from rules.bulletproof.reference import ailments as illnesses
from rules.bulletproof.reference.rolling import PAIR
from rules.bulletproof.reference.shared import MOST_LOST
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import Effect, Hurt, Note, SetState

_POISONED = {"hold": "held", "blindness": "blind"}


def _resisting(cause: str, immunity: str) -> Part:
    def gives(one: Fighter, act: Act) -> Given:
        given = {**parts.health(one), "brawn": one.sheet.brawn, "immune": immunity in one.sheet.immunities}
        if cause == "poison":
            return given | {"modifier": one.hindrance}
        going_on = act.form.values.get("kind", cause) == cause
        failures = min(one.tolls.get(cause, 0), MOST_LOST)
        return given | {"modifier": one.ailment(besides=cause if going_on else ""), "failures": failures * going_on}

    return Part("character", WHO, gives)


def _one_roll(act: Act, case: ailments.Case) -> Generator[Effect[Fighter, Order], None, ailments.Course]:
    course = case.course([act.dice.total("dice", PAIR)])
    if course.lost:
        yield Hurt(act.who.id, course.lost)
        yield from regenerates(act.who)
    return course


@Action(
    "poison",
    t("Resist a poison"),
    "hazards",
    t("{who} struggles against a poison."),
    calculator=illnesses.poisoning,
    parts=[_resisting("poison", "poisons")],
    fixed={"once": True},
    quick=["rank", "poison", "pace"],
)
def poison(act: Act) -> Effects:
    one, form = act.who, act.form
    if form["immune"]:
        yield immune(one)
        return
    course = yield from _one_roll(act, act.read(illnesses.poison_case))
    for effect in ailments.POISONS[form["poison"]].effects if form["poison"] and course.lost else ():
        if effect in _POISONED and _POISONED[effect] not in one.states:
            yield SetState(one.id, _POISONED[effect])
    if not course.over:
        rounds = timing.rounds_in(ailments.POISON_PACES[form["pace"]])
        yield from again(act, "poison", rounds, course.lost, typed(act, "poison", "rank", "pace", "non_lethal"))


def _weekly(act: Act, case: ailments.Case) -> Effects:
    course = yield from _one_roll(act, case)
    yield SetToll(act.who.id, case.ailment, 0 if course.over else case.failures + course.lost)
    if not course.over:
        yield Note(t("{name} rolls again in a week.", name=act.who.name))


@Action(
    "disease",
    t("Resist a disease"),
    "hazards",
    t("{who} struggles against a disease."),
    calculator=illnesses.disease,
    parts=[_resisting("chronic", "pathogens")],
    fixed={"once": True},
    quick=["kind", "rank", "care"],
)
def disease(act: Act) -> Effects:
    case = act.read(illnesses.disease_case)
    if act.form["immune"]:
        yield immune(act.who)
    elif act.form["kind"] == "chronic":
        yield from _weekly(act, case)
    elif case.first_roll.degree(act.dice.total("dice", PAIR)) == "failure":
        days = ailments.acute_days(act.dice.total("days_dice", PAIR), act.form["care"])
        yield SetToll(act.who.id, "acute", max(days, act.who.tolls.get("acute", 0)))
        yield from regenerates(act.who)


@Action(
    "radiation",
    t("Resist radiation"),
    "hazards",
    t("{who} struggles against radiation."),
    calculator=illnesses.radiation,
    parts=[_resisting("radiation", "radiation")],
    fixed={"once": True},
    quick=["rank", "source", "treated"],
)
def radiation(act: Act) -> Effects:
    yield from [immune(act.who)] if act.form["immune"] else _weekly(act, act.read(illnesses.radiation_case))
