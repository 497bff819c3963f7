"""Disease, a morning at a time."""

from rules.brp import disease, rolls, t, timing
from rules.brp.play import parts
from rules.brp.play.actions.care import alive
from rules.brp.play.effects import Ail, Drain, Elapse
from rules.brp.play.fighter import Fighter, Illness
from rules.brp.play.kinds import Act, Action, Effects, Part
from rules.brp.play.skills import CHARACTERISTICS
from rules.brp.play.states import ILL
from rules.brp.reference.disease import recovery
from rules.brp.reference.exposure import exposure
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC
from rules.core import OURS, Choice, Flag, Whole
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import Hurt, SetState

_DRAINS = t("Characteristic attacked")


@Action(
    "exposure",
    t("Risk a disease"),
    "hazards",
    t("{who} is exposed to a disease."),
    calculator=exposure,
    parts=[parts.lends("patient", WHO, "con")],
    options=[
        Flag("major", t("Major disease")),
        Choice("drains", _DRAINS, CHARACTERISTICS, default="con", when=("major", (True,))),
        Whole("points", t("Hit points that it costs"), 0, disease.MINOR_COST, default=1, when=("major", (False,))),
    ],
    offered=lambda fight, one: not one.dead and ILL not in one.states,
    quick=["major", "drains", "points"],
)
def exposed(act: Act) -> Effects:
    form, one = act.form, act.who
    if act.dice.face("dice", rolls.SIDES) <= rolls.characteristic_success(disease.stamina(form["con"])):
        return
    yield SetState(one.id, ILL)
    if form["major"]:
        score = getattr(one.sheet, form["drains"])
        yield Ail(one.id, Illness(form["con"], drains=form["drains"], score=score))
        yield Drain(one.id, form["drains"], disease.Drain(score).lost_by(disease.FIRST_MORNING))
    else:
        yield Ail(one.id, Illness(form["con"], cost=form["points"]))
        yield Hurt(one.id, form["points"])


def _illness(one: Fighter) -> Illness:
    """A minor one, for whoever was only marked as ill."""
    return one.illness or Illness(one.sheet.con)


def _patient(one: Fighter, act: Act) -> Given:
    illness = _illness(one)
    return {
        "con": illness.con,
        "day": illness.day + 1,
        "conditions": disease.CONDITIONS["wounded"] if one.lost > illness.cost else 0,
        "major": illness.drains is not None,
        "score": illness.score if illness.drains else None,
    }


@Action(
    "recover",
    t("Roll to recover"),
    "care",
    t("{who} fights the disease on day {day}."),
    calculator=recovery,
    parts=[Part("patient", t("Patient"), _patient)],
    offered=lambda fight, one: ILL in one.states and not one.dead,
    quick=["conditions", "medicine"],
)
def recover(act: Act) -> Effects:
    form, one, day, losses = act.form, act.who, act.form["day"], act.switches.reading("severity")
    illness = _illness(one)._replace(day=day, drains=(_illness(one).drains or "con") if form["major"] else None)
    drain = disease.Drain(form["score"] or form["con"], losses)
    chance = disease.recovery_chance(disease.Patient(form["con"], form["conditions"], form["medicine"]), day)
    too_late = form["major"] and day > drain.last_roll()
    well = not too_late and act.dice.face("dice", rolls.SIDES) <= rolls.characteristic_success(chance)
    if illness.drains:
        # Our reading takes its toll between two mornings. The other takes it as the roll fails.
        left = drain.score - drain.lost_by(day + (not well and losses != OURS))
        if (points := getattr(one.sheet, illness.drains) - left) > 0:
            yield Drain(one.id, illness.drains, points)
    yield Ail(one.id, None if well else illness._replace(score=drain.score))
    if well:
        yield SetState(one.id, ILL, on=False)
    yield Elapse(one.id, timing.DAY_ROUNDS)


@Action(
    "drain",
    t("Lose characteristic points"),
    "hazards",
    options=[
        Choice("drains", _DRAINS, CHARACTERISTICS, default="con"),
        Whole("points", t("Points"), 1, HIGHEST_CHARACTERISTIC, default=1),
    ],
    offered=alive,
    rule="disease#severity",
)
def drained(act: Act) -> Effects:
    yield Drain(act.who.id, act.form["drains"], act.form["points"])
