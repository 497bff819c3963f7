"""A character's paper sheet has the figures that their table plays with."""

import pytest

from rules import answer
from rules.catalogue import game

ARMOURED = {"body": 3, "reaction": 4, "intuition": 3, "ballistic": 9}


def figures(game_id, character, switched):
    rulings = {name: game(game_id).rulings[name].switch for name in switched}
    asked = {"sheets": game_id, "characters": [{"name": "Ada", **character}], "printed": True, "rulings": rulings}
    (printed,) = answer(asked)["printed"]
    found = {}
    for panel in (panel for row in printed["rows"] for stack in row for panel in stack["panels"]):
        found |= {item["label"]: item["text"] for item in panel.get("items", ())}
        for row in panel.get("rows", ()):
            found |= {column["label"]: cell for column, cell in zip(panel["columns"], row, strict=True)}
    return found


@pytest.mark.parametrize(
    ("game_id", "character", "ruling", "label", "ours", "theirs"),
    [
        ("bulletproof", {"accuracy": 6, "agility": 2}, "ranged-defence", "To be hit, at range", "14", "10"),
        # A fifth of 62 is 12.4.
        ("brp", {"attacks": [{"skill": 62, "damage": "1D8"}]}, "special-rounding", "Special on", "12", "13"),
        # The armour is 3 over twice Body: two dice, or one for the full 2 points.
        ("shadowrun", ARMOURED, "encumbrance", "Encumbrance", "−2", "−1"),
        ("shadowrun", ARMOURED, "encumbrance", "Initiative", "5", "6"),
        ("shadowrun", {"reaction": 4, "melee_skill": 3}, "full-parry", "Full defence, in melee", "10", "14"),
    ],
)
def test_a_figure_follows_the_tables_reading(game_id, character, ruling, label, ours, theirs):
    assert [figures(game_id, character, switched)[label] for switched in ([], [ruling])] == [ours, theirs]
