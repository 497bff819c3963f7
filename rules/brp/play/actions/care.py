"""Damage and healing, by hand or by First Aid and rest."""

from dataclasses import replace

from rules.brp import disease, injury, rolls, t, terms, timing
from rules.brp.play import parts, skills
from rules.brp.play.effects import Drain, Elapse, Treat
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Action, Effects, Fight, Part
from rules.brp.play.order import ACTION
from rules.brp.play.states import ILL, KNOCKED_OUT
from rules.brp.reference import injury as calculators
from rules.brp.reference.shared import HIGHEST_HIT_POINTS
from rules.core import MAX_DICE, Text, Value, Whole
from rules.core.fights.actions import WHO, Given, Pick
from rules.core.fights.effects import Heal, Hurt, SetState, Warn

_POINTS = Whole("points", t("Points"), 0, 999, default=1)
_AFTER_ARMOUR = replace(_POINTS, label=t("Points, after armour"))
_STATES = "injury#states"


def alive(fight: Fight, one: Fighter) -> bool:
    return not one.dead


@Action("damage", t("Damage"), "care", t("{who} takes {points} damage."), options=[_AFTER_ARMOUR], rule=_STATES)
def damage(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"])


@Action("heal", t("Heal"), "care", t("{who} is healed by {points}."), options=[_POINTS], offered=alive, rule=_STATES)
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])


def _knockout(name: str, label: Text, on: bool) -> Action:
    def offered(fight: Fight, one: Fighter) -> bool:
        return not one.dead and (KNOCKED_OUT in one.states) != on

    action = Action(
        name, label, None if on else "states", offered=offered, leads=lambda fight, one: not on, rule="combat#knockout"
    )
    return action(lambda act: [SetState(act.who.id, KNOCKED_OUT, on)])


knock_out, wake = _knockout("knock_out", t("Mark as knocked out"), True), _knockout("wake", t("Come round"), False)


def _healer(one: Fighter, act: Act) -> Given:
    known = [chance for _, chance in skills.among(one.sheet, [terms.FIRST_AID]).values()]
    if not (known or act.on_page or "skill" in act.form.given):
        raise parts.lacking(one, terms.FIRST_AID, "skill")
    return {"skill": known[0] if known else None}


def _wounds(one: Fighter) -> dict[str, Value]:
    """By their size, the worst first."""
    worst_first = sorted(one.wounds.open(one.lost), reverse=True)
    return {str(points): t("{n:point|points}", n=points) for points in worst_first}


def _patient(one: Fighter, act: Act) -> Given:
    """With no wound left to treat, a GM who insists treats all that is lost."""
    wound = act.form.picks["wound"]
    if wound in _wounds(one) or (not wound and one.lost):
        return {"wound": min(int(wound or one.lost), HIGHEST_HIT_POINTS)}
    return {"wound": wound or None}


def _worst_off(fight: Fight, one: Fighter) -> str | None:
    friends = (other for other in fight.fighters.values() if other.player == one.player)
    treatable = [other for other in friends if not other.dead and other.wounds.open(other.lost)]
    return min(treatable, key=lambda other: other.hit_points).id if treatable else None


def _friend_is_down(fight: Fight, one: Fighter) -> bool:
    patient = _worst_off(fight, one)
    fallen = patient is not None and fight.fighters[patient].hit_points <= injury.UNCONSCIOUS_AT
    return fallen and not one.out and (one.player or bool(skills.among(one.sheet, [terms.FIRST_AID])))


@Action(
    "first_aid",
    t("Give First Aid"),
    "care",
    lambda act: (
        t("{who} uses First Aid on their own wound.") if act.who is act.target else t("{who} gives {target} First Aid.")
    ),
    calculator=calculators.first_aid,
    parts=[
        Part("healer", t("Healer"), _healer),
        Part(
            "target",
            t("Patient"),
            _patient,
            picks=[Pick("wound", t("Wound"), _wounds)],
            among="anyone",
            usual=_worst_off,
        ),
    ],
    cost=ACTION,
    offered=lambda fight, one: any(other.lost for other in fight.fighters.values()),
    leads=_friend_is_down,
    quick=[],
)
def first_aid(act: Act) -> Effects:
    patient, wound = act.target, act.form["wound"]
    if patient.dead:
        yield Warn("dead", t("{name} is dead.", name=patient.name))
    elif not patient.lost:
        yield Warn("unhurt", t("{name} has no wound.", name=patient.name))
    elif wound not in patient.wounds.open(patient.lost):
        yield Warn("treated", t("{name} has no such wound left to treat: each gets one try.", name=patient.name))
    succeeds = act.dice.face("dice", rolls.SIDES) <= rolls.highest_success(act.form["skill"])
    yield Treat(patient.id, wound)
    if succeeds:
        yield Heal(patient.id, injury.restored(act.dice.total("healing_dice", injury.HEALING_DIE), wound))


@Action(
    "rest",
    t.context("verb", "Rest"),
    "care",
    t("{who} rests for {weeks:week|weeks}."),
    calculator=calculators.rest,
    parts=[Part("patient", WHO, lambda one, act: {"lost": one.lost or None})],
    offered=lambda fight, one: one.lost and not one.dead,
    quick=["weeks"],
)
def rest(act: Act) -> Effects:
    rolled = act.dice.total("healing_dice", injury.rest_dice(act.form["weeks"]))
    yield Heal(act.who.id, injury.restored(rolled, act.form["lost"]))
    yield Elapse(act.who.id, act.form["weeks"] * timing.WEEK_ROUNDS)


@Action(
    "regain",
    t("Regain characteristics"),
    "care",
    t("{who} convalesces for {weeks:week|weeks}."),
    options=[Whole("weeks", t("Weeks of rest"), 1, MAX_DICE, default=1)],
    offered=lambda fight, one: one.drained and not one.dead,
    rule="disease#afterwards",
)
def regain(act: Act) -> Effects:
    if ILL in act.who.states:
        yield Warn("ill", t("{name} regains nothing until the disease is over.", name=act.who.name))
    points = act.form["weeks"] * disease.POINTS_REGAINED_A_WEEK
    for name, lost in act.who.drained.items():
        yield Drain(act.who.id, name, -min(lost, points))
    yield Elapse(act.who.id, act.form["weeks"] * timing.WEEK_ROUNDS)
