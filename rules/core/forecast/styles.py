"""How one side plays. `Style` is plain play, and a game's smart play is a subclass of `Smart`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Generic

from rules.core.fights.actions import Act, Action
from rules.core.fights.combat import Inputs
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.forecast.bout import Bout
from rules.core.forecast.reach import Option
from rules.core.wording.text import Text

if TYPE_CHECKING:
    from rules.core.forecast.arena import Arena


class Style(Generic[F, O]):
    """It outlasts a fight, so it keeps nothing that would make one hang on those played before."""

    defends: ClassVar[bool] = False
    """Whether it has a `defence` to ask."""

    def __init__(self, arena: "Arena[F, O]", side: int) -> None:
        self.arena, self.side, self.way = arena, side, arena.plan.targets[side]
        self.opening, self.choices = arena.combat.tactics.opening, arena.combat.tactics.choices
        self.prey = arena.reach.prey
        """Whom each picks among, while any is standing."""
        self._best: dict[str, dict[str, tuple[int, Action[F, O]]]] = {who: {} for who in arena.sides[side]}

    def step(self, bout: Bout[F, O], one: F) -> bool:
        """Play their turn up to its next attack. False if they made none, which ends the turn."""
        fight, opening, choices = bout.fight, self.opening, self.choices
        while opening and (action := opening(fight, one)):
            bout.do(action, one)
        # Their last attack serves again, for as long as its target stands.
        if not (aim := bout.aims.get(one.id)) or aim[0].target.id not in bout.standing[1 - self.side]:
            aim = bout.aims[one.id] = self._aimed(bout, one)
        act, place, attack = aim
        if place != one.attack:
            one.attack = place
            while opening and (action := opening(fight, one)):
                bout.do(action, one)
        if not fight.order.can_attack(one):
            return False
        act.dice = bout.dice
        bout.attack(attack, act, choices(fight, one) if choices else ())
        return True

    def _aimed(self, bout: Bout[F, O], one: F) -> tuple[Act[F, O], int, Action[F, O]]:
        target = bout.targets[one.id] = self.picked(bout, one, bout.standing[1 - self.side])
        foe, known = bout.fight.fighters[target], self._best[one.id]
        place, attack = known.get(target) or known.setdefault(target, self.options(one, foe)[0][:2])
        return Act(bout.fight, one, foe, bout.dice), place, attack

    def picked(self, bout: Bout[F, O], one: F, foes: Sequence[str]) -> str:
        if not (prey := self.prey[one.id]).issuperset(foes):
            foes = [foe for foe in foes if foe in prey] or foes
        if self.way == "weakest":
            least = min(map(boxes := self.arena.boxes.__getitem__, foes))
            foes = [foe for foe in foes if boxes(foe) == least]
        if self.way != "random":
            for ally in self.arena.sides[self.side]:
                if bout.targets.get(ally) in foes:
                    return bout.targets[ally]
        return foes[int(bout.dice.random() * len(foes))]

    def options(self, one: F, foe: F) -> Sequence[Option[F, O]]:
        """Their attacks, best first."""
        return self.arena.reach.options(one.id, foe.id)

    def defence(self, bout: Bout[F, O], action: Action[F, O], act: Act[F, O], inputs: Inputs) -> Inputs:
        """What the target of `act` adds to the attacker's `inputs`."""
        return ()

    def after_winning(self, bout: Bout[F, O]) -> None:
        """For what is still to do in the last round."""

    def has_a_way(self, bout: Bout[F, O]) -> bool:
        """To hurt a foe, when nobody's own attacks can."""
        return False

    def reaches_with_help(self, who: str, foe: str) -> bool:
        return False


class Smart(Style[F, O]):
    """It plays as `Style` does, until a game overrides some of it."""

    RULES: ClassVar[Sequence[Text]]
    """All that it does otherwise, for the page."""
    FRINGE: ClassVar[Inputs | None] = None
    """Where the other foes whom a blast catches stand. None in a game with no blasts."""

    def __init__(self, arena: "Arena[F, O]", side: int) -> None:
        super().__init__(arena, side)
        self._ranked: dict[tuple[str, str, int], Sequence[Option[F, O]]] = {}

    def target(self, bout: Bout[F, O], one: F) -> F:
        foes = bout.standing[1 - self.side]
        if (target := bout.targets.get(one.id, "")) not in foes:
            target = bout.targets[one.id] = self.picked(bout, one, foes)
        return bout.fight.fighters[target]

    def crowd(self, bout: Bout[F, O]) -> int:
        """How many foes a blast would catch besides its target."""
        return min(self.arena.plan.crowd, len(bout.standing[1 - self.side])) - 1

    def ranked(self, bout: Bout[F, O], one: F, foe: F) -> Sequence[Option[F, O]]:
        """Their attacks, best first, counting what a blast does to the crowd."""
        key = one.id, foe.id, len(bout.standing[1 - self.side])
        if not (options := self._ranked.get(key)):
            options = self._ranked[key] = self.arena.reach.options(one.id, foe.id, self.FRINGE or (), self.crowd(bout))
        return options

    def strike(self, bout: Bout[F, O], action: Action[F, O], one: F, foe: F, inputs: Inputs = ()) -> None:
        """With their `weapon`. If it explodes, it catches the crowd."""
        if not (action.target and action.target.many and (crowd := self.crowd(bout))):
            bout.attack(action, Act(bout.fight, one, foe, bout.dice), inputs)
            return
        others = [who for who in bout.standing[1 - self.side] if who != foe.id]
        drawn = (others.pop(int(bout.dice.random() * len(others))) for _ in range(crowd))
        caught = [(bout.fight.fighters[who], inputs + (self.FRINGE or ())) for who in drawn]
        bout.attack_several(action, one, [(foe, inputs), *caught])
