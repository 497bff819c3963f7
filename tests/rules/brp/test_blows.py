"""Attacks, cover, knockouts and falls."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules import answer
from rules.brp import knockout
from rules.core import DiceExpression, at_least, means_above
from tests.questions import error, reply, rulings, values


def small_expressions():
    random = Random(1)
    for _ in range(60):
        groups = [(random.choice([1, 1, 2, -1]), random.choice([1, 3, 4, 6, 8])) for _ in range(random.randint(0, 3))]
        yield DiceExpression(tuple(groups), random.randint(-3, 4))


def every_total(dice):
    signed = [
        range(1, sides + 1) if count > 0 else range(-sides, 0)
        for count, sides in dice.groups
        for _ in range(abs(count))
    ]
    return [dice.flat + sum(faces) for faces in product(*signed)]


def test_knockouts_and_means_match_brute_force():
    for dice in small_expressions():
        totals = every_total(dice)
        for armour, hit_points in product((0, 2, 30), (1, 8, 13)):
            dealt = [max(0, total - armour) for total in totals]
            assert knockout.chance(dice, hit_points, armour) == Fraction(
                sum(2 * points > hit_points for points in dealt), len(dealt)
            )
            assert knockout.minimum_damage(dice, armour) == min(dealt)
            assert means_above(dice, [armour])[armour] == Fraction(sum(dealt), len(dealt))


def test_large_dice_match_the_full_distribution():
    dice = DiceExpression(((20, 20), (-7, 12), (3, 100)), -150)
    full = dice.distribution()
    for total in (-300, 0, 101, 166, 600):
        assert at_least(dice, total) == full.at_least(total)
    assert means_above(dice, [100])[100] == full.map(lambda total: max(0, total - 100)).mean()


@pytest.mark.parametrize("count", [7, 8, 15, 100])
def test_many_equal_dice_match_the_full_distribution(count):
    dice = DiceExpression(((count, 2),))
    assert [at_least(dice, total) for total in range(2 * count + 2)] == [
        dice.distribution().at_least(total) for total in range(2 * count + 2)
    ]


def test_more_armour_never_helps_the_attacker():
    for dice in small_expressions():
        for measure in (
            lambda dice, armour: means_above(dice, [armour])[armour],
            knockout.minimum_damage,
            lambda dice, armour: knockout.chance(dice, 9, armour),
        ):
            figures = [measure(dice, armour) for armour in range(8)]
            assert figures == sorted(figures, reverse=True)


BLOW = {"damage": "1D6+1+1D4", "hit_points": 12, "skill": 65}


def test_a_knockout_attack_is_difficult():
    # 01–07 is special, and always knocks out.
    answered = values("brp.knockout", **BLOW)
    assert (answered["chance"], Fraction(answered["overall"])) == (
        33,
        Fraction(7, 100) + Fraction(26, 100) * Fraction(7, 12),
    )
    assert values("brp.knockout", **BLOW, circumstances=["backstab"])["chance"] == 65


@pytest.mark.parametrize(
    ("dice", "damage_dice", "result", "dealt"),
    [
        ("33", "4 2", "knockout", 0),
        ("33", "3 2", "conscious", 3),
        ("34", "6 4", "miss", None),
        ("33", "", None, None),
        ("", "6 4", "knockout", 0),
    ],
)
def test_real_dice_carry_through_a_knockout(dice, damage_dice, result, dealt):
    answered = reply("brp.knockout", **BLOW, dice=dice, damage_dice=damage_dice)
    assert (answered["values"].get("result"), answered["values"].get("damage_dealt")) == (result, dealt)
    assert answered["outcome"]


def test_a_missed_blow_rolls_no_damage():
    rolled = [answer({"calculator": "brp.knockout", "inputs": BLOW, "roll": seed}) for seed in range(30)]
    seen = {(int(each["inputs"]["dice"]) <= 33, bool(each["inputs"]["damage_dice"])) for each in rolled}
    assert seen == {(True, True), (False, False)}


def test_a_face_that_its_die_lacks_is_refused():
    assert error("brp.knockout", **BLOW, dice="10", damage_dice="2 5")["field"] == "damage_dice"


def test_an_attack_carries_through_to_damage():
    answered = values("brp.attack", skill=50, damage="1D6", armour=2, dice="50", damage_dice="5")
    # Four hits in five average 5/3. The special one averages 6 + 3.5 − 2.
    assert (answered["mean_on_hit"], answered["mean_damage"], answered["damage_dealt"]) == ("17/6", "17/12", 3)


SHOT = {"skill": 60, "damage": "1D8", "cover_points": 4, "armour": 1}


def test_odds_against_cover():
    answered = values("brp.cover", **SHOT)
    assert (answered["hit"], answered["hit_cover"]) == ("3/10", "3/10")
    # 6 faces are special, 24 are ordinary hits, and 30 go through the cover.
    assert Fraction(answered["mean_damage"]) == (6 * Fraction(23, 2) + 24 * Fraction(28, 8) + 30 * Fraction(6, 8)) / 100
    assert values("brp.cover", **SHOT | {"cover_points": ""})["mean_through"] == "0"
    assert values("brp.cover", **SHOT, circumstances=["near_darkness"])["hit_cover"] == "0"


def test_an_attack_that_strikes_cover_links_its_ruling():
    assert "through-cover" in rulings("brp.attack", skill=60, circumstances=["cover"], dice=45)


@pytest.mark.parametrize(
    ("roll", "landing", "dealt"), [(30, "target", 6), (31, "cover", 2), (60, "cover", 2), (61, "miss", None)]
)
def test_real_dice_against_cover(roll, landing, dealt):
    answered = values("brp.cover", **SHOT, dice=roll, damage_dice="7")
    assert (answered["landing"], answered.get("damage_dealt")) == (landing, dealt)


@pytest.mark.parametrize(
    ("height", "dice"), [(0, None), (0.1, "1D6"), (3, "1D6"), (3.01, "2D6"), (7, "3D6"), (9, "3D6")]
)
def test_dice_by_height(height, dice):
    assert values("brp.fall", height=height)["dice"] == dice


@pytest.mark.parametrize(
    ("height", "dice", "mean"), [("600 m", "200D6", "700"), ("3000000 km", "1000000000D6", "3500000000")]
)
def test_a_fall_too_large_to_chart(height, dice, mean):
    answered = answer({"calculator": "brp.fall", "inputs": {"height": height, "hit_points": 200}, "roll": 1})
    assert [answered["values"][name] for name in ("dice", "mean", "loses_all")] == [dice, mean, "1"]
    assert not answered["charts"]


def test_a_fall_against_hit_points():
    answered = values("brp.fall", height=7, hit_points=8, dodged=True, damage_dice="35")
    assert (answered["loses_all"], answered["damage_dealt"]) == ("5/12", 8)
    assert answered["unconscious"] == "13/18"


@pytest.mark.parametrize(("total", "state"), [(5, "standing"), (6, "unconscious"), (8, "dies at the end")])
def test_a_fall_says_what_became_of_the_character(total, state):
    assert state in reply("brp.fall", height=6, hit_points=8, damage_dice=f"={total}")["verdicts"][-1]
