"""Weapons, protections and hazards by name: their tables, and the inputs that pick from them."""

from collections.abc import Iterable, Mapping

from rules.core import Choice, Row, Table, Text, Whole, Working
from rules.three_d6 import damage, terms

HIGHEST_POINTS = 20
_NAMES = {
    "unarmed": Text("fist or foot", "poing ou pied"),
    "improvised": Text("improvised weapon", "arme improvisée"),
    "tonfa": Text("tonfa", "tonfa"),
    "taser": Text("taser", "taser"),
    "bow": Text("bow", "arc"),
    "knife": Text("knife", "couteau"),
    "dagger": Text("dagger", "dague"),
    "staff": Text("staff", "bâton"),
    "switchblade": Text("switchblade", "cran d'arrêt"),
    "razor": Text("razor", "rasoir"),
    "light_pistol": Text("light pistol", "pistolet léger"),
    "molotov": Text("Molotov cocktail", "cocktail Molotov"),
    "harpoon": Text("harpoon", "harpon"),
    "javelin": Text("javelin", "javelot"),
    "crossbow": Text("crossbow", "arbalète"),
    "sword": Text("sword", "épée"),
    "axe": Text("axe", "hache"),
    "machete": Text("machete", "machette"),
    "spear": Text("spear", "lance"),
    "trident": Text("trident", "trident"),
    "heavy_pistol": Text("heavy pistol or revolver", "pistolet ou revolver lourd"),
    "submachine_gun": Text("submachine gun", "pistolet-mitrailleur"),
    "grenade": Text("grenade", "grenade"),
    "electric_whip": Text("electric whip", "fouet électrique"),
    "exo_armour_blow": Text("exo-armour fist or foot", "poing ou pied d'exo-armure"),
    "sawn_off_shotgun": Text("sawn-off shotgun", "fusil à canon scié"),
    "shotgun": Text("shotgun", "fusil de chasse"),
    "assault_rifle": Text("assault rifle", "fusil d'assaut"),
    "sniper_rifle": Text("sniper rifle", "fusil de précision"),
    "mine": Text("mine", "mine"),
    "mounted_cannon": Text("mounted cannon", "canon embarqué"),
    "missile": Text("missile", "missile"),
    "mounted_laser": Text("mounted laser", "laser embarqué"),
    "torpedo": Text("torpedo", "torpille"),
    "bulletproof_vest": Text("bulletproof vest", "gilet pare-balles"),
    "reinforced_leather": Text("reinforced leather", "cuir renforcé"),
    "chainmail": Text("chainmail", "cotte de mailles"),
    "small_shield": Text("small shield", "petit bouclier"),
    "plate_armour": Text("plate armour", "armure de plates"),
    "large_shield": Text("large shield", "grand bouclier"),
    "combat_armour": Text("modern or futuristic combat armour", "armure de combat moderne ou futuriste"),
    "vehicle_armour": Text("vehicle armour", "blindage de véhicule"),
    "supernatural": Text("supernatural protection", "protection surnaturelle"),
    "torch": Text("torch flame", "flamme de torche"),
    "asphyxiation": Text("asphyxiation", "asphyxie"),
    "drowning": Text("drowning", "noyade"),
    "venom": Text("venom", "venin"),
    "campfire": Text("campfire", "feu de camp"),
    "thrown_acid": Text("thrown acid", "jet d'acide"),
    "poison": Text("poison", "poison"),
    "lava": Text("lava", "lave"),
    "acid_bath": Text("acid bath", "bain d'acide"),
    "virulent_poison": Text("very virulent poison", "poison très virulent"),
}
_EXAMPLES = Text("Examples", "Exemples")
_BY_FIGURE = Text("Other", "Autre")


def label(key: str) -> Text:
    """An item's name, with a capital."""
    en, fr = (name[0].upper() + name[1:] for name in (_NAMES[key].en, _NAMES[key].fr))
    return Text(en, fr)


def _options(points: Mapping[str, int], keys: Iterable[str]) -> dict[str, Text]:
    return {key: Text("{name} ({n})", "{name} ({n})", name=label(key), n=points[key]) for key in keys}


def _rows(classes: Mapping[int, tuple[str, ...]]) -> Iterable[Row]:
    for points, (first, *rest) in classes.items():
        # Commas only: "plate armour and large shield" would read as the two worn together.
        names = [label(first), *(_NAMES[key] for key in rest)]
        yield Row(points, (points, Text(", ".join(name.en for name in names), ", ".join(name.fr for name in names))))


weapons = Table(
    "weapons",
    Text("Base damage by weapon", "Dégâts de base par arme"),
    (terms.BASE_DAMAGE, _EXAMPLES),
    lambda: _rows(damage.WEAPON_CLASSES),
    notes=[
        Text(
            "The last row is for weapons mounted on a vehicle, a ship or exo-armour. They usually add a Power Factor.",
            "La dernière ligne est celle des armes montées sur un véhicule, un vaisseau ou une exo-armure. Elles "
            "ajoutent en général un Facteur de Puissance.",
        )
    ],
)
protections = Table(
    "protections",
    Text("Armour and shields", "Armures et boucliers"),
    (terms.PROTECTION, _EXAMPLES),
    lambda: _rows(damage.PROTECTION_CLASSES),
    rulings=["protection"],
)
hazards = Table(
    "hazards",
    Text("Fire, poison and other hazards", "Feu, poison et autres dangers"),
    (Text("EP a turn", "PE par tour"), _EXAMPLES),
    lambda: _rows(damage.HAZARD_CLASSES),
)

WEAPON = Choice(
    "weapon",
    Text("Weapon", "Arme"),
    _options(damage.WEAPONS, damage.WEAPONS),
    blank=_BY_FIGURE,
    replaces=("base",),
    alphabetical=True,
)
BASE = Whole("base", terms.BASE_DAMAGE, 0, HIGHEST_POINTS, default=1)
ARMOUR = Choice(
    "armour",
    Text("Target's armour", "Armure de la cible"),
    _options(damage.PROTECTIONS, (key for key in damage.PROTECTIONS if key not in damage.SHIELDS)),
    blank=Text("None, or other", "Aucune, ou autre"),
    replaces=("protection",),
)
PROTECTION = Whole("protection", terms.PROTECTION, 0, HIGHEST_POINTS, default=0)
SHIELD = Choice(
    "shield",
    Text("Target's shield", "Bouclier de la cible"),
    _options(damage.PROTECTIONS, damage.SHIELDS),
    blank=Text("None", "Aucun"),
    rare=True,
)
HAZARD = Choice(
    "hazard", Text("Cause", "Cause"), _options(damage.HAZARDS, damage.HAZARDS), blank=_BY_FIGURE, replaces=("per_turn",)
)


def base_damage(work: Working, weapon: str | None, base: int) -> tuple[Text, int]:
    """The name and figure of the weapon picked, or else the figure typed."""
    points = damage.WEAPONS[weapon] if weapon else base
    if points in damage.WEAPON_CLASSES:
        work.highlight("weapons", points)
    return (label(weapon) if weapon else terms.BASE_DAMAGE), points


def layers(
    work: Working, armour: str | None, protection: int, shield: str | None, factor: int
) -> list[tuple[Text, int]]:
    """Each thing that protects the target, with its points."""
    found = [] if armour else [(terms.PROTECTION, protection)]
    picked = [(label(key), damage.PROTECTIONS[key]) for key in (armour, shield) if key]
    for _, points in picked:
        work.highlight("protections", points)
    boost = (Text("Target's Power Factor", "Facteur de Puissance de la cible"), factor)
    return [(name, points) for name, points in (*found, *picked, boost) if points]
