import io
import subprocess
import sys
import zipfile

import pytest
from openpyxl import Workbook

from generator.support.paths import PROJECT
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
        "questions": [],
    }


def test_what_does_not_fit_is_named():
    reply = imported("vitality", "Name,Vitality,Hair\nScout,lots,red\nBrute,1,5,black")
    assert_holds(reply["characters"], [{"name": "Scout", "vitality": None, "notes": "Vitality: lots\nHair: red"}])
    assert reply["notes"] == [
        "Scout: “lots” was left out of “Vitality”. Type a number.",
        "“Brute 1 5 black” was left out: it has more cells than there are headings.",
    ]


def test_skills_in_a_cell_or_in_columns():
    (one,) = imported("brp", "Name;STR;Track;Skills\nOrc;14;45%;Swim 30%, smells bad")["characters"]
    assert one["skills"] == [{"name": "Track", "score": 45}, {"name": "Swim", "score": 30}]
    assert "smells bad" in one["notes"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
@pytest.mark.parametrize("name", ["Zoé", "Sœur Maëlle", "L’Épée d’or", "Çà et là"])
def test_text_as_a_spreadsheet_saves_it(name, encoding):
    reply = imported("brp", f"Nom;FOR;Dextérité\r\n{name};12;15\r\n".encode(encoding))
    assert_holds(reply["characters"], [{"name": name, "strength": 12, "dex": 15}])


def workbook(fill):
    book, saved = Workbook(), io.BytesIO()
    fill(book)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_is_read_as_it_is_shown():
    def fill(book):
        book.active.append(["Read me first"])
        for title, name in (("Foes", "Orc"), ("Drafts", "Ghost")):
            sheet = book.create_sheet(title)
            sheet.append([])
            sheet.append(["Name", "STR", "Dodge", "Weapon", "Skill", "Damage"])
            sheet.append([name, 14.0, 0.3, "Axe", 45, "1D8"])
            sheet["C3"].number_format = "0%"
        book["Drafts"].sheet_state = "hidden"

    reply = imported("brp", workbook(fill))
    assert_holds(reply["characters"], [{"name": "Orc", "strength": 14, "dodge": 30, "attacks": [{"skill": 45}]}])
    assert reply["notes"] == ["No character was found on the sheet “Sheet”."]


def test_a_workbook_past_a_limit_or_damaged_is_refused():
    padded = io.BytesIO(whole := (SAMPLES / "workbook.xlsx").read_bytes())
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 20_000_000)
    far_down = workbook(lambda book: book.active.cell(1_000_000, 1, "x"))
    codes = [imported("brp", data)["error"]["code"] for data in (padded.getvalue(), far_down, whole[:-200])]
    assert codes == ["too_large", "too_large", "damaged"]


def test_a_bare_checkout_reads_text_and_names_the_library_that_a_file_needs():
    script = """if True:
        import base64, rules, sys
        for data in ("Zoé: FOR 9".encode(), "Zoé: FOR 9".encode("cp1252"), open(sys.argv[1], "rb").read()):
            reply = rules.answer({"import": "brp", "base64": base64.b64encode(data).decode()})
            print(reply.get("library") or reply["characters"][0]["strength"])
    """
    command = [sys.executable, "-S", "-X", "utf8", "-c", script, SAMPLES / "workbook.xlsx"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["9", "charset_normalizer", "openpyxl"]
