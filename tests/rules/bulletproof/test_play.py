"""Characters in the tracker, by hand, and duels in the forecast against an exact calculation."""

from functools import cache
from itertools import product

import pytest

from rules import answer
from tests.characters import attack, four_against_seven, joins, lined_up
from tests.duels import assert_duel
from tests.fights import NEXT, combatant, move, play
from tests.rules.bulletproof.table import said, warned

GAME = "bulletproof"
THROWS = [first + second for first, second in product(range(1, 7), repeat=2)]
BLAST = {"name": "Blast", "attribute": "accuracy", "rating": 7}
KNIFE = {"name": "Knife", "attribute": "prowess", "rank": 1}
# Ada hits Bo on 5 with her blast, for 4, and on 8 with her knife, for 2. Bo blocks the blast on 11, and dodges it on 6.
ADA = {"name": "Ada", "player": True, "brawn": 4, "prowess": 4, "accuracy": 6, "endurance": 8}
ADA["attacks"] = [BLAST, KNIFE]
BO = {"name": "Bo", "brawn": 3, "agility": 6, "willpower": 5, "prowess": 4, "accuracy": 3, "endurance": 9}
BO |= {"protection": 3, "dodge_expertise": True}


def duel(*actions, ada=None, bo=None, **request):
    return play(GAME, *actions, start=lined_up(GAME, ADA | (ada or {}), BO | (bo or {})), **request)


def card(fight, who):
    found = combatant(fight, who)
    tags = [" ".join(tag.split()) for tag in found["tags"]]
    return {figure["label"]: figure["value"] for figure in found["figures"]} | {"tags": tags}


def figures(fight, *names):
    return tuple(fight["answer"]["values"][name] for name in names)


@pytest.mark.parametrize(("dice", "left"), [("=4", 9), ("=5", 5), ("=7", 5), ("=8", 4)])
def test_the_sheets_give_the_attack_and_an_extreme_success_overwhelms(dice, left):
    fight = duel(attack(1, dice=dice))
    assert (card(fight, 2)["Endurance"], fight["last_attack"]) == (left, True)
    offered = [fight["options"].get(name) for name in ("reaction", "effect")]
    assert offered == [None if dice == "=4" else "none", "overwhelming" if dice == "=8" else None]


def test_an_attack_is_opposed_by_its_own_attribute_or_as_the_table_rules():
    assert figures(duel(attack(1, attack="Knife")), "difficulty", "damage") == (12, 2)
    rulings = {"ranged-defence": "agility"}
    assert figures(duel(attack(1), rulings=rulings), "difficulty") == (14,)
    assert figures(duel(attack(1, attack="Knife"), rulings=rulings), "difficulty") == (12,)


def test_bare_hands_stun_up_to_brawn_three():
    assert card(duel(attack(2, dice="=8")), 1) == {"Endurance": 5, "Plot": 1, "tags": ["3 stunning damage"]}
    assert card(duel(attack(2, dice="=8"), bo={"brawn": 4}), 1) == {"Endurance": 4, "Plot": 1, "tags": []}


@pytest.mark.parametrize(("reading", "state"), [("ours", "Unconscious"), ("kills", "Probably dead")])
def test_stunning_kills_only_if_the_table_says_so(reading, state):
    fight = duel(attack(2, dice="=8"), ada={"endurance": 1}, rulings={"stunning": reading})
    assert card(fight, 1)["tags"] == [state, "3 stunning damage"]


def test_a_smashing_attack_leaves_its_target_prone():
    # 3 + 9 falls 3 short of 15, and rank 3 throws 8 m.
    fight = duel(attack(1, dice="=8", effect="smashing", resistance_dice="=9"))
    assert (card(fight, 2), figures(fight, "knockback_m")) == ({"Endurance": 5, "tags": ["Prone"]}, (8,))
    assert figures(play(GAME, attack(1, common=["surprised"]), start=fight), "bonus", "difficulty") == (3, 12)
    assert figures(play(GAME, attack(1, attack="Knife"), start=fight), "bonus", "difficulty") == (1, 12)
    assert card(play(GAME, move("stand", 2), start=fight), 2)["tags"] == []
    assert card(duel(attack(1, dice="=8", effect="smashing", resistance_dice="=12")), 2)["tags"] == []


def test_a_chosen_effect_stays_offered_while_its_dice_are_awaited():
    fight = duel(attack(1, dice="=8", effect="smashing"))
    assert (fight["resolved"], fight["options"]["effect"], card(fight, 2)["Endurance"]) == (False, "smashing", 9)


def test_a_staggering_attack_costs_a_turn():
    fight = duel(attack(1, end_turn=True, dice="=8", effect="staggering", resistance_dice="=9"))
    assert (card(fight, 2)["Endurance"], fight["heading"]) == (5, "Round 1 · the environment")
    assert duel(attack(1, end_turn=True, dice="=8", effect="staggering", resistance_dice="=10"))["acting"] == "2"


def test_a_force_field_that_drops_is_back_at_its_owners_next_turn():
    staggering = {"dice": "=8", "effect": "staggering", "resistance_dice": "=2"}
    fight = duel(attack(1, powers_dice="=6", **staggering), bo={"force_field": 6})
    assert card(fight, 2) == {"Endurance": 8, "tags": ["Skips 1 turn", "Powers off"]}
    assert figures(play(GAME, NEXT, NEXT, attack(1), start=fight), "damage") == (4,)
    assert figures(play(GAME, NEXT, NEXT, NEXT, attack(1), start=fight), "damage") == (1,)
    assert card(duel(attack(1, powers_dice="=7", **staggering), bo={"force_field": 6}), 2)["tags"] == ["Skips 1 turn"]


@pytest.mark.parametrize(
    ("reaction", "dice", "left", "tag"),
    [
        ("block", "=10", 5, "Blocking"),
        ("block", "=11", 9, "Blocking"),
        ("dodge", "=5", 5, "Dodging"),
        ("dodge", "=6", 9, "Dodging"),
    ],
)
def test_a_defence_is_forced_whether_or_not_it_works(reaction, dice, left, tag):
    fight = duel(attack(1, dice="=5", reaction=reaction, reaction_dice=dice))
    assert card(fight, 2) == {"Endurance": left, "tags": ["Skips 1 turn", tag]}


def test_a_miss_costs_the_defender_nothing():
    fight = duel(attack(1, dice="=4", reaction="dodge", plot_points=["defence"]), bo={"player": True})
    assert (fight["resolved"], card(fight, 2)) == (True, {"Endurance": 9, "Plot": 1, "tags": []})


def test_a_knife_is_blocked_against_its_rank():
    assert card(duel(attack(1, attack="Knife", dice="=12", reaction="block", reaction_dice="=5")), 2)["Endurance"] == 9


def test_a_dodge_goes_on_for_free_until_the_defender_really_has_a_turn():
    fight = duel(attack(1, dice="=5", reaction="dodge", reaction_dice="=6"), NEXT, NEXT)
    assert not play(GAME, attack(1, dice="=5"), start=fight)["resolved"]
    fight = play(GAME, attack(1, end_turn=True, dice="=5", reaction_dice="=6"), start=fight)
    assert (fight["heading"], card(fight, 2)) == ("Round 2 · Bo", {"Endurance": 9, "tags": []})


def test_a_defence_on_ones_own_turn_takes_its_action_and_an_attack_ends_it():
    fight = duel(NEXT, move("block", 2))
    assert (card(fight, 2)["tags"], "delay" in fight["moves"]["2"]) == (["Blocking"], False)
    assert card(play(GAME, attack(2, dice="=2"), start=fight), 2)["tags"] == []


def test_a_second_forced_defence_is_the_gms_to_allow_and_costs_another_turn():
    fight = duel(move("dodge", 2))
    assert warned(play(GAME, move("block", 2), start=fight)) == ["cost"]
    fight = play(GAME, attack(1, dice="=5", reaction="block", reaction_dice="=2"), start=fight)
    assert (card(fight, 2)["tags"], warned(fight)) == (["Skips 2 turns", "Blocking"], ["cost"])


def test_an_extreme_defence_puts_the_attacker_behind():
    for dice, order in (("=8", ["1", "2"]), ("=9", ["2", "1"])):
        fight = duel(attack(1, dice="=5", reaction="dodge", reaction_dice=dice))
        assert [one["id"] for one in fight["combatants"]] == order


def test_an_attack_spends_the_turn_that_was_held():
    fight = duel(move("delay", 1), attack(1, dice="=5"))
    assert (card(fight, 1)["tags"], fight["acting"], "delay" in fight["moves"]["2"]) == ([], "2", True)


def test_the_unconscious_are_helpless_and_stop_defending():
    fight = duel(move("dodge", 2), move("damage", 2, points=9), attack(1, dice="=2"))
    assert (figures(fight, "bonus", "degree"), card(fight, 2)["Endurance"]) == ((6, "extreme"), -5)


@pytest.mark.parametrize(("use", "dice", "left"), [("hit", "=2", 5), ("hit", "=8", 4), ("boost", "=5", 4)])
def test_a_plot_point_buys_a_hit_or_a_rank(use, dice, left):
    fight = duel(attack(1, dice=dice, plot_points=[use]))
    assert (card(fight, 1)["Plot"], card(fight, 2)["Endurance"]) == (0, left)


def test_a_plot_point_buys_a_defence():
    fight = duel(attack(2, dice="=12", reaction="block", reaction_dice="=2", plot_points=["defence"]))
    assert card(fight, 1) == {"Endurance": 8, "Plot": 0, "tags": ["Blocking"]}


def test_plot_points_are_gained_spent_and_carried_to_the_next_fight():
    gain = move("gain_point", 1)
    fight = duel(gain, gain, gain, move("spend_point", 1), move("damage", 1, points=5), move("rally", 1))
    following = play(GAME, {"do": "bring_party", "from": fight["encounter"]})
    assert card(fight, 1) == card(following, 1) == {"Endurance": 6, "Plot": 2, "tags": []}


def test_initiative_is_perception_with_super_speed_and_ties_go_to_players():
    totals = {
        card(duel({"do": "roll_initiative"}, bo={"perception": 3, "super_speed": 4}, roll=seed), 2)["Init."]
        for seed in range(150)
    }
    assert totals == set(range(9, 20))
    tied = play(GAME, {"do": "roll_initiative", "inputs": {"1": 9, "2": 9}}, start=lined_up(GAME, BO, ADA))
    assert tied["acting"] == "2"


def test_a_character_fills_a_row_of_the_grid():
    def row(role, character):
        return answer({"lend": f"{GAME}.matchups", "role": role, "character": character})["inputs"]

    grid = answer({"calculator": f"{GAME}.matchups", "inputs": row("hero", ADA) | row("villain", BO)})
    # Ada needs 5 against Bo's Accuracy, and Bo's fists need 8 against her Prowess.
    assert [listing["rows"][0][1].split("\n")[:2] for listing in grid["listings"]] == [
        ["83.3% to hit", "4 damage"],
        ["41.7% to hit", "3 damage"],
    ]


def chance_to_win(hero, villain):
    """Each is (Perception, roll needed to hit, rating less protection, Endurance). The hero wins a tie."""

    def blows(needed, damage):
        return [max(0, damage + (roll >= needed + 3)) if roll >= needed else 0 for roll in THROWS]

    ours, theirs = blows(*hero[1:3]), blows(*villain[1:3])

    @cache
    def wins(own, other):
        """With the hero to act, then with the villain to act."""
        if other <= 0 or own <= 0:
            return (float(other <= 0),) * 2
        hits = sum(wins(own, other - blow)[1] for blow in ours if blow) / 36
        hurt = sum(wins(own - blow, other)[0] for blow in theirs if blow) / 36
        we_miss, they_miss = ours.count(0) / 36, theirs.count(0) / 36
        first = (hits + we_miss * hurt) / (1 - we_miss * they_miss)
        return first, hurt + they_miss * first

    opens = sum(own + hero[0] >= other + villain[0] for own, other in product(THROWS, THROWS)) / 36**2
    first, second = wins(hero[3], villain[3])
    return opens * first + (1 - opens) * second


@pytest.mark.parametrize(
    ("ada", "bo", "rulings", "hero", "villain"),
    [
        ({}, {"brawn": 6, "perception": 4}, {}, (1, 5, 4, 8), (4, 8, 6, 9)),
        ({"protection": 3}, {"protection": 7, "endurance": 4}, {}, (1, 5, 0, 8), (1, 8, 0, 4)),
        ({}, {"super_speed": 3}, {"ranged-defence": "agility"}, (1, 8, 4, 8), (4, 8, 3, 9)),
    ],
)
def test_duels_agree_with_an_exact_calculation(ada, bo, rulings, hero, villain):
    assert_duel(GAME, ADA | ada, BO | bo, chance_to_win(hero, villain), seed=1, rulings=rulings)


def test_a_fight_that_nobody_can_win_is_a_draw():
    # Even overwhelming, her blast stops at 8. His fists could hurt her, but would need a 13.
    sides = [[ADA | {"prowess": 9}], [BO | {"protection": 8}]]
    assert answer({"forecast": GAME, "sides": sides, "fights": 50, "seed": 1})["values"]["draws"] == 50


def test_the_samples_make_a_fight_worth_playing():
    sides = list(four_against_seven(GAME))
    request = {"forecast": GAME, "sides": sides, "fights": 300, "seed": 1, "tactics": {"play": "plain"}}
    assert 150 <= answer(request)["values"]["wins"][0] <= 255


def test_the_effect_of_an_extreme_success_reads_as_french():
    assert "Elle est accablante. Cela coûte 5 points d’Endurance." in said(duel(attack(1, dice="=8"), lang="fr"))


def test_one_plot_point_buys_one_effect():
    fight = play("bulletproof", joins({"name": "Ada", "player": True}), joins({"name": "Bo"}))
    for spent in (["hit", "boost"], ["defence"]):
        assert warned(play(GAME, attack(1, dice="1 2", plot_points=spent), start=fight)) == ["plot_points"]
