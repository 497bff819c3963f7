"""Poison against CON, and antidotes."""

from fractions import Fraction
from typing import NamedTuple

from rules.brp import rolls, timing
from rules.core import OURS, Distribution, binomial, half_up

FAST_ROUNDS = 3
SLOW_TURNS = 3
ONSET_SECONDS = {"fast": FAST_ROUNDS * timing.ROUND_SECONDS, "slow": SLOW_TURNS * timing.TURN_SECONDS}
ANTIDOTE_TURNS = 6
ANTIDOTE_SECONDS = ANTIDOTE_TURNS * timing.TURN_SECONDS


class Dose(NamedTuple):
    chance: int
    """That it overcomes CON, in percent."""
    full_damage: int
    reduced_damage: int

    def overcomes(self, roll: int) -> bool:
        return roll <= self.chance

    def damage(self, roll: int) -> int:
        return self.full_damage if self.overcomes(roll) else self.reduced_damage


def rolled_potency(potency: int, antidote: int = 0, lowers: str = OURS) -> int:
    """The POT that is pitted against CON. `lowers` is the reading of what an antidote lowers."""
    return potency if lowers == "damage-only" else max(0, potency - antidote)


def dose(potency: int, con: int, antidote: int = 0, lowers: str = OURS, edges: str = OURS) -> Dose:
    """One dose, against an antidote taken in time.

    >>> dose(15, con=12, antidote=6)
    Dose(chance=35, full_damage=9, reduced_damage=5)
    """
    left = max(0, potency - antidote)
    return Dose(rolls.resistance(rolled_potency(potency, antidote, lowers), con, edges), left, half_up(left))


def total_damage(each: Dose, doses: int = 1) -> Distribution:
    """Every dose is rolled for separately."""
    overcoming = binomial(doses, Fraction(each.chance, rolls.SIDES))
    return overcoming.map(lambda count: count * each.full_damage + (doses - count) * each.reduced_damage)
