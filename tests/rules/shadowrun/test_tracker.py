"""Condition tracks and turn order."""

import pytest

from rules.shadowrun import condition, encounter
from rules.shadowrun.condition import Condition
from rules.shadowrun.encounter import Fighter

FRESH = Condition(body=5, willpower=2)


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
    fight = encounter.start([Fighter("A", FRESH), Fighter("B", FRESH, passes=2), fallen])
    assert phases(fight, 5) == "A1.1 B1.1 B1.2 A2.1 B2.1"


def test_edge_buys_first_place_for_a_pass_and_a_pass_for_a_turn():
    lucky = [Fighter("B", FRESH, goes_first=True), Fighter("C", FRESH, goes_first=True, extra_pass=True)]
    fight = encounter.start([Fighter("A", FRESH), *lucky])
    assert phases(fight, 8) == "B1.1 C1.1 A1.1 C1.2 A2.1 B2.1 C2.1 A3.1"


def test_acting_clears_defences_and_turns_wear_a_shock_off():
    fighter = encounter.shock(encounter.defend(encounter.defend(Fighter("A", FRESH))), net_hits=1)
    assert (fighter.defence_modifier, fighter.shocked_turns) == (-4, 3)
    (later,) = encounter.end_phase(encounter.start([fighter])).fighters
    assert (later.defence_modifier, later.shocked_turns) == (-2, 2)
