"""Condition tracks and turn order."""

import re

import pytest

from rules import answer
from rules.shadowrun import monitor
from rules.shadowrun.monitor import Monitor
from tests.fights import NEXT, combatant, move, play, version_1
from tests.rules.shadowrun.table import card

FRESH = Monitor(body=5, willpower=2)


def tracked(*actions):
    reply = answer({"tracker": "shadowrun"})
    for action in actions:
        reply = answer({"tracker": "shadowrun", "encounter": reply["encounter"], "action": action})
    return reply


def add(name, initiative=0, **sheet):
    return {"do": "add", "inputs": {"name": name, "initiative": initiative, "body": 3} | sheet}


def scored(**initiatives):
    return [add(name, score) for name, score in initiatives.items()]


def phases(actions, count):
    fight, seen = tracked(*actions), []
    for _ in range(count):
        turn, initiative_pass, name = re.fullmatch(r"Turn (\d), pass (\d) · (\w)", fight["heading"]).groups()
        seen.append(f"{name}{turn}.{initiative_pass}")
        fight = play("shadowrun", NEXT, start=fight)
    return " ".join(seen)


def test_a_hit_marks_boxes_and_may_knock_down():
    hurt, heavy = [add("A", body=5), move("damage", 1, points=7, soak_hits=3)], {"points": "10S", "soak_hits": 10}
    one = combatant(tracked(*hurt), 1)
    assert (one["lost"], one["figures"][3]["value"], one["states"], one["out"]) == (4, -1, [], False)
    floored = combatant(tracked(*hurt, move("damage", 1, **heavy)), 1)
    assert (floored["lost"], floored["states"]) == (4, ["prone"])
    assert not combatant(tracked(*hurt, move("damage", 1, **heavy, ruleset="published")), 1)["states"]


def test_a_full_stun_track_spills_and_healing_stops_at_zero():
    out = monitor.mark(FRESH, 12, "stun")
    assert (out.stun, out.physical, out.out, out.modifier) == (9, 3, True, -4)
    assert monitor.heal(monitor.heal(out, 20, "stun"), 3, "physical") == FRESH
    with pytest.raises(ValueError, match="negative"):
        monitor.mark(FRESH, -1, "stun")


def test_passes_follow_the_order_given_and_skip_the_fallen():
    fight = [add("A"), add("B", passes=2), add("C", passes=3), move("damage", 3, points=10)]
    assert phases(fight, 5) == "A1.1 B1.1 B1.2 A2.1 B2.1"


def test_edge_buys_first_place_for_a_pass_and_a_pass_for_a_turn():
    fight = [add("A"), add("B"), add("C"), move("go_first", 2), move("go_first", 3), move("extra_pass", 3)]
    assert phases(fight, 8) == "B1.1 C1.1 A1.1 C1.2 A2.1 B2.1 C2.1 A3.1"


def test_acting_clears_defences_and_turns_wear_a_shock_off():
    shocked = [add("A"), move("defend", 1), move("defend", 1), move("shock", 1, number=1)]
    assert {"earlier defences −2", "cannot attack for 3 turns"} <= set(tags(tracked(*shocked)))
    assert tags(tracked(*shocked, NEXT)) == ["cannot attack for 2 turns", "prone"]


def test_seating_puts_the_best_initiative_first_and_keeps_ties_in_order():
    assert phases(scored(A=5, C=9, B=9, D=12), 4) == "D1.1 C1.1 B1.1 A1.1"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (add("N", 12), "N1.1 B1.1 C1.1 N2.1 A2.1"),
        (add("N", 6), "B1.1 N1.1 C1.1 A2.1 B2.1"),
        (move("initiative", 1, number=1), "B1.1 C1.1 B2.1 C2.1 A2.1"),
        (move("initiative", 3, number=20), "C1.1 B1.1 C2.1 A2.1 B2.1"),
        (move("remove", 1), "B1.1 C1.1 B2.1 C2.1 B3.1"),
        (move("remove", 2), "C1.1 A2.1 C2.1 A3.1 C3.1"),
    ],
    ids=["fast newcomer", "slow newcomer", "slowed after acting", "hastened", "acted and left", "left while acting"],
)
def test_seating_in_mid_pass_gives_everyone_exactly_one_phase(change, expected):
    assert phases([*scored(A=9, B=7, C=5), NEXT, change], 5) == expected


def test_seating_keeps_the_turn_and_the_pass():
    assert phases([add("A", passes=2), *[NEXT] * 5, add("N", 12)], 3) == "A3.2 N4.1 A4.1"


def test_the_fight_goes_on_when_the_last_to_act_leaves():
    assert phases([*scored(A=9, B=7), NEXT, move("remove", 2)], 1) == "A2.1"


def test_edge_spent_after_acting_buys_first_place_in_the_next_pass():
    step = {"do": "next"}
    actions = [add("A", 9), add("B", 7), add("C", 5), step, step, {"do": "go_first", "who": "2"}]
    assert [tracked(*actions, *[step] * count)["acting"] for count in range(5)] == ["3", "2", "1", "3", "1"]


def test_a_shock_keeps_its_victim_down_until_it_wears_off():
    shocked, step, stand = [add("A"), {"do": "shock", "who": "1"}], {"do": "next"}, {"do": "stand", "who": "1"}
    assert [warning["code"] for warning in tracked(*shocked, step, stand)["warnings"]] == ["cost"]
    risen = tracked(*shocked, step, step, stand)
    assert (risen["warnings"], tags(risen)) == ([], ["one Simple Action left"])


def test_a_row_shows_only_what_has_changed():
    (fighter,) = tracked(add("A", passes=2), {"do": "damage", "who": "1", "inputs": {"points": 3}})["combatants"]
    assert [figure["label"] for figure in fighter["figures"] if figure["news"]] == ["Physical", "Wounds"]
    assert fighter["tags"] == ["prone"]


def tags(reply, name="A"):
    found = next(fighter for fighter in reply["combatants"] if fighter["name"] == name)
    return [" ".join(tag.split()) for tag in found["tags"]]


def order(reply):
    return [(fighter["name"], fighter["figures"][0]["value"]) for fighter in reply["combatants"]]


def test_overflow_is_counted_until_it_kills():
    # Body 3 has a track of 10.
    dying = [add("A"), move("damage", 1, points="13P")]
    assert "overflow 3: dies past 3" in tags(tracked(*dying))
    assert tags(tracked(*dying, move("damage", 1, points=1))) == ["dead", "prone"]
    assert tracked(*dying, move("damage", 1, points=1), move("heal", 1))["error"]["code"] == "not_allowed"


def test_wounds_lower_the_initiative_score_until_they_heal():
    hurt = [add("A", 9), add("B", 8), move("damage", 1, points="6S")]
    assert order(tracked(*hurt)) == [("B", 8), ("A", 7)]
    assert order(tracked(*hurt, move("initiative", 1, number=12))) == [("A", 10), ("B", 8)]
    assert order(tracked(*hurt, move("heal", 1, points="6S"))) == [("A", 9), ("B", 8)]


def test_a_version_1_fight_keeps_its_order_and_counts_later_wounds():
    actions = [{"do": "add", "inputs": {"name": "A", "initiative": "9"}}, move("damage", 1, points="3")]
    request = {"tracker": "shadowrun", "encounter": version_1("shadowrun", actions)}
    assert order(answer(request)) == [("A", 9)]
    assert order(answer(request | {"action": move("damage", 1, points="3")})) == [("A", 8)]


def test_each_turn_asks_for_initiative_again():
    turn_2, asked = [add("A", 9), add("B", 8), NEXT, NEXT], "roll Initiative"
    assert (tracked(*turn_2)["initiative_due"], tags(tracked(*turn_2))) == (True, [])
    assert asked in tags(tracked(*turn_2, move("initiative", 2, number=7)))
    assert asked not in tags(tracked(*turn_2, move("initiative", 1, number=7))) + tags(tracked(*turn_2, NEXT))


@pytest.mark.parametrize(("before", "lasts"), [(0, [True, True, False, False]), (1, [True, False, False, False])])
def test_full_defence_lasts_until_the_next_phase(before, lasts):
    declared = [add("A", 9), add("B", 8), *[NEXT] * before, move("full_defence", 1)]
    assert ["full defence" in tags(tracked(*declared, *[NEXT] * count)) for count in range(4)] == lasts


def test_edge_stops_at_four_passes_but_a_higher_number_plays_as_typed():
    def with_passes(passes, *actions):
        return tracked({"do": "add", "inputs": {"name": "A", "passes": passes}}, *actions)

    assert "Passes 4" in card(with_passes(3, move("extra_pass", 1)), 1)
    assert with_passes(4, move("extra_pass", 1))["error"]["code"] == "not_allowed"
    assert with_passes(5, *[NEXT] * 4)["heading"] == "Turn 1, pass 5 · A"


def test_a_published_shock_costs_two_dice_even_when_resisted():
    resisted = [add("A"), move("shock", 1, number=1, resisted=True, ruleset="published")]
    assert tags(tracked(*resisted)) == ["shock: −2 dice for 3 turns"]
    assert tags(tracked(*resisted, NEXT, NEXT, NEXT)) == []
    assert "shock: −2 dice for 2 turns" in tags(tracked(add("A"), move("shock", 1, ruleset="published")))
    assert tracked(add("A"), move("shock", 1, resisted=True))["error"]["field"] == "resisted"
