"""What many fights add up to, in whole numbers, so that a forecast can be taken up where it stopped."""

from copy import copy
from dataclasses import dataclass
from typing import Generic, Self

from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.forecast.arena import MAX_ROUNDS, Arena, Ending
from rules.core.inputs.errors import InputError
from rules.core.odds.cup import Cup
from rules.core.wording.text import Json, t

MAX_FIGHTS = 20_000


def cup_for(seed: int, number: int) -> Cup:
    """Each fight has its own dice, so that any one can be played again alone."""
    return Cup(seed * MAX_FIGHTS + number)


@dataclass(eq=False, repr=False)
class Tally(Generic[F, O]):
    """Lists by combatant follow the two sides, in order."""

    arena: Arena[F, O]
    fights: int
    wins: list[int]
    draws: int
    deadly: list[int]
    """For each side, the fights in which one of them died."""
    rounds: list[int]
    """The fights that lasted 1, 2, 3… rounds."""
    down: list[int]
    """The dead included."""
    dead: list[int]
    damage: list[int]
    damage_squared: list[int]
    attacks: list[int]
    """The fights in which each attack was made: all the first combatant's attacks, then the second's, and so on."""

    @classmethod
    def resumed(cls, arena: Arena[F, O], values: Json) -> "Tally[F, O]":
        down, dead, damage, squared = ([0] * len(arena.side_of) for _ in range(4))
        tally = cls(
            arena, 0, [0, 0], 0, [0, 0], [0] * MAX_ROUNDS, down, dead, damage, squared, [0] * len(arena.attacks)
        )
        if values is None:
            return tally
        empty = tally.values()
        if values.keys() != empty.keys() or not all(_fits(values[name], empty[name]) for name in empty):
            raise _not_ours()
        tally = cls(arena, **{name: copy(value) for name, value in values.items()})
        counted = (*tally.deadly, *tally.down, *tally.dead)
        if not max(counted) <= sum(tally.wins) + tally.draws == sum(tally.rounds) == tally.fights <= MAX_FIGHTS:
            raise _not_ours()
        return tally

    def values(self) -> dict[str, Json]:
        return {name: value for name, value in vars(self).items() if name != "arena"}

    def played(self, seed: int, first: int, last: int) -> Self:
        """With the fights from `first`, up to but without `last`. However they are split, their values add up."""
        for number in range(first, last):
            self._count(self.arena.play(cup_for(seed, number)))
        return self

    def _count(self, ending: Ending) -> None:
        self.fights += 1
        self.rounds[ending.rounds - 1] += 1
        if ending.winner is None:
            self.draws += 1
        else:
            self.wins[ending.winner] += 1
        bereaved, statuses, damage = set(), ending.statuses, ending.damage
        for place, (who, side) in enumerate(self.arena.side_of.items()):
            if dealt := damage[who]:
                self.damage[place] += dealt
                self.damage_squared[place] += dealt * dealt
            if (status := statuses[who]) != "standing":
                self.down[place] += 1
            if status == "dead":
                self.dead[place] += 1
                if who not in self.arena.already_dead:
                    bereaved.add(side)
        for made in ending.used:
            self.attacks[self.arena.attacks[made]] += 1
        for side in bereaved:
            self.deadly[side] += 1


def _fits(value: Json, like: Json) -> bool:
    if type(like) is int:
        return type(value) is int and 0 <= value < 10**15
    return type(value) is list and len(value) == len(like) and all(_fits(item, 0) for item in value)


def _not_ours() -> InputError:
    return InputError("bad_request", t("These are not the values of this forecast."), "after")
