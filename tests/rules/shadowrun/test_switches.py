"""Each ruling that a table can switch, in every calculator that leans on it. The figures are worked by hand."""

from fractions import Fraction

import pytest

from rules import answer
from rules.shadowrun.game import GAME
from tests.questions import reply
from tests.rules.shadowrun.oracle import PLAIN, chance, exploding

FULL = {"burst": "full", "attack_pool": 9, "base": 5, "attack_roll": "1 hit"}
SECOND_BURST = {"burst": "short", "recoil": "after_short"}
TWO_OF_FOUR = Fraction(11, 27)
THREE_OF_FOUR_WITH_EDGE = chance(4 @ exploding(1) >= 3)
LUCKY = {"pool": 3, "edge": 1, "skill": 1, "threshold": 3}
LUCKY_DODGE = {"against": "melee", "reaction": 2, "dodge": 1, "skill": 1, "edge": 1}
LATE = chance(3 @ PLAIN + exploding(1) >= 3)

SWITCHED = [
    ("full-burst", "attack", FULL, "damage_value", 15, 11),
    ("full-burst", "attack", FULL | {"spread": "wide", "defence_pool": 10}, "defence_dice", 1, 5),
    ("full-burst", "defence", {"reaction": 10, "burst": "full"}, "defence_dice", 1, 5),
    ("full-burst", "damage", {"base": 5, "net_hits": 1, "burst": "full"}, "damage_value", 15, 11),
    ("recoil", "recoil", {"first": "long", "second": "long"}, "second_modifier", -11, -6),
    ("recoil", "attack", SECOND_BURST | {"attack_pool": 10}, "attack_dice", 5, 7),
    ("recoil", "ranged_pool", SECOND_BURST | {"agility": 5, "skill": 5}, "attack_dice", 5, 7),
    ("edge-cap", "test", LUCKY, "success", 0, THREE_OF_FOUR_WITH_EDGE),
    ("edge-cap", "edge", LUCKY, "before", 0, THREE_OF_FOUR_WITH_EDGE),
    ("edge-cap", "edge", LUCKY, "after", 0, LATE),
    ("edge-cap", "edge", LUCKY, "reroll", 0, Fraction(8, 27) * Fraction(1, 27)),
    ("edge-cap", "edge", LUCKY | {"dice": "555", "edge_roll": "5"}, "hits", 2, 4),
    ("edge-cap", "roll", {"dice": "555", "exploding": True, "skill": 1}, "hits", 2, 3),
    ("edge-cap", "damage", {"base": 9, "edge": 2, "soak_roll": "555"}, "boxes", 7, 6),
    ("edge-cap", "fall", {"height": 9, "body": 1, "edge": 2, "soak_roll": "555"}, "boxes", 5, 4),
    ("edge-cap", "melee", {"attack_pool": 3, "edge": 1, "skill": 1, "attack_roll": "4 hits"}, "net_hits", 2, 4),
    (
        "edge-cap",
        "attack",
        {"attack_pool": 1, "attack_roll": "5", "base": 8, "soak_edge": 2, "soak_roll": "555"},
        "boxes",
        7,
        6,
    ),
    ("edge-cap", "opposed", {"pool": 3, "edge": 1, "skill": 1, "dice": "4 hits"}, "net_hits", 2, 4),
    ("edge-cap", "takedown", {"attack_pool": 3, "edge": 1, "skill": 1, "attack_roll": "4 hits"}, "net_hits", 2, 4),
    (
        "edge-cap",
        "hold",
        {"escape_pool": 3, "edge": 1, "skill": 1, "net_hits": 2},
        "escape",
        0,
        THREE_OF_FOUR_WITH_EDGE,
    ),
    ("edge-cap", "special_damage", {"damage_value": 7, "edge": 2, "soak_roll": "555"}, "boxes", 5, 4),
    ("edge-cap", "defence", LUCKY_DODGE | {"defence_roll": "4 hits"}, "hits", 2, 4),
    ("untrained-cap", "edge", {"pool": 4, "skill": 0, "threshold": 2}, "no_edge", TWO_OF_FOUR, 0),
    ("untrained-cap", "roll", {"dice": "555", "skill": 0}, "hits", 3, 1),
    ("untrained-cap", "melee", {"attack_pool": 4, "skill": 0, "attack_roll": "3 hits"}, "net_hits", 3, 1),
    ("untrained-cap", "test", {"pool": 5, "defaulting": True, "threshold": 2}, "success", TWO_OF_FOUR, 0),
    ("untrained-cap", "hold", {"escape_pool": 4, "skill": 0}, "escape", TWO_OF_FOUR, 0),
    ("untrained-cap", "extended", {"pool": 4, "skill": 0, "threshold": 9, "dice": "3 hits"}, "total_hits", 3, 1),
    ("untrained-cap", "teamwork", {"pool": 4, "skill": 0, "threshold": 2}, "alone", TWO_OF_FOUR, 0),
    ("untrained-cap", "opposed", {"pool": 4, "skill": 0, "dice": "3 hits"}, "net_hits", 3, 1),
    ("untrained-cap", "takedown", {"attack_pool": 4, "skill": 0, "body": 2}, "success", TWO_OF_FOUR, 0),
    ("untrained-cap", "attack", {"attack_pool": 4, "skill": 0, "attack_roll": "3 hits"}, "net_hits", 3, 1),
    ("untrained-cap", "blast", {"attack_pool": 4, "skill": 0, "attack_roll": "3 hits"}, "net_hits", 3, 1),
    ("edge-cap", "blast", {"attack_pool": 3, "edge": 1, "skill": 1, "attack_roll": "4 hits"}, "net_hits", 2, 4),
    ("half-armour", "blast", {"ap": "-half", "armour": 5}, "soak_dice", 4, 3),
    ("untrained-cap", "ranged_pool", {"agility": 5, "attack_roll": "3 hits"}, "hits", 3, 1),
    (
        "untrained-cap",
        "defence",
        {"against": "melee", "reaction": 4, "skill": 0, "defence_roll": "3 hits"},
        "hits",
        3,
        1,
    ),
    ("group-test", "opposed", {"defence_pool": 4, "defenders": 3}, "defence_dice", 6, 7),
    (
        "full-parry",
        "defence",
        {"against": "melee", "stance": "full_parry", "reaction": 4, "melee": 3},
        "defence_dice",
        10,
        14,
    ),
    ("encumbrance", "encumbrance", {"ballistic": 9, "body": 3}, "modifier", -2, -1),
    (
        "encumbrance",
        "compare",
        {"rule": "encumbrance", "impact": 6, "second_impact": 3, "body": 3},
        "published",
        -2,
        -1,
    ),
    ("half-armour", "fall", {"body": 3, "impact": 5}, "soak_dice", 6, 5),
    ("half-armour", "special_damage", {"body": 3, "impact": 5}, "soak_dice", 6, 5),
    ("half-armour", "shock", {"body": 2, "impact": 5, "ruleset": "published"}, "dice_rolled", 6, 5),
    ("half-armour", "attack", {"body": 3, "armour": "8/5", "ap": "-half"}, "soak_dice", 6, 5),
    ("half-armour", "melee", {"body": 3, "armour": 5, "ap": "-half"}, "soak_dice", 6, 5),
    ("half-armour", "damage", {"body": 3, "armour": 5, "base": "6S(e)"}, "soak_dice", 6, 5),
    ("half-armour", "compare", {"rule": "acid", "damage_value": 9, "impact": 5}, "published", Fraction(23, 3), 8),
    ("half-armour", "compare", {"rule": "electricity", "impact": 1}, "published", Fraction(1, 27), 0),
    ("fire-armour", "special_damage", {"body": 3, "impact": 5}, "soak_dice", 6, 8),
    ("fall", "fall", {"height": "6.5 m"}, "damage_value", 4, 6),
    ("fall", "fall", {"height": "10.2 m"}, "damage_value", 7, 8),
]


@pytest.mark.parametrize(("ruling", "calculator", "inputs", "name", "ours", "theirs"), SWITCHED)
def test_a_switch_changes_the_answer(ruling, calculator, inputs, name, ours, theirs):
    for reading, expected in (("ours", ours), (GAME.rulings[ruling].switch, theirs)):
        got = answer({"calculator": f"shadowrun.{calculator}", "inputs": inputs, "rulings": {ruling: reading}})
        assert Fraction(got["values"][name]) == expected
        assert (f"shadowrun.{ruling}", reading) in [(switch["id"], switch["reading"]) for switch in got["switches"]]
        for total in {step.get("adds_to") for step in got["steps"]} - {None}:
            assert sum(step["amount"] for step in got["steps"] if step.get("adds_to") == total) == got["values"][total]


def test_every_switch_is_tried():
    assert {f"shadowrun.{ruling}" for ruling, *_ in SWITCHED} == set(GAME.switches())


@pytest.mark.parametrize(
    ("calculator", "inputs"),
    [
        ("attack", {"burst": "long", "recoil": "after_single", "armour": 5, "defender_skill": 0}),
        ("test", {"edge": 2}),
        ("test", {"edge": 2, "skill": 0, "ruleset": "published"}),
        ("fall", {"height": "3.5 m", "impact": 4}),
        ("opposed", {"defenders": 6}),
        ("encumbrance", {"ballistic": 8, "body": 3}),
    ],
)
def test_no_switch_is_offered_where_both_readings_agree(calculator, inputs):
    assert reply(f"shadowrun.{calculator}", **inputs)["switches"] == []


def test_the_comparison_of_falls_obeys_the_table():
    request = {"calculator": "compare.fall", "inputs": {"height": "6.5 m"}, "rulings": {"shadowrun.fall": "round-up"}}
    assert answer(request)["values"]["shadowrun"]["damage_value"] == 6
