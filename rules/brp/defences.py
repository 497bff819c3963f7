"""Parrying and dodging."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from rules.brp import rolls
from rules.brp.damage import Weapon

Defence = Literal["none", "parry", "dodge"]
Hit = Literal["none", "ordinary", "special"]

PARRYING_WEAPON_DAMAGE = 2
ATTACKING_WEAPON_DAMAGE = 1
SHIELDS = {"target": 15, "full": 30, "large": 60, "kneeling": 90}
"""The flat chance that each gives of parrying a missile. The last is a large one that somebody kneels behind."""


class Exchange(NamedTuple):
    """What is left of an attack after the defence, and the points that each weapon takes."""

    hit: Hit
    attacking_weapon: int = 0
    parrying_weapon: int = 0


def can_defend(weapon: Weapon) -> bool:
    return weapon != "firearm"


def is_missile(weapon: Weapon) -> bool:
    """Slow enough to be dodged, or parried with a shield."""
    return weapon in ("thrown", "bow")


def better(parry: int, dodge: int, missile: bool = False) -> tuple[Defence, int]:
    """With its skill. A tie goes to the Dodge, which spares the weapon."""
    return ("parry", parry) if parry > (rolls.difficult(dodge) if missile else dodge) else ("dodge", dodge)


def circumstances(
    of_attack: Collection[str], night_vision: bool = False, dodges_missile: bool = False
) -> tuple[str, ...]:
    """Those of an attack's circumstances that hinder the defence too."""
    hindrances = {
        "against_backstab": "backstab" in of_attack,
        "against_missile": dodges_missile,
        "near_darkness": "near_darkness" in of_attack and not night_vision,
        "total_darkness": "total_darkness" in of_attack,
    }
    return tuple(key for key, applies in hindrances.items() if applies)


def exchange(
    attack: rolls.Degree, defended: rolls.Degree = "failure", defence: Defence = "dodge", weapon: Weapon = "melee"
) -> Exchange:
    """A defence that is as good as the attack cancels it. No defence is the same as a failed one.

    >>> exchange("special", "success", "parry")
    Exchange(hit='ordinary', attacking_weapon=0, parrying_weapon=2)
    """
    parried = defence == "parry"
    if not rolls.succeeds(attack):
        return Exchange("none")
    if not rolls.succeeds(defended):
        return Exchange("special" if attack == "special" else "ordinary")
    if attack == defended:
        return Exchange("none")
    if attack == "special":
        return Exchange("ordinary", parrying_weapon=PARRYING_WEAPON_DAMAGE * parried)
    return Exchange("none", attacking_weapon=ATTACKING_WEAPON_DAMAGE * (parried and weapon == "melee"))
