import csv
import io
import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import answer
from rules.catalogue import GAME_IDS, sheet
from rules.core.wording.locale import LANGS
from tests.characters import random_character, samples
from tests.imports import exported, imported
from tests.samples import sample_fields

AWKWARD = [
    "=1+1",
    "'x",
    "''",
    "007",
    "+1",
    "-",
    "@a",
    "1/2",
    "May 5",
    "TRUE",
    "1e5",
    'a "b"; c, d',
    "Name",
    "Total",
    "5P",
]
WORDS = st.sampled_from(AWKWARD) | st.text(max_size=20)


def rows_of(text, lang):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=";" if lang == "fr" else ","))


def saved_again(text, lang):
    """As a spreadsheet does: it works formulas out, rewrites numbers and dates, and quotes in its own way."""

    def cell(typed):
        if re.fullmatch(r"-?\d+", typed):
            return str(int(typed))
        return "#VALUE" if re.match(r"[=+@-]|\d+[/e]\d|May \d|TRUE$|\dP$", typed) else typed

    saved = io.StringIO()
    writer = csv.writer(saved, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(map(cell, row) for row in rows_of(text, lang))
    return saved.getvalue()


@pytest.mark.parametrize("game", GAME_IDS)
@given(
    random=st.randoms(use_true_random=True), words=st.lists(WORDS, min_size=4, max_size=4), lang=st.sampled_from(LANGS)
)
def test_an_export_comes_back_the_same(game, random, words, lang):
    drawn = random_character(game, random) | {"notes": f"{words[0]}\n\n{words[1]}"}
    drawn["attacks"] = [attack | {"name": words[2]} for attack in drawn["attacks"]]
    drawn["skills"] = [{"name": f"{words[1]}: a", "score": 2}, *drawn.get("skills", ())]
    named = answer({"sheets": game, "characters": [{"name": words[3]}] * 2}).get("characters", [])
    characters = [*named, *answer({"sheets": game, "characters": [drawn]})["characters"], *samples(game)[0]]
    table = exported(game, characters, "csv", lang)
    for text in (exported(game, characters, "json"), table, saved_again(table, lang)):
        assert imported(game, text.encode(), random.choice(LANGS)) == {
            "characters": characters,
            "notes": [],
            "questions": [],
        }


@pytest.mark.parametrize("game", GAME_IDS)
def test_columns_may_be_moved(game):
    party, moved = samples(game)[0], io.StringIO()
    csv.writer(moved).writerows(row[::-1] for row in rows_of(exported(game, party, "csv"), "en"))
    assert imported(game, moved.getvalue()) == {"characters": party, "notes": [], "questions": []}


def test_a_french_csv():
    text = exported(
        "vitality", [{"name": "=1+1", "armour": 1.5, "attacks": [{"name": "Arc", "type": "piercing"}]}], "csv", "fr"
    )
    assert text.startswith("\ufeffNom;")
    cells = {" ".join(heading.split()): cell for heading, cell in zip(*rows_of(text, "fr"), strict=True)}
    assert (cells["Nom"], cells["Niveaux d’armure"], cells["Vitalité"]) == ("'=1+1", "1,5", "")
    assert (cells["Attaque 1"], cells["Attaque 1 : Type de dégâts"]) == ("Arc", "Perforant")


def test_json_names_its_format_and_may_come_without_it():
    ada = {"name": "Ada", "player": False, "con": 9, "siz": 9, "attacks": [], "notes": ""}
    document = json.loads(exported("brp", [ada], "json"))
    assert document == {"format": "paravent-characters", "version": 2, "game": "brp", "characters": [ada]}
    for bare in ([ada], ada):
        assert imported("brp", json.dumps(bare)) == {"characters": [ada], "notes": [], "questions": []}


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_the_export_of_another_game_is_refused(kind):
    error = imported("brp", exported("shadowrun", samples("shadowrun")[0], kind))["error"]
    assert error["code"] == "other_game"
    assert "Shadowrun" in error["message"]


@pytest.mark.parametrize(
    ("characters", "code"),
    [([], "missing"), ([{"name": "A"}] * 501, "too_many"), ([{"name": "A", "notes": "€" * 20_000}] * 400, "too_large")],
)
def test_what_could_not_be_imported_is_not_exported(characters, code):
    assert answer({"export": "brp", "characters": characters})["error"]["code"] == code


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("game", GAME_IDS)
def test_every_field_of_a_sheet_has_its_column(game, lang):
    declared, random = sheet(game), Random(1)
    drawn = [
        {"name": "Ada", "attacks": [{"name": "Axe"} | sample_fields(declared.attack_fields, random)]}
        | sample_fields(declared.fields, random)
        for _ in range(12)
    ]
    replies = (answer({"sheets": game, "characters": [one]}) for one in drawn)
    characters = [reply["characters"][0] for reply in replies if "characters" in reply]
    assert imported(game, exported(game, characters, "csv", lang))["characters"] == characters
    assert len(characters) > 2


HEAVY, LIGHT = ({"name": "Ada", "body": body, "ballistic": 8, "impact": 6} for body in (3, 4))


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        (json.dumps({"format": "paravent-characters", "version": 1, "characters": [HEAVY, LIGHT]}), [True, None]),
        (json.dumps({"format": "paravent-characters", "version": 2, "characters": [HEAVY]}), [None]),
        (json.dumps(HEAVY), [None]),
        ("Name,Body,Ballistic armour,Notes,Paravent\nAda,3,8,,shadowrun\nBo,4,8,,shadowrun", [True, None]),
    ],
)
def test_armour_from_before_encumbrance_is_asked_about(text, flags):
    assert [one.get("unweighed") for one in imported("shadowrun", text)["characters"]] == flags
