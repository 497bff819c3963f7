"""One attack, from the two sides' figures and the dice to what happened."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import OURS
from rules.three_d6 import checks, damage, injury


class Attacker(NamedTuple):
    physical: int
    base: int
    power_factor: int = 0


class Target(NamedTuple):
    armour: int = 0
    shield: int = 0
    power_factor: int = 0
    """Only if it adds to protection."""
    defence: int = 0
    """The Defend actions spent."""
    ep: int | None = None
    robot: bool = False


class Readings(NamedTuple):
    """Each is `ours`, or the other reading of the ruling of that name."""

    extra_successes: str = OURS
    critical_damage: str = OURS
    protection: str = OURS


OUR_READINGS = Readings()


class Strike(NamedTuple):
    result: checks.Result
    """On a critical failure, the weapon is out of use."""
    hit: bool
    damage: int
    ep_left: int | None
    state: injury.State | None


def attack_on(attacker: Attacker, target: Target, readings: Readings = OUR_READINGS) -> damage.Attack:
    """The sum that every roll of this attack goes through."""
    return damage.Attack(
        attacker.base,
        target.defence,
        damage.worn_protection(target.armour, target.shield, readings.protection) + target.power_factor,
        attacker.power_factor,
        "example" if readings.extra_successes == "example" else "rule",
        readings.critical_damage,
    )


def resolve(
    attacker: Attacker, target: Target, dice: Sequence[int] | checks.Result, readings: Readings = OUR_READINGS
) -> Strike:
    """`dice` is the faces, as many as `checks.dice_count` says for the circumstances, or a result already counted.

    >>> resolve(Attacker(physical=3, base=2), Target(armour=1, ep=4), (1, 3, 5))[1:]
    (True, 2, 2, 'weakened')
    """
    result = dice if isinstance(dice, checks.Result) else checks.read(dice, attacker.physical)
    attack = attack_on(attacker, target, readings)
    hit, lost = result.passes(attack.needed), attack.damage(result)
    if target.ep is None:
        return Strike(result, hit, lost, None, None)
    return Strike(result, hit, lost, target.ep - lost, injury.state(target.ep - lost, target.robot))
