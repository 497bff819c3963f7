"""What the attack and damage calculators share: their inputs, and the sum from weapon to Energy Points."""

from typing import NamedTuple

from rules.core import OURS, Flag, Switches, Values, Whole, Working
from rules.three_d6 import attacks, checks, damage, injury, t, terms
from rules.three_d6.reference.equipment import HIGHEST_POINTS, Item, base_damage, protecting
from rules.three_d6.reference.shared import HIGHEST_EP, named_state

_RULE = "damage#hit"

DEFENCE = Whole("defence", t("Target's Defend actions"), 0, damage.FULL_DEFENCE, default=0)
POWER_FACTOR = Whole("power_factor", terms.POWER_FACTOR, 0, HIGHEST_POINTS, default=0, rare=True)
PROTECTION_FACTOR = Whole(
    "protection_factor",
    t("Target's Power Factor"),
    0,
    HIGHEST_POINTS,
    default=0,
    rare=True,
    hint=t("Type it only if it adds to protection"),
)
TARGET_EP = Whole("ep", t("Target's EP"), 1, HIGHEST_EP, rare=True)
TARGET_ROBOT = Flag("robot", t("The target is a robot"), rare=True)
UNARMED = Flag("unarmed", t("No weapon to break"), rare=True)


class Figures(NamedTuple):
    """The inputs that the two calculators share."""

    defence: int
    weapon: str | None
    base: int
    armour: str | None
    protection: int
    ep: int | None
    shield: str | None
    power_factor: int
    protection_factor: int
    robot: bool


class Blow(NamedTuple):
    """An attack, with the names of its parts."""

    attacker: attacks.Attacker
    target: attacks.Target
    readings: attacks.Readings
    weapon: Item
    armour: Item
    shield: Item

    @property
    def attack(self) -> damage.Attack:
        return attacks.attack_on(self.attacker, self.target, self.readings)

    def resolve(self, result: checks.Result) -> attacks.Strike:
        return attacks.resolve(self.attacker, self.target, result, self.readings)


def best_roll(count: int, defence: int = 0) -> checks.Result:
    """At least a bare hit, whose damage is shown even when the dice are too few for it."""
    return checks.Result(max(count, damage.TO_HIT + defence), critical_success=count >= checks.TRIPLE)


def readings(switches: Switches, target: attacks.Target, best: checks.Result | None) -> attacks.Readings:
    """The readings that bear on an attack whose best result is `best`. With no hit, none does."""
    needed = damage.Attack(0, target.defence).needed
    if best is None or not best.passes(needed):
        return attacks.OUR_READINGS
    successes = switches.reading("extra-successes")
    doubles_more = best.critical_success and (best.successes > needed or successes != OURS)
    return attacks.Readings(
        successes,
        switches.reading("critical-damage") if doubles_more else OURS,
        switches.reading("protection") if target.armour and target.shield else OURS,
    )


def blow(switches: Switches, figures: Figures, best: checks.Result | None, physical: int = 0) -> Blow:
    """`physical` matters only where there are faces to read."""
    armour, shield = protecting(figures.armour, figures.protection), protecting(figures.shield)
    weapon = base_damage(figures.weapon, figures.base)
    target = attacks.Target(
        armour.points, shield.points, figures.protection_factor, figures.defence, figures.ep, figures.robot
    )
    attacker = attacks.Attacker(physical, weapon.points, figures.power_factor)
    return Blow(attacker, target, readings(switches, target, best), weapon, armour, shield)


def unshielded(figures: Figures, supernatural: bool) -> Figures:
    """Against automatic damage. `supernatural` is for a protection that was typed, not picked."""
    if figures.armour == "supernatural" if figures.armour else supernatural:
        return figures._replace(shield=None)
    return figures._replace(armour=None, protection=0, shield=None, protection_factor=0)


def highlight(work: Working, figures: Figures) -> None:
    for picked in filter(None, (figures.armour, figures.shield)):
        work.highlight("protections", damage.PROTECTIONS[picked])
    if (base := base_damage(figures.weapon, figures.base).points) in damage.WEAPON_CLASSES:
        work.highlight("weapons", base)


def explain_needed(work: Working, attack: damage.Attack) -> None:
    if attack.defence:
        text = t(
            "After {n:Defend action|Defend actions}, a hit needs {needed} successes.",
            n=attack.defence,
            needed=attack.needed,
        )
        work.say(text, "combat#defence")
    else:
        work.say(t("A hit needs {n:success|successes}.", n=attack.needed), "combat#attack")


def explain_hit(work: Working, value: str, struck: Blow, result: checks.Result | None) -> int:
    """The damage of a hit, as the terms of `value`. Automatic damage has no result."""
    attack = struck.attack
    work.add(value, attack.base, struck.weapon.name, "damage#weapons")
    total = attack.base + (_explain_roll(work, value, attack, result) if result else 0) + attack.power_factor
    if attack.power_factor:
        work.add(value, attack.power_factor, terms.POWER_FACTOR, "damage#power-factor")
    _explain_protection(work, value, struck)
    if attack.protection > total:
        work.add(value, attack.protection - total, t("Never below 0"), _RULE)
    return attack.damage(result) if result else attack.automatic_damage()


def draw(work: Working, struck: Blow, result: checks.Result | None, rolled: bool = True) -> None:
    """A hit. Automatic damage has no result."""
    attack = struck.attack
    total, lost = (
        one.damage(result) if result else one.automatic_damage() for one in (attack._replace(protection=0), attack)
    )
    work.draw(
        "blow", ["ep_left" if rolled else "least_damage"], total=total, lost=lost, target=struck.target, rolled=rolled
    )


def aftermath(work: Working, target: attacks.Target, lost: int) -> Values:
    """Where a hit leaves the target, if their Energy Points are known."""
    ep, robot = target.ep, target.robot
    if ep is None:
        return {}
    work.say(t("The target goes from {a} EP to {b}.", a=ep, b=ep - lost), "injury#states")
    work.highlight("states", injury.state(ep - lost, robot))
    return {"ep_left": ep - lost, "state": named_state(ep - lost, robot)}


def _explain_protection(work: Working, value: str, struck: Blow) -> None:
    rule, worn = "damage#protection", [item for item in (struck.armour, struck.shield) if item.points]
    if struck.readings.protection != OURS:
        best, other = sorted(worn, key=lambda item: -item.points)
        work.add(value, -best.points, best.name, rule)
        work.strike(-other.points, t("{name}: only the better protection counts", name=other.name), rule, "protection")
    else:
        for position, (name, points) in enumerate(worn):
            work.add(value, -points, name, rule, "protection" if position else None)
    if struck.target.power_factor:
        work.add(value, -struck.target.power_factor, t("Target's Power Factor"), "damage#power-factor")


def _explain_roll(work: Working, value: str, attack: damage.Attack, result: checks.Result) -> int:
    doubling = attack.doubled(result.successes) * (damage.CRITICAL_FACTOR - 1) if result.critical_success else 0
    if doubling and attack.critical_damage == OURS:
        work.add(value, doubling, t("A critical success doubles the base damage"), _RULE, "critical-damage")
    if attack.reading == "example":
        text = t("Every success, as in our source's example")
    else:
        text = t("Extra successes: {got} rolled, {n} needed", got=result.successes, n=attack.needed)
    work.add(value, attack.extra(result.successes), text, _RULE, "extra-successes")
    if doubling and attack.critical_damage != OURS:
        work.add(value, doubling, t("A critical success doubles base damage and successes"), _RULE, "critical-damage")
    return doubling + attack.extra(result.successes)
