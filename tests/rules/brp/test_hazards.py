"""Poison in a fight."""

import pytest

from tests.characters import lined_up
from tests.fights import NEXT, combatant, move, play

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
