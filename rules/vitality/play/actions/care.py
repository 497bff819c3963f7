"""Damage and healing by hand."""

from dataclasses import replace

from rules.core import Whole
from rules.core.fights.common import state_action
from rules.core.fights.effects import Heal
from rules.vitality import damage, t
from rules.vitality.play import harm
from rules.vitality.play.kinds import Act, Action, Effects
from rules.vitality.reference import readings
from rules.vitality.reference.shared import DAMAGE, HIGHEST_POINTS, TYPE

_POINTS = Whole("points", t("Points"), 0, HIGHEST_POINTS, default=1)
_UNTYPED = [_POINTS, replace(TYPE, rare=True)]
"""Programs send a type of damage with these too. It changes nothing."""


@Action(
    "damage", DAMAGE, "care", t("{who} takes {points} damage ({type})."), options=[_POINTS, TYPE], rule="damage#hit"
)
def take_hit(act: Act) -> Effects:
    kind, worn = damage.TYPES[act.form["type"]], damage.Armour(act.who.armour, act.who.points_per_level)
    hit = damage.hit(act.form["points"], kind, worn, readings.of_armour(act.switches, kind, worn))
    yield from harm.loss(act, hit.taken)
    yield from harm.marks(act.who, kind)


@Action("lose", t("Direct loss"), "care", t("{who} loses {points} vitality."), options=_UNTYPED, rule="damage#hit")
def lose(act: Act) -> Effects:
    yield from harm.loss(act, act.form["points"])


@Action("heal", t("Heal"), "care", t("{who} is healed by {points}."), options=_UNTYPED, rule="damage#wounds")
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])


end_burn = state_action(Action, "end_burn", t("No longer burnt"), "burnt", on=False)
