"""Damage and healing by hand, and wounds."""

from rules.core import InputError, Text, Whole
from rules.core.fights.actions import WHO, Given, Pick
from rules.core.fights.common import state_action
from rules.core.fights.effects import Heal, Note, Warn
from rules.vitality import damage, t
from rules.vitality.play import harm, parts
from rules.vitality.play.effects import ChangeWound
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Action, Effects, Fight, Part
from rules.vitality.reference import readings
from rules.vitality.reference.armour import deal_damage
from rules.vitality.reference.shared import HIGHEST_POINTS, LOCATION, TYPE

_POINTS = Whole("points", t("Points"), 0, HIGHEST_POINTS, default=1)
_WOUNDS = "damage#wounds"


def _struck(one: Fighter, act: Act) -> Given:
    return {"damage": act.form[_POINTS.name], **parts.struck(one, act)}


@Action(
    "damage",
    t("Take damage"),
    "care",
    t("{who} takes {damage} damage ({type})."),
    calculator=deal_damage,
    parts=[Part("target", WHO, _struck)],
    options=[_POINTS],
    quick=[_POINTS.name, TYPE.name],
    hides=["damage"],
)
def take_hit(act: Act) -> Effects:
    form = act.form
    kind, worn = damage.TYPES[form["type"]], damage.Armour(form["armour"], form["points_per_level"])
    hit = damage.hit(form["damage"] + form["bonus"], kind, worn, readings.of_armour(act.switches, kind, worn))
    if hit.stopped:
        yield Note(t("Armour stops {n} damage.", n=hit.stopped))
    yield from harm.loss(act, hit.taken)
    yield from harm.marks(act.who, kind)


@Action(
    "lose",
    t("Lose vitality (no armour)"),
    "care",
    t("{who} loses {points} vitality."),
    options=[_POINTS, TYPE],
    hides=[TYPE.name],
    rule="damage#hit",
)
def lose(act: Act) -> Effects:
    yield from harm.loss(act, act.form["points"])


@Action(
    "heal",
    t("Heal"),
    "care",
    t("{who} is healed by {points}."),
    options=[_POINTS, TYPE],
    hides=[TYPE.name],
    rule=_WOUNDS,
)
def heal(act: Act) -> Effects:
    if act.who.status == "dead":
        yield Warn("dead", t("Healing does not bring {name} back to life.", name=act.who.name))
    yield Heal(act.who.id, act.form["points"])


def _unlocated(fight: Fight, one: Fighter) -> list[int]:
    return one.unlocated


@Action("wound", t("Locate the wound"), "care", options=[LOCATION], offered=_unlocated, leads=_unlocated, rule=_WOUNDS)
def locate(act: Act) -> Effects:
    place, face = act.who.unlocated[-1], act.dice.face(LOCATION.name, damage.LOCATION_DIE)
    yield ChangeWound(act.who.id, place, act.who.wounds[place]._replace(location=face))


def _wounds(one: Fighter) -> dict[str, Text]:
    return {str(number): wound.words() for number, wound in enumerate(one.wounds, 1)}


@Action(
    "heal_wound",
    t("Remove a wound"),
    "care",
    parts=[Part("who", WHO, picks=[Pick("wound", t("Wound"), _wounds)])],
    offered=lambda fight, one: one.wounds,
    rule=_WOUNDS,
)
def heal_wound(act: Act) -> Effects:
    if (number := act.form.picks["wound"]) not in _wounds(act.who):
        raise InputError("unknown_option", t("{name} has no such wound.", name=act.who.name), "wound")
    yield ChangeWound(act.who.id, int(number) - 1, None)


end_burn = state_action(Action, "end_burn", t("End the burn"), "burnt", on=False)
