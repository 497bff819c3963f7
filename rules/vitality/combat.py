"""Rolling under a skill, and the defences that unspent actions leave open."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

DICE = {"d20": 20, "d100": 100}
"""The source does not name its test die. These are the two that we offer."""

Defence = Literal["dodge", "block"]


class Actions(NamedTuple):
    """The actions that a character has not spent."""

    movement: bool = True
    main: bool = True


class Threat(NamedTuple):
    """What an attack allows, given the defender's equipment."""

    dodgeable: bool = True
    blockable: bool = True


class AttackOdds(NamedTuple):
    missed: Fraction
    defended: Fraction
    landed: Fraction


def succeeds(face: int, skill: int) -> bool:
    return face <= skill


def evident_die(skills: Iterable[int]) -> str | None:
    """The die that these skills must have been written for, if they agree. A skill of 0 suits either.

    >>> evident_die([14, 0]), evident_die([60, 40, 0]), evident_die([60, 14])
    ('d20', 'd100', None)
    """
    dice = {"d20" if skill <= DICE["d20"] else "d100" for skill in skills if skill} or {"d20"}
    return dice.pop() if len(dice) == 1 else None


def chance(skill: int, sides: int) -> Fraction:
    return Fraction(min(sides, max(0, skill)), sides)


def attack_odds(skill: int, defence_skill: int, sides: int) -> AttackOdds:
    """A target who does not roll has a `defence_skill` of 0.

    >>> attack_odds(15, 8, sides=20).landed
    Fraction(9, 20)
    """
    aimed, foiled = chance(skill, sides), chance(defence_skill, sides)
    return AttackOdds(1 - aimed, aimed * foiled, aimed * (1 - foiled))


def max_dodges(actions: Actions, threat: Threat) -> int:
    return actions.movement + actions.main if threat.dodgeable else 0


def can_block(actions: Actions, threat: Threat) -> bool:
    return actions.main and threat.blockable


def open_defences(actions: Actions, threat: Threat) -> tuple[Defence, ...]:
    allowed: dict[Defence, bool] = {"dodge": max_dodges(actions, threat) > 0, "block": can_block(actions, threat)}
    return tuple(defence for defence, is_open in allowed.items() if is_open)


def can_pay(actions: Actions, defence: Defence) -> bool:
    return actions.main or (actions.movement and defence == "dodge")


@cache
def after_attack(actions: Actions, free: bool = False) -> Actions:
    return Actions(actions.movement, actions.main and free)


@cache
def after_defence(actions: Actions, defence: Defence) -> Actions:
    """A defence costs its action whether or not it works. A dodge spends movement first, to keep the block open."""
    if defence == "dodge" and actions.movement:
        return Actions(False, actions.main)
    return Actions(actions.movement, False)
