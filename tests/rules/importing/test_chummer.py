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
    "dodge": 2,
    "melee_skill": 3,
    "attacks": [
        {"name": "Wasp", "pool": 10, "bonus": 2, "base": 5, "ap": 0, "mode": "bf", "compensation": 3, "melee": False},
        {"name": "Boot Knife", "pool": 9, "bonus": 2, "base": 4, "kind": "physical", "ap": -1, "melee": True},
        {"name": "Shock Rod", "pool": 5, "skill": 0, "kind": "stun", "electric": True, "ap": "half", "reach": 1},
        {"name": "Thunder", "pool": 7, "heavy": True, "mode": "fa"},
        {"name": "Firecracker", "pool": 8, "base": 10, "ap": 5},
        {"name": "Net Gun", "pool": None, "base": 3, "kind": "stun"},
    ],
}


@pytest.mark.parametrize(
    "source", [*map(chummer_file, ENCODINGS), chummer_file().decode("utf-16")], ids=[*ENCODINGS, "pasted"]
)
def test_a_character(source):
    reply = imported("shadowrun", source)
    assert_holds(reply["characters"], [COURIER])
    assert reply["notes"] == [
        "La Flèche: “Net Gun” needs a dice pool: none was found for it.",
        "La Flèche: “Smoke Pot” was left out: its damage, “Special”, cannot be read.",
    ]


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
