"""Hits, damage codes, armour and ratings, as players say them."""

import pytest

from rules import answer
from rules.core import Faces
from rules.shadowrun.game import GAME
from tests.questions import error, reply, values

ROLLED = [name for name, found in GAME.calculators.items() if any(isinstance(field, Faces) for field in found.inputs)]


@pytest.mark.parametrize("name", ROLLED)
def test_counted_hits_give_what_their_faces_gave(name):
    for seed in range(12):
        request = {"calculator": f"shadowrun.{name}", "inputs": dict(GAME.calculators[name].example)}
        rolled = answer(request | {"roll": seed})
        pools = [dice for dice in rolled["dice"] if dice["field"] != "loss_die"]
        assert pools and all(dice["scored"] == [face >= 5 for face in dice["faces"]] for dice in pools)
        counts = {dice["field"]: f"{sum(dice['scored'])} hits" for dice in pools}
        counted = values(request["calculator"], **rolled["inputs"] | counts)
        unseen = {"glitch", "critical_glitch"} if name == "roll" else set()
        assert {key for key in rolled["values"] if counted[key] != rolled["values"][key]} <= unseen, seed


def test_a_count_leaves_the_glitch_unknown_and_says_so():
    assert "glitch unknown" in reply("shadowrun.test", pool=9, dice="3 hits")["outcome"]
    assert "glitches unknown" in reply("shadowrun.teamwork", pool=4, helpers=[3], helpers_roll="0 hits")["outcome"]
    assert values("shadowrun.roll", dice="2 hits") == {"hits": 2, "glitch": None, "critical_glitch": False}
    assert values("shadowrun.roll", dice="0 hits")["critical_glitch"] is None


def test_a_count_meets_the_cap_and_the_number_of_dice():
    assert values("shadowrun.test", pool=9, skill=2, dice="6 hits")["hits"] == 4
    assert values("shadowrun.test", pool=1, edge=1, dice="4 hits")["hits"] == 4
    assert error("shadowrun.test", pool=1, edge=1, dice="5 hits")["field"] == "dice"
    assert values("shadowrun.test", pool=1, edge=1, dice="5 hits", ruleset="published")["hits"] == 5
    assert values("shadowrun.roll", dice="6 6 1", exploding=True, extra_dice="1 hit")["hits"] == 3


def test_a_bare_digit_is_offered_as_a_count():
    (question,) = answer({"calculator": "shadowrun.test", "inputs": {"pool": 9, "dice": "3"}})["questions"]
    assert question["options"][0]["text"] == "3 hits"


def test_the_die_for_the_loss_says_that_a_counted_roll_glitched():
    inputs = {"pool": 6, "skill": 3, "threshold": 9, "progress": 4, "dice": "2 hits"}
    assert values("shadowrun.extended", **inputs)["total_hits"] == 6
    assert values("shadowrun.extended", **inputs, loss_die="5")["total_hits"] == 1


@pytest.mark.parametrize("calculator", ["attack", "damage"])
@pytest.mark.parametrize(
    ("inputs", "soak_dice"),
    [
        ({"base": "5 p", "ap": "–"}, 9),
        ({"base": "5P", "ap": "−2"}, 7),
        ({"base": "6S"}, 6),
        ({"base": "6E(é)"}, 4),
        ({"base": "6S (e)", "ap": "-half"}, 4),
        ({"base": "7P", "ap": "–moitié"}, 4),
    ],
)
def test_the_weapon_picks_its_armour_rating(calculator, inputs, soak_dice):
    got = reply(f"shadowrun.{calculator}", **inputs, armour="8 / 5")
    assert got["values"]["soak_dice"] == soak_dice
    assert values(f"shadowrun.{calculator}", "fr", **got["inputs"]) == got["values"]


def test_a_blast_meets_impact():
    assert values("shadowrun.attack", armour="8/5", defender_situations=["area_attack"])["soak_dice"] == 6


def test_a_damage_code_overrides_the_menu():
    assert values("shadowrun.damage", base="5P", kind="stun")["kind"] == "physical"


def test_both_ratings_are_read_wherever_armour_is_asked():
    for calculator in ("fall", "special_damage", "hold"):
        assert values(f"shadowrun.{calculator}", body=1, impact="8/6") == values(
            f"shadowrun.{calculator}", body=1, impact=6
        )
    layered = {"modifier": -3, "ballistic": 8, "impact": 6}
    for typed in ({"ballistic": "8/6 6/4"}, {"ballistic": "8/6, 6/4", "impact": "8/6, 6/4"}):
        assert values("shadowrun.encumbrance", **typed, body=4, ruleset="published") == layered


def test_the_augmented_rating_is_rolled_and_the_natural_one_is_raised():
    got = reply("shadowrun.ranged_pool", agility="4 (6)", skill="3(5)")
    assert (got["values"]["attack_dice"], got["readings"][0]) == (11, "Agility: 4 (6) = 6")
    assert values("shadowrun.karma", kind="attribute", current="4 (6)")["cost"] == 25


@pytest.mark.parametrize(
    ("field", "typed", "words"),
    [
        ("base", "7P(f)", "damage code"),
        ("base", "99P", "From 0 to 60"),
        ("ap", "most", "-half"),
        ("armour", "8/6/4", "8/6"),
        ("armour", "8/99", "From 0 to 40"),
        ("body", "4 (99)", "From 1 to 60"),
    ],
)
def test_a_bad_notation_is_told_what_would_do(field, typed, words):
    refused = error("shadowrun.attack", **{field: typed})
    assert refused["field"] == field and words in refused["message"]
