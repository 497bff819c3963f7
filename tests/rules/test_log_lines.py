"""The log tells the game master's own bookkeeping in sentences too."""

import pytest

from tests.fights import add, play


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["Élise joins the fight.", "The players no longer see Élise.", "Élise leaves the fight."]),
        ("fr", ["Élise rejoint le combat.", "Les joueurs ne voient plus Élise.", "Élise quitte le combat."]),
    ],
)
def test_joining_hiding_and_leaving_are_sentences(lang, lines):
    fight = play("brp", add("Élise"), {"do": "hide", "who": "1"}, {"do": "remove", "who": "1"}, lang=lang, whole=True)
    assert fight["log"] == lines
