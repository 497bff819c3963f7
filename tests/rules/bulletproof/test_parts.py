"""What characters give the calculators on their own pages."""

import pytest

from rules import answer
from tests.characters import lined_up, samples
from tests.fights import move, play

GAME = "bulletproof"
NOVA, TITAN, MISTRAL, SAGITTA = samples(GAME)[0]
MERCENARY = samples(GAME)[1][0]


def lent(calculator, cast, choices=None, **request):
    return answer({"lend": f"{GAME}.{calculator}", "cast": cast, "inputs": choices or {}} | request)["inputs"]


def filled(calculator, cast, choices=None, **request):
    inputs = (choices or {}) | lent(calculator, cast, choices, **request)
    return answer({"calculator": f"{GAME}.{calculator}", "inputs": inputs})["values"]


# Against rank 5, the difficulty is 13. She dodges at 7 + 3 for expertise, and blocks at 6.
@pytest.mark.parametrize(("reaction", "stopped"), [("dodge", "35/36"), ("block", "7/12")])
def test_a_target_defends_with_the_attribute_of_the_chosen_defence(reaction, stopped):
    cast = {"attacker": {"character": MERCENARY}, "target": {"character": MISTRAL}}
    assert filled("attack", cast, {"reaction": reaction})["stopped"] == stopped
    on_its_own = lent("block", cast, {"reaction": reaction})
    assert answer({"calculator": f"{GAME}.block", "inputs": on_its_own})["values"]["success"] == stopped


def test_a_force_field_that_is_off_in_the_fight_does_not_break_a_fall():
    fight = lined_up(GAME, NOVA)
    dropped = play(GAME, move("powers_off", 1), start=fight)
    # 20 m is rank 5. Her field protects 3, and her suit 1.
    falls = [
        filled("fall", {"character": {"who": "1"}}, {"height": 20}, encounter=each["encounter"])["damage"]
        for each in (fight, dropped)
    ]
    assert falls == [2, 4]


def test_the_next_character_leaves_nothing_of_the_last():
    form = lent("attack", {"attacker": {"character": SAGITTA}, "target": {"character": NOVA}})
    cast = {"attacker": {"character": TITAN}, "target": {"character": MERCENARY}}
    assert form | lent("attack", cast) == lent("attack", cast)
