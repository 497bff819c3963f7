"""What a character can do on their turn."""

from collections.abc import Iterator

from rules.core.fights.actions import TARGET, Act, Action, Given, Part
from rules.core.fights.effects import Effect, Hurt, SetState
from rules.scuffle import t
from rules.scuffle.blows import DICE
from rules.scuffle.play.fighter import Fighter, Order
from rules.scuffle.reference.blows import read_blow, strike


def _attacker(one: Fighter, act: Act[Fighter, Order]) -> Given:
    return {"skill": one.weapon.skill, "damage": one.weapon.damage}


def _target(one: Fighter, act: Act[Fighter, Order]) -> Given:
    return {"guarded": "guarded" in one.states}


@Action[Fighter, Order](
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} attacks {target} ({attack})."),
    calculator=strike,
    parts=[Part("attacker", t("Attacker"), _attacker, armed=True), Part("target", TARGET, _target)],
    cost="action",
    key=lambda act: "guarded" in act.target.states,
)
def attack(act: Act[Fighter, Order]) -> Iterator[Effect[Fighter, Order]]:
    yield Hurt(act.target.id, act.read(read_blow).loss(act.dice.total("dice", DICE)))


@Action[Fighter, Order]("guard", t("Go on guard"), "defence", cost="action", on_turn=True)
def guard(act: Act[Fighter, Order]) -> Iterator[Effect[Fighter, Order]]:
    yield SetState(act.who.id, "guarded", until=act.fight.after(1))
