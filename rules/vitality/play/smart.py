"""Smart play in a forecast."""

from collections.abc import Mapping
from typing import Any

from rules.core import Switches
from rules.core.fights.combat import Inputs
from rules.core.forecast import styles
from rules.core.forecast.bout import Bout
from rules.vitality import attacks, combat, t
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Action
from rules.vitality.play.order import Order
from rules.vitality.reference.attack import set_up


class Smart(styles.Smart[Fighter, Order]):
    RULES = (
        t(
            "Whoever has no free defence left, against an attack whose average damage would fell them, gives up their "
            "own attack to dodge or block it."
        ),
        t("The free attack that a critical block wins is made on their next turn, besides their own."),
        t("An explosive is used whenever it does most in all. It catches several foes, and no friend."),
    )
    FRINGE = ()
    defends = True

    def step(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        fight, foes = bout.fight, bout.standing[1 - self.side]
        if one.strikes_back in foes:
            foe = fight.fighters[one.strikes_back]
            best = self.options(one, foe)[0]
            one.attack = best.place
            bout.attack(best.action, bout.act(one, foe))
            return True
        if not (foes and fight.order.can_attack(one)):
            return False
        foe = self.target(bout, one)
        best = self.ranked(bout, one, foe)[0]
        one.attack = best.place
        self.strike(bout, best.action, one, foe)
        return True

    def defence(self, bout: Bout[Fighter, Order], action: Action, act: Act, inputs: Inputs) -> Inputs:
        one = act.target
        if not one.actions.main:
            return ()
        setup = self.arena.filled(action, act, inputs).read(set_up)
        if setup.defence or act.read(_usual_loss) < one.vitality:
            return ()
        ways = combat.open_defences(one.actions, attacks.threat(setup.attacker.kind, setup.circumstances))
        best = max(ways, key=lambda way: one.sheet.score(way) or 0, default=None)
        return (("defence", best),) if best and one.sheet.score(best) else ()


def _usual_loss(inputs: Mapping[str, Any], switches: Switches) -> float:
    setup = set_up(inputs, switches)
    return float(setup.attacker.dice.mean()) + setup.bonus - setup.stops
