"""Weapons, protections, and what an attack costs its target."""

from typing import Literal, NamedTuple

from rules.core import OURS, Distribution
from rules.three_d6 import checks

WEAPON_CLASSES = {
    1: ("unarmed", "improvised", "tonfa", "taser"),
    2: ("bow", "knife", "dagger", "staff", "switchblade", "razor", "light_pistol", "molotov", "harpoon", "javelin"),
    3: (
        *("crossbow", "sword", "axe", "machete", "spear", "trident", "heavy_pistol", "submachine_gun", "grenade"),
        *("electric_whip", "exo_armour_blow"),
    ),
    4: ("sawn_off_shotgun", "shotgun", "assault_rifle", "sniper_rifle", "mine"),
    5: ("mounted_cannon", "missile", "mounted_laser", "torpedo"),
}
PROTECTION_CLASSES = {
    1: ("bulletproof_vest", "reinforced_leather", "chainmail", "small_shield"),
    2: ("plate_armour", "large_shield"),
    3: ("combat_armour",),
    4: ("vehicle_armour", "supernatural"),
}
HAZARD_CLASSES = {
    1: ("torch", "asphyxiation", "drowning", "venom"),
    2: ("campfire", "thrown_acid", "poison"),
    3: ("lava", "acid_bath", "virulent_poison"),
}
WEAPONS, PROTECTIONS, HAZARDS = (
    {name: points for points, names in classes.items() for name in names}
    for classes in (WEAPON_CLASSES, PROTECTION_CLASSES, HAZARD_CLASSES)
)
SHIELDS = ("small_shield", "large_shield")
TO_HIT = 1
FULL_DEFENCE = 2
CRITICAL_FACTOR = 2

Reading = Literal["rule", "example"]
"""The rule adds the successes beyond those needed. The chapter's closing example adds them all."""


class Attack(NamedTuple):
    base: int
    defence: int = 0
    """The Defend actions that the target has spent."""
    protection: int = 0
    power_factor: int = 0
    reading: Reading = "rule"
    critical_damage: str = OURS
    """With `double-all`, a critical doubles the extra successes too."""

    @property
    def needed(self) -> int:
        return TO_HIT + self.defence

    def extra(self, successes: int) -> int:
        return successes if self.reading == "example" else max(0, successes - self.needed)

    def doubled(self, successes: int) -> int:
        """The part of the damage that a critical doubles."""
        return self.base + (self.extra(successes) if self.critical_damage == "double-all" else 0)

    def damage(self, result: checks.Result) -> int:
        """The Energy Points that this result takes from the target.

        >>> Attack(base=3, protection=1).damage(checks.Result(successes=2))
        3
        """
        if not result.passes(self.needed):
            return 0
        critical = (CRITICAL_FACTOR - 1) * self.doubled(result.successes) if result.critical_success else 0
        return max(0, self.base + critical + self.extra(result.successes) + self.power_factor - self.protection)

    def automatic_damage(self) -> int:
        """With no roll there is nothing to add. `protection` should hold only what is not physical."""
        return max(0, self.base + self.power_factor - self.protection)

    def distribution(self, physical: int, dice: int = checks.USUAL_DICE) -> Distribution:
        """The damage of one attack, a miss counting as 0."""
        return checks.distribution(physical, dice, self.damage)


def worn_protection(armour: int, shield: int, reading: str = OURS) -> int:
    """The two add up, unless the reading is `best-only`."""
    return max(armour, shield) if reading == "best-only" else armour + shield


def turns_until(ep: int, threshold: int, per_turn: int) -> int:
    """The turns of steady damage that bring `ep` to `threshold` or below."""
    return max(0, -((threshold - ep) // per_turn))
