"""A whole fight: where newcomers go, and whose turns go by."""

from itertools import permutations

from rules.bulletproof import health
from tests.fights import NEXT, add, move, play

GAME = "bulletproof"


def fighter(name, roll=None, perception=1, player=False):
    return add(name, endurance=6, roll=roll, perception=perception, player=player)


def lined_up(*fighters):
    return play(GAME, *(fighter(each) if isinstance(each, str) else each for each in fighters))


def then(fight, *actions):
    return play(GAME, *actions, start=fight)


def listed(fight):
    return "".join(one["name"] for one in fight["combatants"])


def acting(fight):
    """With a dash for the environment."""
    return next((one["name"] for one in fight["combatants"] if one["id"] == fight["acting"]), "-")


def coming(fight, count):
    return "".join(acting(fight := then(fight, NEXT)) for _ in range(count))


def test_without_rolls_the_order_is_that_of_noticing():
    fight = lined_up(*"ABC")
    assert (fight["round"], acting(fight), coming(fight, 5)) == (1, "A", "BC-AB")


def test_rolls_then_players_then_perception_decide_whatever_the_order_of_entry():
    ranked = [
        fighter("A", 12),
        fighter("B", 9, 1, True),
        fighter("C", 9, 5),
        fighter("D", 9, 4),
        fighter("E", 3, 9, True),
    ]
    for entered in permutations(ranked):
        fight = lined_up(*entered)
        assert (listed(fight), acting(fight)) == ("ABCDE", "A")


def test_a_full_tie_goes_to_whoever_was_entered_first():
    assert listed(lined_up(fighter("B", 9), fighter("A", 9))) == "BA"


def test_a_roll_does_not_overtake_a_hero_who_noticed_first():
    assert listed(lined_up("H", fighter("B", 8), fighter("A", 14))) == "HAB"


def test_a_place_chosen_by_the_gm_overrides_a_roll():
    assert listed(lined_up(fighter("A", 9), fighter("B", 8), NEXT, add("N", roll=14, after="1"))) == "ANB"


def test_a_newcomer_acts_this_round_only_if_their_place_is_to_come():
    fight = lined_up(fighter("A", 10), fighter("B", 8), fighter("C", 6), NEXT)
    joined = {roll: then(fight, fighter("N", roll)) for roll in (11, 9, 7, None)}
    assert set(map(acting, joined.values())) == {"B"}
    assert {roll: coming(each, 6) for roll, each in joined.items()} == {
        11: "C-NABC",
        9: "C-ANBC",
        7: "NC-ABN",
        None: "CN-ABC",
    }


def test_the_fallen_are_skipped_and_come_round_in_their_place():
    fight = lined_up(*"ABC", move("damage", 2, points=6))
    assert coming(fight, 4) == "C-AC"
    assert coming(then(fight, move("heal", 2, points=1)), 4) == "BC-A"


def test_with_everyone_down_only_the_environment_acts():
    assert coming(lined_up("A", move("stun", 1, points=6)), 3) == "---"


def test_healing_takes_lasting_damage_before_stunning():
    beaten = health.hurt(health.hurt(health.Health(6), 3), 4, stunning=True)
    healed = [health.regain(beaten, points) for points in (2, 5, 9)]
    assert [(each.lost, each.stunned) for each in healed] == [(1, 4), (0, 2), (0, 0)]


def test_leaving_passes_the_turn_on_only_if_it_was_theirs():
    fight = lined_up(*"ABCD", move("damage", 2, points=6))
    assert acting(then(fight, move("remove", 1))) == "C"
    without_c = then(fight, move("remove", 3))
    assert (acting(without_c), coming(without_c, 4), listed(without_c)) == ("A", "D-AD", "ABD")


def test_forcing_is_once_a_round_and_its_cost_outlives_the_round():
    def can_force(fight):
        return not then(fight, move("force", 1))["warnings"]

    fight = lined_up(*"ABC", NEXT, move("force", 1), NEXT)
    assert not can_force(fight)
    assert coming(fight, 5) == "-BC-A"
    assert can_force(then(fight, NEXT, NEXT))
