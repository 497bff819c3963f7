"""Text that looks like a character's figure and is not, or that gives one in an unusual way."""

import pytest

from tests.imports import answered, assert_holds, imported

PRIEST, RUNNER = "Priest\nSTR 13 CON 12 SIZ 11\n", "Bob\nBody 3, Agility 4, Reaction 3\n"


@pytest.mark.parametrize(
    ("game", "text", "field"),
    [
        ("brp", PRIEST + "Spirit Magic: Heal 2, Protection 4", "armour"),
        ("brp", PRIEST + "Magie de l'esprit : Guérison 2, Protection 4", "armour"),
        ("brp", PRIEST + "Armor: regenerates 3 points per round", "armour"),
        ("brp", PRIEST + "Broadsword (1D8+1) 45% SR 7 Parry (20) 35%", "parry"),
        ("shadowrun", RUNNER + "Soak: Body 3 + Armor 8 = 11 dice", "ballistic"),
        ("shadowrun", RUNNER + "Programs: Analyze 3, Edit 2,\nArmor 4, Attack 3", "ballistic"),
        ("shadowrun", RUNNER + "IP (Matrix): 1 (3)", "passes"),
        ("shadowrun", RUNNER + "Passes d'initiative (astral) : 1 (3)", "passes"),
        ("shadowrun", RUNNER + "Gear: camera (thermographic)", "vision"),
    ],
)
def test_it_gives_no_figure_and_stays_in_the_notes(game, text, field):
    (one,) = imported(game, text)["characters"]
    assert field not in one
    assert text.split()[-1] in one["notes"]


@pytest.mark.parametrize(
    ("game", "text", "attack"),
    [
        ("shadowrun", RUNNER + "Colt pistol: 9 dice, 6P/-2, SA", {"ap": -2}),
        ("shadowrun", RUNNER + "Predator pistol (9 dice, 5P, -1AP)", {"ap": -1}),
        ("shadowrun", RUNNER + "Predator [Heavy Pistol, DV 5P vs. B-1, SA]", {"ap": -1}),
        ("shadowrun", RUNNER + "Zapper [Taser, DV 6S(e) vs. I-half, SA]", {"ap": "half", "against": "impact"}),
        (
            "shadowrun",
            RUNNER + "Skills: Pistols 3\nGear: no smartlink\nColt [Heavy Pistol, DV 5P, smartgun]",
            {"bonus": 0},
        ),
        ("brp", PRIEST + "Club 40% 1d8+db(1/2)", {"bonus": "half"}),
        ("brp", PRIEST + "Club 40% 1d8+db halved", {"bonus": "half"}),
        ("brp", PRIEST + "Spear Attack 45% Parry 30% Damage 1D6+1", {"name": "Spear", "skill": 45}),
    ],
)
def test_an_attacks_notation(game, text, attack):
    assert_holds(imported(game, text)["characters"], [{"attacks": [attack]}])


@pytest.mark.parametrize(
    "more",
    [
        "\nBruno (as above)\nAxe 55% 1D8+2",
        "As Priest, but with Axe 55% 1D8+2",
        "Mount\nArmor 2\nKick 30% 1D8",
        "Her familiar, a black cat, attacks with Claw 40% 1D3",
    ],
)
def test_somebody_elses_attack_is_asked_about(more):
    text = f"{PRIEST}Sword 40% 1D8\n{more}"
    replies = imported("brp", text), answered("brp", text, "No"), answered("brp", text, "Yes")
    assert [len(reply["characters"][0]["attacks"]) for reply in replies] == [1, 1, 2]


def test_the_cost_of_an_attribute_is_not_its_rating():
    reply = imported("shadowrun", "Ghost\nBody 3 (20)\nAgility 4 (6)")
    assert_holds(reply["characters"], [{"body": None, "agility": 6}])
    assert [option["label"] for option in reply["questions"][0]["options"]] == ["3", "20"]


def test_a_french_skill_is_no_heading_of_weapons():
    text = RUNNER + "Compétences :\nArmes automatiques 3\nArmes tranchantes 2\nFusils 2"
    assert [skill["score"] for skill in imported("shadowrun", text)["characters"][0]["skills"]] == [7, 6, 6]


def test_a_healing_power_is_no_attack():
    assert imported("bulletproof", "Doc\nBrawn 2\nPowers: Healing Ray 4")["characters"][0]["attacks"] == []


@pytest.mark.parametrize("armour", ["Armour Leather (2AP)", "Typical Armour: Tough skin (AP 2)"])
def test_armour_in_words(armour):
    assert imported("brp", PRIEST + armour)["characters"][0]["armour"] == 2


@pytest.mark.parametrize(
    "cells",
    [
        "Name\tAldric\t\tAge\t30\nSTR\t14\t\tHP\t13\nCON\t12\t\tMP\t11",
        "Nom;Aldric;;Joueur;Paul\nFOR;14;;PV;13\nCON;12;;PM;11",
    ],
)
def test_a_sheet_with_two_lists_side_by_side_is_one_character(cells):
    assert_holds(
        imported("brp", cells)["characters"], [{"name": "Aldric", "strength": 14, "con": 12, "hit_points": 13}]
    )


def test_a_table_of_base_and_augmented_attributes_holds_no_attack():
    (one,) = imported("shadowrun", "Razor\nAttribute\tBase\tAugmented\nBody\t4\t4\nAgility\t5\t7")["characters"]
    assert (one["attacks"], one["body"], one.get("agility")) == ([], 4, None)


def test_a_maximum_column_is_set_against_the_current_one():
    assert imported("brp", "Name,STR,Max HP\nAnn,12,14")["characters"][0]["hit_points"] == 14
    reply = imported("brp", "Name,STR,Max HP,HP\nAnn,12,14,6")
    assert ("hit_points" in reply["characters"][0], len(reply["questions"])) == (False, 1)


def test_a_row_for_each_weapon_is_one_character():
    rows = "Name,STR,Weapon,Skill,Damage\nAnn,12,Sword,50,1D8\nAnn,12,Dagger,40,1D4\nBob,12,Sword,50,1D8"
    assert [len(one["attacks"]) for one in imported("brp", rows)["characters"]] == [2, 1]
