"""Each ruling that a table can switch, in each calculator that leans on it."""

import pytest

from rules import answer
from rules.brp.game import GAME

DARK = {"skill": 70, "pow": 6, "circumstances": ["total_darkness"]}
MELEE = {"skill": 62, "circumstances": ["into_melee"]}
PARRIED = {"skill": 50, "dice": 1, "damage_dice": 1, "defence": "parry", "defence_skill": 62, "defence_dice": 13}
CHANGES = [
    ("special-rounding", "skill", {"skill": 62, "dice": 13}, "degree", "success", "special"),
    ("special-rounding", "attack", {"skill": 62, "dice": 13, "damage_dice": 1}, "damage_dealt", 1, 7),
    ("special-rounding", "attack", PARRIED, "damage_dealt", 1, 0),
    ("special-rounding", "cover", {"skill": 62, "dice": 7, "damage_dice": 1}, "damage_dealt", 1, 7),
    ("special-rounding", "knockout", {"skill": 62, "hit_points": 13}, "overall", "3/50", "7/100"),
    (
        "special-rounding",
        "opposed",
        {"skill": 62, "opposing_skill": 70, "dice": 13, "opposing_dice": 50},
        "winner",
        "second",
        "first",
    ),
    (
        "special-rounding",
        "ambush",
        {"skill": 62, "opposing_skill": 70, "dice": 13, "opposing_dice": 50},
        "ambushed",
        False,
        True,
    ),
    ("resistance-edges", "resistance", {"active": 5, "passive": 15}, "chance", 0, 1),
    ("resistance-edges", "resistance", {"active": 30, "passive": 5, "dice": "00"}, "degree", "success", "failure"),
    ("resistance-edges", "poison", {"potency": 20, "con": 10}, "mean_damage", "20", "199/10"),
    ("resistance-edges", "poison", {"potency": 20, "antidote": 5}, "mean_without_antidote", "20", "199/10"),
    *(("total-darkness", name, DARK, "chance", 6, 30) for name in ("skill", "attack", "cover", "knockout")),
    (
        "total-darkness",
        "attack",
        DARK | {"defence": "dodge", "defence_skill": 90, "defence_pow": 8},
        "defence_chance",
        8,
        40,
    ),
    *(("into-melee", name, MELEE, "chance", 42, 50) for name in ("skill", "attack")),
    *(("into-melee", name, MELEE, "chance", 11, 25) for name in ("cover", "knockout")),
    ("into-melee", "cover", MELEE, "hit_cover", "31/100", "1/4"),
    ("knockout-tie", "knockout", {"hit_points": 12, "damage_dice": 6}, "result", "conscious", "knockout"),
    (
        "knockout-tie",
        "knockout",
        {"hit_points": 12, "skill": 60, "dice": 30, "damage_dice": 6},
        "result",
        "conscious",
        "knockout",
    ),
    ("knockout-tie", "attack", {"hit_points": 12, "skill": 60, "circumstances": ["knockout"]}, "needed", 7, 6),
    ("knockout-tie", "character", {"con": 12, "siz": 12}, "knockout_damage", 7, 6),
    ("antidote", "poison", {"potency": 15, "con": 12, "antidote": 6}, "chance", 35, 65),
    ("antidote", "poison", {"potency": 15, "con": 12, "antidote": 6, "dice": 50}, "damage_dealt", 5, 9),
    ("severity", "severity", {"failures": 3, "score": 2}, "seconds_to_zero", 7200, 172_800),
    ("severity", "disease", {"con": 10, "day": 4, "major": True}, "well_by_day", "11/25", "83/125"),
]


@pytest.mark.parametrize(("ruling", "calculator", "inputs", "name", "ours", "theirs"), CHANGES)
def test_a_switch_changes_the_answer(ruling, calculator, inputs, name, ours, theirs):
    for reading, expected in (("ours", ours), (GAME.rulings[ruling].switch, theirs)):
        answered = answer({"calculator": f"brp.{calculator}", "inputs": inputs, "rulings": {ruling: reading}})
        assert answered["values"][name] == expected
        assert (f"brp.{ruling}", reading) in [(switch["id"], switch["reading"]) for switch in answered["switches"]]


def test_every_switch_is_tried():
    assert {f"brp.{change[0]}" for change in CHANGES} == set(GAME.switches())


@pytest.mark.parametrize(
    ("calculator", "inputs"),
    [
        ("skill", {"skill": 63}),
        ("skill", {"skill": 60, "circumstances": ["into_melee", "both_engaged"]}),
        ("knockout", {"hit_points": 13}),
        ("poison", {"potency": 19}),
        ("disease", {"day": 4}),
    ],
)
def test_a_switch_that_cannot_matter_is_not_offered(calculator, inputs):
    assert answer({"calculator": f"brp.{calculator}", "inputs": inputs})["switches"] == []
