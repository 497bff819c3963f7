"""A whole fight: where newcomers go, and whose turns go by."""

from itertools import permutations

from rules.bulletproof import encounter, health, order
from rules.bulletproof.encounter import Fight, Fighter


def fighter(name, *roll):
    return Fighter(name, health.Health(6), *roll)


def lined_up(*fighters):
    fight = Fight()
    for each in fighters:
        fight = encounter.enter(fight, fighter(each) if isinstance(each, str) else each, started=False)
    return fight


def coming(fight, count):
    """Who acts next, with a dash for the environment."""
    turns = ""
    for _ in range(count):
        fight = encounter.next_turn(fight)
        turns += fight.play.acting or "-"
    return turns


def changed(fight, name, step, *arguments):
    fighters = (
        each._replace(health=step(each.health, *arguments)) if each.name == name else each for each in fight.fighters
    )
    return fight._replace(fighters=tuple(fighters))


def test_without_rolls_the_order_is_that_of_noticing():
    fight = lined_up(*"ABC")
    assert (fight.play.round, fight.play.acting, coming(fight, 5)) == (1, "A", "BC-AB")


def test_rolls_then_players_then_perception_decide_whatever_the_order_of_entry():
    ranked = [
        fighter("A", 12),
        fighter("B", 9, 1, True),
        fighter("C", 9, 5),
        fighter("D", 9, 4),
        fighter("E", 3, 9, True),
    ]
    for entered in permutations(ranked):
        play = lined_up(*entered).play
        assert (play.order, play.acting) == (tuple("ABCDE"), "A")


def test_a_full_tie_goes_to_whoever_was_entered_first():
    assert lined_up(fighter("B", 9), fighter("A", 9)).play.order == ("B", "A")


def test_a_roll_does_not_overtake_a_hero_who_noticed_first():
    assert lined_up("H", fighter("B", 8), fighter("A", 14)).play.order == ("H", "A", "B")


def test_a_place_chosen_by_the_gm_overrides_a_roll():
    fight = lined_up(fighter("A", 9), fighter("B", 8))
    assert encounter.enter(fight, fighter("N", 14), after="A").play.order == ("A", "N", "B")


def test_a_newcomer_acts_this_round_only_if_their_place_is_to_come():
    fight = encounter.next_turn(lined_up(fighter("A", 10), fighter("B", 8), fighter("C", 6)))
    joined = {roll: encounter.enter(fight, fighter("N", roll)) for roll in (11, 9, 7, None)}
    assert {each.play.acting for each in joined.values()} == {"B"}
    assert {roll: coming(each, 6) for roll, each in joined.items()} == {
        11: "C-NABC",
        9: "C-ANBC",
        7: "NC-ABN",
        None: "CN-ABC",
    }


def test_the_fallen_are_skipped_and_come_round_in_their_place():
    fight = changed(lined_up(*"ABC"), "B", health.hurt, 6)
    assert coming(fight, 4) == "C-AC"
    assert coming(changed(fight, "B", health.regain, 1), 4) == "BC-A"


def test_with_everyone_down_only_the_environment_acts():
    assert coming(changed(lined_up("A"), "A", health.hurt, 6, True), 3) == "---"


def test_healing_takes_lasting_damage_before_stunning():
    beaten = health.hurt(health.hurt(health.Health(6), 3), 4, stunning=True)
    healed = [health.regain(beaten, points) for points in (2, 5, 9)]
    assert [(each.lost, each.stunned) for each in healed] == [(1, 4), (0, 2), (0, 0)]


def test_leaving_passes_the_turn_on_only_if_it_was_theirs():
    fight = changed(lined_up(*"ABCD"), "B", health.hurt, 6)
    assert encounter.leave(fight, "A").play.acting == "C"
    without_c = encounter.leave(fight, "C")
    assert (without_c.play.acting, coming(without_c, 4)) == ("A", "D-AD")
    assert [each.name for each in without_c.fighters] == ["A", "B", "D"]


def test_forcing_is_once_a_round_and_its_cost_outlives_the_round():
    fight = encounter.next_turn(lined_up(*"ABC"))
    fight = encounter.next_turn(fight._replace(play=order.force(fight.play, "A")))
    assert not order.can_force(fight.play, "A")
    assert coming(fight, 5) == "-BC-A"
    assert order.can_force(encounter.next_turn(encounter.next_turn(fight)).play, "A")
