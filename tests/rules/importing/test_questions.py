"""What can be read in two ways is missing until it is answered."""

import pytest

from tests.imports import SAMPLES, answered, assert_holds, imported

STRONG = "Ada\nSTR 15 SIZ 15\n"
GANGER = "Ganger\nBody 4, Agility 5\n"


def attack(**figures):
    return {"attacks": [figures]}


CASES = {
    "scale": (
        "brp",
        "Ada\nSTR 70 CON 55 SIZ 65 DEX 60\nBrawl 35% (17/7), damage 1D3+1D4",
        {"strength": None, "dex": None, "dodge": None, "hit_points": None},
        "Divide by 5",
        {"strength": 14, "dex": 12, "dodge": 24, "hit_points": 12} | attack(damage="1D3", bonus=None),
    ),
    "a true giant": ("brp", "Ada\nSTR 70 DEX 30", {"strength": None}, "Keep them as they are", {"strength": 70}),
    "a child's scale": ("brp", "Tim\nCON 35 SIZ 25 DEX 25 HP 6", {"dodge": None}, "Divide by 5", {"dodge": 10}),
    "averages": (
        "brp",
        "Bear\nSTR 3D6+10 20–21\nCON 2D6+6 13\nPOW 3D6",
        {"strength": None, "con": 13, "pow": None},
        "The higher",
        {"strength": 21, "con": 13, "pow": 11},
    ),
    "two figures": ("brp", STRONG + "CON 9, HP 9/15", {"hit_points": None}, "15", {"hit_points": 15}),
    "points left": ("brp", STRONG + "HP 9 of 13", {"hit_points": None}, "13", {"hit_points": 13}),
    "pieces of armour": (
        "brp",
        STRONG + "Armor: 7-point chain + 2-point helm",
        {"armour": None},
        "9",
        {"armour": 9, "notes": "Armor: 7-point chain + 2-point helm"},
    ),
    "a mount": ("brp", STRONG + "Horse: HP 22, Armor 1", {"armour": None}, "No", {"armour": None, "hit_points": None}),
    "a subheading": ("brp", STRONG + "Health: HP 12, Armor 1", {"armour": None}, "Yes", {"armour": 1}),
    "a sentence": ("brp", "The guards attack at once\nSTR 9", {}, "None of these", {"name": "Character 1"}),
    "a bayonet": (
        "brp",
        STRONG + "Rifle with bayonet 45% 2D6",
        attack(weapon=None),
        "Firearm",
        attack(bonus=None),
    ),
    "a blade's range": (
        "brp",
        STRONG + "Pike 45% 2D6, range 90 m",
        attack(weapon=None),
        "Bow",
        attack(weapon="bow"),
    ),
    "a bonus in words": (
        "brp",
        STRONG + "Horn 30% 1D6, with only half its db",
        attack(bonus="none"),
        "Half of it",
        attack(bonus="half"),
    ),
    "columns": ("brp", "Ada\nSTR 9 10 11\nCON 12 13 14", {"con": None}, "10", {"strength": 10, "con": 13}),
    "given twice": ("brp", STRONG + "Armor 2\nArmor 3", {"armour": None}, "Armor 3", {"armour": 3}),
    "kind of weapon": (
        "brp",
        STRONG + "Lee-Enfield 45%, damage 2D6",
        attack(weapon=None, bonus="none"),
        "Firearm",
        attack(weapon="firearm", bonus=None),
    ),
    "bonus": ("brp", STRONG + "Flail 45% 1D8+1D6", attack(bonus="none"), "No, add it", attack(bonus=None)),
    "ranges": ("brp", STRONG + "Shotgun 45% 4D6/2D6/1D6", {"attacks": []}, "2D6", attack(damage="2D6")),
    "two claws": ("brp", STRONG + "Claws 45% 1D6 x2", {"attacks": []}, "1D6", attack(damage="1D6")),
    "parry": ("brp", STRONG + "Sword 45/30% 1D8", {"attacks": []}, "45", attack(skill=45)),
    "bare chance": ("brp", STRONG + "Colt 45 1D10", {"attacks": []}, "Yes", attack(name="Colt", skill=45)),
    "hit points": ("brp", "Dog\nSTR 5\nBite 30% 1D4, HP 8", {"hit_points": None}, "Dog", {"hit_points": 8}),
    "name": ("brp", "Grimjaw\n\nOrc chief\n\nSTR 9", {"name": "Orc chief"}, "Grimjaw", {"name": "Grimjaw"}),
    "initial": ("shadowrun", "Ada\nC 4, A 3, R 2", {"body": None, "charisma": None}, "Body", {"body": 4}),
    "bare pool": ("shadowrun", GANGER + "Matraque, 6, 6E(e)", attack(pool=None), "Yes", attack(pool=6)),
    "skill": (
        "shadowrun",
        GANGER + "Skills: Pistols 2, Clubs 4\nZapper [DV 5P]",
        attack(pool=None, melee=None),
        "Clubs",
        attack(pool=9, melee=True),
    ),
    "melee": ("shadowrun", GANGER + "Zapper [7 dice, DV 5P]", attack(melee=None), "Melee", attack(melee=True)),
    "pools": (
        "shadowrun",
        GANGER + "Skills: Pistols 9\nLight pistol [DV 4P]",
        attack(pool=None) | {"skills": None},
        "Dice pools",
        attack(pool=9, skill=4),
    ),
    "armour": ("shadowrun", GANGER + "Gear: coat 6/4, jacket 8/6", {"impact": None}, "8/6", {"impact": 6}),
    "attribute": (
        "bulletproof",
        "Ada\nZap (damage 4)",
        attack(attribute=None),
        "Accuracy",
        attack(attribute="accuracy"),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_one_tap_settles_it(name):
    game, text, before, label, after = CASES[name]
    asking, settled = imported(game, text), answered(game, text, label)
    assert len(asking["questions"]) == 1
    assert_holds(asking["characters"], [before])
    assert_holds(settled["characters"], [after])
    assert settled["questions"] == []
    assert "Not answered" not in settled["characters"][0]["notes"]


def test_a_monster_is_not_taken_for_another_scale():
    reply = imported("brp", "Dragon\nSTR 70 CON 35 SIZ 70 INT 20 POW 20 DEX 10\nHit Points 53 (27)")
    assert_holds(reply, {"characters": [{"strength": 70, "hit_points": 53}], "questions": []})


@pytest.mark.parametrize(("label", "counts"), [("Everyone’s", [1, 1]), ("Thugs #2", [0, 1])])
def test_what_follows_a_table_may_be_everyones(label, counts):
    text = "Thugs\n    STR CON DEX\n#1  14  12  10\n#2  11  13  14\nWeapons: Fist 60%, damage 1D3+db"
    assert [one["attacks"] for one in imported("brp", text)["characters"]] == [[], []]
    settled = answered("brp", text, label)["characters"]
    assert [len(one["attacks"]) for one in settled] == counts
    assert not any("Fist" in one["notes"] for one in settled)


def test_a_file_asks_once_for_all_its_characters():
    text = (SAMPLES / "archivist.txt").read_text("utf-8") + "\nClerk\nSTR 50 DEX 75"
    assert [question["characters"] for question in imported("brp", text)["questions"]] == [[0, 1]]
    assert [one["dex"] for one in answered("brp", text, "Divide by 5")["characters"]] == [12, 15]


@pytest.mark.parametrize("answers", [{"scale": "double"}, {"scale": ["divide"]}, {"other": "divide"}])
def test_an_answer_that_is_no_reading_leaves_the_question_open(answers):
    reply = imported("brp", (SAMPLES / "archivist.txt").read_bytes(), answers=answers)
    assert_holds(reply, {"characters": [{"dex": None}], "questions": [{"id": "scale"}]})


@pytest.mark.parametrize("written", ["STR 3D6x1.5 (16)", "STR 3D6 x 1.5 16", "FOR 3D6x1,5 (16)"])
def test_a_decimal_multiplier_is_not_cut_short(written):
    assert imported("brp", f"Ogre\n{written}\nCON 12")["characters"][0]["strength"] == 16
    assert "strength" not in imported("brp", "Ogre\nSTR 3D6x1.5\nCON 12")["characters"][0]


def test_a_line_for_all_of_them_is_asked_about():
    text = (
        "".join(f"Guard {n}: STR 1{n} CON 12 SIZ 11 DEX 10\n" for n in "123")
        + "All have: Spear 45%, 1D6+1+db. Armor 2."
    )
    assert [one["attacks"] for one in imported("brp", text)["characters"]] == [[]] * 3
    guards = answered("brp", text, "Everyone’s")["characters"]
    assert [(one["armour"], one["attacks"][0]["name"]) for one in guards] == [(2, "Spear")] * 3


@pytest.mark.parametrize(
    ("game", "text", "field"),
    [
        ("bulletproof", "Ember\nBrawn 3 Agility 4\nPowers: Invulnerability 6 (only vs fire), Flight 3", "protection"),
        ("bulletproof", "Ember\nBrawn 3 Agility 4\nPowers: Force Field 6 (others only)", "force_field"),
        ("brp", "Ember\nSTR 12 CON 11\nArmor 6 (spell, when cast)", "armour"),
    ],
)
def test_protection_with_a_condition_is_asked_about(game, text, field):
    found = [imported(game, text), answered(game, text, "No"), answered(game, text, "Yes")]
    assert [reply["characters"][0].get(field) for reply in found] == [None, None, 6]
    assert all("6" in reply["characters"][0]["notes"] for reply in found)


def test_a_powers_quality_may_follow_a_comma():
    text = "Dart\nBrawn 3 Agility 4\nPowers\nBlast 3 (knives), penetrating\nStrike 4, stunning\nBlast 5, exploding"
    reply = imported("bulletproof", text)
    attacks = reply["characters"][0]["attacks"]
    assert [(one["penetrating"], one["stunning"]) for one in attacks] == [(True, False), (False, True), (False, False)]
    assert any("explodes" in note for note in reply["notes"])


def test_a_weapons_parry_is_no_second_attack():
    (one,) = imported("brp", "Guard\nSTR 12 SIZ 11\nSpear A 50% P 35% 1D6+1")["characters"]
    assert ([(attack["name"], attack["skill"]) for attack in one["attacks"]], one.get("skills", [])) == (
        [("Spear", 50)],
        [],
    )
    assert "P 35%" in one["notes"]


def test_a_radius_makes_a_blast_and_a_specialisation_in_doubt_is_named():
    text = "Cop\nBody 3 Agility 4 Strength 3\nSkills: Blades (Swords) 4 (+2)\n"
    reply = imported("shadowrun", text + "Katana [Blade, Reach 1, DV 5P]\nFlash-bang [DV 6S, AP -3, 10m radius]")
    assert [one["area"] for one in reply["characters"][0]["attacks"]] == [False, True]
    assert any("specialisation" in note and "Katana" in note for note in reply["notes"])
