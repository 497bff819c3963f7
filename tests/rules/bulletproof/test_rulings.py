"""Hand calculations for the rulings, the edges of each rule, and real dice."""

from fractions import Fraction
from random import Random

import pytest

from rules.bulletproof import health
from tests.questions import error, reply, rulings, values

HAND_WORKED = [
    ("manoeuvre", {"attribute": 4, "defence": 4, "brawn": 6, "dice": "5 5"}, {"escape_difficulty": 14}),
    ("manoeuvre", {"attribute": 4, "defence": 4, "brawn": 6, "dice": "5 6"}, {"escape_difficulty": 15}),
    ("time", {"duration": "61 s"}, {"rounds": 11}),
    ("movement", {"agility": 14, "power": 1}, {"power_m": 15, "power_all_out_m": 90}),
    ("range", {"range_rank": 1, "distance": 126}, {"modifier": 9}),
    ("dive", {"agility": 2, "distance": 36}, {"safe": True}),
    ("dive", {"agility": 2, "distance": 37}, {"safe": False}),
    ("dive", {"power": 2, "distance": 180}, {"safe": True}),
    ("extended", {"attribute": 4, "successes": 3, "dice": "6 6 1 1"}, {"won": 2}),
    ("extreme", {"rank": 6, "brawn": 6, "brawn_dice": "2 3"}, {"knockback_m": 8}),
    ("extreme", {"rank": 40, "brawn_dice": "1 1"}, {"knockback_m": 320_000_000}),
    ("attack", {"attribute": 4, "rating": 5, "protection": [2], "dice": "4 4"}, {"damage_dealt": 4}),
    ("manoeuvre", {"kind": "ram", "brawn": 3}, {"difficulty": 10, "damage_rating": 4, "stunning": True}),
    ("manoeuvre", {"kind": "ram", "brawn": 3, "movement": 6}, {"damage_rating": 6, "stunning": False}),
    ("manoeuvre", {"kind": "ram", "modifier": 3}, {"difficulty": 12}),
    ("manoeuvre", {"kind": "sweep", "modifier": 1}, {"difficulty": 12}),
    ("manoeuvre", {"kind": "slam", "agility": 6, "movement": 2}, {"damage_rating": 6, "stunning": False}),
    ("manoeuvre", {"kind": "slam", "agility": 2, "movement": 7}, {"damage_rating": 7}),
    ("block", {"rank": 5, "protection": [2], "dice": "6 5"}, {"damage_dealt": 3}),
    ("block", {"rank": 5, "protection": [2], "dice": "6 6"}, {"damage_dealt": 0}),
    ("damage", {"rating": 30, "endurance": 4, "stunning": True}, {"state": "unconscious"}),
    ("plot_point", {"attribute": 14, "difficulty": 26, "lost": 5}, {"boosted": "1/36", "rally": 3}),
    ("fall", {"height": 2}, {"damage_rating": 1}),
    ("fall", {"height": 2.1}, {"damage_rating": 2}),
    ("fall", {"height": 1000, "protection": [3]}, {"damage_rating": 7, "damage": 4}),
    ("fall", {"height": 10**12}, {"damage_rating": 8}),
    (
        "fire",
        {"rank": 6, "immunity": 5, "protection": [2], "endurance": 7},
        {"damage": 3, "rounds_to_drop": 3, "rounds_to_die": 5},
    ),
    ("fire", {"rank": 2, "protection": [2], "endurance": 7}, {"rounds_to_drop": None}),
    ("poison", {"poison": "knockout_gas", "endurance": 3}, {"unconscious": "1", "dead": "0", "mean_lost": "3"}),
    (
        "poison",
        {"brawn": 4, "rank": 4, "endurance": 5, "pace": "weak", "dice": "1 2 3 4 4 4"},
        {"damage_dealt": 2, "unconscious_s": 14_400},
    ),
    ("disease", {"kind": "chronic", "brawn": 4, "endurance": 5, "dice": "1 1 4 4 1 1 6 5"}, {"damage_dealt": 2}),
    ("disease", {"care": True, "dice": "1 1", "days_dice": "3 4"}, {"days": 3}),
    ("radiation", {"brawn": 1, "rank": 4, "treated": True, "endurance": 5, "dice": "3 4 4 4 5 5"}, {"damage_dealt": 2}),
    ("hazard", {"hazard": "asphyxia", "elapsed": "1 min"}, {"lost": 1}),
    ("hazard", {"hazard": "dehydration", "elapsed": "24 h"}, {"lost": 0, "penalty": 0}),
    ("hazard", {"hazard": "dehydration", "elapsed": "25 h"}, {"lost": 1, "penalty": 1}),
    ("hazard", {"hazard": "starvation", "elapsed": "20 d"}, {"lost": 2, "penalty": 2}),
    (
        "hazard",
        {"hazard": "sleep", "reason": 2, "willpower": 3, "endurance": 4, "elapsed": "6 d"},
        {"reason_lost": 2, "willpower_lost": 3, "lost": 1, "unconscious_s": 9 * 86_400, "dead_s": 13 * 86_400},
    ),
]


@pytest.mark.parametrize(("calculator", "inputs", "expected"), HAND_WORKED)
def test_hand_worked(calculator, inputs, expected):
    assert values(f"bulletproof.{calculator}", **inputs).items() >= expected.items()


@pytest.mark.parametrize(
    ("calculator", "inputs", "ruling"),
    [
        ("movement", {"agility": 2}, "swim"),
        ("movement", {"power": 4}, "rank-4-speed"),
        ("throw", {"brawn": 5, "soft": True}, "fall"),
        ("fire", {"immunity": 3}, "fire-immunity"),
        ("poison", {}, "against-rank"),
        ("hazard", {"hazard": "sleep", "reason": 2, "willpower": 2}, "deprivation"),
        ("manoeuvre", {"kind": "slam"}, "slam"),
        ("initiative", {}, "initiative-tie"),
    ],
)
def test_a_result_links_to_the_ruling_it_leans_on(calculator, inputs, ruling):
    assert ruling in rulings(f"bulletproof.{calculator}", **inputs)


@pytest.mark.parametrize(
    ("calculator", "inputs", "field"),
    [
        ("sprint", {"rounds": 11}, "rounds"),
        ("combined", {"attackers": [[""]]}, "attackers"),
        ("attack", {"distance": 50}, "range_rank"),
        ("poison", {"dice": "6 6 1 1"}, "dice"),
        ("extended", {"successes": 5, "attempts": 1, "dice": "1 1 1 1"}, "dice"),
    ],
)
def test_inputs_that_are_bad_together(calculator, inputs, field):
    assert error(f"bulletproof.{calculator}", **inputs)["field"] == field


def test_an_ordinary_success_does_not_end_a_chronic_disease():
    outcome = reply("bulletproof.disease", kind="chronic", brawn=4, endurance=5, dice="1 1 4 4")["outcome"]
    assert outcome.startswith("Not over")


def test_one_sweep_roll_is_read_against_each_target():
    answer = reply("bulletproof.manoeuvre", kind="sweep", attribute=6, defence=1, others=[4, 5], dice="4 5")
    assert [row[3] for row in answer["listings"][0]["rows"]] == ["Extreme success", "Ordinary hit", "Miss"]


def test_a_rest_clears_stunning_and_halves_each_wound_once():
    beaten = health.hurt(health.hurt(health.Health(8), 5), 4, stunning=True)
    assert (beaten.left, beaten.state) == (-1, "unconscious")
    rested = health.rest(beaten)
    assert (rested.left, rested.state) == (6, "standing")
    assert health.rest(rested) == rested
    assert health.rest(health.hurt(rested, 2)).left == 5


@pytest.mark.parametrize(
    ("calculator", "rising", "value", "direction", "others"),
    [
        ("damage", "protection", "damage", -1, ["rating", "extra_hits"]),
        ("fire", "immunity", "damage", -1, ["rank", "protection"]),
        ("fall", "height", "damage", 1, ["protection"]),
        ("explosion", "distance", "damage", -1, ["rating", "radius"]),
        ("throw", "brawn", "distance_m", 1, ["mass"]),
        ("poison", "brawn", "dead", -1, ["rank", "endurance"]),
        ("radiation", "rank", "mean_lost", 1, ["brawn", "endurance"]),
    ],
)
def test_more_of_one_input_never_moves_the_result_the_wrong_way(calculator, rising, value, direction, others):
    random = Random(calculator)
    for _ in range(6):
        inputs = {name: random.randint(1, 14) for name in others}
        results = [Fraction(values(f"bulletproof.{calculator}", **inputs, **{rising: n})[value]) for n in range(1, 15)]
        assert results == sorted(results, reverse=direction < 0), inputs


@pytest.mark.parametrize(("distance", "rounds"), [(720, ["60", "30", "10"]), (721, ["61", "31", "—"])])
def test_a_journey_offers_no_sprint_longer_than_a_minute(distance, rounds):
    answer = reply("bulletproof.movement", agility=4, distance=distance)
    assert [row[1] for row in answer["listings"][0]["rows"]] == rounds


def test_more_armour_never_helps_a_combined_attack():
    random = Random(0)
    for _ in range(6):
        team = [[name, random.randint(1, 14), random.randint(1, 14)] for name in "AB"]
        inputs = {"attackers": team, "defence": random.randint(1, 14)}
        results = [Fraction(values("bulletproof.combined", **inputs, protection=n)["hurts"]) for n in range(1, 15)]
        assert results == sorted(results, reverse=True), inputs
