"""Characters in a fight: what the tracker supplies to an attack, and what it applies. Each is worked by hand."""

import pytest

from rules import answer
from tests.characters import attack, joins, lined_up
from tests.fights import NEXT, add, move, play, refusal
from tests.rules.shadowrun.table import ADA, BO, GAME, RIFLE, card, dice, duel, strikes, warned


def stored(character):
    return answer({"sheets": GAME, "characters": [character]})["characters"][0]


def test_a_sheet_spreads_the_notations_of_the_books():
    assert (stored(BO)["ballistic"], stored(BO)["impact"]) == (6, 3)
    assert stored({"name": "Cy", "ballistic": "8/6", "body": "4 (6)"}).items() >= {"impact": 6, "body": 6}.items()
    pistol, rifle, _, taser = stored(ADA)["attacks"]
    assert [taser[name] for name in ("base", "kind", "ap", "electric")] == [6, "stun", "half", True]
    assert (pistol["ap"], pistol["mode"], rifle["mode"]) == (-1, "sa", "fa")
    assert stored(stored(ADA)) == stored(ADA)


def test_a_shot_takes_both_sheets_and_marks_the_boxes():
    # DV 5 + 3 beats Ballistic 6 − 1, and 3 soak hits leave 5 boxes, which is Bo's Body.
    shot = duel(strikes(4, 1, 3))
    assert dice(shot) == (11, 4, 10)
    assert card(shot) >= {"Physical 5/11", "Wounds −1", "Init. 6", "prone", "earlier defences −1"}
    assert not shot["last_attack"]


def test_the_bonus_can_be_switched_off():
    assert dice(duel(strikes(no_bonus=True)))[0] == 9


def test_a_second_shot_counts_recoil_wounds_prone_and_the_earlier_defence():
    second = duel(strikes(4, 1, 3), strikes(0))
    assert dice(second)[:2] == (11 - 1, 4 - 1 - 2 - 1)
    assert second["last_attack"]


def test_a_second_target_costs_two_dice():
    assert dice(duel(strikes(0), strikes(target="3")))[:2] == (11 - 1 - 2, 4)


def test_recoil_adds_up_over_the_phase_and_ends_with_it():
    short, long = strikes(0, attack="Rifle", burst="short"), strikes(attack="Rifle", burst="long")
    assert dice(duel(short, long))[0] == 12 - 8 + 2
    assert dice(duel(move("fire", 1, burst="short"), long))[0] == 12 - 8 + 2
    assert dice(duel(short, NEXT, long))[0] == 12 - 5 + 2


@pytest.mark.parametrize(
    ("earlier", "last", "attack_dice"),
    [
        ([{}, {}], {}, 11 - 2),
        ([{"attack": "Rifle", "burst": "short"}], {"burst": "full"}, 12 - 12 + 2),
        ([{"attack": "Rifle", "burst": "full"}], {"burst": "none"}, 12 - 10 + 2),
        ([{"attack": "Rifle", "burst": "short"}], {"attack": "Sword"}, 8 + 2 - 1),
    ],
)
def test_an_attack_with_no_action_left_is_played_with_a_warning_and_all_the_recoil(earlier, last, attack_dice):
    played = duel(*(strikes(0, **inputs) for inputs in earlier), strikes(0, **last))
    assert (played["resolved"], warned(played), dice(played)[0]) == (True, ["cost"], attack_dice)


@pytest.mark.parametrize(("ruleset", "bursts"), [("sheet", {"long"}), ("published", {"long", "short"})])
def test_with_no_recoil_to_fear_a_gun_fires_the_longest_bursts_that_the_rules_allow(ruleset, bursts):
    fight, fired = lined_up(GAME, ADA | {"attacks": [RIFLE | {"compensation": 20}]}, BO), set()
    for _ in range(2):
        fight = play(GAME, strikes(0, ruleset=ruleset), start=fight)
        fired.add(fight["answer"]["inputs"]["burst"])
    assert fired == bursts


def test_a_poor_shot_does_not_waste_dice_on_bursts():
    fight = lined_up(GAME, ADA | {"attacks": [RIFLE | {"pool": 3, "compensation": 0}]}, BO)
    assert play(GAME, strikes(), start=fight)["answer"]["inputs"]["burst"] == "none"


def test_a_blow_meets_reach_the_better_skill_and_impact_and_takes_the_phase():
    blow = duel(strikes(0, attack="Sword"))
    assert dice(blow) == (8 + 2 - 1, 4 + 3, 5 + 3)
    assert blow["last_attack"]
    assert dice(duel(move("drop", 2), strikes(attack="Sword")))[:2] == (9 + 3, 7 - 2)


def test_cover_comes_on_top_of_what_the_fight_knows():
    assert dice(duel(move("drop", 2), strikes(cover="good_cover")))[1] == 4 - 2 + 4


def test_the_attackers_wounds_count():
    assert dice(duel(move("damage", 1, points="3S"), strikes()))[0] == 10


def test_full_defence_adds_the_best_skill_and_takes_the_next_phase():
    assert dice(duel(strikes(attack="Sword", on_full_defence=True)))[1] == 4 + 3 + 3
    dodged = duel(strikes(0, on_full_defence=True))
    assert dice(dodged)[1] == 4 + 2
    assert card(dodged) >= {"full defence", "next action spent"}
    assert dice(play(GAME, strikes(), start=dodged))[1] == 4 + 2 - 1
    assert "full defence" not in card(play(GAME, NEXT, start=dodged))
    assert "next action spent" not in card(play(GAME, NEXT, NEXT, start=dodged))


def test_a_table_that_doubles_both_ratings_of_a_parry_is_followed():
    parried = play(GAME, strikes(attack="Sword", on_full_defence=True), start=duel(), rulings={"full-parry": "both"})
    assert dice(parried)[1] == 2 * (4 + 3)


def test_edge_adds_its_dice_and_goes_only_on_a_roll_that_is_made():
    everywhere = ["attack", "defence", "soak"]
    struck = duel(strikes(3, 1, 2, spend_edge=everywhere))
    assert dice(struck) == (11 + 3, 4 + 2, 10 + 2)
    assert "Edge 2/3" in card(struck, 1)
    assert "Edge 0/2" in card(struck)
    assert "Edge 1/2" in card(duel(strikes(1, 1, spend_edge=everywhere)))
    assert warned(play(GAME, strikes(spend_edge=["soak"]), start=struck)) == ["edge"]
    assert refusal(GAME, play(GAME, add("A"), add("B")), strikes(spend_edge=["soak"]))["field"] == "spend_edge"


def test_edge_is_a_counter():
    spent = duel(move("go_first", 2), move("extra_pass", 2))
    assert "Edge 0/2" in card(spent)
    assert refusal(GAME, spent, move("spend_edge", 2))["code"] == "not_allowed"
    assert "Edge 1/2" in card(play(GAME, move("regain_edge", 2), start=spent))
    assert refusal(GAME, duel(move("spend_edge", 2), move("spend_edge", 2)), move("go_first", 2))


def test_an_electric_weapon_waits_for_the_test_against_the_shock():
    waiting = duel(strikes(3, 1, 4, attack="Taser"))
    assert dice(waiting)[2] == 5 + 2
    assert not waiting["resolved"]
    assert card(duel(strikes(3, 1, 4, 2, attack="Taser"))) >= {"Stun 4/10", "prone", "cannot attack for 4 turns"}
    assert "prone" not in card(duel(strikes(3, 1, 4, 3, attack="Taser")))


def test_the_shock_test_is_called_for_until_a_miss_or_its_roll():
    def called_for(*hits):
        return "The target must also resist the shock." in duel(strikes(*hits, attack="Taser"))["answer"]["verdicts"]

    assert called_for() and called_for(3, 1, 4)
    assert not any(called_for(*hits) for hits in ([0], [1, 1], [3, 1, 4, 0], [3, 1, 4, 3]))


def test_a_published_shock_costs_two_dice_on_both_sides_of_later_attacks():
    jolted = duel(strikes(2, 1, 7, 3, attack="Taser", ruleset="published"))
    assert dice(play(GAME, strikes(attack="Pistol"), start=jolted))[1] == 4 - 1 - 2
    assert dice(play(GAME, attack(2, target="1"), start=jolted))[0] == 6 - 2


def test_overflow_kills_and_the_fallen_do_not_defend():
    fallen = duel(strikes(9, 1, 0))
    assert card(fallen) >= {"Physical 13/11", "out of the fight", "overflow 2: dies past 5"}
    finished = play(GAME, strikes(1, soak_roll="2 hits"), start=fallen)
    assert dice(finished)[1] == 0
    assert card(finished) >= {"Physical 17/11", "dead"}


def test_an_attack_with_no_pool_is_untrained():
    fight = lined_up(GAME, ADA | {"agility": 5, "attacks": [{"name": "Harpoon", "base": 7}]}, BO)
    assert dice(play(GAME, strikes(), start=fight))[0] == 5 - 1
    capped = play(GAME, strikes(4, 0, 0), start=fight, rulings={"untrained-cap": "one-hit"})
    assert capped["answer"]["values"]["net_hits"] == 1


def test_bare_hands_deal_half_of_strength_as_stun():
    fight = lined_up(GAME, ADA | {"strength": 5, "attacks": []}, BO)
    assert "Stun 4/10" in card(play(GAME, strikes(2, 1, 0), start=fight))


def test_a_typed_pool_is_not_capped_by_a_sheet_that_has_no_figures():
    fight = play(GAME, add("A"), add("B"), strikes(8, 5, 0, attack_pool=12, defence_pool=9))
    assert fight["answer"]["values"]["net_hits"] == 3


def test_an_empty_pool_misses():
    fight = play(GAME, add("A"), add("B"), attack(1), roll=1)
    assert fight["answer"]["outcome"] == "The attack misses, with no dice to roll."


def test_initiative_starts_from_the_attributes_and_a_typed_score_outlasts_a_roll():
    fight = play(GAME, joins(ADA), add("Cy", initiative=30))
    assert card(fight, 1) >= {"Init. 11", "roll Initiative"}
    rolled = play(GAME, {"do": "roll_initiative"}, start=fight, roll=2)
    assert "Init. 30" in card(rolled)
    assert "roll Initiative" not in card(rolled, 1)
    assert 11 < rolled["combatants"][1]["figures"][0]["value"] <= 22


def test_a_shorter_stun_track_spills_into_physical():
    corrected = duel(move("damage", 2, points="10S"), move("correct", 2, willpower=1))
    assert card(corrected) >= {"Physical 1/11", "Stun 9/9"}


def test_wounds_and_spent_edge_go_on_to_the_next_fight():
    last = duel(move("damage", 1, points="4P"), move("spend_edge", 1))
    arrived = card(play(GAME, {"do": "bring_party", "from": last["encounter"]}), 1)
    assert arrived >= {"Physical 4/10", "Edge 2/3", "Init. 10"}
    assert "prone" not in arrived


@pytest.mark.parametrize("calculator", ["shadowrun.test", "shadowrun.opposed"])
def test_a_test_takes_a_weapons_pool_and_the_edge_that_is_spent(calculator):
    pistol, edge = (answer({"lend": calculator, "role": role, "character": ADA}) for role in ("attacker", "spender"))
    # 9 dice, 2 for the smartgun and 3 for Edge.
    assert (
        answer({"calculator": calculator, "inputs": pistol["inputs"] | edge["inputs"]})["values"]["dice_rolled"] == 14
    )
