"""First Aid and rest."""

from fractions import Fraction

import icepool
import pytest

from tests.questions import values


def test_first_aid_restores_no_more_than_the_wound():
    assert values("brp.first_aid", skill=45, wound=9) == {"success": "9/20", "mean_restored": "9/10"}
    assert values("brp.first_aid", skill=45, wound=2)["mean_restored"] == "3/4"


@pytest.mark.parametrize(("roll", "die", "restored"), [(45, 3, 2), (1, 1, 1), (46, 3, 0), (45, "", None)])
def test_real_dice_for_first_aid(roll, die, restored):
    assert values("brp.first_aid", skill=45, wound=2, dice=roll, healing_dice=die).get("restored") == restored


@pytest.mark.parametrize(("lost", "weeks"), [(1, 1), (2, 1), (7, 3), (12, 2), (15, 9)])
def test_rest_matches_icepool(lost, weeks):
    healed = weeks @ icepool.d3
    mean_weeks = 1 + sum((week @ icepool.d3).probability("<", lost) for week in range(1, lost))
    answered = values("brp.rest", lost=lost, weeks=weeks)
    assert {name: Fraction(value) for name, value in answered.items()} == {
        "healed": healed.probability(">=", lost),
        "mean_restored": healed.clip(None, lost).mean(),
        "mean_weeks": mean_weeks,
    }


@pytest.mark.parametrize(("typed", "restored"), [("1 2 2", 5), ("6", 6), ("=9", 7)])
def test_real_dice_for_rest(typed, restored):
    assert values("brp.rest", lost=7, weeks=3, healing_dice=typed)["restored"] == restored
