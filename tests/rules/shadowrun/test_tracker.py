"""Condition tracks and turn order."""

import pytest

from rules import answer
from rules.shadowrun import condition, encounter
from rules.shadowrun.condition import Condition
from rules.shadowrun.encounter import Encounter, Fighter

FRESH = Condition(body=5, willpower=2)


def start(fighters):
    return encounter.seat(Encounter(()), fighters)


def scored(**initiatives):
    return [Fighter(name, FRESH, initiative=score) for name, score in initiatives.items()]


def tracked(*actions):
    reply = answer({"tracker": "shadowrun"})
    for action in actions:
        reply = answer({"tracker": "shadowrun", "encounter": reply["encounter"], "action": action})
    return reply


def add(name, initiative=0):
    return {"do": "add", "inputs": {"name": name, "initiative": initiative, "body": 3}}


def phases(fight, count):
    seen = []
    for _ in range(count):
        seen.append(f"{fight.fighters[encounter.waiting(fight)[0]].name}{fight.turn}.{fight.initiative_pass}")
        fight = encounter.end_phase(fight)
    return " ".join(seen)


def test_a_hit_marks_boxes_and_may_knock_down():
    hurt = condition.take_hit(FRESH, 7, 3, "physical")
    assert (hurt.physical, hurt.modifier, hurt.prone, hurt.out) == (4, -1, False, False)
    floored = condition.take_hit(hurt, 10, 10, "stun")
    assert floored.must_roll_to_stand and condition.stand_up(floored) == hurt
    assert not condition.take_hit(hurt, 10, 10, "stun", "published").prone


def test_a_full_stun_track_spills_and_healing_stops_at_zero():
    out = condition.mark(FRESH, 12, "stun")
    assert (out.stun, out.physical, out.out, out.modifier) == (9, 3, True, -4)
    assert condition.heal(condition.heal(out, 20, "stun"), 3, "physical") == FRESH
    with pytest.raises(ValueError, match="negative"):
        condition.mark(FRESH, -1, "stun")


def test_passes_follow_the_order_given_and_skip_the_fallen():
    fallen = Fighter("C", FRESH._replace(physical=11), passes=3)
    fight = start([Fighter("A", FRESH), Fighter("B", FRESH, passes=2), fallen])
    assert phases(fight, 5) == "A1.1 B1.1 B1.2 A2.1 B2.1"


def test_edge_buys_first_place_for_a_pass_and_a_pass_for_a_turn():
    lucky = [Fighter("B", FRESH, goes_first=True), Fighter("C", FRESH, goes_first=True, extra_pass=True)]
    fight = start([Fighter("A", FRESH), *lucky])
    assert phases(fight, 8) == "B1.1 C1.1 A1.1 C1.2 A2.1 B2.1 C2.1 A3.1"


def test_acting_clears_defences_and_turns_wear_a_shock_off():
    fighter = encounter.shock(encounter.defend(encounter.defend(Fighter("A", FRESH))), net_hits=1)
    assert (fighter.defence_modifier, fighter.shocked_turns) == (-4, 3)
    (later,) = encounter.end_phase(start([fighter])).fighters
    assert (later.defence_modifier, later.shocked_turns) == (-2, 2)


def test_seating_puts_the_best_initiative_first_and_keeps_ties_in_order():
    assert phases(start(scored(A=5, C=9, B=9, D=12)), 4) == "D1.1 C1.1 B1.1 A1.1"


@pytest.mark.parametrize(
    ("reseated", "expected"),
    [
        ({"A": 9, "B": 7, "C": 5, "N": 12}, "N1.1 B1.1 C1.1 N2.1 A2.1"),
        ({"A": 9, "B": 7, "C": 5, "N": 6}, "B1.1 N1.1 C1.1 A2.1 B2.1"),
        ({"A": 1, "B": 7, "C": 5}, "B1.1 C1.1 B2.1 C2.1 A2.1"),
        ({"A": 9, "B": 7, "C": 20}, "C1.1 B1.1 C2.1 A2.1 B2.1"),
        ({"B": 7, "C": 5}, "B1.1 C1.1 B2.1 C2.1 B3.1"),
        ({"A": 9, "C": 5}, "C1.1 A2.1 C2.1 A3.1 C3.1"),
    ],
    ids=["fast newcomer", "slow newcomer", "slowed after acting", "hastened", "acted and left", "left while acting"],
)
def test_seating_in_mid_pass_gives_everyone_exactly_one_phase(reseated, expected):
    after_a = encounter.end_phase(start(scored(A=9, B=7, C=5)))
    assert phases(encounter.seat(after_a, scored(**reseated)), 5) == expected


def test_seating_keeps_the_turn_and_the_pass():
    fight = Encounter((Fighter("A", FRESH, passes=2),), turn=3, initiative_pass=2)
    assert phases(encounter.seat(fight, [*fight.fighters, *scored(N=12)]), 3) == "A3.2 N4.1 A4.1"


def test_the_fight_goes_on_when_the_last_to_act_leaves():
    fight = encounter.seat(encounter.end_phase(start(scored(A=9, B=7))), scored(A=9))
    assert encounter.waiting(fight) == []
    assert phases(encounter.end_phase(fight), 1) == "A2.1"


def test_edge_spent_after_acting_buys_first_place_in_the_next_pass():
    step = {"do": "next"}
    actions = [add("A", 9), add("B", 7), add("C", 5), step, step, {"do": "go_first", "who": "2"}]
    assert [tracked(*actions, *[step] * count)["acting"] for count in range(5)] == ["3", "2", "1", "3", "1"]


def test_a_shock_keeps_its_victim_down_until_it_wears_off():
    shocked, step, stand = [add("A"), {"do": "shock", "who": "1"}], {"do": "next"}, {"do": "stand", "who": "1"}
    assert tracked(*shocked, step, stand)["error"]["code"] == "not_allowed"
    assert tracked(*shocked, step, step, stand)["combatants"][0]["tags"] == []


def test_the_wounded_are_told_to_roll_to_stand():
    (fighter,) = tracked(add("A"), {"do": "damage", "who": "1", "inputs": {"points": 3}})["combatants"]
    assert fighter["tags"] == ["prone", "to stand: Body + Willpower (2)", "defence −3 in all"]
