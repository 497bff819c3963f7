"""One attack, from the two characters and the dice to Endurance lost."""

from collections.abc import Collection
from typing import NamedTuple

from rules.bulletproof import damage, modifiers, tasks
from rules.core import OURS

AGILITY_DEFENDS = "agility"


class Attacker(NamedTuple):
    attribute: int
    rating: int = 0
    expertise: bool = False
    ailment: int = 0
    """What thirst, hunger or illness adds to the difficulty."""
    penetrating: bool = False
    stunning: bool = False


class Target(NamedTuple):
    defence: int
    """Their rank in the attribute that the attack uses."""
    protection: tuple[int, ...] = ()
    agility: int | None = None
    """Given only when the attack is ranged."""


class Situation(NamedTuple):
    circumstances: Collection[str] = ()
    assists: int = 0
    ranks_past_range: int = 0


class Readings(NamedTuple):
    restrained: str = OURS
    both_blind: str = OURS
    ranged_defence: str = OURS


class Aim(NamedTuple):
    score: int
    """The attribute with its bonuses."""
    difficulty: int


class Outcome(NamedTuple):
    total: int
    difficulty: int
    degree: tasks.Degree
    damage: int
    """Endurance lost, protection already taken off."""
    stunning: bool


_PLAIN = Situation()
_OUR_READINGS = Readings()


def defence(target: Target, ranged_defence: str = OURS) -> int:
    """The attribute that opposes the attack."""
    return target.agility if target.agility and ranged_defence == AGILITY_DEFENDS else target.defence


def sides(situation: Situation, readings: Readings = _OUR_READINGS) -> tuple[modifiers.Side, modifiers.Side]:
    """The bonuses, and the difficulty modifiers."""
    return (
        modifiers.bonuses(situation.circumstances, situation.assists, readings.restrained, readings.both_blind),
        modifiers.difficulty_modifiers(situation.circumstances, situation.ranks_past_range),
    )


def aim(attacker: Attacker, target: Target, situation: Situation = _PLAIN, readings: Readings = _OUR_READINGS) -> Aim:
    score = attacker.attribute + (tasks.EXPERTISE if attacker.expertise else 0)
    difficulty = tasks.opposed(defence(target, readings.ranged_defence)) + attacker.ailment
    if not any(situation):
        return Aim(score, difficulty)
    bonuses, hindrances = sides(situation, readings)
    return Aim(score + bonuses.amount, difficulty + hindrances.amount)


def resolve(
    attacker: Attacker, target: Target, roll: int, situation: Situation = _PLAIN, readings: Readings = _OUR_READINGS
) -> Outcome:
    """`roll` is the total of 2d6. An extreme success is overwhelming, and the target neither blocks nor dodges.

    >>> resolve(Attacker(5, rating=7), Target(3, protection=(4,)), roll=9)
    Outcome(total=14, difficulty=11, degree='extreme', damage=4, stunning=False)
    """
    score, difficulty = aim(attacker, target, situation, readings)
    degree = tasks.degree(score + roll, difficulty)
    protection = damage.protection_value(target.protection, attacker.penetrating)
    dealt = damage.dealt(degree, attacker.rating, protection)
    return Outcome(score + roll, difficulty, degree, dealt, attacker.stunning)
