import subprocess
import sys

import pytest

from generator.support.paths import PROJECT
from tests.imports import assert_holds, chummer_file, imported

ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "iso-8859-1"]
COURIER = {
    "name": "La Flèche",
    "body": 27,
    "strength": 5,
    "edge": 2,
    "passes": 3,
    # Clothing 4 + 3 beats the coat's 6 + 1 - 1; then the helmet's 1 and an improvement's 1.
    "ballistic": 9,
    # The coat's 4 + 1 beats clothing 1 + 1; then the helmet's 2 and an improvement's 2.
    "impact": 9,
    "encumbrance": 0,
    "dodge": 2,
    "melee_skill": 3,
    "attacks": [
        {"name": "Wasp", "pool": 10, "bonus": 0, "base": 5, "ap": 0, "mode": "bf", "compensation": 3, "melee": False},
        {"name": "Boot Knife", "pool": 9, "bonus": 2, "base": 4, "kind": "physical", "ap": -1, "melee": True},
        {"name": "Shock Rod", "pool": 5, "skill": 0, "kind": "stun", "electric": True, "ap": "half", "reach": 1},
        {"name": "Thunder", "pool": 7, "heavy": True, "mode": "fa"},
        {"name": "Net Gun", "pool": None, "base": 3, "kind": "stun"},
        {"name": "Firecracker", "pool": 8, "base": 10, "ap": 5, "area": True, "falloff": 2, "against": "impact"},
    ],
}


@pytest.mark.parametrize(
    "source", [*map(chummer_file, ENCODINGS), chummer_file().decode("utf-16")], ids=[*ENCODINGS, "pasted"]
)
def test_a_character(source):
    reply = imported("shadowrun", source)
    assert_holds(reply["characters"], [COURIER])
    assert reply["notes"] == [
        "La Flèche: “Wasp” is a smartgun, but the save has no working smartlink: it gets no dice for it.",
        "La Flèche: With its stock or mount unfolded, “Wasp” has a compensation of 4.",
        "La Flèche: “Smoke Pot” was left out: its damage, “Special”, cannot be read.",
        "La Flèche: “Net Gun” needs a dice pool: none was found for it.",
    ]
    assert {"name": "Automatics", "score": 10} in reply["characters"][0]["skills"]


def tags(**parts):
    """A list gives each of its items a tag, in the singular."""
    return "".join(
        f"<{tag}>{''.join(tags(**{tag[:-1]: one}) for one in part) if isinstance(part, list) else part}</{tag}>"
        for tag, part in parts.items()
    )


def saved(**parts):
    """Agility 4 and Strength 5, with Pistols 3, Unarmed Combat 2 and Heavy Weapons 1."""
    ratings = {"Pistols": 3, "Unarmed Combat": 2, "Heavy Weapons": 1}
    skills = [tags(name=name, rating=rating, totalvalue=4 + rating) for name, rating in ratings.items()]
    attributes = [tags(name="AGI", totalvalue=4), tags(name="STR", totalvalue=5)]
    text = tags(character=tags(**{"alias": "Ada", "attributes": attributes, "skills": skills} | parts))
    return imported("shadowrun", text.replace("accessorie>", "accessory>").replace("qualitie>", "quality>"))


def improvement(kind, val=0, **more):
    return tags(improvementttype=kind, val=val, **more)


def gun(**more):
    own = {"name": "Gun", "category": "Heavy Pistols", "type": "Ranged", "damage": "5P", "ap": -1, "ammo": "15(c)"}
    return tags(**own | more)


def loaded(weapon=(), **bonus):
    rounds = tags(guid="1", name="Ammo: Flechette Rounds", weaponbonus=tags(**bonus))
    return {"weapons": [gun(ammoloaded="1", **dict(weapon))], "gears": [tags(name="Bag", children=tags(gear=rounds))]}


FIST = tags(name="Unarmed Attack", category="Unarmed", type="Melee", damage="(STR/2)S", ap="-")
SPUR = tags(guid="7", name="Spur", category="Cyberware", type="Melee", damage="(STR/2+3)P", ap="-")
SMART, LASER = tags(name="Smartgun System"), tags(name="Laser Sight", dicepool=1)
SMARTLINK = improvement("Smartlink")
ATTACKS = {
    "stun rounds": (
        loaded(damagereplace="6S(e)", apreplace="-half"),
        {"base": 6, "kind": "stun", "electric": True, "ap": "half"},
    ),
    "gel rounds": (loaded(damage="-1", damagetype="S", ap="2"), {"base": 4, "kind": "stun", "ap": 1}),
    "explosive rounds": (loaded(damage="1", ap="-1"), {"base": 6, "kind": "physical", "ap": -2}),
    "flechettes, once": (
        loaded({"damage": "8P(f)", "ap": "+5"}, damage="2", damagetype="P(f)", ap="5"),
        {"base": 8, "ap": 5},
    ),
    "smartlink": ({"weapons": [gun(accessories=[SMART, LASER])], "improvements": [SMARTLINK]}, {"bonus": 2}),
    "smartlink off": (
        {"weapons": [gun(accessories=[SMART, LASER])], "improvements": [improvement("Smartlink", enabled=False)]},
        {"bonus": 1},
    ),
    "mods": (
        {"weapons": [gun(weaponmods=[tags(dvbonus=1, apbonus=-1, ammobonus=25, addmode="BF", dicepool=1)])]},
        {"base": 6, "ap": -2, "ammo": 19, "mode": "bf", "bonus": 1},
    ),
    "built-in compensation": (
        {"weapons": [gun(rc=1, accessories=[tags(rc=2, included=True), tags(rc=3, installed=False)])]},
        {"compensation": 3, "ammo": 15},
    ),
    "adept": (
        {
            "weapons": [FIST],
            "improvements": [
                improvement("UnarmedDV", 2),
                improvement("UnarmedDVPhysical"),
                improvement("UnarmedAP", -1),
                improvement("WeaponCategoryDV", 1, improvedname="Unarmed"),
            ],
        },
        {"pool": 6, "base": 6, "kind": "physical", "ap": -1},
    ),
    "cyberweapon": ({"weapons": [SPUR]}, {"pool": 6, "base": 6}),
    "cyberweapon in a limb": (
        {
            "weapons": [SPUR],
            "cyberwares": [
                tags(
                    limbslot="arm",
                    children=tags(cyberware=tags(weaponguid=7))
                    + tags(cyberware=tags(name="Enhanced Strength", rating=6)),
                )
            ],
        },
        {"base": 8},
    ),
    "wounded": ({"weapons": [gun()], "improvements": [improvement("ConditionMonitor", -2)]}, {"pool": 9, "skill": 3}),
    "critter": (
        {"critterpowers": [tags(name="Natural Weapon", extra="Claws/Bite: DV 5P, AP -1, +1 Reach")]},
        {"name": "Claws/Bite", "pool": 6, "base": 5, "ap": -1, "melee": True, "reach": 1},
    ),
}


@pytest.mark.parametrize("name", ATTACKS)
def test_an_attack_is_worked_out_as_chummer_does(name):
    parts, wanted = ATTACKS[name]
    assert_holds(saved(**parts)["characters"][0]["attacks"], [wanted])


def test_an_underbarrel_weapon_is_an_attack_and_a_grenade_is_never_the_first():
    grenade = tags(name="Minigrenade: HE", category="Gear", type="Ranged", damage="10P (-2/m)", ap=-2)
    shotgun = gun(name="Under", ammo="4(m)", included=False)
    attacks = saved(weapons=[grenade, FIST, gun(underbarrel=tags(weapon=shotgun))])["characters"][0]["attacks"]
    wanted = [{"name": "Gun"}, {"name": "Under", "ammo": 2}, {"name": "Unarmed Attack"}, {"pool": 5, "area": True}]
    assert_holds(attacks, wanted)
    assert_holds(saved(weapons=[grenade])["characters"][0]["attacks"], [{"base": 3, "melee": True}, {"area": True}])


def test_a_smartlink_that_the_save_does_not_count_is_named():
    eyes = tags(name="Cybereyes", children=tags(cyberware=tags(name="Smartlink")))
    reply = saved(weapons=[gun(accessories=[SMART])], cyberwares=[eyes])
    assert reply["characters"][0]["attacks"][0]["bonus"] == 0
    assert "lists a smartlink that it does not count" in reply["notes"][0]


def test_a_critters_armour_counts_once():
    powers = [tags(guid="1", name="Armor (Ballistic)", extra=2), tags(guid="2", name="Armor (Impact)", extra=3)]
    reply = saved(critterpowers=powers, improvements=[improvement("ImpactArmor", 3, sourcename="2")])
    assert_holds(reply["characters"], [{"ballistic": 2, "impact": 3}])


def test_toughness_vision_and_what_has_no_field():
    figures = {"DamageResistance": 2, "PhysicalCM": 1, "CMThresholdOffset": 3, "Initiative": 1}
    reply = saved(
        improvements=[improvement(*one) for one in figures.items()],
        qualities=[tags(name="Low-Light Vision")],
        gears=[tags(name="Binoculars", children=tags(gear=tags(name="Thermographic")))],
        notes="Owes\n12 nuyen",
        mugshot="A" * 3_000_000,
    )
    (one,) = reply["characters"]
    assert_holds(one, {"soak_bonus": 2, "extra_boxes": 1, "pain_tolerance": 3, "vision": "low_light"})
    assert reply["notes"] == ["Ada: The sheet has no field for: Initiative +1."]
    assert one["notes"] == "Owes\n12 nuyen\nThe sheet has no field for: Initiative +1.\nQualities: Low-Light Vision"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_doctype_is_refused(encoding):
    source = chummer_file(encoding, f'<!-- {"padding " * 200} --><!DOCTYPE character [<!ENTITY a "b">]>')
    assert imported("shadowrun", source)["error"]["code"] == "doctype"


@pytest.mark.parametrize(
    ("game", "source", "code"),
    [
        ("brp", chummer_file(), "unknown_format"),
        ("shadowrun", chummer_file()[:900], "damaged"),
        ("shadowrun", b'<?xml version="1.0" encoding="nothing"?><character/>', "damaged"),
        ("shadowrun", "<character>" * 5000, "damaged"),
        ("shadowrun", '<?xml version="1.0"?><recipe/>', "unknown_format"),
        (
            "shadowrun",
            chummer_file("utf-8").replace(b"<alias>", b"<gameedition>SR5</gameedition><alias>"),
            "unknown_format",
        ),
    ],
    ids=range(6),
)
def test_other_xml_is_refused(game, source, code):
    assert imported(game, source)["error"]["code"] == code


def test_text_does_not_load_the_parser():
    script = (
        "import rules, sys; reply = rules.answer({'import': 'shadowrun', 'text': 'Ada: Body 3'}); "
        "print(len(reply['characters']), 'pyexpat' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-S", "-c", script], cwd=PROJECT, capture_output=True, text=True, check=True)
    assert done.stdout == "1 False\n"
