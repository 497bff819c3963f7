"""One attack, from the two characters and the dice to Endurance lost."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.bulletproof import damage, effects, modifiers, plot, tasks
from rules.core import OURS

AGILITY_DEFENDS = "agility"
ENDURANCE = "endurance"

Reaction = Literal["block", "dodge"]
Effect = Literal["overwhelming", "smashing", "staggering"]
PlotUse = Literal["hit", "boost", "defence"]
Die = Literal["reaction", "resistance", "powers"]


class Attacker(NamedTuple):
    attribute: int
    rating: int = 0
    expertise: bool = False
    ailment: int = 0
    """What thirst, hunger or illness adds to the difficulty."""
    penetrating: bool = False
    stunning: bool = False
    rank: int | None = None
    """That of the power or weapon, where it is not the damage rating."""
    extreme_effect: Effect = "overwhelming"
    damages: str = ENDURANCE

    @property
    def power_rank(self) -> int:
        """What a block, a dodge or a roll to resist is made against."""
        return self.rank or self.rating


class Target(NamedTuple):
    defence: int
    """Their rank in the attribute that the attack uses."""
    protection: tuple[int, ...] = ()
    agility: int | None = None
    """Given only when the attack is ranged."""
    reaction: Reaction | None = None
    reaction_attribute: int = 1
    reaction_expertise: bool = False
    brawn: int = 1
    willpower: int = 1
    active_powers: bool = False
    hindrance: int = 0
    """What haste and ailments add to the difficulty of their own rolls."""


class Situation(NamedTuple):
    circumstances: tuple[str, ...] = ()
    assists: int = 0
    ranks_past_range: int = 0
    plot_points: tuple[PlotUse, ...] = ()
    """The attacker buys a `hit` or a `boost`, and the target a successful `defence`."""
    bonus: int = 0
    modifier: int = 0
    """With `bonus`, what the GM gives for a circumstance that is not listed."""


class Readings(NamedTuple):
    restrained: str = OURS
    both_blind: str = OURS
    ranged_defence: str = OURS


class Rolls(NamedTuple):
    """Totals of 2d6, in the order that they are rolled."""

    attack: int
    reaction: int | None = None
    resistance: int | None = None
    powers: int | None = None


class Setup(NamedTuple):
    """All of an attack but its dice."""

    attacker: Attacker
    target: Target
    situation: Situation
    readings: Readings

    def resolve(self, rolls: Rolls) -> "Outcome":
        return _remembered(self.attacker, self.target, rolls, self.situation, self.readings)


class Aim(NamedTuple):
    score: int
    """The attribute with its bonuses."""
    difficulty: int


class Check(NamedTuple):
    """A task roll, once it is made."""

    score: int
    total: int
    difficulty: int
    degree: tasks.Degree

    @property
    def failed(self) -> bool:
        return self.degree == "failure"


class Outcome(NamedTuple):
    attack: Check
    reaction: Check | None = None
    effect: Effect | None = None
    resistance: Check | None = None
    powers: Check | None = None
    damage: int = 0
    """Endurance lost, protection already taken off."""
    stunning: bool = False
    awaits: Die | None = None
    """The roll that must be made before the outcome is whole."""

    @property
    def landed(self) -> bool:
        return not self.attack.failed and self.awaits != "reaction" and (not self.reaction or self.reaction.failed)

    @property
    def knockback(self) -> int:
        """In metres."""
        if self.effect != "smashing" or not self.resistance:
            return 0
        return effects.knockback(self.resistance.difficulty - self.resistance.total)

    @property
    def staggered(self) -> bool:
        return self.effect == "staggering" and self.resistance is not None and self.resistance.failed


class Prospects(NamedTuple):
    roll: tasks.Odds
    stopped: Fraction
    """The chance that a hit is then blocked or dodged."""
    damage: int
    extreme_damage: int

    @property
    def lands(self) -> Fraction:
        return self.roll.success * (1 - self.stopped)

    @property
    def mean(self) -> Fraction:
        return (self.roll.ordinary * self.damage + self.roll.extreme * self.extreme_damage) * (1 - self.stopped)


_PLAIN = Situation()
_OUR_READINGS = Readings()


def defence(target: Target, ranged_defence: str = OURS) -> int:
    """The attribute that opposes the attack."""
    return target.agility if target.agility and ranged_defence == AGILITY_DEFENDS else target.defence


def sides(situation: Situation, readings: Readings = _OUR_READINGS) -> tuple[modifiers.Side, modifiers.Side]:
    """The bonuses, and the difficulty modifiers."""
    ticked = situation.circumstances
    return (
        modifiers.bonuses(ticked, situation.assists, readings.restrained, readings.both_blind, situation.bonus),
        modifiers.difficulty_modifiers(ticked, situation.ranks_past_range, situation.modifier),
    )


def aim(attacker: Attacker, target: Target, situation: Situation = _PLAIN, readings: Readings = _OUR_READINGS) -> Aim:
    score = tasks.with_expertise(attacker.attribute, attacker.expertise)
    difficulty = tasks.opposed(defence(target, readings.ranged_defence)) + attacker.ailment
    if not any(situation):
        return Aim(score, difficulty)
    bonuses, hindrances = sides(situation, readings)
    return Aim(score + bonuses.amount, difficulty + hindrances.amount)


def attempt(setup: Setup) -> tasks.Attempt:
    """The roll to hit, for what cannot be blocked or dodged."""
    attribute, (score, difficulty) = setup.attacker.attribute, aim(*setup)
    return tasks.Attempt(attribute, difficulty, score - attribute, "hit" in setup.situation.plot_points)


def boosted(attacker: Attacker, situation: Situation) -> Attacker:
    """With the rank that a plot point buys for the power, if it was bought."""
    if "boost" not in situation.plot_points:
        return attacker
    gain = max(0, plot.boosted(attacker.power_rank) - attacker.power_rank)
    return attacker._replace(rating=attacker.rating + gain, rank=attacker.power_rank + gain)


def reaction_aim(attacker: Attacker, target: Target) -> Aim:
    """A block or a dodge comes before the effect of an extreme success: ruling defence-first."""
    score = tasks.with_expertise(target.reaction_attribute, target.reaction_expertise)
    return Aim(score, tasks.opposed(attacker.power_rank) + target.hindrance)


def prospects(
    attacker: Attacker, target: Target, situation: Situation = _PLAIN, readings: Readings = _OUR_READINGS
) -> Prospects:
    """The odds of what `resolve` can give."""
    attacker = boosted(attacker, situation)
    stopping = tasks.Attempt(*reaction_aim(attacker, target), bought="defence" in situation.plot_points)
    return Prospects(
        attempt(Setup(attacker, target, situation, readings)).odds,
        stopping.odds.success if target.reaction else Fraction(0),
        _dealt(attacker, target, None),
        _dealt(attacker, target, attacker.extreme_effect),
    )


def resolve(
    attacker: Attacker, target: Target, rolls: Rolls, situation: Situation = _PLAIN, readings: Readings = _OUR_READINGS
) -> Outcome:
    """What happens, as far as the dice go.

    >>> outcome = resolve(Attacker(5, rating=7), Target(3, protection=(4,)), Rolls(9))
    >>> outcome.attack, outcome.effect, outcome.damage
    (Check(score=5, total=14, difficulty=11, degree='extreme'), 'overwhelming', 4)
    """
    attacker = boosted(attacker, situation)
    attack = _check(aim(attacker, target, situation, readings), rolls.attack, "hit" in situation.plot_points)
    if attack.failed:
        return Outcome(attack)
    reaction = None
    if target.reaction:
        if rolls.reaction is None:
            return Outcome(attack, awaits="reaction")
        reaction = _check(reaction_aim(attacker, target), rolls.reaction, "defence" in situation.plot_points)
        if not reaction.failed:
            return Outcome(attack, reaction)
    effect = attacker.extreme_effect if attack.degree == "extreme" else None
    hit = Outcome(attack, reaction, effect, damage=_dealt(attacker, target, effect), stunning=attacker.stunning)
    return _resisted(hit, attacker.power_rank, target, rolls) if effect in ("smashing", "staggering") else hit


# A forecast meets the same few attacks and rolls over and over.
_remembered = lru_cache(maxsize=4096)(resolve)


def _check(aimed: Aim, roll: int, bought: bool = False) -> Check:
    score, difficulty = aimed
    return Check(score, score + roll, difficulty, tasks.Attempt(score, difficulty, bought=bought).degree(roll))


def rating_reached(attacker: Attacker, effect: Effect | None) -> int:
    return damage.rating_reached("extreme" if effect == "overwhelming" else "success", attacker.rating)


def protection_met(attacker: Attacker, target: Target) -> int:
    return damage.protection_value(target.protection, attacker.penetrating)


def _dealt(attacker: Attacker, target: Target, effect: Effect | None) -> int:
    return damage.damage(rating_reached(attacker, effect), protection_met(attacker, target))


def _resisted(hit: Outcome, rank: int, target: Target, rolls: Rolls) -> Outcome:
    if rolls.resistance is None:
        return hit._replace(awaits="resistance")
    score = target.brawn if hit.effect == "smashing" else target.willpower
    hit = hit._replace(resistance=_check(Aim(score, tasks.opposed(rank) + target.hindrance), rolls.resistance))
    if not (hit.staggered and target.active_powers):
        return hit
    if rolls.powers is None:
        return hit._replace(awaits="powers")
    keeping = Aim(target.willpower, effects.KEEP_POWERS_DIFFICULTY + target.hindrance)
    return hit._replace(powers=_check(keeping, rolls.powers))
