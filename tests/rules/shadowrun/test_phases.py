"""What one action leaves for the next. Each is worked by hand, with the characters of `table`."""

import pytest

from tests.fights import NEXT, combatant, move, play
from tests.rules.shadowrun.table import GAME, card, dice, duel, figures, lost, offered, state, states, strikes, warned


def test_a_phase_that_has_begun_is_finished_whatever_befalls_the_order():
    close = {"do": "roll_initiative", "inputs": {"1": 11, "2": 11, "3": 5}}
    hurt = duel(close, strikes(0), move("damage", 1, points="3S"))
    assert hurt["acting"] == "1"
    assert dice(play(GAME, strikes(), start=hurt))[0] == 9 + 2 - 1 - 1
    hurried = duel(strikes(0), move("go_first", 3))
    assert [hurried["acting"], play(GAME, NEXT, start=hurried)["acting"]] == ["1", "3"]


def test_full_defence_out_of_turn_loses_the_aim_and_ends_the_surprise():
    assert states(duel(move("aim", 1), NEXT, move("full_defence", 1)), 1) == []
    assert dice(duel(state(2, "unaware"), move("full_defence", 2), strikes()))[1] == 4 + 2


@pytest.mark.parametrize("typed", ["Full defence", "full defense", "défense totale"])
def test_a_typed_full_defence_is_the_real_one(typed):
    fight = duel(move("condition", 2, text=typed), strikes())
    assert (dice(fight)[1], combatant(fight, 2)["conditions"]) == (4 + 2, [])


def test_one_cover_replaces_the_other():
    assert dice(duel(state(2, "good_cover"), state(2, "partial_cover"), strikes()))[1] == 4 + 2


def test_running_ends_with_the_combat_turn_however_it_was_set():
    assert [states(duel(state(2, "running"), *[NEXT] * phases)) for phases in (2, 3)] == [["running"], []]


def test_whoever_is_charged_gains_a_die_unless_the_game_master_says_not():
    def defence(*before, **inputs):
        return dice(duel(*before, strikes(attack="Sword", **inputs)))[1]

    charge = move("run", 1)
    assert [defence(), defence(charge), defence(charge, receives_charge=False)] == [4 + 3, 4 + 3 + 1, 4 + 3]
    assert defence(state(2, "unaware"), charge) == 0
    assert ["receives_charge" in duel(*run, strikes(attack="Sword"))["options"] for run in ([], [charge])] == [
        False,
        True,
    ]


def test_a_touch_gains_two_dice_and_does_no_harm():
    touched = duel(move("touch", 1, target="2", attack_roll="3 hits", defence_roll="1 hit"))
    # Agility 5, no Unarmed Combat, and a touch.
    assert (figures(touched)["attack_dice"], figures(touched)["net_hits"]) == (5 - 1 + 2, 2)
    assert (touched["resolved"], lost(touched), states(touched)) == (True, 0, ["in_melee"])
    assert "no action left" in card(touched, 1)
    assert not offered(touched) - {"late_edge"}


def test_a_hold_ends_when_the_holder_leaves_or_the_victim_is_felled():
    hold = move("subdue", 1, target="2", attack_roll="6 hits", defence_roll="0 hits")
    assert states(duel(hold, move("run", 1))) == []
    felled = duel(hold, move("damage", 2, points="10S"))
    assert (states(felled), "squeeze" in felled["moves"]["1"]) == (["prone"], False)
    assert "prone" not in felled["log"][-1]
    assert warned(duel(hold, NEXT, move("leave_melee", 2))) == ["hold"]


def test_electric_damage_by_hand_calls_for_the_test_against_the_shock():
    assert duel(move("damage", 2, points="4S(e)"))["due"] == [{"who": "2", "do": "resist_shock"}]


def test_a_blow_at_somebody_out_of_sight_says_that_no_figure_counts():
    assert "out of sight" in duel(state(2, "unseen"), strikes(attack="Sword"))["effects"][0]


def test_a_tie_with_somebody_hidden_does_not_reach_the_players():
    tied = duel({"do": "roll_initiative", "inputs": {"1": 9, "2": 9, "3": 5}}, move("hide", 2))
    assert ["tie at 9" in card(tied, who) for who in (1, 2)] == [False, True]


def test_alone_a_wide_burst_says_what_it_takes_from_the_defence():
    alone = duel(move("remove", 2), move("remove", 3))
    fired = play(
        GAME, move("roll_attack", 1, attack="Rifle", burst="long", spread="wide", attack_roll="3 hits"), start=alone
    )
    assert fired["log"][-1].endswith("6P + the net hits. The wide burst takes 5 dice from the defence.")
