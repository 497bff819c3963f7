"""Smart play in a forecast."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from rules.bulletproof import attacks, t, tasks, teamwork
from rules.bulletproof.play import teams
from rules.bulletproof.play.actions.attacks import explode, strike
from rules.bulletproof.play.actions.holds import break_free
from rules.bulletproof.play.actions.moves import stand
from rules.bulletproof.play.actions.teamwork import combined
from rules.bulletproof.play.actions.turns import delay
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action
from rules.bulletproof.play.order import DEFENCE, Order
from rules.bulletproof.play.sides import taunter
from rules.bulletproof.reference import escape, explosion
from rules.bulletproof.reference.attack import set_up
from rules.bulletproof.reference.rolling import PAIR
from rules.core import Chance, Switches
from rules.core.fights.combat import Inputs
from rules.core.forecast import styles
from rules.core.forecast.arena import Arena
from rules.core.forecast.bout import Bout

_BOUGHT_HIT: Inputs = (("plot_points", ("hit",)),)
_DIVES: Inputs = (("zone", "dives"),)
_WORTH_A_POINT = 3
_WORTH_A_STRUGGLE = Fraction(1, 4)


class Smart(styles.Smart[Fighter, Order]):
    RULES = (
        t(
            "Whoever is hit by an attack that would knock them out forces an action to block or dodge it, whichever "
            "they do better, and keeps that up until they next act. From such a blast, they dive clear."
        ),
        t(
            "Those whose ordinary hits can hurt no foe delay, and combine attacks that use the same attribute. One "
            "stronger friend joins them, if that does more damage in all."
        ),
        t(
            "An attack that explodes is used whenever it does most in all. It catches its target at the centre, other "
            "foes in the outer half of the radius, and no friend."
        ),
        t(
            "A plot point turns the first miss that matters into a hit: one that would knock out, or cost at least {n} "
            "Endurance. If a knockout comes first, it buys the block or the dodge.",
            n=_WORTH_A_POINT,
        ),
        t("Whoever is held tries to break free, given a chance of {n} or more.", n=Chance(_WORTH_A_STRUGGLE)),
    )
    FRINGE = (("zone", "far"),)
    defends = True

    def __init__(self, arena: Arena[Fighter, Order], side: int) -> None:
        super().__init__(arena, side)
        self.teams = teams.Teams(arena.reach, arena.sides[side], arena.sides[1 - side])
        self.prey = {who: prey or self.prey[who] for who, prey in self.teams.prey.items()}
        self._reactions = {who: _better_defence(arena.fight.fighters[who]) for who in arena.sides[side]}

    def step(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        foes = bout.standing[1 - self.side]
        if not (foes and bout.fight.order.can_attack(one)):
            return False
        if "held" in one.states and self._struggles(bout, one) and not bout.fight.order.can_attack(one):
            return False
        if "prone" in one.states:
            bout.do(stand, one)
        team = self.teams.needed and self.teams.among(bout.standing[self.side], foes).get(one.id)
        if team and self._joins(bout, one, team):
            return False
        taunting = taunter(bout.fight, one) if one.states else None
        foe = bout.fight.fighters[taunting] if taunting and taunting in foes else self.target(bout, one)
        best = self.ranked(bout, one, foe)[0]
        one.attack = best.place
        if best.action is strike and one.plot_points:
            act = bout.act(one, foe)
            matters = self.arena.filled(strike, act).read(_prospects).damage >= min(_WORTH_A_POINT, foe.left)
            bout.attack(strike, act, _BOUGHT_HIT if matters and self._rolled(bout, act, ()).attack.failed else ())
        else:
            self.strike(bout, best.action, one, foe)
        return True

    def defence(self, bout: Bout[Fighter, Order], action: Action, act: Act, inputs: Inputs) -> Inputs:
        one = act.target
        if action is explode:
            fells = self.arena.filled(action, act, inputs).read(explosion.set_up).damage >= one.left
            return _DIVES if fells and "held" not in one.states and _can_force(bout, act) else ()
        if one.guard or not self._fells(bout, action, act, inputs) or not _can_force(bout, act):
            return ()
        reaction = self._reactions[one.id]
        if action is strike and one.plot_points:
            return ("reaction", reaction), ("plot_points", ("hit", "defence") if inputs else ("defence",))
        return (("reaction", reaction),)

    def has_a_way(self, bout: Bout[Fighter, Order]) -> bool:
        return bool(self.teams.among(bout.standing[self.side], bout.standing[1 - self.side]))

    def reaches_with_help(self, who: str, foe: str) -> bool:
        return who in self.teams.among(self.arena.sides[self.side], [foe])

    def _struggles(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        if not bout.fight.link_on(one):
            return False
        chance = self.arena.filled(break_free, bout.act(one, one)).read(escape.set_up).odds.success
        if tries := chance >= _WORTH_A_STRUGGLE:
            bout.do(break_free, one)
        return tries

    def _joins(self, bout: Bout[Fighter, Order], one: Fighter, team: teams.Team) -> bool:
        """They wait for the last of the team to have a turn in this round, who strikes with them all."""
        fighters, turns = bout.fight.fighters, bout.fight.order.turns
        later = turns.sequence[turns.position + 1 :]
        if any(who in later and who not in turns.owing and fighters[who].can_react for who in team.attacks):
            bout.do(delay, one)
            return True
        ready = [fighters[who] for who in team.attacks if who == one.id or who in turns.holding]
        if len(ready) == 1:
            return False
        for member in ready:
            member.attack = team.attacks[member.id]
        bout.attack_together(combined, ready, fighters[team.foe])
        return True

    def _fells(self, bout: Bout[Fighter, Order], action: Action, act: Act, inputs: Inputs) -> bool:
        """Whether the attack, as its dice have fallen, leaves its target no Endurance."""
        left = act.target.left
        if action is combined:
            outcomes = [self._rolled(bout, member, inputs, combined) for member in act.team]
            volley = teamwork.volley([member.read(set_up) for member in act.team], outcomes)
            return volley is not None and volley.damage >= left
        losses = self.arena.filled(action, act, inputs).read(_losses)
        return max(losses) >= left and losses[bout.look(act).total("dice", PAIR)] >= left

    def _rolled(self, bout: Bout[Fighter, Order], act: Act, inputs: Inputs, action: Action = strike) -> attacks.Outcome:
        return self.arena.filled(action, act, inputs).read(_outcomes)(bout.look(act).total("dice", PAIR))


def _better_defence(one: Fighter) -> str:
    return max(("block", "dodge"), key=lambda way: tasks.with_expertise(*one.sheet.defence(way)))


def _can_force(bout: Bout[Fighter, Order], act: Act) -> bool:
    one = act.target
    is_aware = one.id not in bout.surprised and "surprised" not in one.states
    return is_aware and one.can_react and not bout.fight.order.objection(one, DEFENCE)


def _outcomes(inputs: Mapping[str, Any], switches: Switches) -> Callable[[int], attacks.Outcome]:
    setup = set_up(inputs, switches)
    return cache(lambda total: setup.resolve(attacks.Rolls(total)))


def _losses(inputs: Mapping[str, Any], switches: Switches) -> list[int]:
    """Of Endurance, by the total of the dice."""
    totals, outcome = range(PAIR.minimum(), PAIR.maximum() + 1), _outcomes(inputs, switches)
    return [0] * totals.start + [outcome(total).damage * (inputs["damages"] == attacks.ENDURANCE) for total in totals]


def _prospects(inputs: Mapping[str, Any], switches: Switches) -> attacks.Prospects:
    return attacks.prospects(*set_up(inputs, switches))
