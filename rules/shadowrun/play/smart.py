"""Smart play in a forecast."""

from functools import cache

from rules.core import metres
from rules.core.fights.combat import Inputs
from rules.core.fights.dice import Seeded
from rules.core.forecast import styles
from rules.core.forecast.arena import Arena
from rules.core.forecast.bout import Bout
from rules.core.forecast.reach import Option
from rules.core.odds.dice import half_up
from rules.shadowrun import attacks, monitor, opposed, phase, t
from rules.shadowrun.damage import Kind
from rules.shadowrun.play import forecasts
from rules.shadowrun.play.actions.attacks import ZONES
from rules.shadowrun.play.actions.edge import extra_pass
from rules.shadowrun.play.actions.turns import leave_melee, stand
from rules.shadowrun.play.actions.weapons import aim, ready, reload
from rules.shadowrun.play.dice import dice_from
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Action
from rules.shadowrun.play.order import Order
from rules.shadowrun.reference.exchange import set_up

_FULL_DEFENCE: Inputs = (("on_full_defence", True),)
_EDGE_ON_ATTACK: Inputs = (("spend_edge", ("attack",)),)
_EDGE_ON_SOAK: Inputs = (("soak_late_edge", "after"),)
_WORTH_A_CHANGE = 2


class Smart(styles.Smart[Fighter, Order]):
    RULES = (
        t(
            "Someone with one Initiative Pass spends Edge on a second in each Combat Turn. Someone with more spends it "
            "on their attacks, before rolling. Either would rather add it to a soak roll that has just left them out "
            "of the fight by no more boxes than half their Edge."
        ),
        t(
            "Whoever has no more boxes left than the weapon's DV goes on full defence, if that lowers the chance of a "
            "hit and a friend is still standing."
        ),
        t(
            "They get up if that costs no attack, or if a foe is in melee with them. With a single-shot gun, they take "
            "aim first."
        ),
        t(
            "Bullets are counted, and an empty gun is reloaded with a Complex Action. Grenades run out. They ready "
            "another weapon only if it does more than twice as much."
        ),
        t(
            "A grenade is thrown whenever it does most in all. It lands on its target, {n} from the other foes that it "
            "catches, and spares friends.",
            n=metres(ZONES["near"]),
        ),
    )
    FRINGE = (("zone", "near"),)
    defends = True

    def __init__(self, arena: Arena[Fighter, Order], side: int) -> None:
        super().__init__(arena, side)
        self._gains_by_full_defence = cache(self._is_safer)

    def step(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        if one.shocked_turns or not bout.standing[1 - self.side]:
            return False
        if one.sheet.passes == 1 and one.edge_left and not one.extra_pass:
            bout.do(extra_pass, one)
        if one.owes_phase or not (best := self._weapon(bout, one, foe := self.target(bout, one))):
            return False
        one.attack = best.place
        if not self._is_armed(bout, one):
            return False
        if one.states or one.mode == "ss":
            self._takes_position(bout, one)
        if not bout.fight.order.can_attack(one):
            return False
        self.strike(bout, best.action, one, foe, _EDGE_ON_ATTACK if one.sheet.passes > 1 and one.edge_left else ())
        return True

    def defence(self, bout: Bout[Fighter, Order], action: Action, act: Act, inputs: Inputs) -> Inputs:
        one, hurt = act.target, act.target.monitor
        left = min(hurt.physical_track - hurt.physical, hurt.stun_track - hurt.stun)
        chosen = _FULL_DEFENCE if left <= act.who.weapon.base and self._may_defend(bout, act) else ()
        if one.edge_left:
            kind, boxes = self._foreseen(bout, self.arena.filled(action, act, inputs + chosen))
            if kind and boxes >= left:
                saved = max(0, boxes - half_up(one.sheet.edge))
                if monitor.mark(hurt, boxes, kind).out and not monitor.mark(hurt, saved, kind).out:
                    return chosen + _EDGE_ON_SOAK
        return chosen

    def _foreseen(self, bout: Bout[Fighter, Order], act: Act) -> tuple[Kind | None, int]:
        """The damage, once the soak roll is on the table."""
        dice = bout.look(act)
        if type(dice) is Seeded and (plain := act.read(forecasts.Forms).plain):
            return plain[0](dice.random, act.who.penalty, forecasts.defence_lost(act.target))[2:4]
        played = attacks.roll(forecasts.setup(act), dice_from(dice))
        return played.kind, played.boxes

    def _weapon(self, bout: Bout[Fighter, Order], one: Fighter, foe: Fighter) -> Option[Fighter, Order] | None:
        """None once all that they had is thrown."""
        best = None
        for option in self.ranked(bout, one, foe):
            if one.attacks[option.place].explodes and one.loaded(option.place) == 0:
                continue
            best = best or option
            if one.readied in (None, option.place):
                return option if option is best or best.worth <= _WORTH_A_CHANGE * option.worth else best
        return best

    def _is_armed(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        """Once they have done what this phase has room for."""
        if one.readied not in (None, one.attack) and not _does(bout, ready, one, "ready_weapon"):
            return False
        if one.fired and one.loaded(one.attack) == 0:
            _does(bout, reload, one, "reload")
            return False
        return True

    def _takes_position(self, bout: Bout[Fighter, Order], one: Fighter) -> None:
        weapon, is_fresh = one.weapon, not bout.fight.order.done_by(one)
        has_spare_action = is_fresh and one.mode == "ss" and not weapon.melee
        if (
            "prone" in one.states
            and "held" not in one.states
            and (has_spare_action or (is_fresh and "in_melee" in one.states))
        ):
            bout.do(stand, one)
        elif has_spare_action and not weapon.explodes and aim.offered(bout.fight, one):
            bout.do(aim, one)
        if "in_melee" in one.states and not weapon.melee:
            bout.do(leave_melee, one)

    def _may_defend(self, bout: Bout[Fighter, Order], act: Act) -> bool:
        one = act.target
        if len(bout.standing[self.side]) < 2 or one.owes_phase or "unaware" in one.states:
            return False
        return not bout.fight.order.on_full_defence(one) and self._gains_by_full_defence(
            act.who.id, act.who.attack, one.id
        )

    def _is_safer(self, attacker: str, attack: int, who: str) -> bool:
        """Under the hit cap, a low skill can make full defence the worse one."""
        blows = (
            self.arena.reach.duel(attacker, who, inputs)[attack][1].read(set_up).attack
            for inputs in ((), _FULL_DEFENCE)
        )
        usual, full = (opposed.net_hits(blow.pool, blow.defence).at_least(1) for blow in blows)
        return full < usual


def _does(bout: Bout[Fighter, Order], action: Action, one: Fighter, cost: str) -> bool:
    if fits := phase.fits(bout.fight.order.done_by(one), cost):
        bout.do(action, one)
    return fits
