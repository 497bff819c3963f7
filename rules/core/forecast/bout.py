"""One playing of a fight, and what its fighters can do in it."""

from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import tee
from typing import TYPE_CHECKING, Generic, NamedTuple

from rules.core.fights.actions import Act, Action
from rules.core.fights.combat import Inputs
from rules.core.fights.dice import Count, Seeded
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.odds.cup import Cup
from rules.core.odds.dice import DiceExpression

if TYPE_CHECKING:
    from rules.core.forecast.arena import Arena


class Kept(Seeded):
    """For an action in which several take part. A roll that is on the table stays there, under its input's name."""

    def __init__(
        self, random: Callable[[], float], shared: dict[str, Sequence[int]], sharing: Collection[str] = ()
    ) -> None:
        """The rolls named in `sharing` are kept in `shared`, which several targets have in common."""
        self.random, self.shared, self.sharing = random, shared, sharing
        self.own: dict[str, Sequence[int]] = {}

    def total(self, field: str, dice: DiceExpression) -> int:
        return dice.total(tuple(self.each(field, dice.sides())))

    def face(self, field: str, sides: int) -> int:
        return self.each(field, (sides,))[0]

    def each(self, field: str, sides: Sequence[int]) -> Sequence[int]:
        kept = self.shared if field in self.sharing else self.own
        return kept.get(field) or kept.setdefault(field, super().each(field, sides))

    def faces(self, field: str, count: Count, or_hits: bool = False) -> Sequence[int]:
        kept = self.shared if field in self.sharing else self.own
        return kept.get(field) or kept.setdefault(field, super().faces(field, count))


class Share(NamedTuple, Generic[F, O]):
    """One target's part in an action, or one attacker's."""

    act: Act[F, O]
    inputs: Inputs


class Bout(Generic[F, O]):
    def __init__(self, arena: "Arena[F, O]", fight: Fight[F, O], cup: Cup) -> None:
        self.arena, self.fight, self.cup, self.dice = arena, fight, cup, Seeded(cup.random)
        self.standing = arena.standing
        """Each side's. The lists are replaced, and never changed."""
        self.stirred = True
        """Somebody has fallen or risen since the arena last looked."""
        self.targets: dict[str, str] = {}
        self.aims: dict[str, tuple[Act[F, O], int, Action[F, O]]] = {}
        """In plain play, each one's last attack: with its place on their sheet, and its action."""
        self.surprised: Sequence[str] = ()
        """For as long as their surprise lasts."""
        self.opened: Hashable = None
        """The moment of that surprise."""
        self.damage = dict.fromkeys(arena.side_of, 0)
        self.used: set[tuple[str, int]] = set()

    def count_standing(self) -> None:
        fighters, before = self.fight.fighters, self.standing
        self.standing = [[who for who in side if fighters[who].status == "standing"] for side in self.arena.sides]
        self.stirred |= self.standing != before

    def act(self, one: F, target: F) -> Act[F, O]:
        return Act(self.fight, one, target, self.dice)

    def do(self, action: Action[F, O], one: F, target: F | None = None, inputs: Inputs = ()) -> None:
        """Anything but an attack."""
        self.arena.perform(action, self.act(one, target or one), self.cup, inputs)
        if target:
            self.count_standing()

    def look(self, act: Act[F, O]) -> Seeded:
        """For a choice that is made once some dice are on the table. `act` will then roll the same ones."""
        if isinstance(dice := act.dice, Kept):
            return dice
        seen, to_come = tee(iter((dice if isinstance(dice, Seeded) else self.dice).random, -1.0))
        act.dice = Seeded(to_come.__next__)
        return Seeded(seen.__next__)

    def attack(self, action: Action[F, O], act: Act[F, O], inputs: Inputs = ()) -> None:
        """The target defends as their side does."""
        arena, one, foe = self.arena, act.who, act.target
        if arena.defended and (defender := arena.style_of[foe.id]).defends:
            inputs += defender.defence(self, action, act, inputs)
        dealt = arena.perform(action, act, self.cup, inputs)
        self.used.add((one.id, one.attack))
        if dealt is None:
            return
        self.damage[one.id] += dealt
        if one.status != "standing":
            self.count_standing()
        elif foe.status != "standing":
            side = arena.side_of[foe.id]
            self.standing, self.stirred = [*self.standing], True
            self.standing[side] = [who for who in self.standing[side] if who != foe.id]

    def attack_several(self, action: Action[F, O], one: F, foes: Sequence[tuple[F, Inputs]]) -> None:
        """With one roll, as a blast does."""
        shared: dict[str, Sequence[int]] = {}
        shares: list[Share[F, O]] = []
        for foe, inputs in foes:
            act = Act(self.fight, one, foe, Kept(self.cup.random, shared, action.shared))
            act.first, act.count = not shares, len(foes)
            shares.append(Share(act, inputs))
        self._attack_shared(action, shares, [one])

    def attack_together(self, action: Action[F, O], team: Sequence[F], foe: F) -> None:
        acts = [Act(self.fight, one, foe, Kept(self.cup.random, {})) for one in team]
        for act in acts:
            act.team = acts
        self._attack_shared(action, [Share(act, ()) for act in acts], team)

    def _attack_shared(self, action: Action[F, O], shares: Sequence[Share[F, O]], team: Sequence[F]) -> None:
        """The team shares the credit for the damage."""
        defender = self.arena.style_of[shares[0].act.target.id]
        shares = [Share(act, inputs + defender.defence(self, action, act, inputs)) for act, inputs in shares]
        each, left = divmod(self.arena.perform_shared(action, shares, self.cup), len(team))
        for place, one in enumerate(team):
            self.damage[one.id] += each + (place < left)
            self.used.add((one.id, one.attack))
        self.count_standing()
