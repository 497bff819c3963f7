"""The weapons and armour of the SRD 1.0's combat chapter, for a sheet to pick from."""

from rules.brp import t
from rules.core import Text
from rules.core.characters.sheet import Shelf
from rules.core.wording.text import Json


def _weapon(name: Text, base: int | None, damage: str, hit_points: int | None, **more: Json) -> tuple[Text, Json]:
    figures = {"skill": base, "damage": damage, "hit_points": hit_points, **more}
    return name, {field: figure for field, figure in figures.items() if figure is not None}


# The SRD gives no length weapon by weapon. It calls spears long, swords and axes medium, and daggers and fists short.
_MELEE = [
    _weapon(t("Battle axe"), 15, "1D8+2", 15),
    _weapon(t("Great axe"), 15, "2D6+2", 15),
    _weapon(t("Hand axe"), 15, "1D6+1", 12),
    _weapon(t("Brawl"), 25, "1D3", None, length="short", carried="natural"),
    _weapon(t("Heavy club"), 25, "1D8", 22),
    _weapon(t("Light club"), 25, "1D6", 15),
    _weapon(t("Dagger"), 25, "1D4", 15, length="short"),
    _weapon(t("Halberd"), 15, "3D6", 25, length="long"),
    _weapon(t("Hammer"), 25, "1D6", 15),
    _weapon(t("Great hammer"), 25, "1D10+3", 15),
    _weapon(t("Knife"), 25, "1D3+1", 15, length="short"),
    _weapon(t("Heavy mace"), 25, "1D8+2", 10),
    _weapon(t("Light mace"), 25, "1D6+2", 6),
    _weapon(t("Pike"), 15, "1D10+2", 12, length="long"),
    _weapon(t("Quarterstaff"), 25, "1D8", 8, length="long"),
    _weapon(t("Long spear"), 15, "1D10", 10, length="long"),
    _weapon(t("Broadsword"), 15, "1D8+1", 12),
    _weapon(t("Greatsword"), 5, "2D8", 12),
    _weapon(t("Short sword"), 15, "1D6+1", 12),
]
_MISSILE = [
    _weapon(t("Thrown hand axe"), 10, "1D6", 12, weapon="thrown"),
    _weapon(t("Longbow"), 5, "1D8+1", 10, weapon="bow"),
    _weapon(t("Heavy crossbow"), 25, "2D6+2", 18, weapon="bow", bonus="none", ammo=1),
    _weapon(t("Light crossbow"), 25, "1D6+2", 10, weapon="bow", bonus="none", ammo=1),
    _weapon(t("Thrown dagger"), 15, "1D4", 15, weapon="thrown"),
    _weapon(t("Thrown knife"), 15, "1D3+1", 10, weapon="thrown"),
    _weapon(t("Pistol"), 20, "1D8", 8, weapon="firearm", ammo=6),
    _weapon(t("Laser pistol"), 20, "1D8", 14, weapon="firearm", ammo=20),
    _weapon(t("Rifle"), 25, "2D6", 12, weapon="firearm", ammo=6),
    _weapon(t("Laser rifle"), 15, "2D8", 20, weapon="firearm", ammo=20),
    _weapon(t("Thrown rock"), None, "1D2", None, weapon="thrown"),
    _weapon(t("Sling"), 5, "1D8", 2, weapon="thrown"),
]
# Helmets add to these, and riot gear has two figures that the SRD does not tell apart: neither can set the field.
_ARMOUR = [
    (t("Heavy clothing"), 1),
    (t("Soft leather"), 1),
    (t("Hard leather"), 2),
    (t("Quilted armour"), 2),
    (t("Flak jacket"), 4),
    (t("Hoplite panoply"), 6),
    (t("Chain mail"), 7),
    (t("Full plate"), 8),
    (t("Bulletproof vest"), 8),
]

SHELVES = [
    Shelf(t("Melee weapons of the SRD, at base skill"), _MELEE, "attacks"),
    Shelf(t("Missile weapons of the SRD, at base skill"), _MISSILE, "attacks"),
    Shelf(t("Armour of the SRD, without its skill penalty"), [(name, {"armour": points}) for name, points in _ARMOUR]),
]
