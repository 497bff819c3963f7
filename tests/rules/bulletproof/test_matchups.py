"""The heroes × villains grid, against icepool and hand calculations."""

from fractions import Fraction
from random import Random

import icepool
import pytest

from rules.bulletproof.matchups import Profile, matchup
from tests.questions import error, reply, values


def duel(attack, rating, defence, protection, endurance):
    return matchup(Profile("A", attack, 1, rating, 0, 1), Profile("B", 1, defence, 0, protection, endurance))


def test_a_shot_meets_the_ranged_defence_and_can_penetrate():
    target = Profile("B", 1, 9, 0, 5, 6, ranged_defence=4)
    shot, blow = (matchup(Profile("A", 4, 1, 7, 0, 1, ranged, penetrating=ranged), target) for ranged in (True, False))
    assert (shot[:2], blow[:2]) == ((Fraction(5, 12), 4), (0, 2))


def test_mean_rounds_agree_with_icepool():
    random, compared = Random(0), 0
    for _ in range(150):
        attack, rating, defence, protection, endurance = (random.randint(1, 12) for _ in range(5))
        margin = 2 @ icepool.d6 + attack - (8 + defence)
        harm = margin.map({by: max(0, rating + (by >= 3) - protection) if by >= 0 else 0 for by in margin.outcomes()})
        found = duel(attack, rating, defence, protection, endurance)
        assert found.hit == margin.probability(">=", 0)
        if harm.max_outcome():
            assert found.rounds == harm.mean_time_to_sum(endurance)
            compared += 1
        else:
            assert found.rounds is None
    assert 40 < compared < 140


@pytest.mark.parametrize(
    ("inputs", "damage", "rounds"),
    [
        pytest.param((4, 9, 4, 0, 6), 9, Fraction(12, 5), id="one hit in 5/12 is enough"),
        pytest.param((4, 5, 4, 5, 3), 0, 36, id="three extreme hits, at 1/12 each"),
        pytest.param((14, 4, 1, 0, 11), 4, 3, id="always extreme, for 5 a round"),
        pytest.param((4, 5, 4, 6, 1), 0, None, id="armour that stops an overwhelming hit"),
        pytest.param((4, 5, 6, 5, 1), 0, None, id="an extreme hit is needed, and out of reach"),
        pytest.param((1, 20, 6, 0, 1), 20, None, id="never hits"),
    ],
)
def test_hand_worked_duels(inputs, damage, rounds):
    found = duel(*inputs)
    assert (found.damage, found.rounds) == (damage, rounds)


def test_only_those_whom_no_opponent_can_hurt_are_named():
    heroes = [["Quick", 9, 12, 2, 0, 5], ["Strong", 4, 1, 8, 0, 5]]
    villains = [["Wall", 3, 1, 5, 9, 5], ["Chink", 3, 1, 5, 8, 5], ["Blur", 3, 9, 5, 0, 5], ["Both", 3, 9, 5, 3, 5]]
    assert values("bulletproof.matchups", heroes=heroes, villains=villains) == {
        "unhurt_villains": ["Wall", "Both"],
        "unhurt_heroes": ["Quick"],
    }


def test_attackers_run_down_the_grid_and_targets_across():
    answer = reply("bulletproof.matchups", heroes=[["", 4, 1, 5]], villains=[["X", 1, 4, 0, 5, 3], ["Y", 1, 4, 0, 6]])
    grid = answer["listings"][0]
    assert grid["columns"] == ["Attacker", "against X", "against Y"]
    ((name, chink, wall),) = grid["rows"]
    assert name == "H1"
    assert chink.split() == ["41.7%", "to", "hit", "extreme", "only", "36", "rounds"]
    assert wall.endswith("cannot hurt")


def test_an_empty_side_is_refused():
    assert error("bulletproof.matchups", villains=[[""]])["field"] == "villains"


def test_twenty_a_side():
    team = [[f"N{number}", 4, 4, 9, 0, 6] for number in range(21)]
    grids = reply("bulletproof.matchups", heroes=team[:20], villains=team[:20])["listings"]
    assert [(len(grid["rows"]), len(grid["columns"])) for grid in grids] == [(20, 21)] * 2
    assert error("bulletproof.matchups", heroes=team)["code"] == "too_many"
