"""Play a fight to its end, with the tracker's own turns and actions, and a few stated tactics."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple

from rules.core.fights import turns
from rules.core.fights.actions import Act, Action, Form
from rules.core.fights.combat import Combat, Inputs
from rules.core.fights.effects import Effect, Hurt, SetState
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F, Status
from rules.core.fights.forms import fill, read_given
from rules.core.fights.order import Initiative, O
from rules.core.forecast.bout import Bout, Share
from rules.core.forecast.plan import Plan
from rules.core.forecast.reach import Reach
from rules.core.forecast.styles import Smart, Style
from rules.core.odds.cup import Cup
from rules.core.wording.text import Text

MAX_ROUNDS = 100


class Ending(NamedTuple):
    winner: int | None
    rounds: int
    statuses: dict[str, Status]
    damage: dict[str, int]
    """Dealt by each combatant."""
    used: set[tuple[str, int]]
    """Each combatant, with the place of each attack that they made."""


class Arena(Generic[F, O]):
    """All that stays the same from one playing of a fight to the next."""

    def __init__(
        self,
        combat: Combat[F, O],
        fight: Fight[F, O],
        sides: Sequence[Sequence[str]],
        plan: Plan,
        smart: type[Smart[F, O]] | None,
    ) -> None:
        """With no `smart`, smart play is plain play."""
        self.combat, self.fight, self.sides, self.plan, self.smart = combat, fight, sides, plan, smart
        self.side_of = {who: side for side, members in enumerate(sides) for who in members}
        self._forms: dict[Hashable, Form] = {}
        self._sheets = len(fight.sheets)
        self.reach = Reach(combat, fight, sides)
        self.boxes = {who: min(one.boxes - one.ticked for one in fight.fighters[who].tracks()) for who in self.side_of}
        self.already_dead = {who for who in self.side_of if fight.fighters[who].status == "dead"}
        self.standing = [[who for who in side if fight.fighters[who].status == "standing"] for side in sides]
        listed = ((who, place) for who in self.side_of for place in range(len(fight.fighters[who].attacks)))
        self.attacks = {attack: number for number, attack in enumerate(listed)}
        kinds = {"plain": Style, "smart": smart or Style}
        self.styles: list[Style[F, O]] = [kinds[play](self, side) for side, play in enumerate(plan.plays)]
        self.style_of = {who: self.styles[side] for who, side in self.side_of.items()}
        self.defended = any(style.defends for style in self.styles)
        self._fewest = [_fewest(len(side), yields) for side, yields in zip(sides, plan.gives_up, strict=True)]

    def play(self, cup: Cup) -> Ending:
        bout, combat, style_of, settle = self._opened(cup), self.combat, self.style_of, turns.settle
        fight, initiative, paralysing = bout.fight, combat.initiative, combat.tactics.paralysing
        order, fighters = fight.order, fight.fighters
        first = now = order.round()
        while not (bout.stirred and self._is_over(bout)):
            if order.round() != now:
                now = order.round()
                if now - first >= MAX_ROUNDS:
                    return self._ending(bout, None, MAX_ROUNDS)
                if initiative and initiative.each_round:
                    self._roll_initiative(bout, initiative, self.side_of)
            again = False
            if who := order.acting():
                one = fighters[who]
                if not ((bout.surprised or bout.stirred or (paralysing and one.states)) and self._is_idle(bout, one)):
                    again = style_of[who].step(bout, one) and order.can_attack(one)
                    # No time passes after the last blow, so that the winners can still save their dying.
                    if bout.stirred and self._is_over(bout):
                        break
            if not again and order.acting() == who:
                order.advance()
            if news := settle(combat, fight, cup):
                self.hear(bout, news)
        beaten = [side for side in (0, 1) if len(bout.standing[side]) < self._fewest[side]]
        if (winner := 1 - beaten[0] if len(beaten) == 1 else None) is not None:
            self.styles[winner].after_winning(bout)
        if fight.ongoing and (news := turns.play_ahead(combat, fight, combat.tactics.inescapable, cup)):
            self.hear(bout, news)
        return self._ending(bout, winner, now - first + 1)

    def filled(self, action: Action[F, O], act: Act[F, O], inputs: Inputs = ()) -> Act[F, O]:
        """With its form, which is kept for as long as the action's `key` holds."""
        who, target = act.who, act.target
        if stance := action.key:
            key: Hashable = (action, who.sheet_number, who.attack, target.sheet_number, inputs, stance(act))
        else:
            key = None if action.parts else (action, inputs)
        if form := self._forms.get(key):
            act.form = form
            return act
        fill(action, act, read_given(action, inputs))
        # A sheet that was amended in this playing has a number that means another in the next.
        if key and max(who.sheet_number, target.sheet_number) < self._sheets:
            self._forms[key] = act.form
        return act

    def perform(self, action: Action[F, O], act: Act[F, O], cup: Cup, inputs: Inputs = ()) -> int | None:
        """With no odds and no wording. Gives the damage that it deals to others, or None if it has no effect."""
        effects, cost = [*action.effects(self.filled(action, act, inputs))], action.cost
        if cost := cost(act) if callable(cost) else cost:
            act.fight.order.pay(act.who, cost, act.target)
        return _applied(effects, act) if effects else None

    def perform_shared(self, action: Action[F, O], shares: Sequence[Share[F, O]], cup: Cup) -> int:
        """The same, for an action on several targets or one that several make `together`."""
        acts = [self.filled(action, *share) for share in shares]
        effects = [effect for act in acts[: 1 if action.together else None] for effect in action.effects(act)]
        for act in acts:
            if act.first and (cost := action.cost(act) if callable(action.cost) else action.cost):
                act.fight.order.pay(act.who, cost, act.target)
        return _applied(effects, acts[0])

    def hear(self, bout: Bout[F, O], news: Sequence[Text]) -> None:
        """Whatever time alone does to anybody comes with news."""
        bout.count_standing()

    def scores(self, bout: Bout[F, O], initiative: Initiative[F, O], ids: Iterable[str]) -> dict[str, int]:
        return turns.initiative_scores(initiative, bout.fight, {}, bout.cup, ids)

    def _opened(self, cup: Cup) -> Bout[F, O]:
        fight, initiative, surprise = self.fight.copy(), self.combat.initiative, self.combat.tactics.surprise
        bout = Bout(self, fight, cup)
        if not fight.started:
            # Whoever was entered first would otherwise win every tie.
            random = cup.random
            fight.fighters = fight.order.fighters = dict(sorted(fight.fighters.items(), key=lambda _: random()))
            fight.order.rejoin()
        if initiative and (not fight.started or initiative.due(fight.order)):
            self._roll_initiative(
                bout, initiative, [who for who in self.side_of if initiative.lacks(fight.fighters[who])]
            )
        if self.plan.surprised is not None:
            bout.surprised, bout.opened = self.sides[self.plan.surprised], surprise.moment(fight.order)
            for who in bout.surprised if surprise.state else ():
                SetState(who, surprise.state).apply(fight)
            surprise.springs(fight, bout.surprised)
        fight.started = True
        return bout

    def _is_idle(self, bout: Bout[F, O], one: F) -> bool:
        """Whether they lose this turn. It is asked at every turn, so it also ends a surprise that is over."""
        surprise, paralysing = self.combat.tactics.surprise, self.combat.tactics.paralysing
        if bout.surprised and surprise.moment(bout.fight.order) != bout.opened:
            for other in bout.surprised if surprise.state else ():
                SetState(other, surprise.state, on=False).apply(bout.fight)
            bout.surprised = ()
        if not (foes := bout.standing[1 - self.side_of[one.id]]) or not paralysing.isdisjoint(one.states):
            return True
        return one.id in bout.surprised and surprise.stops(map(bout.fight.fighters.__getitem__, foes))

    def _roll_initiative(self, bout: Bout[F, O], initiative: Initiative[F, O], ids: Collection[str]) -> None:
        if initiative.roll and ids:
            initiative.seat(bout.fight.order, self.scores(bout, initiative, ids), bout.fight.started)
            bout.fight.order.settle()

    def _is_over(self, bout: Bout[F, O]) -> bool:
        """A side that is beaten may still be owed a last blow. The bout then stays `stirred`."""
        (party, foes), fewest, fight = bout.standing, self._fewest, bout.fight
        if len(party) < fewest[0] or len(foes) < fewest[1]:
            return not any(map(fight.order.owes, fight.fighters.values()))
        bout.stirred = False
        if self.reach.can_end(fight, bout.standing) or any(style.has_a_way(bout) for style in self.styles):
            return False
        # A fire may yet do what nobody can.
        bout.stirred = any(fight.fighters[waiting.who].status == "standing" for waiting in fight.ongoing)
        return not bout.stirred

    def _ending(self, bout: Bout[F, O], winner: int | None, rounds: int) -> Ending:
        statuses = {who: one.status for who, one in bout.fight.fighters.items()}
        return Ending(winner, rounds, statuses, bout.damage, bout.used)


def _applied(effects: Sequence[Effect[F, O]], act: Act[F, O]) -> int:
    fight, dealt = act.fight, 0
    for effect in effects:
        effect.apply(fight)
        if type(effect) is Hurt and effect.who != act.who.id:
            dealt += effect.points
    return dealt


def _fewest(size: int, gives_up: str) -> int:
    """Who must be standing for a side to fight on."""
    return {"never": 1, "half": size // 2 + 1, "first": size}[gives_up]
