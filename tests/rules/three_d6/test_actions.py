"""Each action in a fight, worked by hand from the chapter."""

from fractions import Fraction
from itertools import product

import pytest

from rules import answer
from rules.three_d6.play.sheet import SHEET
from tests.characters import attack, joins
from tests.fights import NEXT, combatant, move, refusal
from tests.questions import values
from tests.rules.three_d6.fights import ADA, BO, CY, GAME, SWORD, after, dice_rolled, ep, tags, then, told, warnings

MEDIC = ADA | {"mental": 3, "skills": [{"name": "Stealth", "score": 5}]}
PSYCHIC = ADA | {"attacks": [SWORD, {"name": "Mind blast", "base": 2, "power_factor": 1, "automatic": True}]}


def states(fight, who):
    return combatant(fight, who)["states"]


def awaited(fight):
    return fight["awaits"]["field"], len(fight["awaits"]["sides"])


@pytest.mark.parametrize(
    ("dives", "rulings", "lost"), [(True, {}, 0), (False, {}, 3), (False, {"extra-successes": "example"}, 4)]
)
def test_jules_and_the_gangster(dives, rulings, lost):
    jules = {"name": "Jules", "player": True, "physical": 4, "ep": 8}
    gangster = {"name": "Gangster", "physical": 3, "attacks": [{"name": "Light pistol", "base": 2}]}
    turn = [move("full_defence", 1)] if dives else []
    fight = after(*turn, NEXT, attack(2, dice="2 hits"), cast=(jules, gangster), rulings=rulings)
    assert (combatant(fight, 1)["lost"], warnings(fight)) == (lost, [])


@pytest.mark.parametrize(
    ("before", "spare", "warned"),
    [
        ([], "plan", False),
        (["plan"], "keep", False),
        (["defend"], "keep", False),
        (["defend"], "plan", True),
        (["plan"], "defend", True),
        (["defend", "plan"], "keep", True),
        (["hit"], "keep", True),
        (["full_defence"], "keep", True),
    ],
)
def test_more_than_two_actions_or_one_hit_is_warned_of_before_the_roll(before, spare, warned):
    fight = after(*(move(name, 1) for name in before), attack(1, spare=spare))
    assert (warnings(fight), fight["resolved"]) == (["cost"] * warned, False)


def test_a_plan_serves_one_attack_even_when_the_game_master_allows_more():
    fight = after(move("defend", 1), move("plan", 1), attack(1, dice="5 5 6 6"))
    assert dice_rolled(fight) == 3


def test_what_the_rules_forbid_is_played_with_a_warning():
    stance = after(move("defend", 2))
    assert (warnings(stance), tags(stance, 2)) == (["cost"], ["2 successes to hit"])
    down = after(move("damage", 2, points=9))
    assert warnings(then(down, attack(2))) == warnings(then(down, move("test", 2))) == ["out"]
    assert warnings(then(down, attack(1, target="2", react=True))) == ["cannot_defend"]
    assert warnings(after(move("react", 2), NEXT, attack(2))) == ["cost"]


@pytest.mark.parametrize(
    ("held", "inputs"),
    [
        ({"name": "Punch", "base": 1}, {}),
        ({"name": "Coup de pied", "base": 1}, {}),
        ({"name": "Poing ou pied", "base": 1}, {}),
        ({"name": "Tail", "base": 2, "unarmed": True}, {}),
        (SWORD, {"weapon": "unarmed"}),
    ],
)
def test_a_punch_does_not_break(held, inputs):
    fight = after(attack(1, dice="6 6 6", **inputs), cast=(ADA | {"attacks": [held]}, BO))
    assert tags(fight, 1) == ["1 action left"]
    assert told(fight).endswith("but there is no weapon to break.")


def test_a_punch_takes_nothing_from_the_weapon_in_hand():
    armed = ADA | {"attacks": [SWORD | {"power_factor": 3}]}
    assert ep(after(attack(1, weapon="unarmed", dice="1 5 6"), cast=(armed, CY)), 2) == 4


def test_a_broken_weapon_gives_way_to_no_automatic_attack():
    fight = after(move("break", 1), attack(1, dice="1 5 6"), cast=(PSYCHIC, CY))
    assert (ep(fight, 2), "broken weapon (Sword)" in told(fight)) == (4, True)
    assert refusal(GAME, fight, move("break", 1))["code"] == "not_allowed"


@pytest.mark.parametrize(("supernatural", "left"), [(False, 6), (True, 8)])
def test_automatic_damage_passes_stances_and_physical_protection(supernatural, left):
    # 2 + 1, less 1 + 1 if that is supernatural. A shield never is.
    cast = (PSYCHIC, BO | {"shield": "large_shield", "protection_factor": 1, "supernatural": supernatural})
    struck = after(move("react", 2), attack(1, attack="Mind blast"), cast=cast)
    assert (ep(struck, 2), struck["answer"]["values"]["ep_left"], tags(struck, 1)) == (left, left, ["1 action left"])
    assert ep(after(move("automatic_damage", 2, base=3), cast=cast), 2) == left


def test_an_automatic_attack_is_not_given_the_odds_of_a_rolled_one():
    request = {"role": "attacker", "character": PSYCHIC, "attack": "#2"}
    assert answer({"lend": f"{GAME}.attack"} | request)["error"]["field"] == "attack"
    assert answer({"lend": f"{GAME}.damage"} | request)["inputs"]["automatic"] is True


def test_a_forecast_uses_the_automatic_attack_on_armour():
    # A critical sword deals 8, and three blasts of 3 take 9 EP.
    request = {"forecast": GAME, "sides": [[PSYCHIC | {"protection": 9}], [BO | {"protection": 9}]], "fights": 5}
    result = answer(request)["values"]
    assert (result["wins"], result["rounds"][2]) == ([5, 0], 5)


def test_alone_an_attack_gives_its_own_side_only():
    # Weakened: two dice. Sword 3 + 1 extra success.
    fight = after(move("damage", 1, points=6), move("roll_attack", 1, dice="1 2"), cast=(PSYCHIC,))
    rolled = fight["answer"]["values"]
    assert (rolled["successes"], rolled["raw_damage"], rolled.keys() & {"hit", "damage"}) == (2, 4, set())
    assert "Sword out of use" in tags(after(move("roll_attack", 1, dice="5 5 5"), cast=(PSYCHIC,)), 1)
    assert "deals 3 damage" in told(after(move("roll_attack", 1, attack="#2"), cast=(PSYCHIC,)))
    assert refusal(GAME, after(), move("roll_attack", 1))["code"] == "not_allowed"


def test_of_two_hazards_the_worst_counts():
    fight = after(move("hazard", 2, hazard="campfire"), move("hazard", 2, hazard="venom"), NEXT)
    assert ep(fight, 2) == 7
    assert ep(then(fight, move("hazard", 2, hazard="lava"), NEXT, NEXT, NEXT), 2) == 4


def test_a_hazard_gives_the_turns_that_the_victim_has_left():
    for lost, turns in ((4, 3), (10, 0)):
        fight = after(move("damage", 2, points=lost), move("hazard", 2, hazard="poison"))
        assert fight["answer"]["values"]["turns_to_drop"] == turns


@pytest.mark.parametrize(("dice", "left"), [("1 2 4", 0), ("3 hits", 0), ("1 2 5", -1), ("6 6 6", -1)])
def test_stabilising_oneself_takes_three_successes_once(dice, left):
    down = after(move("damage", 1, points=9), NEXT, NEXT)
    assert down["leading"]["1"] == ["try_to_stabilise"]
    # Four of six faces on each of three dice.
    assert then(down, move("try_to_stabilise", 1))["answer"]["values"]["success"] == "8/27"
    tried = then(down, move("try_to_stabilise", 1, dice=dice))
    assert (ep(tried, 1), tried["acting"], warnings(tried)) == (left, "2", [])
    if left:
        assert warnings(then(tried, move("try_to_stabilise", 1))) == ["tried"]


def test_stabilising_a_friend_leads_and_takes_both_actions():
    down = after(move("damage", 3, points=7), move("hazard", 3), cast=(ADA, BO, CY | {"player": True}))
    assert "stabilise" in down["leading"]["1"]
    helped = then(down, move("stabilise", 1))
    assert (ep(helped, 3), tags(helped, 3), tags(helped, 1)) == (0, ["Seriously injured"], ["0 actions left"])
    assert refusal(GAME, down, move("stabilise", 1, target="2"))["field"] == "target"


@pytest.mark.parametrize(
    ("patient", "lost", "dice", "left", "now"),
    [
        (BO, 7, "1 2 6", 4, []),
        (BO, 7, "2 2 2", 8, []),
        (BO, 1, "1 2 3", 9, []),
        (BO, 7, "4 4 4", 2, ["crippled"]),
        (BO, 12, "1 5 6", 1, []),
        (BO, 12, "4 5 6", 0, []),
        (BO | {"kind": "robot", "ep": 20}, 15, "1 5 6", 11, []),
        (BO | {"kind": "robot", "ep": 20}, 15, "1 1 1", 17, []),
    ],
)
def test_care_and_repairs(patient, lost, dice, left, now):
    fight = after(move("damage", 2, points=lost), move("care", 1, target="2", dice=dice), cast=(MEDIC, patient))
    assert (ep(fight, 2), states(fight, 2), warnings(fight)) == (left, now, [])
    assert fight["answer"]["values"]["recovered"] == left - max(0, patient["ep"] - lost)


def test_care_wants_calm_counts_the_healers_wounds_and_ends_damage_per_turn():
    busy = after(move("defend", 1), move("damage", 1, points=6), move("care", 1), cast=(MEDIC, BO))
    assert (warnings(busy), awaited(busy), busy["results"][0]["target"]) == (["not_calm"], ("dice", 2), "1")
    won = then(busy, move("damage", 2, points=9))
    assert (won["leading"]["1"], warnings(then(won, move("care", 1)))) == (["care"], [])
    poisoned = after(move("hazard", 2, hazard="poison"), cast=(MEDIC, BO))
    cured = [then(poisoned, move("care", 1, target="2", dice=dice)) for dice in ("1 5 6", "4 5 6")]
    assert [tags(fight, 2) for fight in cured] == [[], ["−2 EP a turn"]]


@pytest.mark.parametrize(
    ("kind", "inputs", "left"),
    [
        ("human", {}, 4),
        ("human", {"hours": 35}, 5),
        ("human", {"hours": 11}, 3),
        ("human", {"hours": 999}, 9),
        ("robot", {"hours": 4}, 7),
        ("robot", {"hours": 4, "unplugged": True}, 3),
    ],
)
def test_rest(kind, inputs, left):
    fight = after(move("damage", 2, points=6), move("rest", 2, **inputs), cast=(ADA, BO | {"kind": kind}))
    assert (ep(fight, 2), fight["answer"]["values"]["recovered"]) == (left, left - 3)


def test_half_a_day_brings_the_fallen_to_1_ep_and_the_untended_keep_a_defect():
    hurt = after(move("damage", 2, points=9), move("damage", 3, points=9))
    rested = then(hurt, {"do": "rest", "who": ["1", "2", "3"]})
    assert [(ep(rested, who), states(rested, who)) for who in (1, 2, 3)] == [(8, []), (1, []), (1, ["crippled"])]
    assert warnings(rested) == ["unstabilised"]


def test_a_defect_follows_its_owner_to_the_next_fight():
    last = after(move("condition", 1, text="Estropiée"), move("set_state", 1, state="prone"))
    fight = then(answer({"tracker": GAME}), joins(BO), {"do": "bring_party", "from": last["encounter"]})
    assert states(fight, 2) == ["crippled"]


def test_a_move_in_the_open_takes_no_roll():
    fight = after(move("move", 1, actions=2))
    assert (fight["answer"]["values"]["distance_m"], tags(fight, 1)) == (20, ["0 actions left"])
    assert after(move("scene", 1, medium="water"), move("move", 1))["answer"]["values"]["distance_m"] == 5


def test_difficult_terrain_takes_a_test_an_action_and_help_serves_the_first():
    helped = after(move("scene", 1, terrain="difficult"), move("help", 2), NEXT)
    assert awaited(then(helped, move("move", 2, actions=2))) == ("dice", 4)
    assert awaited(then(helped, move("move", 2, actions=2, dice="1 2 5 6"))) == ("second_dice", 3)
    # 2 successes, then a critical with 3.
    moved = then(helped, move("move", 2, actions=2, dice="1 2 5 6", second_dice="3 3 3"))
    assert (moved["answer"]["values"]["moved_m"], states(moved, 2)) == (4 + 12, [])
    assert awaited(after(move("scene", 1, terrain="difficult", medium="water"), move("move", 1))) == ("dice", 2)


def test_getting_up_takes_an_action_and_lying_down_changes_no_die():
    down = after(move("condition", 1, text="à terre"))
    assert (states(down, 1), down["leading"]["1"], dice_rolled(down)) == (["prone"], ["stand"], 3)
    for strike in (attack(1), attack(2, target="1")):
        assert "Ada is on the ground" in then(down, strike)["effects"][0]
    assert tags(then(down, move("stand", 1)), 1) == ["1 action left"]
    moved = then(down, move("move", 1))
    assert (moved["answer"]["values"]["distance_m"], tags(moved, 1)) == (10, ["0 actions left"])


def test_whoever_acts_helps_the_next_friend_or_hinders_a_foe():
    fight = after(move("help_ally", 1), move("hinder_foe", 1), cast=(ADA, BO, CY | {"player": True}))
    assert (dice_rolled(fight, 3), dice_rolled(fight, 2), tags(fight, 1)) == (4, 2, ["0 actions left"])


def test_a_lasting_disadvantage_outlives_a_test():
    fight = after(move("condition", 1, text="désavantage", rounds=1), attack(1, dice="5 6"))
    assert (dice_rolled(fight), dice_rolled(then(fight, NEXT, NEXT, NEXT))) == (2, 3)


def test_a_proficiency_takes_one_action_or_both():
    fight = after(move("proficiency", 1, skill="Stealth", actions=2), cast=(MEDIC, BO))
    assert (tags(fight, 1), "(Stealth)" in told(fight)) == (["0 actions left"], True)
    assert tags(after(move("proficiency", 1)), 1) == ["1 action left"]


def test_everybody_tests_with_their_own_figure_and_wounds():
    hurt = after(move("damage", 3, points=3), cast=(MEDIC, BO, CY))
    who = [{"id": "1", "dice": "5 5 6"}, {"id": "2", "dice": "3 4 5"}, {"id": "3", "dice": "1 2"}]
    inputs = {"skill": "stealth", "needed": 2, "then": "damage", "then_points": 2}
    request = {"do": "test", "who": who, "inputs": inputs}
    assert refusal(GAME, hurt, request)["field"] == "otherwise"
    fight = then(hurt, request | {"inputs": inputs | {"otherwise": "physical"}})
    assert [result["values"]["passed"] for result in fight["results"]] == [True, False, True]
    assert ([ep(fight, one) for one in (1, 2, 3)], tags(fight, 1)) == ([8, 7, 2], [])
    assert told(fight).startswith("Ada makes a test (Stealth). ")


def test_one_roll_opposes_several():
    targets = [{"id": "2", "foe_dice": "1 2 6"}, {"id": "3", "foe_dice": "1 5 6"}]
    fight = after(move("opposed", 1, skill="physical", dice="3 4 6", targets=targets, then="state", then_state="prone"))
    assert [result["values"]["verdict"] for result in fight["results"]] == ["tie", "win"]
    assert (states(fight, 2), states(fight, 3)) == ([], ["prone"])
    mixed = after(move("opposed", 1, skill="Stealth", foe_skill="physical", target="2"), cast=(MEDIC, BO))
    assert [mixed["answer"]["inputs"][name] for name in ("stat", "foe_stat")] == ["5", "3"]


def test_the_odds_of_an_opposed_test_are_those_of_every_pair_of_rolls():
    def worth(faces, stat):
        triple = [face for face in faces if faces.count(face) >= 3]
        successes = sum(face <= stat for face in faces)
        return successes if not triple else 10 + successes if triple[0] <= stat else -1

    yours = [worth(faces, 2) for faces in product(range(1, 7), repeat=4)]
    theirs = [worth(faces, 4) for faces in product(range(1, 7), repeat=3)]
    odds = values(f"{GAME}.opposed", stat=2, advantage=True, foe_stat=4)
    assert Fraction(odds["win"]) == Fraction(sum(one > other for one in yours for other in theirs), 6**7)
    assert Fraction(odds["tie"]) == Fraction(sum(map(theirs.count, yours)), 6**7)


@pytest.mark.parametrize(("dice", "left"), [("1 2 6", [6, 2]), ("1 5 6", [9, 5])])
def test_an_improvised_power_takes_one_roll_for_all_its_targets(dice, left):
    inputs = {"skill": "mental", "needed": 2, "targets": ["2", "3"], "then": "damage", "then_points": 3}
    fight = after(move("improvise", 1, dice=dice, **inputs), cast=(MEDIC, BO, CY))
    assert ([ep(fight, 2), ep(fight, 3)], tags(fight, 1)) == (left, ["1 action left"])
    assert told(fight).count("does not cover") == 1


def test_the_shelves_hold_the_chapters_lists():
    weapons, protections = ({label.en: dict(figures) for label, figures in shelf.items} for shelf in SHEET.shelves)
    assert (len(weapons), weapons["Crossbow"], len(protections)) == (34, {"base": 3}, 9)
    assert protections["Plate armour"] == {"protection": 2, "supernatural": False}
    assert protections["Supernatural protection"] == {"protection": 4, "supernatural": True}
    assert protections["Large shield"] == {"shield": "large_shield"}


def test_clearing_a_box_is_no_care():
    burning = after(move("hazard", 1, hazard="campfire"), move("mark", 1, points=11))
    cleared = then(burning, move("mark", 1, points=-1))
    assert (ep(cleared, 1), tags(cleared, 1)) == (ep(burning, 1) + 1, tags(burning, 1))
    assert ep(cleared, 1) < 0


def test_the_awaited_dice_say_which_faces_are_successes():
    assert after(attack(1, target="2"))["awaits"]["scoring"] == ADA["physical"]
