import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import answer
from rules.catalogue import GAME_IDS, sheet
from tests.characters import joins, samples
from tests.fights import play
from tests.imports import GAME_OF, SAMPLES, assert_holds, exported, imported

REFUSED = {
    "one byte too many": (b"x" * 20_000_001, "too_large"),
    "large once encoded": ("é" * 10_000_001, "too_large"),
    "too many lines": ("a\n" * 50_002, "too_large"),
    "too much text": ("a" * 2_000_001, "too_large"),
    "too many rows": ("Name,STR\nOrc,9\n" + "a,\n" * 25_002, "too_large"),
    "commented": ('// mine\n{"name": "Orc", "con": 9}', "damaged"),
    "501 blocks": ("Orc\nSTR 9\n\n" * 501, "too_many"),
    "501 rows": ("Name,STR\n" + "Orc,9\n" * 501, "too_many"),
    "501 objects": (json.dumps([{"name": "Orc"}] * 501), "too_many"),
    "41 attacks": ("Orc\n" + "Axe 9% 1D6\n" * 41, "too_many"),
    "no headings": ("Orc,14,12,15,Axe,45%,1D8\nTroll,24,18,25,Club,40%,1D10", "no_headings"),
    "no headings, with spaces": ("Orc 14 12 15\nTroll 24 18 25", "no_headings"),
    "hit locations": ("Hit Location,AP,HP\nRight Leg,2,5\nHead,2,5", "no_character"),
    "web page": ("<!DOCTYPE html><html><p>Orc</p><p>STR 14</p>", "web_page"),
    "part of a web page": ("Orc <table><tr><td>STR</td><td>14</td></tr></table>", "web_page"),
    "a few tags": ('Orc<br>STR 14<span class="x">Axe 40% 1D8</span>', "web_page"),
    "a script": ('const orc = { name: "Orc", str: 14, con: 12 };', "unknown_format"),
    "another program's": ('{"name": "Goblin", "strength": 8, "dexterity": 14}', "unknown_format"),
    "another program's list": ('[{"name": "Orc", "attacks": [{"name": "Axe", "toHit": 5}]}]', "unknown_format"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "unknown_format"),
    "ods": (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "unknown_format"),
    "pdf": (b"%PDF-1.7 Orc STR 14", "unknown_format"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "unknown_format"),
    "empty": ("", "no_character"),
    "cut short": ('{"name": "Or', "damaged"),
    "deep": ("[" * 100_000, "damaged"),
    "newer": ('{"format": "paravent-characters", "version": 3}', "newer"),
    "foreign": ('{"format": "other"}', "unknown_format"),
    "endless cell": ('Name,STR\nOrc,9\n"' + "x" * 200_000, "damaged"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(name):
    source, code = REFUSED[name]
    assert imported("brp", source)["error"]["code"] == code


@pytest.mark.parametrize("name", ["xls", "ods"])
def test_an_older_or_an_open_spreadsheet_says_what_to_do(name):
    assert "Save it as .xlsx or CSV" in imported("brp", REFUSED[name][0])["error"]["message"]


def test_the_limits_themselves_are_allowed():
    assert len(imported("brp", "Orc\nSTR 9\n\n" * 500)["characters"]) == 500
    assert len(imported("brp", "Orc\n" + "Axe 9% 1D6\n" * 40)["characters"][0]["attacks"]) == 40


def test_an_encounter_is_refused():
    saved = play("vitality", joins(samples("vitality")[0][0]))["encounter"]
    assert imported("vitality", json.dumps(saved))["error"]["code"] == "encounter"


@pytest.mark.parametrize("given", [{}, {"text": "a", "base64": "YQ=="}, {"base64": "é!"}, {"text": 3}])
def test_a_bad_request(given):
    assert answer({"import": "brp"} | given)["error"]["code"] == "bad_request"


def assert_sound(game, reply):
    """Refused for a stated cause, or characters that the sheet takes as they are. It fills in what an attack lacks."""
    json.dumps(reply)
    if "error" in reply:
        assert reply["error"]["code"] in {code for _, code in REFUSED.values()} | {"other_game", "doctype"}
    else:
        assert_holds(answer({"sheets": game, "characters": reply["characters"]})["characters"], reply["characters"])


PIECES = st.sampled_from([*'\n\n\t,;|:"()[]/%-+ 019', "1D6", "5P", "Name", "Attacks", "Notes:", "damage 3", "\ud800"])
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | PIECES
NESTED = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(PIECES, inner), max_leaves=3)


@cache
def files(game):
    whole = [(SAMPLES / name).read_text("utf-8") for name in GAME_OF if GAME_OF[name] == game]
    return st.sampled_from([*whole, *(exported(game, samples(game)[1], kind) for kind in ("csv", "json"))])


@cache
def cells(*fields):
    return st.dictionaries(st.sampled_from(["name", "notes", "odd", *(field.name for field in fields)]), NESTED)


@pytest.mark.parametrize("game", GAME_IDS)
@given(data=st.data())
def test_a_mangled_file_never_raises(game, data):
    text = data.draw(files(game))
    for _ in range(data.draw(st.integers(1, 6))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(PIECES | st.text(max_size=4)) + text[at + data.draw(st.integers(0, 8)) :]
    assert_sound(game, imported(game, text, preview=True))


@pytest.mark.parametrize("game", GAME_IDS)
@given(data=st.data())
def test_any_json_in_any_field_never_raises(game, data):
    attacks = data.draw(st.lists(cells(*sheet(game).attack_fields), max_size=3) | NESTED)
    skills = data.draw(st.lists(cells(sheet(game).score), max_size=3) | NESTED)
    drawn = {"name": "Ada", "attacks": attacks, "skills": skills} | data.draw(cells(*sheet(game).fields))
    reply = imported(game, json.dumps({"format": "paravent-characters", "version": 1, "characters": [drawn]}))
    assert len(reply["characters"]) == 1
    assert_sound(game, reply)
