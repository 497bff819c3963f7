"""One attack, from the d100 to the hit points lost."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from rules.brp import defences, knockout, rolls, situations
from rules.brp.damage import NO_DICE, Share, Weapon, after_armour, counted_bonus, special_extra
from rules.core import OURS, DiceExpression


class Attacker(NamedTuple):
    skill: int
    damage: DiceExpression
    """The weapon's own."""
    damage_bonus: DiceExpression = NO_DICE
    weapon: Weapon = "melee"
    pow: int | None = None
    modifier: int = 0
    attacker_night_vision: bool = False
    bonus: Share | None = None
    """The share of the damage bonus, if it is not that of the kind of weapon."""


class Target(NamedTuple):
    armour: int = 0
    defence: defences.Defence = "none"
    defence_skill: int = 0
    defence_pow: int | None = None
    night_vision: bool = False
    cover_points: int | None = None
    """What the target's cover stops. None if it stops everything."""
    hit_points: int | None = None
    """The full total, which only a knockout needs."""


class Readings(NamedTuple):
    """How the table reads each ruling that bears on an attack."""

    special_rounding: str = OURS
    total_darkness: str = OURS
    into_melee: str = OURS
    knockout_tie: str = OURS


class Chances(NamedTuple):
    attack: int
    in_the_open: int
    defence: int | None
    """None if there is no defence to roll."""


class Attack(NamedTuple):
    attacker: Attacker
    target: Target = Target()
    circumstances: Collection[str] = ()
    readings: Readings = Readings()

    def own_circumstances(self) -> Collection[str]:
        """Those that bear on the attacker's own roll."""
        if self.attacker.attacker_night_vision:
            return [key for key in self.circumstances if key != "near_darkness"]
        return self.circumstances

    def chance(self) -> int:
        return self._adjust(self.attacker.skill, self.own_circumstances(), self.attacker.pow, self.attacker.modifier)

    def open_chance(self) -> int:
        """If the target had no cover."""
        in_the_open = [key for key in self.own_circumstances() if key != "cover"]
        return self._adjust(self.attacker.skill, in_the_open, self.attacker.pow, self.attacker.modifier)

    def is_defended(self) -> bool:
        return self.target.defence != "none" and defences.can_defend(self.attacker.weapon)

    def hindrances(self) -> Collection[str]:
        """The circumstances of the defence's roll."""
        dodges_missile = self.target.defence == "dodge" and defences.is_missile(self.attacker.weapon)
        return defences.circumstances(self.circumstances, self.target.night_vision, dodges_missile)

    def defence_chance(self) -> int:
        return self._adjust(self.target.defence_skill, self.hindrances(), self.target.defence_pow)

    def chances(self) -> Chances:
        chance = self.chance()
        in_the_open = self.open_chance() if "cover" in self.circumstances else chance
        return Chances(chance, in_the_open, self.defence_chance() if self.is_defended() else None)

    def damage_dice(self) -> DiceExpression:
        """What any hit rolls: the weapon's dice, then its share of the damage bonus."""
        attacker = self.attacker
        return attacker.damage.plus(counted_bonus(attacker.damage_bonus, attacker.weapon, attacker.bonus))

    def _adjust(self, skill: int, circumstances: Collection[str], power: int | None, modifier: int = 0) -> int:
        darkness, into_melee = self.readings.total_darkness, self.readings.into_melee
        return situations.adjust(skill, circumstances, power, modifier, darkness, into_melee).chance


class Rolled(NamedTuple):
    """The dice so far. Those that turn out not to be needed are ignored."""

    attack: int
    defence: int | None = None
    damage: int | None = None
    """The total of `Attack.damage_dice`."""


class Outcome(NamedTuple):
    degree: rolls.Degree
    landing: situations.Landing
    defence_degree: rolls.Degree | None = None
    exchange: defences.Exchange = defences.Exchange("none")
    awaits: Literal["defence", "damage"] | None = None
    """The roll that is still missing."""
    total: int = 0
    """The damage before cover and armour."""
    stopped: int = 0
    """The points of cover and armour in its way."""
    dealt: int = 0
    knocked_out: bool = False


def resolve(attack: Attack, rolled: Rolled, chances: Chances | None = None) -> Outcome:
    """What happened, as far as the dice tell. Whoever asks often can work out the attack's `chances` once.

    >>> sword = Attacker(skill=70, damage=DiceExpression(((1, 8),), 1))
    >>> resolve(Attack(sword, Target(armour=2)), Rolled(attack=3, damage=3)).dealt
    10
    """
    attacker, target, circumstances, readings = attack
    chance, in_the_open, defence_chance = chances or attack.chances()
    degree = rolls.degree(rolled.attack, chance, readings.special_rounding)
    landing = situations.landing(rolled.attack, chance, in_the_open)
    cover = target.cover_points if landing == "cover" else 0
    if landing == "miss" or cover is None:
        return Outcome(degree, landing)

    defence_degree = None
    if defence_chance is not None:
        if rolled.defence is None:
            return Outcome(degree, landing, awaits="defence")
        defence_degree = rolls.degree(rolled.defence, defence_chance, readings.special_rounding)
    # A shot that goes through cover arrives as an ordinary success.
    arrives = "success" if landing == "cover" else degree
    exchange = defences.exchange(arrives, defence_degree or "failure", target.defence, attacker.weapon)
    if exchange.hit == "none":
        return Outcome(degree, landing, defence_degree, exchange)
    if rolled.damage is None:
        return Outcome(degree, landing, defence_degree, exchange, awaits="damage")

    total = rolled.damage + (special_extra(attacker.damage) if exchange.hit == "special" else 0)
    stopped = cover + target.armour
    if "knockout" not in circumstances:
        knocked_out, dealt = False, after_armour(total, stopped)
    elif target.hit_points is None:
        raise ValueError("a knockout needs the target's full hit points")
    else:
        knocked_out, dealt = knockout.blow(
            attack.damage_dice(), total, target.hit_points, stopped, readings.knockout_tie
        )
    return Outcome(degree, landing, defence_degree, exchange, None, total, stopped, dealt, knocked_out)
