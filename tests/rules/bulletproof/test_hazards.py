"""The environment in a fight, and the days that follow."""

import pytest

from rules import answer
from tests.characters import attack
from tests.fights import NEXT, combatant, move, play
from tests.questions import values
from tests.rules.bulletproof.table import GAME, figures, foretold, lost, states, table, tags, then, until, warned


def waiting(fight, who):
    return [one["text"] for one in combatant(fight, who)["ongoing"]]


def difficulty(fight):
    """Of a challenging task for Bo."""
    return figures(then(fight, move("test", 2)), "difficulty")[0]


@pytest.mark.parametrize(("inputs", "hurt"), [({}, 3), ({"soft": True}, 1)])
def test_a_fall_takes_its_height(inputs, hurt):
    assert lost(table(move("fall", 2, height="20 m", **inputs)))[1] == hurt


def test_a_fire_burns_once_a_round_until_it_is_ended():
    fight = table(move("fire", 2, fire="burning_warehouse"), move("stagger", 2))
    assert [lost(until(fight, number))[1] for number in (1, 2, 3)] == [3, 6, 9]
    out = then(until(fight, 2), move("cure", 2))
    assert (lost(until(out, 4))[1], waiting(out, 2)) == (6, [])
    assert waiting(then(fight, move("fire", 2, rank=3)), 2) == ["fire"]
    assert waiting(table(move("fire", 2, goes_on=False)), 2) == []


def test_half_an_immunity_is_a_layer_and_a_fire_leaves_the_dead_alone():
    assert lost(table(move("fire", 2, rank=6), bo={"heat_immunity": 7}))[1] == 2
    fight = until(table(move("fire", 2, rank=6), bo={"endurance": 4}), 4)
    assert (lost(fight)[1], waiting(fight, 2)) == (8, [])


def test_lack_of_air_and_pressure_each_keep_their_own_clock():
    fight = table(move("hazard", 2, hazard="asphyxia", elapsed="48 s"), move("hazard", 2, hazard="crushing_water"))
    assert [lost(until(fight, number))[1] for number in (1, 2, 3)] == [0, 1, 3]
    surfaced = then(until(fight, 3), move("cure", 2, cause="crushing_water"))
    assert [lost(until(surfaced, number))[1] for number in (12, 13)] == [3, 4]


@pytest.mark.parametrize(
    ("immunity", "action", "inputs", "spared"),
    [
        ("asphyxia", "hazard", {"elapsed": "3 min"}, True),
        ("cold", "hazard", {"hazard": "extreme_weather", "elapsed": "3 min", "cold": True}, True),
        ("cold", "hazard", {"hazard": "extreme_weather", "elapsed": "3 min"}, False),
        ("starvation", "hazard", {"hazard": "dehydration", "elapsed": "3 d"}, True),
        ("poisons", "poison", {"rank": 9, "dice": "=2"}, True),
        ("pathogens", "poison", {"rank": 9, "dice": "=2"}, False),
        ("pathogens", "disease", {"kind": "chronic", "dice": "=2"}, True),
        ("radiation", "radiation", {"dice": "=2"}, True),
    ],
)
def test_an_immunity_cancels_its_own_hazard(immunity, action, inputs, spared):
    fight = table(move(action, 2, **inputs), bo={"immunities": [immunity], "regeneration": 3})
    assert (fight["resolved"], lost(fight)[1] == 0, "Regeneration 3" in foretold(fight)) == (True, spared, not spared)


def test_thirst_counts_from_its_start_and_hinders_every_roll():
    fight = table(*(move("hazard", 2, hazard="dehydration", elapsed=days) for days in ("2 d", "3 d")))
    assert (lost(fight)[1], tags(fight, 2), difficulty(fight)) == (3, ["Difficulty +3"], 15)
    assert figures(then(fight, move("run", 2), attack(2, target="1")), "difficulty") == (8 + 5 + 3 + 3,)
    assert difficulty(then(fight, move("cure", 2))) == 12


def test_lack_of_sleep_takes_reason_then_willpower_then_endurance():
    fight = table(move("hazard", 2, hazard="sleep", elapsed="5 d"))
    assert (lost(fight)[1], tags(fight, 2), difficulty(fight)) == (0, ["Reason −4", "Willpower −1"], 12)
    fight = then(fight, move("hazard", 2, hazard="sleep", elapsed="8 d"))
    assert (lost(fight)[1], tags(then(fight, move("cure", 2)), 2)) == (2, [])


# Bo's Brawn 3 against 8 + 5 needs 10.
def test_a_poison_asks_for_a_roll_each_period_until_one_succeeds():
    fight = table(move("poison", 2, poison="tear_gas", pace="potent", dice="=9"))
    assert (lost(fight)[1], states(fight, 2), until(fight, 2, 3)["due"]) == (1, ["blind"], [])
    for number, dice in ((2, "=9"), (3, "=10")):
        fight = until(fight, number)
        assert fight["due"] == [{"who": "2", "do": "poison"}]
        fight = then(fight, move("poison", 2, dice=dice) | {"due": True})
    assert (lost(fight)[1], waiting(fight, 2)) == (2, [])


def test_an_antidote_or_a_knockout_ends_a_poison():
    assert waiting(table(move("poison", 2, rank=9, dice="=2"), move("cure", 2)), 2) == []
    gas = move("poison", 2, poison="knockout_gas", dice="=2")
    fight = table(gas, gas, bo={"endurance": 1})
    assert (lost(fight)[1], waiting(fight, 2)) == (1, [])


def test_a_chronic_disease_ends_only_on_an_extreme_success():
    fight = table()
    for dice, hurt, added in (("=8", 1, 1), ("=9", 1, 1), ("=8", 2, 2), ("=12", 2, 0)):
        fight = then(fight, move("disease", 2, kind="chronic", dice=dice))
        assert (figures(fight, "difficulty"), lost(fight)[1], difficulty(fight)) == ((12,), hurt, 12 + added)


def test_radiation_grows_worse_each_week():
    fight = table()
    for dice, against, added in (("=5", 12, 0), ("=6", 13, 1), ("=8", 14, 0)):
        fight = then(fight, move("radiation", 2, source="fallout", treated=True, dice=dice))
        assert (figures(fight, "difficulty"), difficulty(fight)) == ((against,), 12 + added)
    assert lost(fight)[1] == 2


def test_an_acute_infection_runs_its_days():
    fight = table(move("disease", 2, dice="=8", days_dice="=7", care=True))
    assert [difficulty(then(fight, move("recover", 2, elapsed=days))) for days in (2, 3)] == [13, 12]


@pytest.mark.parametrize(("care", "left"), [(True, 0), (False, 3)])
def test_days_heal_what_a_rest_has_left(care, left):
    fight = table(move("damage", 2, points=9), move("rest", 2), move("recover", 2, elapsed=13, care=care))
    assert (lost(fight)[1], figures(fight, "after_rest", "regained")) == (left, (4, 4 - left))
    assert warned(table(move("radiation", 2, dice="=2"), move("recover", 2))) == ["ill"]


def test_an_illness_and_a_drain_follow_the_party():
    last = table(move("disease", 1, kind="chronic", dice="=2"), move("drain", 1, what="reason"), move("boost", 1), NEXT)
    assert tags(play(GAME, {"do": "bring_party", "from": last["encounter"]}), 1) == ["Difficulty +1", "Reason −1"]


def test_the_wounded_die_at_minus_their_normal_endurance():
    fight = table(move("damage", 2, points=14), move("stun", 2, points=2))
    request = {"lend": f"{GAME}.fire", "role": "character", "who": "2", "encounter": fight["encounter"]}
    found = values(f"{GAME}.fire", rank=4, **answer(request)["inputs"])
    # 2 a round, with 4 left, and 40 − 14 to go.
    assert (found["rounds_to_drop"], found["rounds_to_die"]) == (2, 13)
