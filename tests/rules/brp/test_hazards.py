"""Falls, poison and disease in a fight."""

import pytest

from rules import answer
from tests.characters import lined_up
from tests.fights import NEXT, combatant, move, play, refusal
from tests.questions import values

ADA = {"name": "Ada", "dex": 14, "con": 10, "hit_points": 30}
BO = {"name": "Bo", "dex": 11, "con": 13, "hit_points": 30}


def after(*actions, **request):
    return play("brp", *actions, start=lined_up("brp", ADA, BO), **request)


@pytest.mark.parametrize(
    ("inputs", "lost"),
    [
        # POT 11 against CON 10 wins on 55 or less.
        ({"potency": 11, "dice": 55}, 11),
        ({"potency": 11, "dice": 56}, 6),
        # Two doses of POT 10 are not one of POT 20.
        ({"potency": 10, "doses": 2, "dice": "50 51"}, 15),
        ({"potency": 11, "antidote": 4, "dice": 36}, 4),
    ],
)
def test_a_fast_poison_strikes_three_rounds_later(inputs, lost):
    waiting = after(move("poison", 1, **inputs), *[NEXT] * 5)
    assert (combatant(waiting, 1)["lost"], combatant(waiting, 1)["ongoing"][0]["shown"]) == (
        0,
        "Poison (in 1\xa0round)",
    )
    struck = play("brp", NEXT, start=waiting)
    assert (struck["round"], combatant(struck, 1)["lost"], combatant(struck, 1)["ongoing"]) == (4, lost, [])
    assert struck["log"][-1].startswith("The poison takes effect on Ada.")


def test_a_slow_poison_waits_three_turns_of_five_minutes_and_follows_into_the_next_fight():
    last = play("brp", move("poison", 1, speed="slow", dice=1), start=lined_up("brp", ADA | {"player": True}))
    fight = play("brp", {"do": "bring_party", "from": last["encounter"]})
    assert combatant(fight, 1)["ongoing"][0]["shown"] == "Poison (in 75\xa0rounds)"


def test_each_dose_waits_for_its_own_d100():
    assert after(move("poison", 1, doses=2))["awaits"]["dice"] == "2D100"


def sheet(fight, who=1):
    return answer({"tracker": "brp", "encounter": fight["encounter"], "whole": True})["sheets"][str(who)]["character"]


def test_a_fall_of_seven_metres_rolls_three_dice_whatever_the_armour():
    fight = play("brp", move("fall", 1, height="7 m", damage_dice="1 2 3"), start=lined_up("brp", ADA | {"armour": 5}))
    assert combatant(fight, 1)["lost"] == 6


@pytest.mark.parametrize(("roll", "awaited"), [(28, "2D6"), (29, "3D6")])
def test_a_dodge_from_the_sheet_takes_a_die_off_a_fall(roll, awaited):
    assert after(move("fall", 1, height=7, tries_dodge=True))["awaits"]["field"] == "dodge_dice"
    assert after(move("fall", 1, height=7, tries_dodge=True, dodge_dice=roll))["awaits"]["dice"] == awaited


def test_the_odds_of_a_fall_count_a_dodge_that_is_still_to_roll():
    # 40% of 1D6 and 60% of 2D6, of which 21 in 36 reach 7.
    odds = values("brp.fall", height=6, dodge=40, hit_points=7)
    assert (odds["mean"], odds["loses_all"], odds["minimum"], odds["maximum"]) == ("28/5", "7/20", 1, 12)


@pytest.mark.parametrize(("height", "code"), [("", "missing"), ("301 m", "out_of_range")])
def test_a_fall_that_cannot_be_rolled_names_its_height(height, code):
    error = refusal("brp", after(), move("fall", 1, height=height))
    assert (error["field"], error["code"]) == ("height", code)


def test_an_antidote_counts_once_and_for_half_an_hour():
    protected = after(move("antidote", 1, potency=4), move("antidote", 1, potency=4), move("wait", 1, minutes=29))
    lapsed = play("brp", move("wait", 1, minutes=1), start=protected)
    dose = move("poison", 1, potency=11)
    damage = [play("brp", dose, start=fight)["answer"]["values"]["full_damage"] for fight in (protected, lapsed)]
    assert damage == [7, 11]


def test_an_antidote_taken_afterwards_does_nothing():
    fight = after(move("poison", 1, potency=11, speed="slow", dice=1), move("antidote", 1, potency=9), move("wait", 1))
    assert combatant(fight, 1)["lost"] == 11


def test_an_antidote_that_cancels_the_poison_needs_no_roll():
    fight = after(move("antidote", 1, potency=12), move("poison", 1, potency=11))
    assert (fight["resolved"], [later["text"] for later in combatant(fight, 1)["ongoing"]]) == (True, ["antidote_ends"])


def test_a_poison_can_take_a_characteristic_which_comes_back_a_point_a_week():
    fight = after(move("poison", 1, potency=10, harms="dex", delay=0, dice=99))
    assert (sheet(fight)["dex"], combatant(fight, 1)["lost"], fight["acting"]) == (9, 0, "2")
    assert [sheet(play("brp", move("regain", 1, weeks=weeks), start=fight))["dex"] for weeks in (2, 9)] == [11, 14]


def test_a_running_fight_with_a_poisoned_characteristic_can_be_forecast():
    fight = lined_up("brp", ADA | {"player": True}, BO)
    fight = play("brp", move("poison", 1, potency=10, harms="dex", dice=99), start=fight)
    assert answer({"forecast": "brp", "encounter": fight["encounter"], "fights": 5})["values"]["fights"] == 5


def test_a_characteristic_at_zero_is_death():
    assert combatant(after(move("drain", 1, drains="con", points=9)), 1)["out"] is False
    assert combatant(after(move("drain", 1, drains="con", points=10)), 1)["tags"][0] == "dead"


def test_a_minor_disease_is_rolled_at_con_times_five_then_two_then_three():
    assert combatant(after(move("exposure", 1, dice=50)), 1)["states"] == []
    ill = after(move("exposure", 1, dice=51))
    second = play("brp", move("recover", 1, dice=21), start=ill)
    third = play("brp", move("recover", 1, dice=30), start=second)
    assert [fight["answer"]["values"]["chance"] for fight in (second, third)] == [20, 30]
    assert [combatant(fight, 1)["states"] for fight in (ill, second, third)] == [["ill"], ["ill"], []]
    assert (combatant(third, 1)["lost"], sheet(third)["con"]) == (1, 10)


def test_other_injuries_hinder_recovery():
    fight = after(move("exposure", 1, dice=99), move("damage", 1, points=3), move("recover", 1, day=5))
    assert fight["answer"]["values"]["multiplier"] == 1


@pytest.mark.parametrize(("reading", "scores"), [("ours", [9, 9, 8]), ("one-point", [9, 8, 7])])
def test_a_major_disease_drains_by_the_tables_reading(reading, scores):
    steps = [move("exposure", 1, major=True, dice=99), move("recover", 1, dice=99), move("recover", 1, dice=99)]
    fights = [after(*steps[:count], rulings={"severity": reading}) for count in (1, 2, 3)]
    assert [sheet(fight)["con"] for fight in fights] == scores
    assert fights[-1]["answer"]["values"]["chance"] == 30


def test_a_third_failure_leaves_no_morning_to_roll_on():
    failures = [move("recover", 1, dice=99)] * 2
    fight = after(move("exposure", 1, major=True, dice=99), *failures, move("recover", 1))
    assert combatant(fight, 1)["tags"][0] == "dead"
