"""One attack, from the two sides' figures and the dice to what happened."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rules.core import DiceExpression
from rules.vitality import combat, damage


class Attacker(NamedTuple):
    skill: int
    kind: damage.DamageType
    bonus: int = 0
    """To the damage."""
    dice: DiceExpression = DiceExpression(())


class Target(NamedTuple):
    armour: damage.Armour = damage.Armour()
    defence: combat.Defence | None = None
    """The one that they choose, and have an action left for."""
    defence_skill: int = 0
    critical: int = 0
    """The highest defence roll that is critical."""
    vitality: int | None = None
    zone_tops: tuple[int, ...] = ()


class Circumstances(NamedTuple):
    modifier: int = 0
    solid_cover: bool = False
    equipped: bool = False
    """The target has what it takes to block the attacks that otherwise cannot be."""
    unblockable: bool = False
    undodgeable: bool = False
    free: bool = False
    """It was won by a critical block, so it cannot be dodged and takes no bonus."""
    defence_modifier: int = 0


class Outcome(NamedTuple):
    awaits: Literal["defence", "damage"] | None = None
    """The roll that is needed before the attack can go further."""
    defence: combat.Defence | None = None
    """The one that was rolled, which costs its action."""
    defended: bool = False
    critical_defence: bool = False
    taken: int | None = None
    """The vitality lost, if it lands."""


_MISS = Outcome()
_AWAITS_DEFENCE = Outcome("defence")


def threat(kind: damage.DamageType, circumstances: Circumstances) -> combat.Threat:
    blockable = circumstances.equipped or (kind.blockable and not circumstances.unblockable)
    return combat.Threat(not (circumstances.undodgeable or circumstances.free), blockable)


# A forecast meets the same few again and again, and finding one is quicker than making it.
_outcome = lru_cache(maxsize=1024)(Outcome)


class Setup:
    """An attack before its dice."""

    def __init__(
        self,
        attacker: Attacker,
        target: Target,
        circumstances: Circumstances,
        sides: int = combat.DICE["d20"],
        readings: damage.Readings = damage.OUR_READINGS,
    ) -> None:
        self.attacker, self.target, self.circumstances = attacker, target, circumstances
        self.sides, self.readings = sides, readings
        self.modifier, self.bonus = (
            min(0, extra) if circumstances.free else extra for extra in (circumstances.modifier, attacker.bonus)
        )
        self.aim = 0 if circumstances.solid_cover else attacker.skill + self.modifier
        """The highest attack roll that succeeds."""
        self.guard = target.defence_skill + circumstances.defence_modifier
        """The highest defence roll that does."""
        allowed = threat(attacker.kind, circumstances)
        usable = allowed.blockable if target.defence == "block" else allowed.dodgeable
        self.defence = target.defence if usable else None
        """The target's, unless it is no use against this attack."""
        self.stops = damage.points_stopped(attacker.kind, target.armour, readings)

    def odds(self) -> combat.AttackOdds:
        return combat.attack_odds(self.aim, self.guard if self.defence else 0, self.sides)

    def resolve(self, attack: int, defence: int | None = None, dealt: int | None = None) -> Outcome:
        """Follow the steps as far as these rolls allow. `dealt` is the total of the damage dice, with their flat part.

        >>> shot = Setup(Attacker(14, damage.TYPES["pils"]), Target(damage.Armour(3)), Circumstances())
        >>> shot.resolve(9, dealt=6).taken
        4
        """
        if not combat.succeeds(attack, self.aim):
            return _MISS
        if self.defence:
            if defence is None:
                return _AWAITS_DEFENCE
            if combat.succeeds(defence, self.guard):
                return _outcome(None, self.defence, True, combat.succeeds(defence, self.target.critical))
        if dealt is None:
            return _outcome("damage", self.defence)
        return _outcome(None, self.defence, False, False, damage.taken(dealt + self.bonus, self.stops))
