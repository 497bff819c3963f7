"""Smart play in a forecast."""

from collections.abc import Mapping
from typing import Any

from rules.core import Switches
from rules.core.fights.combat import Inputs
from rules.core.forecast import styles
from rules.core.forecast.bout import Bout
from rules.three_d6 import checks, combat, damage, t
from rules.three_d6.play.actions.attacks import strike
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.kinds import Act, Action
from rules.three_d6.play.order import Order
from rules.three_d6.play.tactics import DEFENDS
from rules.three_d6.reference.attack import set_up

_PLANS: Inputs = (("spare", "plan"),)
_REACTS: Inputs = (("react", True),)


class Smart(styles.Smart[Fighter, Order]):
    RULES = (
        t("While every foe is busy with somebody else, a character plans their attack instead of defending."),
        t(
            "Whoever would fall to the weakest hit of an attack defends out of turn, at the cost of their next "
            "activation, if a friend is still standing."
        ),
        t("First aid waits until the fight is over, since nobody dies for lack of it."),
    )
    defends = True

    def step(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        foes, order = bout.standing[1 - self.side], bout.fight.order
        if not (foes and order.can_attack(one)):
            return False
        foe = self.target(bout, one)
        best = self.ranked(bout, one, foe)[0]
        one.attack = best.place
        spare: Inputs = ()
        if order.left == combat.ACTIONS_PER_TURN:
            spare = _PLANS if best.action is strike and self._is_left_alone(bout, one) else DEFENDS
        bout.attack(best.action, bout.act(one, foe), spare)
        return True

    def defence(self, bout: Bout[Fighter, Order], action: Action, act: Act, inputs: Inputs) -> Inputs:
        one = act.target
        if action is not strike or one.stance == damage.FULL_DEFENCE or one.id in bout.surprised:
            return ()
        fells = self.arena.filled(action, act, inputs).read(_least_damage) >= one.ep
        return _REACTS if fells and len(bout.standing[self.side]) > 1 else ()

    def _is_left_alone(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        friends, targets = bout.standing[self.side], bout.targets
        for foe in bout.standing[1 - self.side]:
            if foe not in bout.surprised and ((target := targets.get(foe)) == one.id or target not in friends):
                return False
        return True


def _least_damage(inputs: Mapping[str, Any], switches: Switches) -> int:
    attack = set_up(inputs, switches)[0].attack
    return attack.damage(checks.Result(attack.needed))
