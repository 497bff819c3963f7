"""Whose turn it is: by DEX rank, which moving and changing weapons lower."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from rules.brp import injury, t, timing
from rules.brp.play.fighter import Fighter
from rules.brp.play.skills import CHARACTERISTICS
from rules.brp.play.states import AMBUSHED, COVER, ILL
from rules.brp.reference.order import DISTANCES
from rules.brp.reference.shared import HP, STATES
from rules.core import Positive, Switches, Text
from rules.core.characters.reply import attack_name
from rules.core.fights.fighter import Card, Figure, out_of
from rules.core.fights.melee import MeleeOrder

ATTACK, ACTION = "attack", "action"
"""One of a round's attacks, or the whole of its action."""

WAITS = t("{name} must wait for DEX rank {n}.")
_DIES = t("{name} dies.")


@dataclass(eq=False, repr=False, slots=True)
class Order(MeleeOrder[Fighter]):
    number: Positive = 1
    floor: str | None = None
    """Who is moving, changing weapons or attacking. The turn stays theirs until they have said all of it."""
    attacked: bool = False
    """Whoever has the floor has attacked, or used their action."""
    attacks_left: int = 0
    """To them, after that."""
    ranking: tuple[str, ...] = field(init=False, default=())
    """`listed`, for as long as it holds. Whatever changes a rank or a weapon empties it."""
    up: str | None = field(init=False, default=None)
    """Who is next, as a forecast asks several times a turn. Whoever acts, falls or gets up clears it."""

    def round(self) -> int:
        return self.number

    def listed(self) -> Sequence[str]:
        """Those who act together keep the order in which they joined."""
        if not self.ranking:
            self.ranking = tuple(sorted(self.fighters, key=lambda who: self.fighters[who].precedence, reverse=True))
            self.up = None
        return self.ranking

    def acting(self) -> str | None:
        if self.floor and not self.fighters[self.floor].acted:
            return self.floor
        return (self.ranking and self.up) or self._next()

    def _next(self, start: int = 0) -> str | None:
        fighters = self.fighters
        for who in (self.ranking or self.listed())[start:]:
            one = fighters[who]
            if not one.acted and (one.last_blow or not one.out):
                self.up = who
                return who
        self.up = None
        return None

    def is_outranked(self, one: Fighter) -> bool:
        """Whether moving or changing weapons has put their action after somebody else's."""
        return self.floor == one.id and not (self.attacked or one.acted or one.out) and self._next() != one.id

    def would_wait(self, one: Fighter) -> bool:
        """Whether drawing one more weapon would put their action after somebody else's."""
        drawn = timing.precedence(one.rank - timing.WEAPON_CHANGE, one.weapon.reach, one.weapon.skill)
        due = (other for other in self.fighters.values() if other is not one and other.able and not other.acted)
        return any(other.precedence > drawn for other in due)

    def is_pinned(self, one: Fighter) -> bool:
        """Whether they are ambushed by somebody who holds a melee weapon."""
        if AMBUSHED not in one.states:
            return False
        foes = [other for other in self.fighters.values() if other.player != one.player] or self.fighters.values()
        return pins(foes)

    def owes(self, one: Fighter) -> bool:
        return one.last_blow

    def acts_with(self, one: Fighter, other: Fighter) -> bool:
        """Whether the other is about to act at the very moment at which this one does."""
        tied = other.skill == one.skill and other.precedence == one.precedence
        return tied and not (other.acted or other.out) and self.acting() == one.id

    def card(self, one: Fighter) -> Card:
        state = injury.state(one.hit_points)
        tags = (
            (one.dead, t("dead")),
            (state != "standing" and not one.dead, STATES[state]),
            (one.last_blow and one.out and not one.dead, t("strikes a last blow")),
            (self.is_outranked(one), t("will act at rank {n}", n=one.rank)),
            (self._has_begun(one) and self.attacks_left, t("{n:attack|attacks} left", n=self.attacks_left)),
            (one.movement != "none", t("moves {distance}", distance=DISTANCES[one.movement])),
            (not one.out and self._is_tied(one), t("simultaneous")),
            (not one.out and timing.acts_last(one.rank), t("acts last")),
        )
        figures = [
            Figure(t("Rank"), one.rank, one.rank != one.sheet.dex),
            out_of(HP, one.hit_points, one.full_hit_points),
        ]
        shown = [*(tag for applies, tag in tags if applies), *_troubles(one)]
        return Card(figures, shown, Fraction(one.hit_points, one.full_hit_points))

    def _is_tied(self, one: Fighter) -> bool:
        alike = (other for other in self.fighters.values() if other.skill == one.skill and other is not one)
        # Players see their own tags, so a tie with somebody hidden shows on that one alone.
        return any(
            not other.out and other.precedence == one.precedence and other.hidden <= one.hidden for other in alike
        )

    def join(self, one: Fighter, inputs: Mapping[str, Any], started: bool) -> None:
        if not one.sheet.attacks:
            one.weapon_length, one.skill = inputs["weapon_length"], inputs["skill"]
        self.ranking = ()

    def reseat(self, one: Fighter, started: bool) -> None:
        self.ranking = ()

    def leave(self, one: Fighter) -> None:
        self.ranking = ()
        self.disengage(one)
        if self.floor == one.id:
            self.floor, self.attacked = None, False

    def hurt(self, one: Fighter, points: int, kind: str, switches: Switches) -> None:
        one.hurt(points, kind, switches)
        if one.out:
            self.up = None
            self.disengage(one)

    def heal(self, one: Fighter, points: int, kind: str) -> None:
        one.heal(points, kind)
        self.up = None

    def note_states(self, one: Fighter) -> None:
        one.take_stock()
        self.up, self.unsettled = None, True

    def advance(self) -> None:
        """One who is outranked has yet to act."""
        if (who := self.acting()) and (self.attacked or not self.is_outranked(self.fighters[who])):
            one = self.fighters[who]
            one.acted, one.last_blow = True, False
        self.floor, self.attacked = None, False
        if self._next(self.ranking.index(who) if who and who == self.up and self.ranking else 0) is None:
            self._end_round()

    def settle(self) -> None:
        """The round ends once nobody is left to act in it, unless nobody could act in the next."""
        if self.unsettled:
            super(Order, self).settle()
        if self.floor and ((one := self.fighters[self.floor]).acted or not one.able):
            # Whoever falls after attacking has had their action, even if they are brought round.
            one.acted |= self.attacked
            self.floor, self.attacked, self.up = None, False, None
        if (
            not (self.ranking and self.up)
            and self.acting() is None
            and not all(one.out for one in self.fighters.values())
        ):
            self._end_round()

    def _end_round(self) -> None:
        self.number, self.up = self.number + 1, None
        for one in self.fighters.values():
            one.acted = one.last_blow = False
            if one.weapon_changes or one.movement != "none":
                one.weapon_changes, one.movement, self.ranking = 0, "none", ()
            if one.out and not one.dead and one.hit_points <= injury.DYING_AT:
                one.dead = True
                self.news += (_DIES.filled(name=one.name),)
            if AMBUSHED in one.states:
                one.states -= {AMBUSHED}
            if one.cover_points is not None and COVER not in one.states:
                one.cover_points = None
            if one.illness and ILL not in one.states:
                one.illness = None

    def _has_begun(self, one: Fighter) -> bool:
        return self.attacked and self.floor == one.id

    def can_attack(self, one: Fighter) -> bool:
        if self.floor == one.id and (self.attacks_left == 0 if self.attacked else self.is_outranked(one)):
            return False
        if one.acted or (one.out and not one.last_blow) or (AMBUSHED in one.states and self.is_pinned(one)):
            return False
        return not one.fired or one.shots(one.using) != 0

    def objection(self, one: Fighter, cost: str) -> Text | None:
        if one.acted or (self._has_begun(one) and not (cost == ATTACK and self.attacks_left)):
            return t("{name} has already acted in this round.", name=one.name)
        if self.is_pinned(one):
            return t("{name} is ambushed in melee, and can only parry or dodge in this round.", name=one.name)
        if one.rank != one.sheet.dex and (self.acting() != one.id or self.is_outranked(one)):
            return WAITS.filled(name=one.name, n=one.rank)
        return None

    def pay(self, one: Fighter, cost: str, target: Fighter) -> None:
        """Out of turn, the GM has allowed it, and it costs nothing but a last blow."""
        left = 0
        if self.acting() == one.id:
            had = self.attacks_left if self.attacked else one.sheet.attacks_per_round
            left = self.attacks_left = had - 1 if had and cost == ATTACK else 0
            self.floor, self.attacked = one.id, True
        if one.last_blow and not left:
            one.acted, one.last_blow, self.up = True, False, None

    def is_sound(self) -> bool:
        known = all(one.drained.keys() <= CHARACTERISTICS.keys() for one in self.fighters.values())
        return (
            known
            and (self.floor in self.fighters if self.floor is not None else not self.attacked)
            and super(Order, self).is_sound()
        )


def pins(foes: Iterable[Fighter]) -> bool:
    """Whether one of them is an ambusher who holds a melee weapon."""
    return any(AMBUSHED not in foe.states and not foe.out and foe.weapon_length != "missile" for foe in foes)


def _troubles(one: Fighter) -> Iterator[Text]:
    for place, attack in enumerate(one.attacks if one.wear or one.fired else ()):
        name, points, shots = attack_name(one.sheet, attack), one.weapon_points(place), one.shots(place)
        if points == 0:
            yield t("{weapon}: broken", weapon=name)
        elif points != attack.hit_points:
            yield t("{weapon}: {left}/{full} HP", weapon=name, left=points, full=attack.hit_points)
        if shots != attack.ammo:
            yield t("{weapon}: {n:shot|shots}", weapon=name, n=shots)
    for lowered, lost in one.drained.items():
        yield t("{name} {n:+}", name=CHARACTERISTICS[lowered], n=-lost)
    if one.cover_points is not None and COVER in one.states:
        yield t("cover stops {n}", n=one.cover_points)
    if one.illness and ILL in one.states:
        yield t("day {n}", n=one.illness.day)
