import pytest

from tests.imports import SAMPLES, assert_holds, imported

PAIR = [{"name": "Scout", "vitality": 20, "armour": 1.5}, {"name": "Brute", "vitality": 35, "armour": 3}]


def test_a_french_spreadsheet_with_a_title():
    assert_holds(
        imported("three_d6", (SAMPLES / "gardes.csv").read_bytes())["characters"],
        [
            {"name": "Sergent", "physical": 4, "mental": 2, "social": 3, "ep": 6},
            {"name": "Recrue, de nuit", "physical": 2, "mental": 2, "social": 1, "ep": 4},
        ],
    )


@pytest.mark.parametrize(
    "text",
    [
        (SAMPLES / "pasted-cells.txt").read_text("utf-8"),
        'Name,Vitality,Armor\r\n"Scout",20,"1,5"\r\n\r\nBrute, 35.0, 3\r\nTotal,55,4.5',
        "sep=;\n;Armure;Nom;PV\n;1,5;Scout;20\n;3;Brute;35",
        "```\nName,HP,Armour\n,points,levels\nScout,20,1.5\nBrute,35,3\n```\n",
        "Foe,HP,Armour\rScout,20,1.5\rBrute,35,3",
        "\tScout\tBrute\nVitality\t20\t35\nArmour\t1,5\t3",
        "| Name | HP | Armour |\n|---|---|---|\n| Scout | 20 | 1.5 |\n| Brute | 35 | 3 |",
        "Name,HP,Armour\nScout,20,1.5\n\nName,Armour,HP\nBrute,3,35",
    ],
)
def test_layouts(text):
    assert_holds(imported("vitality", text)["characters"], PAIR)


@pytest.mark.parametrize(
    "text",
    [
        "Name,STR,Weapon,Skill,Damage,Weapon,Skill,Damage\nOrc,12,Axe,40%,1D8,Bite,30,1D3",
        "Nom;FOR;Arme 1;Arme 2;Dégâts 1;Dégâts 2;% 1;% 2\nOrc;12;Axe;Bite;1D8;1D3;40;30",
        "Name,STR,Weapon,Skill,Damage\nOrc,12,Axe,40,1D8\n,,Bite,30,1D3",
        "Name,STR,Attacks\nOrc,12,Axe 40% 1D8; Bite 30% 1D3",
    ],
)
def test_attacks(text):
    attacks = [{"name": "Axe", "skill": 40, "damage": "1D8"}, {"name": "Bite", "skill": 30, "damage": "1D3"}]
    assert_holds(imported("brp", text)["characters"], [{"name": "Orc", "strength": 12, "attacks": attacks}])


@pytest.mark.parametrize("cell", ["—", "N/A", "/", "néant", "\u200b"])
def test_a_cell_that_says_nothing(cell):
    reply = imported("brp", f"Name,Parry,STR\nOrc,{cell},9")
    assert reply == {
        "characters": [{"name": "Orc", "player": False, "strength": 9, "attacks": [], "notes": ""}],
        "notes": [],
    }


def test_what_does_not_fit_is_named():
    reply = imported("vitality", "Name,Vitality,Hair\nScout,lots,red\nBrute,1,5,black")
    assert_holds(reply["characters"], [{"name": "Scout", "vitality": None}])
    assert reply["notes"] == [
        "Scout: “lots” was left out (Vitality). Type a number.",
        "Scout: Left out: “Hair red”.",
        "“Brute 1 5 black” was left out: it has more cells than there are headings.",
    ]
