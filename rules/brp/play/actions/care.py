"""Damage and healing by hand, and knockouts."""

from rules.brp import t
from rules.brp.play.fighter import KNOCKED_OUT, Fighter
from rules.brp.play.kinds import Act, Action, Effects, Fight
from rules.core import Text, Whole
from rules.core.fights.effects import Heal, Hurt, SetState

_POINTS = [Whole("points", t("Points"), 0, 999, default=1)]


def alive(fight: Fight, one: Fighter) -> bool:
    return not one.dead


@Action("damage", t("Damage"), "care", t("{who} takes {points} damage."), options=_POINTS, rule="injury#states")
def damage(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"])


@Action(
    "heal", t("Heal"), "care", t("{who} is healed by {points}."), options=_POINTS, offered=alive, rule="injury#states"
)
def heal(act: Act) -> Effects:
    yield Heal(act.who.id, act.form["points"])


def _knockout(name: str, label: Text, on: bool) -> Action:
    def offered(fight: Fight, one: Fighter) -> bool:
        return not one.dead and (KNOCKED_OUT in one.states) != on

    action = Action(name, label, "states", offered=offered, leads=lambda fight, one: not on, rule="combat#knockout")
    return action(lambda act: [SetState(act.who.id, KNOCKED_OUT, on)])


knock_out, wake = _knockout("knock_out", t("Knocked out"), on=True), _knockout("wake", t("Comes round"), on=False)
