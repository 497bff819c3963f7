"""The book's worked examples, other than those on the order of play."""

import pytest

from rules.bulletproof import tasks
from tests.questions import values

TRIO = [["Zero K", 5, 6], ["Manticore", 5, 6], ["Tempest", 5, 7]]
EXAMPLES = {
    "ten rounds a minute": ("time", {"duration": "1 min"}, {"rounds": 10}),
    "thirty rounds": ("time", {"given": "rounds", "rounds": 30}, {"duration_s": 180}),
    "Brawn 8 carries 30 t": ("throw", {"brawn": 8, "mass": "30 t"}, {"can_carry": True}),
    "and no more": ("throw", {"brawn": 8, "mass": "31 t"}, {"can_carry": False, "can_lift": True}),
    "a slim human thrown": ("throw", {"brawn": 4, "mass": 50}, {"distance_m": 8}),
    "the Moon": ("throw", {"brawn": 14, "mass": "81000000000000000000 t"}, {"can_lift": False}),
    "three rounds of sprint": ("sprint", {"rounds": 3}, {"rest_rounds": 30, "rest_s": 180}),
    "a rank 7 blast's range": ("range", {"range_rank": 7}, {"range_m": 30_000}),
    "the pistol at 500 m": ("range", {"range_rank": 3, "distance": 500}, {"range_m": 125, "modifier": 3}),
    "unseen and surprising": ("attack", {"circumstances": ["unseen_attacker", "surprised"]}, {"bonus": 3}),
    "both sprinting": (
        "attack",
        {"defence": 1, "circumstances": ["attacker_sprinting", "defender_sprinting"]},
        {"difficulty": 15},
    ),
    "9 against 12": ("task", {"attribute": 4, "dice": "2 3"}, {"degree": "failure"}),
    "14 against 12": ("task", {"attribute": 4, "dice": "5 5"}, {"degree": "success"}),
    "15 against 12": ("task", {"attribute": 4, "dice": "5 6"}, {"degree": "extreme"}),
    "the average is 7": ("task", {"attribute": 5, "method": "average"}, {"success": "1", "extreme": "0"}),
    "and no more than 7": ("task", {"attribute": 4, "method": "average"}, {"success": "0"}),
    "the max is never extreme": ("task", {"attribute": 9, "method": "max"}, {"success": "1", "extreme": "0"}),
    "Super-speed 4": ("initiative", {"characters": [["A", 1, 4], ["B", 4]], "dice": "3 3 3 3"}, {"order": ["A", "B"]}),
    "combined: 10, 12 and 17": (
        "combined",
        {"attackers": TRIO, "defence": 3, "protection": [9], "dice": "2 3 3 4 6 6"},
        {"difficulty": 11, "damage_dealt": 0},
    ),
    "combined, had the first hit": (
        "combined",
        {"attackers": TRIO, "defence": 3, "protection": [9], "dice": "3 3 3 4 6 6"},
        {"damage_dealt": 1},
    ),
    "coordinated: 17 to help, 16 to hit": (
        "coordinated",
        {"attribute": 7, "defence": 9, "helpers": [5], "helper_dice": "6 6", "dice": "3 4"},
        {"assists": 2, "difficulty": 17, "degree": "failure"},
    ),
    "coordinated, one pip more": (
        "coordinated",
        {"attribute": 7, "defence": 9, "helpers": [5], "helper_dice": "6 6", "dice": "4 4"},
        {"degree": "success"},
    ),
    "an extreme grab": ("escape", {"holder": 6, "extreme_grab": True}, {"difficulty": 15}),
    "17 breaks free at once": (
        "escape",
        {"holder": 6, "held": 6, "dice": "5 6"},
        {"difficulty": 14, "degree": "extreme"},
    ),
    "a rank 3 squeeze": ("manoeuvre", {"brawn": 2, "agility": 3}, {"damage_rating": 3, "stunning": True}),
    "a rank 4 squeeze": ("manoeuvre", {"brawn": 4, "agility": 3}, {"damage_rating": 4, "stunning": False}),
    "148 lb thrown": (
        "throw",
        {"brawn": 5, "mass": "148 lb", "grappled": True},
        {"distance_m": 16, "damage_rating": 4},
    ),
    "she hits the wall": ("damage", {"rating": 4, "protection": [2]}, {"damage": 2}),
    "the wall holds": ("damage", {"rating": 4, "protection": [5]}, {"damage": 0}),
    "a rank 3 slam": ("manoeuvre", {"kind": "slam", "agility": 3}, {"damage_rating": 3, "stunning": True}),
    "blocking or dodging rank 9": ("block", {"rank": 9}, {"difficulty": 17}),
    "a Brawn 3 punch": ("damage", {"kind": "unarmed", "brawn": 3}, {"damage_rating": 3, "stunning": True}),
    "a Brawn 4 punch": ("damage", {"kind": "unarmed", "brawn": 4}, {"damage_rating": 4, "stunning": False}),
    "the knife": ("damage", {"kind": "weapon", "rating": 1, "brawn": 2}, {"damage_rating": 3, "stunning": False}),
    "the grenade, near": ("explosion", {"rating": 5, "radius": "50 ft", "distance": "25 ft"}, {"damage_rating": 5}),
    "the grenade, far": ("explosion", {"rating": 5, "radius": "50 ft", "distance": "26 ft"}, {"damage_rating": 3}),
    "three layers": ("damage", {"rating": 7, "protection": [6, 5, 2]}, {"damage": 1}),
    "Endurance 6 at -5": ("damage", {"rating": 11, "endurance": 6}, {"state": "unconscious"}),
    "Endurance 6 at -6": ("damage", {"rating": 12, "endurance": 6}, {"endurance_left": -6, "state": "dying"}),
    "a boost from 5 to 6": ("plot_point", {"attribute": 5, "difficulty": 18}, {"success": "0", "boosted": "1/36"}),
    "a winter night": ("hazard", {"hazard": "harsh_weather", "endurance": 6, "elapsed": "12 h"}, {"lost": 2}),
    "the desert": ("hazard", {"hazard": "extreme_weather", "endurance": 6}, {"unconscious_s": 360}),
    "100 feet down": ("hazard", {"hazard": "deep_water", "endurance": 6}, {"unconscious_s": 360}),
    "1,000 feet down": ("hazard", {"hazard": "crushing_water", "endurance": 6}, {"unconscious_s": 36}),
    "the astronaut": ("hazard", {"hazard": "slow_vacuum", "endurance": 6}, {"dead_s": 720}),
    "with no warning": ("hazard", {"hazard": "sudden_vacuum", "endurance": 6}, {"dead_s": 72}),
}


@pytest.mark.parametrize(("calculator", "inputs", "expected"), EXAMPLES.values(), ids=EXAMPLES)
def test_example(calculator, inputs, expected):
    answered = values(f"bulletproof.{calculator}", **inputs)
    assert {name: answered[name] for name in expected} == expected


def test_a_difficulty_more_than_12_above_the_score_is_out_of_reach():
    assert tasks.odds(3, 15).success > 0 == tasks.odds(3, 16).success
