"""Weapons, protections and hazards by name: their tables, and the inputs that pick from them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.core import Choice, Row, Table, Text, Whole, joined
from rules.three_d6 import damage, t, terms

HIGHEST_POINTS = 20
SUPERNATURAL = t("The protection is supernatural")
_NAMES = {
    "unarmed": t("fist or foot"),
    "improvised": t("improvised weapon"),
    "tonfa": t("tonfa"),
    "taser": t("taser"),
    "bow": t("bow"),
    "knife": t("knife"),
    "dagger": t("dagger"),
    "staff": t("staff"),
    "switchblade": t("switchblade"),
    "razor": t("razor"),
    "light_pistol": t("light pistol"),
    "molotov": t("Molotov cocktail"),
    "harpoon": t("harpoon"),
    "javelin": t("javelin"),
    "crossbow": t("crossbow"),
    "sword": t("sword"),
    "axe": t("axe"),
    "machete": t("machete"),
    "spear": t("spear"),
    "trident": t("trident"),
    "heavy_pistol": t("heavy pistol or revolver"),
    "submachine_gun": t("submachine gun"),
    "grenade": t("grenade"),
    "electric_whip": t("electric whip"),
    "exo_armour_blow": t("exo-armour fist or foot"),
    "sawn_off_shotgun": t("sawn-off shotgun"),
    "shotgun": t("shotgun"),
    "assault_rifle": t("assault rifle"),
    "sniper_rifle": t("sniper rifle"),
    "mine": t("mine"),
    "mounted_cannon": t("mounted cannon"),
    "missile": t("missile"),
    "mounted_laser": t("mounted laser"),
    "torpedo": t("torpedo"),
    "bulletproof_vest": t("bulletproof vest"),
    "reinforced_leather": t("reinforced leather"),
    "chainmail": t("chainmail"),
    "small_shield": t("small shield"),
    "plate_armour": t("plate armour"),
    "large_shield": t("large shield"),
    "combat_armour": t("modern or futuristic combat armour"),
    "vehicle_armour": t("vehicle armour"),
    "supernatural": t("supernatural protection"),
    "torch": t("torch flame"),
    "asphyxiation": t("asphyxiation"),
    "drowning": t("drowning"),
    "venom": t("venom"),
    "campfire": t("campfire"),
    "thrown_acid": t("thrown acid"),
    "poison": t("poison"),
    "lava": t("lava"),
    "acid_bath": t("acid bath"),
    "virulent_poison": t("very virulent poison"),
}
_EXAMPLES = t("Examples")
_BY_FIGURE = t("Other")
_ARMOURS = {key: points for key, points in damage.PROTECTIONS.items() if key not in damage.SHIELDS}


def label(key: str) -> Text:
    """An item's name, with a capital."""
    return _NAMES[key].capitalised()


def _options(points: Mapping[str, int]) -> dict[str, Text]:
    return {key: t("{name} ({n})", name=label(key), n=figure) for key, figure in points.items()}


def _rows(classes: Mapping[int, tuple[str, ...]]) -> Iterable[Row]:
    for points, (first, *rest) in classes.items():
        # Commas only: "plate armour and large shield" would read as the two worn together.
        names = [label(first), *(_NAMES[key] for key in rest)]
        yield Row(points, (points, joined(*names, separator=", ")))


weapons = Table(
    "weapons",
    t("Base damage by weapon"),
    (terms.BASE_DAMAGE, _EXAMPLES),
    lambda: _rows(damage.WEAPON_CLASSES),
    notes=[
        t("The last row is for weapons mounted on a vehicle, a ship or exo-armour. They usually add a Power Factor.")
    ],
)
protections = Table(
    "protections",
    t("Armour and shields"),
    (terms.PROTECTION, _EXAMPLES),
    lambda: _rows(damage.PROTECTION_CLASSES),
    rulings=["protection"],
)
hazards = Table(
    "hazards",
    t("Fire, poison and other hazards"),
    (t("EP a turn"), _EXAMPLES),
    lambda: _rows(damage.HAZARD_CLASSES),
)

WEAPON = Choice(
    "weapon",
    t("Weapon"),
    _options(damage.WEAPONS),
    blank=_BY_FIGURE,
    replaces=("base",),
    figures=damage.WEAPONS,
    alphabetical=True,
)
BASE = Whole("base", terms.BASE_DAMAGE, 0, HIGHEST_POINTS, default=1)
ARMOUR = Choice(
    "armour",
    t("Target's armour"),
    _options(_ARMOURS),
    blank=t("None, or other"),
    replaces=("protection",),
    figures=_ARMOURS,
)
PROTECTION = Whole("protection", terms.PROTECTION, 0, HIGHEST_POINTS, default=0)
SHIELD = Choice(
    "shield",
    t("Target's shield"),
    _options({key: damage.PROTECTIONS[key] for key in damage.SHIELDS}),
    blank=t("None"),
    rare=True,
)
HAZARD = Choice(
    "hazard",
    t("Cause"),
    _options(damage.HAZARDS),
    blank=_BY_FIGURE,
    replaces=("per_turn",),
    figures=damage.HAZARDS,
)


class Item(NamedTuple):
    name: Text
    points: int


def base_damage(weapon: str | None, base: int) -> Item:
    """The weapon picked, or else the figure typed."""
    return Item(label(weapon), damage.WEAPONS[weapon]) if weapon else Item(terms.BASE_DAMAGE, base)


def protecting(picked: str | None, typed: int = 0) -> Item:
    """The armour or shield picked, or else the figure typed."""
    return Item(label(picked), damage.PROTECTIONS[picked]) if picked else Item(terms.PROTECTION, typed)


def per_turn(hazard: str | None, typed: int) -> int:
    """The hazard picked, or else the figure typed."""
    return damage.HAZARDS[hazard] if hazard else typed
