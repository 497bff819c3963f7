"""A fight, turn by turn."""

import pytest

from tests.characters import attack
from tests.fights import NEXT, add, combatant, move, play, refusal
from tests.rules.three_d6.fights import GAME, after, dice_rolled, ep, tags, then, told, warnings

ANN, ZED, BO = 1, 2, 3
CAST = (
    {"name": "Ann", "physical": 3},
    {"name": "Zed", "physical": 3, "kind": "robot"},
    {"name": "Bo", "physical": 4},
)


def fight(*actions):
    return after(*actions, cast=CAST)


def turns(start, count):
    """Each turn as its round and whoever can attack in it."""
    seen = []
    for _ in range(count):
        actors = [combatant(start, who)["name"] for who, aim in start["aims"].items() if aim["ready"]]
        seen.append(f"{start['round']} {'+'.join(actors)}")
        start = then(start, NEXT)
    return ", ".join(seen)


def rounds_later(start, rounds):
    goal = (start["round"] + rounds, start["acting"])
    while (start["round"], start["acting"]) != goal:
        start = then(start, NEXT)
    return start


def test_turns_follow_the_order_and_rounds_are_counted():
    assert turns(fight(), 4) == "1 Bo, 1 Zed, 1 Ann, 2 Bo"


@pytest.mark.parametrize(
    ("physical", "kind", "expected"),
    [
        (5, "human", "1 Zed, 1 Ann, 2 New, 2 Bo, 2 Zed"),
        (3, "animal", "1 Zed, 1 Ann, 2 Bo, 2 New, 2 Zed"),
        (3, "robot", "1 Zed, 1 New, 1 Ann, 2 Bo, 2 Zed"),
        (1, "animal", "1 Zed, 1 Ann, 1 New, 2 Bo, 2 Zed"),
    ],
)
def test_a_newcomer_whose_place_has_gone_by_waits_for_the_next_round(physical, kind, expected):
    assert turns(fight(NEXT, add("New", physical=physical, kind=kind)), 5) == expected


@pytest.mark.parametrize(
    ("who", "expected"), [(BO, "1 Zed, 1 Ann, 2 Zed"), (ZED, "1 Ann, 2 Bo, 2 Ann"), (ANN, "1 Zed, 2 Bo, 2 Zed")]
)
def test_leaving_costs_nobody_else_a_turn(who, expected):
    assert turns(fight(NEXT, move("remove", who)), 3) == expected


def test_the_round_ends_when_its_last_fighter_leaves():
    assert turns(fight(NEXT, NEXT, move("remove", ANN)), 3) == "2 Bo, 2 Zed, 3 Bo"


def test_comings_and_goings_give_no_action_back():
    changed = fight(NEXT, move("defend", ZED), add("New", physical=5), move("remove", BO))
    assert tags(changed, ZED) == ["1 action left", "2 successes to hit"]


def test_there_are_two_actions_and_one_hit():
    struck = fight(move("hit", BO))
    moved = then(struck, move("other", BO))
    assert (warnings(struck), warnings(moved), tags(moved, BO)) == ([], [], ["0 actions left"])
    assert "already attacked" in then(struck, move("hit", BO))["warnings"][0]["message"]
    assert warnings(then(moved, move("other", BO))) == ["cost"]


def test_a_stance_lasts_until_the_next_activation():
    once = fight(move("defend", BO))
    twice = then(once, move("defend", BO), NEXT)
    assert (tags(once, BO)[1:], tags(twice, BO)) == (["2 successes to hit"], ["3 successes to hit"])
    assert tags(then(twice, NEXT, NEXT), BO) == []
    assert refusal(GAME, twice, move("react", BO))["code"] == "not_allowed"


def test_defending_out_of_turn_is_full_and_costs_one_activation():
    diving = fight(move("defend", BO), NEXT, move("react", BO))
    lost = then(diving, NEXT, NEXT)
    assert tags(diving, BO) == ["3 successes to hit", "Loses next activation"]
    assert (tags(lost, BO), tags(rounds_later(lost, 1), BO)) == (["0 actions left"], [])
    assert refusal(GAME, fight(move("damage", ANN, points=6)), move("react", ANN))["code"] == "not_allowed"


@pytest.mark.parametrize(("who", "waits", "plain", "planned"), [(BO, [], 2, 3), (ZED, [NEXT], 3, 4)])
def test_planning_cancels_weakness(who, waits, plain, planned):
    hurt = fight(move("damage", who, points=4), *waits)
    assert (dice_rolled(hurt, who), dice_rolled(then(hurt, move("plan", who)), who)) == (plain, planned)


def test_landing_on_zero_blacks_out_for_a_minute():
    down = rounds_later(fight(move("react", ANN), move("damage", ANN, points=6)), 9)
    assert tags(down, ANN) == ["Seriously injured", "Unconscious for 1 round"]
    awake = rounds_later(down, 1)
    assert (tags(awake, ANN), turns(awake, 3)) == (["Seriously injured"], "11 Bo, 11 Zed, 12 Bo")


def test_two_minutes_without_help_cripple():
    down = rounds_later(fight(move("damage", ANN, points=8)), 19)
    assert tags(down, ANN) == ["Critical condition", "Unconscious for 1 round"]
    awake = rounds_later(down, 1)
    assert (ep(awake, ANN), tags(awake, ANN)) == (0, ["Seriously injured", "Crippled"])


def test_first_aid_takes_the_whole_activation_and_spares_the_defect():
    helped = fight(move("damage", ANN, points=8), move("first_aid", ANN))
    assert (tags(helped, BO), ep(helped, ANN)) == (["0 actions left"], 0)
    assert tags(helped, ANN) == tags(rounds_later(helped, 30), ANN) == ["Seriously injured"]
    busy = fight(move("damage", ANN, points=8), move("other", BO))
    assert (warnings(helped), warnings(then(busy, move("first_aid", ANN)))) == ([], ["cost"])


def test_one_attempt_to_stabilise_oneself():
    down = fight(move("damage", ANN, points=7))
    assert ep(then(down, move("self_stabilise", ANN)), ANN) == 0
    failed = then(down, move("fail_to_stabilise", ANN))
    hit_again = then(rounds_later(failed, 5), move("damage", ANN, points=2))
    assert (ep(failed, ANN), tags(hit_again, ANN)) == (-1, ["Critical condition", "Unconscious for 15 rounds"])
    for later in (failed, hit_again):
        assert refusal(GAME, later, move("fail_to_stabilise", ANN))["code"] == "not_allowed"
        assert warnings(then(later, move("try_to_stabilise", ANN))) == ["tried"]
    assert ep(then(failed, move("self_stabilise", ANN)), ANN) == 0


def test_damage_per_turn_runs_until_care_which_stops_at_full_ep():
    burnt = rounds_later(fight(move("damage_per_turn", ANN, points=2)), 4)
    assert ep(burnt, ANN) == -2
    assert ep(rounds_later(then(burnt, move("heal", ANN, points=1)), 3), ANN) == 1
    assert ep(then(burnt, move("heal", ANN, points=9)), ANN) == 6


def test_the_log_tells_what_an_activation_brings():
    burnt = fight(move("damage", ZED, points=4), move("damage_per_turn", ZED, points=2), NEXT)
    assert (told(burnt), burnt["acting"]) == ("Zed loses 2 EP to damage per turn. Zed passes out, at 0 EP.", "1")
    woken = rounds_later(fight(move("damage", ANN, points=7)), 20)
    assert told(woken) == "Ann comes round at 0 EP. Ann is Crippled for life."


def wait_ends(start, who):
    """The round, and whose activation has just begun, when this fighter comes round."""
    while any(tag.startswith("Unconscious") for tag in tags(start, who)):
        start = then(start, NEXT)
    return start["round"], combatant(start, start["acting"])["name"]


@pytest.mark.parametrize(("points", "rounds"), [(6, 10), (8, 20)])
@pytest.mark.parametrize(("who", "acting"), [(BO, "Zed"), (ZED, "Ann"), (ANN, "Zed")])
def test_a_wait_runs_in_full_from_the_blow_wherever_the_victim_is_in_the_order(points, rounds, who, acting):
    # Zed wakes in his own activation, which is skipped.
    assert wait_ends(fight(NEXT, move("damage", who, points=points)), who) == (1 + rounds, acting)


def test_a_wait_goes_on_when_the_attacker_leaves():
    felled = fight(attack(BO, target=ANN, base=6, dice="1 5 6"))
    assert wait_ends(then(felled, move("remove", BO)), ANN) == (11, "Zed")
    assert wait_ends(then(felled, NEXT, move("remove", BO)), ANN) == (11, "Zed")


def test_the_tracker_leaves_allies_twenty_rounds_to_help():
    sheets = [add("Thug", physical=4), add("Jules", physical=3)]
    waited = play(GAME, *sheets, move("damage", 2, points=8), move("fail_to_stabilise", 2), *[NEXT] * 19)
    assert tags(waited, 2) == ["Critical condition", "Unconscious for 1 round"]
    assert tags(then(waited, NEXT), 2) == ["Seriously injured", "Crippled"]
