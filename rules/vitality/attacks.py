"""One attack, from the two sides' figures and the dice to what happened."""

from typing import Literal, NamedTuple

from rules.vitality import combat, damage


class Attacker(NamedTuple):
    skill: int
    kind: damage.DamageType
    bonus: int = 0
    """To the damage."""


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


class Rolls(NamedTuple):
    """None for what has not been rolled."""

    attack: int | None = None
    defence: int | None = None
    damage: int | None = None
    """The total of the damage dice, with their flat part."""


class Outcome(NamedTuple):
    awaits: Literal["attack", "defence", "damage"] | None = None
    """The roll that is needed before the attack can go further."""
    defence: combat.Defence | None = None
    """The one that was rolled, which costs its action."""
    defended: bool = False
    critical_defence: bool = False
    hit: damage.Hit | None = None
    burnt: bool = False
    wound_zone: int = 0
    """0 with no wound. A minion's is only narrated."""


def aim(attacker: Attacker, circumstances: Circumstances) -> int:
    """The highest attack roll that succeeds."""
    return 0 if circumstances.solid_cover else attacker.skill + circumstances.modifier


def threat(kind: damage.DamageType, circumstances: Circumstances) -> combat.Threat:
    blockable = circumstances.equipped or (kind.blockable and not circumstances.unblockable)
    return combat.Threat(not circumstances.undodgeable, blockable)


def usable_defence(attacker: Attacker, target: Target, circumstances: Circumstances) -> combat.Defence | None:
    """The target's defence, unless it is no use against this attack."""
    allowed = threat(attacker.kind, circumstances)
    return target.defence if (allowed.blockable if target.defence == "block" else allowed.dodgeable) else None


def resolve(
    attacker: Attacker,
    target: Target,
    circumstances: Circumstances,
    rolls: Rolls,
    readings: damage.Readings = damage.OUR_READINGS,
) -> Outcome:
    """Follow the four steps as far as the rolls allow. Rolls that the attack does not reach are ignored.

    >>> resolve(Attacker(14, damage.TYPES["pils"]), Target(damage.Armour(3)), Circumstances(), Rolls(9, damage=6)).hit
    Hit(stopped=2, taken=4, armour=Armour(levels=2, points_per_level=1))
    """
    if rolls.attack is None:
        return Outcome("attack")
    if not combat.succeeds(rolls.attack, aim(attacker, circumstances)):
        return Outcome()
    if defence := usable_defence(attacker, target, circumstances):
        if rolls.defence is None:
            return Outcome("defence")
        if combat.succeeds(rolls.defence, target.defence_skill):
            return Outcome(None, defence, True, combat.succeeds(rolls.defence, target.critical))
    if rolls.damage is None:
        return Outcome("damage", defence)
    hit, zone = damage.hit(rolls.damage + attacker.bonus, attacker.kind, target.armour, readings), 0
    if target.vitality is not None and damage.wounds(target.vitality, hit.taken, target.zone_tops, readings.wound):
        zone = damage.zone(target.vitality - hit.taken, target.zone_tops)
    return Outcome(defence=defence, hit=hit, burnt=attacker.kind.burns, wound_zone=zone)
