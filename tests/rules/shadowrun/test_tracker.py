"""Condition tracks and turn order."""

import pytest

from rules import answer
from rules.shadowrun import condition, encounter
from rules.shadowrun.condition import Condition
from rules.shadowrun.encounter import Encounter, Fighter
from tests.fights import NEXT, move, version_1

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
    assert tracked(*shocked, step, step, stand)["combatants"][0]["tags"] == [
        "roll Initiative",
        "one Simple Action left",
    ]


def test_the_wounded_are_told_to_roll_to_stand():
    (fighter,) = tracked(add("A"), {"do": "damage", "who": "1", "inputs": {"points": 3}})["combatants"]
    assert fighter["tags"] == ["prone", "to stand: Body + Willpower (2)", "defence −3 in all"]


def tags(reply, name="A"):
    found = next(fighter for fighter in reply["combatants"] if fighter["name"] == name)
    return [" ".join(tag.split()) for tag in found["tags"]]


def order(reply):
    return [(fighter["name"], fighter["figures"][0]["value"]) for fighter in reply["combatants"]]


def test_overflow_is_counted_until_it_kills():
    # Body 3 has a track of 10.
    dying = [add("A"), move("damage", 1, points="13P")]
    assert "overflow 3: dies past 3" in tags(tracked(*dying))
    assert tags(tracked(*dying, move("damage", 1, points=1))) == ["dead"]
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
    assert asked in tags(tracked(*turn_2))
    assert asked not in tags(tracked(*turn_2, move("initiative", 1, number=7))) + tags(tracked(*turn_2, NEXT))


@pytest.mark.parametrize(("before", "lasts"), [(0, [True, True, False, False]), (1, [True, False, False, False])])
def test_full_defence_lasts_until_the_next_phase(before, lasts):
    declared = [add("A", 9), add("B", 8), *[NEXT] * before, move("full_defence", 1)]
    assert ["full defence" in tags(tracked(*declared, *[NEXT] * count)) for count in range(4)] == lasts


def test_edge_stops_at_four_passes_but_a_higher_number_plays_as_typed():
    def with_passes(passes, *actions):
        return tracked({"do": "add", "inputs": {"name": "A", "passes": passes}}, *actions)

    assert tags(with_passes(3, move("extra_pass", 1))) == ["4 passes"]
    assert with_passes(4, move("extra_pass", 1))["error"]["code"] == "not_allowed"
    assert with_passes(5, *[NEXT] * 4)["heading"] == "Turn 1, pass 5 · A"


def test_a_published_shock_costs_two_dice_even_when_resisted():
    resisted = [add("A"), move("shock", 1, number=1, resisted=True, ruleset="published")]
    assert tags(tracked(*resisted)) == ["defence −2 in all", "shock: −2 dice for 3 turns"]
    assert tags(tracked(*resisted, NEXT, NEXT, NEXT)) == ["roll Initiative"]
    assert "defence −4 in all" in tags(tracked(add("A"), move("shock", 1, ruleset="published")))
    assert tracked(add("A"), move("shock", 1, resisted=True))["error"]["field"] == "resisted"
