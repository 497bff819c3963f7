"""A group plays during its leader's activation, and each member keeps their own actions and stance."""

import pytest

from rules import answer
from tests.characters import attack
from tests.fights import NEXT, move
from tests.rules.three_d6.fights import ADA, BO, GAME, after, tags, then, warnings

GROUP = ["2", "3", "4"]
MISS = {"target": "1", "dice": "4 5 6"}


def their_turn():
    return after({"do": "add", "character": BO, "inputs": {"copies": 3, "group": True}}, NEXT, cast=(ADA,))


def together(name, **inputs):
    return {"do": name, "who": GROUP, "inputs": inputs}


@pytest.mark.parametrize(
    ("action", "needed"),
    [(together("defend"), 2), (together("resolve", spare="defend", **MISS), 2), (together("full_defence"), 3)],
)
def test_every_member_keeps_their_stance_and_renews_it_next_round(action, needed):
    fight = their_turn()
    for _ in range(2):
        fight = then(fight, action)
        assert warnings(fight) == []
        fight = then(fight, NEXT)
        assert [tags(fight, who) for who in GROUP] == [[f"{needed} successes to hit"]] * 3
        fight = then(fight, NEXT)
    assert tags(then(fight, NEXT), 4) == []


def test_a_later_member_has_two_actions_and_one_hit():
    assert warnings(then(their_turn(), attack(4, **MISS), attack(4, **MISS))) == ["cost"]
    assert warnings(then(their_turn(), move("defend", 4), attack(4, spare="defend", **MISS))) == ["cost"]
    planned = then(their_turn(), move("plan", 4), attack(4, target="1"))
    assert planned["awaits"]["dice"] == "4D6"


def test_a_later_member_who_defended_out_of_turn_loses_one_activation():
    reacted = then(their_turn(), NEXT, move("react", 4), NEXT)
    assert warnings(then(reacted, attack(4, **MISS))) == ["cost"]
    assert warnings(then(reacted, NEXT, NEXT, attack(4, **MISS))) == []


def test_players_are_told_each_attack_with_the_weapon_that_made_it():
    fight = then(their_turn(), {"do": "resolve", "who": GROUP[:2], "inputs": {"target": "1", "dice": "6 6 6"}})
    [line] = answer({"tracker": GAME, "encounter": fight["encounter"], "view": "players"})["log"]
    assert line.startswith("Bo 1 attacks Ada (Knife). Bo 2 attacks Ada (Knife).")
