"""A fight, turn by turn."""

import pytest

from rules.three_d6 import encounter
from rules.three_d6.combat import Character
from tests.fights import NEXT, add, move, play


def fighter(name="Ann", physical=3, kind="human", ep=6, **more):
    return encounter.Fighter(Character(name, physical, kind), 6, ep, **more)


def after_rounds(who, rounds):
    for _ in range(rounds):
        who = encounter.activate(who)
    return who


def turns(fight, count):
    """Each turn as its round and whoever has actions to spend, so that a second actor would show."""
    seen = []
    for _ in range(count):
        seen.append(f"{fight.round} " + "+".join(who.character.name for who in fight.fighters if who.actions_left))
        fight = encounter.next_turn(fight)
    return ", ".join(seen)


FIGHT = encounter.begin([fighter("Ann"), fighter("Zed", kind="robot"), fighter("Bo", physical=4)])
ZED_ACTS = encounter.next_turn(FIGHT)


def test_turns_follow_the_order_and_rounds_are_counted():
    assert turns(FIGHT, 4) == "1 Bo, 1 Zed, 1 Ann, 2 Bo"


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
    assert turns(encounter.join(ZED_ACTS, fighter("New", physical, kind)), 5) == expected


@pytest.mark.parametrize(
    ("position", "expected"), [(0, "1 Zed, 1 Ann, 2 Zed"), (1, "1 Ann, 2 Bo, 2 Ann"), (2, "1 Zed, 2 Bo, 2 Zed")]
)
def test_leaving_costs_nobody_else_a_turn(position, expected):
    assert turns(encounter.leave(ZED_ACTS, position), 3) == expected


def test_the_round_ends_when_its_last_fighter_leaves():
    assert turns(encounter.leave(encounter.next_turn(ZED_ACTS), 2), 3) == "2 Bo, 2 Zed, 3 Bo"


def test_comings_and_goings_give_no_action_back():
    fight = ZED_ACTS.with_fighter(1, encounter.act(ZED_ACTS.fighters[1], "defend"))
    fight = encounter.leave(encounter.join(fight, fighter("New", 5)), 1)
    assert (fight.fighters[fight.turn].actions_left, fight.fighters[fight.turn].stance) == (1, 1)


def test_there_are_two_actions_and_one_hit():
    struck = encounter.act(encounter.activate(fighter()), "hit")
    with pytest.raises(ValueError, match="hit"):
        encounter.act(struck, "hit")
    assert encounter.open_actions(encounter.act(struck, "move")) == ()


def test_a_stance_lasts_until_the_next_activation():
    once = encounter.act(encounter.activate(fighter()), "defend")
    twice = encounter.act(once, "defend")
    assert (once.stance, twice.stance, encounter.activate(twice).stance) == (1, 2, 0)
    assert not encounter.can_react(twice)


def test_defending_out_of_turn_is_full_and_costs_one_activation():
    diving = encounter.react(fighter(stance=1))
    lost = encounter.activate(diving)
    assert (diving.stance, lost.stance, lost.actions_left, encounter.activate(lost).actions_left) == (2, 0, 0, 2)
    assert not encounter.can_react(fighter(ep=0))


@pytest.mark.parametrize(("kind", "plain", "planned"), [("human", 2, 3), ("robot", 3, 4)])
def test_planning_cancels_weakness(kind, plain, planned):
    hurt = encounter.activate(fighter(kind=kind, ep=2))
    assert (encounter.attack_dice(hurt), encounter.attack_dice(encounter.act(hurt, "plan"))) == (plain, planned)


def test_landing_on_zero_blacks_out_for_a_minute():
    down = encounter.take_damage(fighter(stance=2), 6)
    assert (down.state, down.stance, after_rounds(down, 9).rounds_out) == ("seriously_injured", 0, 1)
    awake = after_rounds(down, 10)
    assert (awake.rounds_out, awake.actions_left, awake.crippled) == (0, 0, False)


def test_two_minutes_without_help_cripple():
    down = encounter.take_damage(fighter(), 8)
    assert after_rounds(down, 19).state == "critical"
    assert (after_rounds(down, 20).ep, after_rounds(down, 20).crippled) == (0, True)


def test_first_aid_takes_the_whole_activation_and_spares_the_defect():
    helper, patient = encounter.give_first_aid(encounter.activate(fighter()), encounter.take_damage(fighter(), 8))
    assert (helper.actions_left, patient.ep, patient.rounds_out, after_rounds(patient, 30).crippled) == (0, 0, 0, False)
    with pytest.raises(ValueError, match="whole activation"):
        encounter.give_first_aid(helper, fighter(ep=-1))


def test_one_attempt_to_stabilise_oneself():
    down = encounter.take_damage(fighter(), 7)
    assert encounter.self_stabilise(down, succeeded=True).ep == 0
    failed = encounter.self_stabilise(down, succeeded=False)
    assert failed.ep == -1
    assert not encounter.can_self_stabilise(failed)
    hit_again = encounter.take_damage(after_rounds(failed, 5), 2)
    assert (hit_again.rounds_out, encounter.can_self_stabilise(hit_again)) == (15, False)


def test_damage_per_turn_runs_until_care_which_stops_at_full_ep():
    burnt = after_rounds(fighter(damage_per_turn=2), 4)
    assert burnt.ep == -2
    assert after_rounds(encounter.heal(burnt, 1), 3).ep == 1
    assert encounter.heal(burnt, 9).ep == 6


def wait_ends(fight, name):
    """The round, and whose activation has just begun, when this fighter comes round."""
    while next(who for who in fight.fighters if who.character.name == name).rounds_out:
        fight = encounter.next_turn(fight)
    return fight.round, fight.fighters[fight.turn].character.name


@pytest.mark.parametrize(("points", "rounds"), [(6, 10), (8, 20)])
@pytest.mark.parametrize(("position", "name"), [(0, "Bo"), (1, "Zed"), (2, "Ann")])
def test_a_wait_runs_in_full_from_the_blow_wherever_the_victim_is_in_the_order(points, rounds, position, name):
    assert wait_ends(encounter.hurt(ZED_ACTS, position, points), name) == (1 + rounds, "Zed")


def test_a_wait_goes_on_when_the_attacker_leaves():
    felled = encounter.hurt(FIGHT, 2, 6)
    assert wait_ends(encounter.leave(felled, 0), "Ann") == (11, "Zed")
    assert wait_ends(encounter.leave(encounter.next_turn(felled), 0), "Ann") == (11, "Zed")


def test_the_tracker_leaves_allies_twenty_rounds_to_help():
    sheets = [add("Thug", physical=4), add("Jules", physical=3)]
    fight = play("three_d6", *sheets, move("damage", 2, points=8), move("fail_to_stabilise", 2), *[NEXT] * 19)
    assert fight["combatants"][1]["tags"] == ["Critical condition", "unconscious for 1\u00a0round"]
    assert play("three_d6", NEXT, start=fight)["combatants"][1]["tags"] == ["Seriously injured", "Crippled"]
