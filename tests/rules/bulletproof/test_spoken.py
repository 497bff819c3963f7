"""A total gives the same answer as the faces that make it, in every field that takes dice."""

import pytest

from rules import answer, calculators
from rules.core import Faces
from tests.questions import error, reply, values

TEAM = {"attackers": [["A", 4, 5], ["B", 4, 6]], "defence": 3}
WITH_DICE = [
    name
    for name, calculator in calculators().items()
    if name.startswith("bulletproof.") and any(isinstance(field, Faces) for field in calculator.inputs)
]


@pytest.mark.parametrize("name", WITH_DICE)
@pytest.mark.parametrize("seed", range(6))
def test_totals_stand_for_faces(name, seed):
    example = dict(calculators()[name].example)
    rolled = answer({"calculator": name, "inputs": example, "roll": seed})
    totals = {
        dice["field"]: "=" + " ".join(str(sum(dice["faces"][at : at + 2])) for at in range(0, len(dice["faces"]), 2))
        for dice in rolled["dice"]
    }
    said, again = reply(name, **example | totals), reply(name, **rolled["inputs"])
    assert totals and said["outcome"]
    assert (said["values"], said["questions"]) == (rolled["values"], [])
    assert (again["values"], again["questions"]) == (rolled["values"], [])
    assert {field: said["inputs"][field] for field in totals} == totals


@pytest.mark.parametrize("dice", ["7 8", "7, 8", "=7 8", "=7 =8", [7, 8], "3 4 4 4", "3444", "34 44", "[3, 4, 4, 4]"])
def test_rolls_side_by_side(dice):
    answered = reply("bulletproof.combined", **TEAM, dice=dice)
    assert (answered["values"]["damage_dealt"], answered["questions"]) == (7, [])


def test_elevens_and_twelves_are_faces_and_a_question():
    answered = reply("bulletproof.combined", **TEAM, dice="11 12")
    assert (answered["values"]["damage_dealt"], answered["inputs"]["dice"]) == (0, "11 12")
    chosen = [
        reply("bulletproof.combined", **TEAM, dice=option["text"]) for option in answered["questions"][0]["options"]
    ]
    assert [(each["values"]["damage_dealt"], each["questions"]) for each in chosen] == [(0, []), (8, []), (7, [])]


def test_low_totals_may_be_faces_with_some_left_out():
    (question,) = reply("bulletproof.combined", **TEAM, dice="3 4")["questions"]
    assert [option["text"] for option in question["options"]] == ["=3 4"]


@pytest.mark.parametrize(("dice", "lost"), [("7", 1), ("5", 1), ("7 3 8", 2), ("=3 4", 2), ("3 4", 1), ("10", 0)])
def test_a_run_of_totals(dice, lost):
    assert values("bulletproof.poison", brawn=4, rank=4, endurance=5, dice=dice)["damage_dealt"] == lost


@pytest.mark.parametrize(
    ("name", "inputs", "code"),
    [
        ("combined", TEAM | {"dice": "7 8 9"}, "wrong_count"),
        ("combined", TEAM | {"dice": "=7"}, "wrong_count"),
        ("combined", TEAM | {"dice": "=7 13"}, "no_such_total"),
        ("combined", TEAM | {"dice": "2 hits"}, "faces_needed"),
        ("poison", {"dice": "9 7"}, "wrong_count"),
        ("poison", {"dice": "6 6 2 2"}, "wrong_count"),
    ],
)
def test_totals_that_do_not_fit(name, inputs, code):
    assert error(f"bulletproof.{name}", **inputs).items() >= {"field": "dice", "code": code}.items()


def test_a_sweep_reads_a_total_against_each_target():
    answered = reply("bulletproof.manoeuvre", kind="sweep", attribute=6, defence=1, others=[4, 5], dice="9")
    assert [row[3] for row in answered["listings"][0]["rows"]] == ["Extreme success", "Ordinary hit", "Miss"]
    assert "9 on the dice + attribute 6 = 15, against a difficulty of 12" in answered["outcome"]
