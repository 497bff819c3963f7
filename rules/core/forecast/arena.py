"""Play a fight to its end, with the tracker's own turns and actions, and a few stated tactics."""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple

from rules.core.fights import turns
from rules.core.fights.actions import Act, Action, Form
from rules.core.fights.combat import Combat
from rules.core.fights.dice import Seeded
from rules.core.fights.effects import Hurt
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F, Status
from rules.core.fights.forms import fill
from rules.core.fights.order import O
from rules.core.forecast.plan import Plan
from rules.core.forecast.reach import Reach
from rules.core.odds.cup import Cup

MAX_ROUNDS = 100


class Ending(NamedTuple):
    winner: int | None
    rounds: int
    statuses: dict[str, Status]
    damage: dict[str, int]
    """Dealt by each combatant."""


class Arena(Generic[F, O]):
    """All that stays the same from one playing of a fight to the next."""

    def __init__(self, combat: Combat[F, O], fight: Fight[F, O], sides: Sequence[Sequence[str]], plan: Plan) -> None:
        self.combat, self.fight, self.sides, self.plan = combat, fight, sides, plan
        self.side_of = {who: side for side, members in enumerate(sides) for who in members}
        self.reach = Reach(combat, fight, sides)
        self.boxes = {who: min(one.boxes - one.ticked for one in fight.fighters[who].tracks()) for who in self.side_of}
        self.already_dead = {who for who in self.side_of if fight.fighters[who].status == "dead"}
        self._forms: dict[Hashable, Form] = {}

    def play(self, cup: Cup) -> Ending:
        combat, fight, dice, side_of = self.combat, self.fight.copy(), Seeded(cup), self.side_of
        order, fighters, opening, surprised = fight.order, fight.fighters, combat.tactics.opening, self.plan.surprised
        damage = dict.fromkeys(side_of, 0)
        targets: dict[str, str] = {}
        if not fight.started:
            self._roll_initiative(fight, cup)
        fight.started = True
        first = now = order.round()
        standing = self._standing(fight)
        beaten = self._beaten(standing)
        while self._owed(fight) if beaten else self.reach.can_end(fight, standing):
            while True:
                if order.round() != now:
                    now = order.round()
                    if now - first >= MAX_ROUNDS:
                        return self._ending(fight, None, MAX_ROUNDS, damage)
                    if combat.initiative and combat.initiative.each_round:
                        self._roll_initiative(fight, cup)
                    if self._standing(fight) != standing:
                        break
                who = order.acting()
                foes = standing[1 - side_of[who]] if who else ()
                if who and foes and (now > first or side_of[who] != surprised):
                    one = fighters[who]
                    while action := opening(fight, one):
                        self.perform(action, Act(fight, one, one, dice), cup)
                    if (target := targets.get(who, "")) not in foes:
                        target = targets[who] = self._picked(who, foes, targets, cup)
                    foe = fighters[target]
                    held, (one.attack, action) = one.attack, self.reach.best_attack(one, foe)
                    while held != one.attack and (drawing := opening(fight, one)):
                        self.perform(drawing, Act(fight, one, one, dice), cup)
                    if order.can_attack(one):
                        damage[who] += self.perform(action, Act(fight, one, foe, dice), cup)
                        if foe.status != "standing" or one.status != "standing":
                            break
                        if order.acting() == who and order.can_attack(one):
                            continue
                if order.acting() == who:
                    order.advance()
                turns.settle(combat, fight, cup)
                if beaten:
                    break
            standing = self._standing(fight)
            if not (beaten := self._beaten(standing)) or self._owed(fight):
                turns.settle(combat, fight, cup)
        return self._ending(fight, 1 - beaten[0] if len(beaten) == 1 else None, now - first + 1, damage)

    def perform(self, action: Action[F, O], act: Act[F, O], cup: Cup) -> int:
        """With no odds and no wording. Gives the damage that it deals to others."""
        fight, who, target, dealt = act.fight, act.who, act.target, 0
        key = (action, who.sheet_number, who.attack, target.sheet_number, action.key(act)) if action.key else None
        if form := self._forms.get(key):
            act.form = form
        # A sheet that was amended in this playing has a number that means another in the next.
        elif fill(action, act) and key and max(who.sheet_number, target.sheet_number) < len(self.fight.sheets):
            self._forms[key] = act.form
        effects = list(action.effects(act))
        if (cost := action.cost) and (cost := cost if isinstance(cost, str) else cost(act)):
            fight.order.pay(who, cost, target)
        for effect in effects:
            effect.apply(fight)
            if type(effect) is Hurt and effect.who != who.id:
                dealt += effect.points
        return dealt

    def _ending(self, fight: Fight[F, O], winner: int | None, rounds: int, damage: dict[str, int]) -> Ending:
        return Ending(winner, rounds, {who: one.status for who, one in fight.fighters.items()}, damage)

    def _roll_initiative(self, fight: Fight[F, O], cup: Cup) -> None:
        if (initiative := self.combat.initiative) and initiative.roll:
            scores = turns.initiative_scores(initiative, fight, {}, cup, self.side_of)
            initiative.seat(fight.order, scores, fight.started)
            fight.order.settle()

    def _standing(self, fight: Fight[F, O]) -> list[list[str]]:
        fighters = fight.fighters
        return [[who for who in side if fighters[who].status == "standing"] for side in self.sides]

    def _owed(self, fight: Fight[F, O]) -> bool:
        return any(map(fight.order.owes, fight.fighters.values()))

    def _beaten(self, standing: Sequence[Sequence[str]]) -> list[int]:
        beaten = []
        for side, (left, whole, yields) in enumerate(zip(standing, self.sides, self.plan.gives_up, strict=True)):
            lost = len(whole) - len(left)
            if not left or (yields == "half" and 2 * lost >= len(whole)) or (yields == "first" and lost):
                beaten.append(side)
        return beaten

    def _picked(self, who: str, foes: Sequence[str], targets: dict[str, str], cup: Cup) -> str:
        side = self.side_of[who]
        foes = [foe for foe in foes if foe in self.reach.prey[who]] or foes
        if self.plan.targets[side] == "weakest":
            return min(foes, key=self.boxes.__getitem__)
        if self.plan.targets[side] == "focus":
            for ally in self.sides[side]:
                if targets.get(ally) in foes:
                    return targets[ally]
        return foes[int(cup.random() * len(foes))]
