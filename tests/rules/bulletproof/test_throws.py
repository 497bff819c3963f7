"""Throwing a car at somebody, and throwing somebody."""

import pytest

from tests.fights import NEXT, move
from tests.rules.bulletproof.table import figures, foretold, lost, said, states, table, tags, then, warned

GRAB = move("grapple", 1, target="2", dice="=7")


def throw(**inputs):
    return move("throw", 3, **inputs)


# Cy has Brawn 9, and a car is rank 5: it flies 16 m, with a damage rating of 4.
def test_a_car_needs_only_its_targets():
    fight = table(NEXT, NEXT, throw(targets=["1", "2"]))
    assert (lost(fight), warned(fight), figures(fight, "distance_m", "huge")) == ([4, 2, 0], [], (16, True))
    assert said(fight).startswith("Cy throws an object (compact car) at Ada and Bo.")
    assert table(NEXT, NEXT)["leading"]["3"] == ["throw"]


@pytest.mark.parametrize("dive", [True, "yes", "oui"])
def test_whoever_dives_is_spared_but_prone_and_a_turn_short(dive):
    fight = table(throw(object="sedan", targets=["1", {"id": "2", "dive": dive}]))
    assert (lost(fight), tags(fight, 2)) == ([4, 0, 0], ["Skips 1 turn", "Prone"])


# Agility 4 sprints 72 m, and a rank 1 movement power 90 m.
@pytest.mark.parametrize(("safety", "flight", "hurt"), [(72, 0, 0), (73, 0, 2), (90, 1, 0)])
def test_a_dive_must_reach_safety(safety, flight, hurt):
    flier = {"skills": [{"name": "vol (ailes)", "score": 1}] * flight}
    fight = table(throw(targets=[{"id": "2", "dive": True, "safety": safety}]), bo=flier)
    assert (lost(fight)[1], warned(fight), states(fight, 2)) == ((2, ["too_far"], []) if hurt else (0, [], ["prone"]))


@pytest.mark.parametrize(
    ("before", "code"), [(GRAB, "held"), (move("dodge", 2), "cost"), (move("stun", 2, points=20), "helpless")]
)
def test_a_dive_that_the_rules_forbid_is_flagged(before, code):
    assert warned(table(before, throw(targets=[{"id": "2", "dive": True}]))) == [code]


@pytest.mark.parametrize(
    ("thing", "huge"),
    [
        ({"object": "motorcycle"}, True),
        ({"object": "elephant"}, True),
        ({"object": "refrigerator"}, False),
        ({"mass": "900 kg"}, False),
        ({"mass": "900 kg", "huge": True}, True),
        ({"object": "sedan", "huge": False}, False),
    ],
)
def test_only_something_huge_takes_no_roll(thing, huge):
    assert table(throw(target="2", **thing))["resolved"] == huge


# A refrigerator is rank 3, which leaves 6. Accuracy 5 against 8 + 3 needs 6, and a dodge at 4 against 14 needs 10.
@pytest.mark.parametrize(
    ("dice", "hurt"),
    [
        ({"dice": "=5"}, 0),
        ({"dice": "=6"}, 4),
        ({"dice": "=9"}, 5),
        ({"dice": "=6", "reaction": "dodge", "reaction_dice": "=9"}, 4),
        ({"dice": "=6", "reaction": "dodge", "reaction_dice": "=10"}, 0),
        # Bo resists with his own Brawn: 3 + 10 falls short of 14.
        ({"dice": "=9", "effect": "smashing", "resistance_dice": "=10"}, 4),
    ],
)
def test_anything_else_is_an_accuracy_attack(dice, hurt):
    fight = table(throw(object="refrigerator", target="2", **dice))
    assert (fight["resolved"], lost(fight)[1], "prone" in states(fight, 2)) == (True, hurt, "effect" in dice)


def test_states_bear_on_an_aimed_throw():
    assert figures(table(GRAB, move("run", 3), throw(mass=50, target="2")), "bonus", "difficulty") == (3, 14)


def test_what_cannot_be_thrown_so_is_flagged():
    heavy = table(throw(object="locomotive", target="1"))
    assert (lost(heavy), warned(heavy)) == ([0, 0, 0], ["too_heavy"])
    assert [warned(table(throw(target="1", distance=far))) for far in (16, 17)] == [[], ["too_far"]]
    assert warned(table(throw(mass=50, targets=["1", "2"]))) == ["one_target"]


@pytest.mark.parametrize(("brawn", "rating"), [(6, 1), (5, 2), (3, 1), (2, 2)])
def test_the_object_at_hand_is_one_that_they_can_throw(brawn, rating):
    assert figures(table(throw(target="1"), cy={"brawn": brawn}), "damage_rating") == (rating,)


def test_a_common_object_is_one_choice_and_gives_way_to_a_mass():
    throws = (throw(target="1", at_hand="humvee", **more) for more in ({}, {"mass": "100 kg"}))
    assert [figures(table(one), "damage_rating") for one in throws] == [(3,), (7,)]


def test_the_sources_throw_at_a_wall():
    fight = table(GRAB, move("throw_held", 1), bo={"mass": "148 lb"})
    assert (figures(fight, "distance_m", "damage_rating"), lost(fight)[1], states(fight, 2)) == ((16, 4), 2, [])


def test_a_captive_of_unknown_mass_is_an_average_adult_and_the_log_says_so():
    fight = table(GRAB, move("throw_held", 1))
    assert (figures(fight, "damage_rating"), "90 kg" in foretold(fight)) == ((3,), True)


def test_a_captive_can_be_moved_or_land_softly_or_be_too_heavy():
    held = table(GRAB, NEXT, NEXT, NEXT, NEXT, bo={"mass": 50, "protection": 0})
    after = [
        then(held, move("throw_held", 1, **how)) for how in ({"keeps_hold": True}, {"soft": True}, {"mass": "2 t"})
    ]
    assert [(lost(fight)[1], states(fight, 2), warned(fight)) for fight in after] == [
        (0, ["held"], []),
        (2, [], []),
        (0, ["held"], ["too_heavy"]),
    ]
