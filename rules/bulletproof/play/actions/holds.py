"""Grappling."""

from rules.bulletproof import t, tasks
from rules.bulletproof.play import parts
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.order import TASK
from rules.bulletproof.reference.manoeuvres import manoeuvre
from rules.bulletproof.reference.rolling import PAIR
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Link


def _opposed(one: Fighter, act: Act) -> int:
    return one.sheet.willpower if act.form["kind"] in ("distract", "taunt") else one.sheet.prowess


def _manoeuvring(one: Fighter, act: Act) -> Given:
    return {"attribute": _opposed(one, act)} | parts.figures(one, "brawn", "agility")


_MANOEUVRE: list[Part] = [
    Part("attacker", parts.ATTACKER, _manoeuvring),
    Part("target", TARGET, lambda one, act: {"defence": _opposed(one, act), "protection": one.layers}),
]


@Action(
    "grapple",
    t("Grapple"),
    "holds",
    t("{who} tries to grapple {target}."),
    calculator=manoeuvre,
    parts=_MANOEUVRE,
    cost=TASK,
    fixed={"kind": "grapple"},
    rule="attacks#grapple",
    quick=[],
)
def grapple(act: Act) -> Effects:
    form = act.form
    total = form["attribute"] + form["bonus"] + act.dice.total("dice", PAIR)
    if (degree := tasks.degree(total, tasks.opposed(form["defence"]) + form["modifier"])) != "failure":
        yield Link(act.who.id, act.target.id, strength=int(degree == "extreme"))
