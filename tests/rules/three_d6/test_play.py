"""Characters in a fight: attacks worked by hand, and forecasts against an exact duel."""

from functools import cache
from itertools import product

import pytest

from rules import answer
from tests.characters import attack, four_against_seven, joins
from tests.duels import assert_duel
from tests.fights import NEXT, move, play, refusal
from tests.rules.three_d6.fights import (
    ADA,
    BO,
    CY,
    GAME,
    KNIFE,
    SWORD,
    after,
    dice_rolled,
    ep,
    tags,
    then,
    told,
    warnings,
)


def test_a_hit_takes_its_figures_from_both_sheets_and_costs_an_action():
    # Sword 3 + 2 extra successes - protection 1.
    fight = after(attack(1, dice="1 2 4"))
    assert (ep(fight, 2), tags(fight, 1), fight["last_attack"]) == (5, ["1 action left"], True)
    assert told(fight) == (
        "Ada attacks Bo (Sword). The attack hits with 3 successes, for 1 needed, and deals 4 damage. "
        "Bo has 5 EP left, out of 9."
    )


@pytest.mark.parametrize(("rulings", "left"), [({}, 7), ({"protection": "best-only"}, 6)])
def test_shields_and_power_factors_count(rulings, left):
    # 5 + 1 + 1 extra success, against 1 + 2 + 2, or against 2 + 2.
    gunner = ADA | {"attacks": [{"name": "Cannon", "base": 5, "power_factor": 1}]}
    tank = BO | {"shield": "large_shield", "protection_factor": 2}
    assert ep(after(attack(1, dice="2 hits"), cast=(gunner, tank), rulings=rulings), 2) == left


def test_a_stance_holds_until_the_next_activation():
    fight = after(attack(1, dice="5 5 6", spare="defend", end_turn=True), attack(2, dice="1 5 6"))
    assert ep(fight, 1) == 8
    assert ep(play(GAME, attack(2, dice="1 2 6"), start=fight), 1) == 6
    assert ep(play(GAME, NEXT, NEXT, attack(2, dice="1 5 6"), start=fight), 1) == 6


def test_planning_gives_a_die_to_one_attack():
    planned = after(move("plan", 1))
    assert dice_rolled(planned) == 4
    assert dice_rolled(play(GAME, attack(1, dice="5 5 6 6"), start=planned)) == 3
    at_once = after(attack(1, spare="plan", dice="1 2 3 4"))
    assert (ep(at_once, 2), tags(at_once, 1)) == (4, ["0 actions left"])


def test_defending_out_of_turn_needs_three_successes_and_costs_the_next_activation():
    fight = after(attack(1, react=True, dice="1 2 6", end_turn=True))
    assert (ep(fight, 2), fight["acting"], tags(fight, 2)) == (9, "2", ["0 actions left"])
    assert ep(after(attack(1, react=True, dice="1 2 3")), 2) == 7


@pytest.mark.parametrize(("moves", "dice"), [(["help"], 4), (["hinder"], 2), (["help", "hinder"], 3)])
def test_help_and_hinder_cost_an_action_and_last_for_one_test(moves, dice):
    fight = after(*(move(name, 2) for name in moves))
    assert tags(fight, 1)[0].startswith(str(2 - len(moves)))
    fight = play(GAME, NEXT, start=fight)
    assert dice_rolled(fight, 2) == dice
    for test in (attack(2, dice="0 hits"), move("hit", 2), move("tested", 2)):
        assert dice_rolled(play(GAME, test, start=fight), 2) == 3


def test_help_takes_an_action_and_somebody_else():
    assert refusal(GAME, after(), move("help", 1))["code"] == "not_allowed"
    assert warnings(after(move("other", 1), move("other", 1), move("help", 2))) == ["cost"]


@pytest.mark.parametrize(("kind", "dice"), [("human", 2), ("robot", 3)])
def test_the_weakened_lose_a_die(kind, dice):
    assert dice_rolled(after(move("damage", 1, points=6), cast=(ADA | {"kind": kind}, BO))) == dice


def test_a_broken_weapon_gives_way_to_the_next_and_then_to_bare_hands():
    fumble, bare_hit = attack(1, dice="6 6 6"), attack(1, target="3", dice="1 5 6")
    one = after(fumble)
    assert ("Sword out of use" in tags(one, 1), one["aims"]["1"]["attack"]) == (True, 1)
    assert ep(play(GAME, bare_hit, start=one), 3) == 3
    none = play(GAME, fumble, fumble, start=one)
    assert tags(none, 1)[1:] == ["Sword out of use", "Knife out of use"]
    punched = play(GAME, bare_hit, start=none)
    assert (ep(punched, 3), "(Unarmed)" in punched["log"][-1]) == (4, True)
    assert ep(play(GAME, move("repair", 1), attack(1, target="3", attack="Sword", dice="1 5 6"), start=none), 3) == 2


def test_a_weapon_picked_for_somebody_who_lists_none_breaks_too():
    assert tags(after(attack(3, dice="6 6 6")), 3) == []
    assert tags(after(attack(3, weapon="axe", dice="6 6 6")), 3) == ["Weapon out of use"]


def test_a_weapon_can_be_broken_by_hand():
    assert tags(after(move("break", 1, weapon="knife"), move("break", 1)), 1) == [
        "Knife out of use",
        "Sword out of use",
    ]
    assert refusal(GAME, after(), move("break", 1, weapon="Axe"))["field"] == "weapon"


def test_a_fallen_foe_is_skipped_but_a_player_gets_their_try_at_stabilising():
    # A critical: 2 × 3 + 2 extra successes.
    felled = attack(1, target="3", dice="2 2 2", end_turn=True)
    fight = after(felled, NEXT)
    assert (ep(fight, 3), fight["acting"]) == (-3, "1")
    assert after(felled, NEXT, cast=(ADA, BO, CY | {"player": True}))["acting"] == "3"


def test_an_attack_out_of_turn_costs_nothing_and_can_end_its_targets_activation():
    fight = after(attack(2, dice="1 1 1"), attack(2, dice="1 5 6"))
    assert (ep(fight, 1), fight["acting"], tags(fight, 2)) == (0, "2", [])


def test_a_corrected_physical_waits_for_the_next_round_once_the_fight_is_on():
    quicker = move("correct", 3, physical=5)
    assert after(quicker)["acting"] == "3"
    assert [after(NEXT, quicker, *[NEXT] * n)["acting"] for n in range(4)] == ["2", "3", "3", "1"]


def test_wounds_and_broken_weapons_go_on_to_the_next_fight_but_a_stance_does_not():
    last = after(attack(1, dice="6 6 6", spare="defend"), move("damage", 1, points=3))
    fight = play(GAME, joins(BO), {"do": "bring_party", "from": last["encounter"]})
    assert (ep(fight, 2), tags(fight, 2)) == (5, ["Sword out of use"])


def lent(calculator, cast, fight=None, **request):
    return answer({"lend": f"{GAME}.{calculator}", "cast": cast, "encounter": fight and fight["encounter"]} | request)


def test_a_calculator_takes_combatants_as_they_stand():
    fight = after(attack(1, dice="6 6 6"), move("damage", 1, points=6), move("react", 2), move("damage", 2, points=2))
    inputs = lent("attack", {"attacker": {"who": "1"}, "target": {"who": "2"}}, fight)["inputs"]
    assert [inputs[name] for name in ("base", "disadvantage", "defence", "ep")] == ["2", True, "2", "7"]
    assert lent("state", {"character": {"who": "1"}}, fight)["inputs"]["ep"] == "2"


def test_two_characters_lent_one_after_the_other_leave_nothing_of_the_last_two():
    form = {"weapon": "axe", "armour": "plate_armour", "shield": "large_shield", "advantage": True, "robot": True}
    form |= {"disadvantage": True, "power_factor": 2, "protection_factor": 3, "defence": 2, "ep": 1}
    for role, character in (("attacker", ADA), ("target", BO)):
        form |= lent("attack", {role: {"character": character}}, inputs=form)["inputs"]
    on_page = answer({"calculator": f"{GAME}.attack", "inputs": form})
    assert on_page["values"] == then(after(), attack(1, target="2"))["answer"]["values"]


@pytest.mark.parametrize(("rulings", "protection"), [({}, 3), ({"protection": "best-only"}, 2)])
def test_tactics_are_compared_under_the_tables_reading_of_shields(rulings, protection):
    cast = {"you": {"character": BO | {"shield": "large_shield"}}, "foe": {"character": ADA}}
    inputs = lent("tactics", cast)["inputs"]
    summed = inputs | {"shield": "", "protection": protection}
    worn, typed = (
        answer({"calculator": f"{GAME}.tactics", "inputs": one, "rulings": rulings}) for one in (inputs, summed)
    )
    assert worn["values"] == typed["values"]


@cache
def rolls(physical, count):
    """The chance of each (successes, triple), where the triple is 1 if low, -1 if high."""
    odds = {}
    for faces in product(range(1, 7), repeat=count):
        triple = 0 if faces.count(faces[0]) < 3 else 1 if faces[0] <= physical else -1
        key = sum(face <= physical for face in faces), triple
        odds[key] = odds.get(key, 0) + 6**-count
    return odds


def first_wins(first, second):
    """Each defends once and hits once. A state is both sides' EP and base damage."""
    pair, won = (first, second), 0
    states = {((first["ep"], second["ep"]), tuple(one["attacks"][0]["base"] for one in pair)): 1.0}
    for turn in range(200):
        me, needed, following = turn % 2, 2 if turn else 1, {}
        for (eps, bases), share in states.items():
            count = 2 if eps[me] <= 2 and pair[me].get("kind") != "robot" else 3
            for (successes, triple), chance in rolls(pair[me]["physical"], count).items():
                left, held = list(eps), list(bases)
                if triple < 0:
                    held[me] = 1
                elif successes >= needed:
                    dealt = bases[me] * (1 + triple) + successes - needed
                    left[1 - me] -= max(0, dealt - pair[1 - me].get("protection", 0))
                if left[1 - me] > 0:
                    key = tuple(left), tuple(held)
                    following[key] = following.get(key, 0) + share * chance
                elif me == 0:
                    won += share * chance
        states = following
    return won


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (ADA | {"ep": 7, "attacks": [KNIFE]}, BO | {"ep": 6, "attacks": [SWORD]}),
        (BO | {"kind": "robot", "ep": 4}, CY | {"ep": 7, "attacks": [{"name": "Rifle", "base": 4}]}),
    ],
)
def test_a_forecast_agrees_with_the_exact_duel(first, second):
    exact = first_wins(first, second)
    assert 0.2 < exact < 0.8
    assert_duel(GAME, first, second, exact, seed=7)


def test_a_fight_that_nobody_can_win_is_a_draw_at_once():
    # A critical sword deals 8.
    values = answer({"forecast": GAME, "sides": [[ADA | {"protection": 8}]] * 2, "fights": 50})["values"]
    assert values["draws"] == values["rounds"][0] == 50


def test_the_sample_party_is_favoured_but_not_safe():
    values = answer({"forecast": GAME, "sides": list(four_against_seven(GAME)), "fights": 300})["values"]
    assert 150 < values["wins"][0] < 255
