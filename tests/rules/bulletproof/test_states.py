"""States, the light, moving, and what a turn can pay for."""

import pytest

from tests.characters import attack
from tests.fights import NEXT, move
from tests.rules.bulletproof.table import figures, foretold, lost, skilled, states, table, tags, then, until, warned

GRENADE = {"attacks": [{"name": "Grenade", "attribute": "accuracy", "rating": 5, "radius": "50 ft"}]}


def state(who, name):
    return move("set_state", who, state=name)


def light(level):
    return {"do": "scene", "inputs": {"light": level}}


@pytest.mark.parametrize("action", ["resolve", "grapple", "slam"])
@pytest.mark.parametrize(
    ("who", "name", "bonus", "added"),
    [
        (2, "partial_cover", 0, 1),
        (2, "surprised", 3, 0),
        (2, "held", 3, 0),
        (2, "blind", 6, 0),
        (2, "helpless", 6, 0),
        (2, "distracted", 3, 0),
        (2, "unseen", 0, 3),
        (2, "running", 0, 0),
        (2, "sprinting", 0, 3),
        (1, "held", 0, 3),
        (1, "running", 0, 3),
        (1, "sprinting", 0, 6),
        (1, "blind", 0, 6),
        (1, "unseen", 3, 0),
    ],
)
def test_a_state_ticks_its_circumstance(action, who, name, bonus, added):
    assert figures(table(state(who, name), move(action, 1, target="2")), "bonus", "difficulty") == (bonus, 11 + added)


def test_ticks_add_to_the_fights_own():
    fight = table(state(2, "partial_cover"), attack(1, target="2", circumstances=["surprised"]))
    assert figures(fight, "bonus", "difficulty") == (3, 12)
    adjacent = table(move("prone", 2), attack(1, target="2", circumstances=["prone_adjacent"]))
    assert figures(adjacent, "bonus", "difficulty") == (1, 11)


@pytest.mark.parametrize(
    ("level", "ada", "bo", "bonus", "added"),
    [
        ("obscured", 0, 0, 0, 3),
        ("dark", 0, 0, 0, 6),
        ("dark", 1, 0, 6, 0),
        ("obscured", 1, 0, 3, 0),
        ("dark", 1, 1, 0, 0),
    ],
)
def test_super_senses_see_through_the_dark(level, ada, bo, bonus, added):
    fight = table(light(level), attack(1, target="2"), ada={"super_senses": bool(ada)}, bo={"super_senses": bool(bo)})
    assert figures(fight, "bonus", "difficulty") == (bonus, 11 + added)


@pytest.mark.parametrize("name", ["surprised", "running", "sprinting"])
def test_surprise_and_haste_end_when_their_turn_comes(name):
    fight = table(state(3, name), NEXT)
    assert (states(fight, 3), states(then(fight, NEXT), 3)) == ([name], [])


@pytest.mark.parametrize(
    ("text", "name"), [("à couvert", "partial_cover"), ("Surpris", "surprised"), ("invisible", "unseen")]
)
def test_a_typed_state_is_real(text, name):
    assert states(table(move("condition", 2, text=text)), 2) == [name]


def test_the_sources_grenade_near_far_and_dived_from():
    zones = [{"id": "1", "zone": "dives"}, {"id": "2", "zone": "far"}, "3"]
    fight = table(attack(1, targets=zones, dice="=5"), ada=GRENADE)
    assert (lost(fight), states(fight, 1)) == ([0, 1, 4], ["prone"])
    missed = table(attack(1, targets=zones, dice="=4"), ada=GRENADE)
    assert (lost(missed), states(missed, 1)) == ([0, 0, 0], [])
    edges = [{"id": "2", "distance": "25 ft"}, {"id": "3", "distance": "51 ft"}]
    assert lost(table(attack(1, targets=edges, dice="=12"), ada=GRENADE)) == [0, 3, 0]


@pytest.mark.parametrize(
    ("before", "difficulty"), [(state(1, "held"), 12), (light("dark"), 15), (state(2, "partial_cover"), 9)]
)
def test_a_blast_is_hindered_only_by_what_hinders_its_thrower(before, difficulty):
    assert figures(table(before, attack(1, target="2"), ada=GRENADE), "difficulty") == (difficulty,)


def test_the_sources_pistol_at_500_metres():
    pistol = {"attacks": [{"attribute": "accuracy", "rating": 3}]}
    assert figures(table(attack(1, target="2", distance="500 m"), ada=pistol), "difficulty") == (14,)


@pytest.mark.parametrize("action", [move("strike_object", 1), attack(1, circumstances=["held_object"])])
def test_a_held_object_is_harder_to_hit_and_takes_the_damage_itself(action):
    fight = table(action | {"inputs": action["inputs"] | {"target": "2", "dice": "=10"}})
    assert (figures(fight, "difficulty", "damage_dealt"), lost(fight)) == ((14, 6), [0, 0, 0])


@pytest.mark.parametrize(("pace", "on_foot", "flying"), [("walk", 9, 30), ("run", 18, 60), ("sprint", 54, 180)])
def test_a_move_says_how_far_it_goes(pace, on_foot, flying):
    for far, inputs in ((on_foot, {"on_foot": True}), (flying, {})):
        assert f"up to {far} m" in foretold(table(move(pace, 1, **inputs), ada=skilled(Flight=2)))


def test_haste_makes_every_roll_harder():
    fight = table(move("run", 1))
    assert figures(then(fight, move("test", 1, skill="reason", modifier=1)), "difficulty") == (15,)
    # Prowess 5 against 8 + 5 + 3.
    assert figures(then(fight, attack(3, target="1", reaction="block")), "stopped") == ("1/12",)


def test_the_sources_three_rounds_of_sprinting_cost_thirty():
    fight = table()
    for number in (1, 2, 3):
        fight = then(until(fight, number, 1), move("sprint", 1))
        assert warned(fight) == []
    assert [warned(then(until(fight, number, 1), move(pace, 1))) for number, pace in ((4, "run"), (5, "sprint"))] == [
        ["winded"]
    ] * 2
    fight = until(fight, 33, 1)
    assert (warned(then(fight, move("run", 1))), warned(then(until(fight, 34, 1), move("run", 1)))) == (["winded"], [])


@pytest.mark.parametrize(("ada", "warnings"), [({}, ["winded"]), (skilled(Super_Sprint=3), [])])
def test_only_a_power_sprints_for_over_a_minute(ada, warnings):
    fight = table(ada=ada)
    for number in range(1, 12):
        assert warned(fight) == []
        fight = then(until(fight, number, 1), move("sprint", 1))
    assert warned(fight) == warnings


def test_standing_up_takes_the_move_and_leaves_the_task():
    fight = table(move("prone", 1), move("stand", 1))
    assert (warned(then(fight, move("run", 1))), warned(then(fight, attack(1)))) == (["cost"], [])


def test_a_delayed_turn_pays_for_a_block():
    fight = table(move("delay", 1), move("take_delayed", 1), move("block", 1))
    assert (tags(fight, 1), until(fight, 2, 1)["acting"]) == (["Blocking"], "1")


@pytest.mark.parametrize(
    "defence",
    [move("dodge", 2), move("dive", 2), attack(1, target="2", dice="=7", reaction="dodge", reaction_dice="=2")],
)
def test_a_forced_action_is_charged_once_and_a_second_is_flagged(defence):
    fight = table(move("force", 2), defence)
    assert (tags(fight, 2)[0], warned(fight)) == ("Skips 1 turn", [])
    assert warned(then(fight, move("block", 2))) == warned(then(fight, move("force", 2))) == ["cost"]
