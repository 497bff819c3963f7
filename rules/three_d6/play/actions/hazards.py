"""Damage that no attack roll deals."""

from rules.core import Whole
from rules.core.fights.effects import Hurt, Note
from rules.three_d6 import t
from rules.three_d6.play import parts
from rules.three_d6.play.actions.attacks import unavoidable
from rules.three_d6.play.effects import PerTurn
from rules.three_d6.play.kinds import Act, Action, Effects, Part
from rules.three_d6.reference import equipment
from rules.three_d6.reference.damage import deal_damage, ongoing
from rules.three_d6.reference.shared import HIGHEST_EP

_POINTS = [Whole("points", t("Points, after protection"), 0, HIGHEST_EP, default=1)]
_A_TURN = [Whole("points", t("EP a turn"), 0, HIGHEST_EP, default=1)]


@Action("damage", t("Take damage"), "care", t("{who} loses {points} EP."), options=_POINTS, rule="damage#hit")
def damage(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"])


automatic = Action(
    "automatic_damage",
    t("Take automatic damage"),
    "hazards",
    t("{who} suffers a psychic or magical attack."),
    calculator=deal_damage,
    parts=[Part("victim", parts.VICTIM, parts.damaged)],
    fixed={"automatic": True},
    rule="damage#automatic",
    quick=["base", "power_factor"],
)(unavoidable)


@Action(
    "hazard",
    t("Burn, drown or be poisoned"),
    "hazards",
    calculator=ongoing,
    parts=[Part("victim", parts.VICTIM, lambda one, act: parts.figures(one, "ep", "robot"))],
    quick=["hazard", "per_turn"],
)
def expose(act: Act) -> Effects:
    one, cause = act.who, act.form["hazard"]
    points = equipment.per_turn(cause, act.form["per_turn"])
    if cause:
        yield Note(t("{name} faces a hazard ({cause}).", name=one.name, cause=equipment.label(cause)))
    if one.damage_per_turn:
        yield Note(
            t("{name} already loses {n} EP a turn. Only the worst cause counts.", name=one.name, n=one.damage_per_turn)
        )
    yield PerTurn(one.id, max(points, one.damage_per_turn))


@Action("damage_per_turn", t("Set damage per turn"), None, options=_A_TURN, rule="damage#per-turn")
def damage_per_turn(act: Act) -> Effects:
    yield PerTurn(act.who.id, act.form["points"])


@Action(
    "cure",
    t("End the damage per turn"),
    "care",
    offered=lambda fight, one: one.damage_per_turn,
    rule="damage#per-turn",
)
def cure(act: Act) -> Effects:
    yield PerTurn(act.who.id, 0)
