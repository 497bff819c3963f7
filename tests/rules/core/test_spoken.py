"""Dice and figures as they are said at the table."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules import answer
from rules.core import InputError, Roll, at_least, means_above
from rules.core.inputs.parsing import parse_dice, parse_roll
from tests.questions import error, reply, values


def roll(text, sides=6):
    return Roll.of("dice", parse_roll(text, sides), sides)


@pytest.mark.parametrize(
    ("dice", "text", "total", "neutral"),
    [
        ("2d6", "8", 8, "=8"),
        ("2d6", "10", 10, "=10"),
        ("2d6", "= 11", 11, "=11"),
        ("2d6", "13", 4, "1 3"),
        ("2d6+1", "[3, 4]", 8, "3 4"),
        ("4d6", "14", 14, "=14"),
        ("1d8+1", "=5", 6, "=5"),
        ("1d6-1d4", "=-2", -2, "=-2"),
        ("1d6+1d4/2", "3 3", 5, "3 3"),
        ("3d6x3", "30", 30, "=30"),
    ],
)
@pytest.mark.parametrize("sides", [9, 100])
def test_a_total_or_its_faces(dice, text, total, neutral, sides):
    typed = roll(text, sides)
    assert (typed.take_total(parse_dice(dice)), typed.neutral(), typed.question) == (total, neutral, None)


@pytest.mark.parametrize("sides", [6, 100])
def test_digits_that_could_be_either_are_faces_and_a_question(sides):
    typed = roll("11", sides)
    assert (typed.take_total(parse_dice("2d6")), typed.neutral()) == (2, "11")
    assert [text for _, text in typed.question.options] == ["1 1", "=11"]


@pytest.mark.parametrize(
    ("dice", "text"),
    [("2d6", "=1"), ("2d6", "1"), ("2d6", "-1"), ("1d6", "-1"), ("3d6x3", "=10"), ("2d6", "2 hits"), ("2d6", "1 7")],
)
def test_a_total_that_cannot_be(dice, text):
    with pytest.raises(InputError):
        roll(text).take_total(parse_dice(dice))


@pytest.mark.parametrize("text", ["3 hits", "3hits", "3 Succès", "3 succes", "3 successes", "3 réussites"])
def test_counted_hits(text):
    assert (roll(text).take_hits(9), roll(text).neutral(), roll(text).take_hits(2, most=4)) == (3, "3 hits", 3)
    with pytest.raises(InputError, match="2\u00a0dice cannot score"):
        roll(text).take_hits(2)


@pytest.mark.parametrize("text", ["1d6+1d4/2", "2d6x3-1", "1D8 − 2d4/2 + 1", "d4*2+d6×3"])
def test_scaled_dice_against_brute_force(text):
    dice = parse_dice(text)
    rolls = Counter(dice.total(faces) for faces in product(*(range(1, sides + 1) for sides in dice.sides())))
    assert dice.distribution().chances() == {total: Fraction(n, rolls.total()) for total, n in rolls.items()}
    assert (dice.minimum(), dice.maximum(), parse_dice(str(dice))) == (min(rolls), max(rolls), dice)
    assert means_above(dice, [3])[3] == Fraction(sum(max(0, total - 3) for total in rolls.elements()), rolls.total())
    assert at_least(dice, 7) == Fraction(sum(total >= 7 for total in rolls.elements()), rolls.total())


def test_a_sum_in_a_whole_number_field_is_added_up_and_shown():
    answered = reply("shadowrun.test", pool="4+5 + 2−2")
    assert (answered["inputs"]["pool"], answered["readings"]) == ("9", ["Dice pool: 4+5 + 2−2 = 9"])
    assert error("shadowrun.test", pool="60+60")["code"] == "out_of_range"


def test_a_french_comma_in_a_list_of_whole_numbers_is_asked_about():
    (question,) = reply("bulletproof.damage", "fr", rating=9, protection="2,5")["questions"]
    assert (question["field"], question["options"][0]["text"]) == ("protection", "2 5")
    for lang, text in [("en", "2,5"), ("fr", "2, 5"), ("fr", "2 5")]:
        assert reply("bulletproof.damage", lang, rating=9, protection=text)["questions"] == []


def test_a_bad_face_is_told_which_die_it_is_not_on():
    assert error("vitality.attack", die="d20", attack_die="0")["message"] == "A d20 has no face 0."


def test_dice_that_the_result_does_not_need_are_still_checked():
    missed = {"attack_pool": 2, "defence_pool": 2, "attack_roll": "1 2"}
    assert values("shadowrun.attack", **missed, soak_roll="1 2")["boxes"] == 0
    assert error("shadowrun.attack", **missed, soak_roll="1 9")["field"] == "soak_roll"


def test_keep_dice_rolls_only_the_empty_fields():
    inputs = {"attack_pool": 4, "defence_pool": 3, "attack_roll": "6 6 6 6"}
    request = {"calculator": "shadowrun.attack", "inputs": inputs, "roll": 1}
    kept = answer(request | {"keep_dice": True})["inputs"]
    assert (kept["attack_roll"], len(kept["defence_roll"].split())) == ("6 6 6 6", 3)
    assert answer(request)["inputs"]["attack_roll"] != "6 6 6 6"


def test_every_bad_field_and_cell_is_named():
    inputs = {"heroes": [["Ada", "x"], [], ["Bo", "1", "99"]], "villains": "["}
    errors = answer({"calculator": "bulletproof.matchups", "inputs": inputs})["errors"]
    assert [(item["field"], item["cell"]) for item in errors] == [
        ("heroes", [0, 1]),
        ("heroes", [2, 2]),
        ("villains", None),
    ]
