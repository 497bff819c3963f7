"""The effects that only this game has."""

from typing import NamedTuple

from rules.brp import t, timing
from rules.brp.play.fighter import Fighter, Illness, count_at
from rules.brp.play.kinds import Fight
from rules.brp.play.skills import CHARACTERISTICS
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC
from rules.core import Text
from rules.core.characters.reply import attack_name
from rules.core.fights.effects import Amend, Moment


class Wield(NamedTuple):
    """Set the weapon in hand, which breaks ties and parries."""

    who: str
    length: timing.Length
    skill: int
    place: int | None = None

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.weapon_length, one.skill, one.drawing, fight.order.ranking = self.length, self.skill, False, ()
        if self.place is not None:
            one.drawn = self.place
        one.attack = one.attack if (held := one.held) is None else held

    def told(self, fight: Fight) -> None:
        return None


class Slow(NamedTuple):
    """Lower a DEX rank for the round. Whoever is acting keeps the floor, in case they have more to declare."""

    who: str
    weapon_changes: int = 0
    movement: timing.Movement | None = None

    def apply(self, fight: Fight) -> None:
        one, order = fight.fighters[self.who], fight.order
        if order.acting() == self.who:
            order.floor = self.who
        one.weapon_changes += self.weapon_changes
        one.drawing |= bool(self.weapon_changes)
        one.movement, order.ranking = self.movement or one.movement, ()

    def told(self, fight: Fight) -> Text:
        one = fight.fighters[self.who]
        return t("{name} drops to DEX rank {n} for this round.", name=one.name, n=one.rank)


class LastBlow(NamedTuple):
    """If they have just fallen, they still act."""

    who: str

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.last_blow, fight.order.up = one.out, None

    def told(self, fight: Fight) -> Text | None:
        one = fight.fighters[self.who]
        return t("{name} acts at the same moment, and strikes a last blow.", name=one.name) if one.last_blow else None


class Wear(NamedTuple):
    """Damage a weapon or, with fewer than 0 points, mend it."""

    who: str
    place: int
    points: int

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.set_wear(_added(one, one.wear, self.place, self.points))

    def told(self, fight: Fight) -> Text:
        one = fight.fighters[self.who]
        attack, left = one.attacks[self.place], one.weapon_points(self.place)
        line = t("{name}'s weapon ({weapon}) has {n:hit point|hit points} left, out of {full}.")
        line = line if left else t("{name}'s weapon ({weapon}) breaks.")
        return line.filled(name=one.name, weapon=attack_name(one.sheet, attack), n=left, full=attack.hit_points)


class Fire(NamedTuple):
    """Spend shots or, with fewer than 0, reload."""

    who: str
    place: int
    shots: int = 1

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.fired = _added(one, one.fired, self.place, self.shots)

    def told(self, fight: Fight) -> Text | None:
        one = fight.fighters[self.who]
        return None if one.shots(self.place) else t("{name} must reload.", name=one.name)


def _added(one: Fighter, counts: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    added = tuple(max(0, count_at(counts, at) + more * (at == place)) for at in range(len(one.attacks)))
    return added if any(added) else ()


class Shelter(NamedTuple):
    who: str
    points: int | None

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].cover_points = self.points

    def told(self, fight: Fight) -> None:
        return None


class Treat(NamedTuple):
    """A wound has had its one try at First Aid."""

    who: str
    wound: int

    def apply(self, fight: Fight) -> None:
        one = fight.fighters[self.who]
        one.wounds = one.wounds.after_first_aid(self.wound, one.lost)

    def told(self, fight: Fight) -> None:
        return None


class Ail(NamedTuple):
    who: str
    illness: Illness | None

    def apply(self, fight: Fight) -> None:
        fight.fighters[self.who].illness = self.illness

    def told(self, fight: Fight) -> None:
        return None


class Drain(NamedTuple):
    """Lower a characteristic or, with fewer than 0 points, give it back. A sheet holds no 0, and 0 is death."""

    who: str
    characteristic: str
    points: int

    def apply(self, fight: Fight) -> None:
        one, name = fight.fighters[self.who], self.characteristic
        score = getattr(one.sheet, name)
        left = min(max(1, score - self.points), HIGHEST_CHARACTERISTIC)
        drained = {**one.drained, name: one.drained.get(name, 0) + min(score, self.points)}
        one.drained = {name: points for name, points in drained.items() if points > 0}
        one.dead |= self.points >= score
        one.take_stock()
        if one.dead:
            fight.order.disengage(one)
        Amend(self.who, {name: left}).apply(fight)

    def told(self, fight: Fight) -> Text:
        one = fight.fighters[self.who]
        line = t("{name} has no {what} left, and dies.") if one.dead else t("{name} now has {what} {n}.")
        what, score = CHARACTERISTICS[self.characteristic], getattr(one.sheet, self.characteristic)
        return line.filled(name=one.name, what=what, n=score)


class Elapse(NamedTuple):
    """Bring nearer whatever is waiting for them, such as a slow poison."""

    who: str
    rounds: int

    def apply(self, fight: Fight) -> None:
        def sooner(due: Moment) -> Moment:
            number, now = due.round - self.rounds, fight.order.round()
            return due._replace(round=number) if number > now else Moment(now)

        fight.ongoing = tuple(
            one._replace(due=sooner(one.due)) if one.who == self.who else one for one in fight.ongoing
        )

    def told(self, fight: Fight) -> None:
        return None
