"""Characters in a fight: attacks worked by hand, and forecasts against an exact duel."""

import pytest

from rules import answer
from tests.characters import attack, four_against_seven, joins, lined_up
from tests.duels import assert_duel
from tests.fights import NEXT, combatant, move, play

GAME = "vitality"


def armed(skill, damage, type):
    return {"attacks": [{"name": "Weapon", "skill": skill, "damage": damage, "type": type}]}


ADA = {"name": "Ada", "player": True, "vitality": 20, "dodge": 8, "initiative": 9} | armed(14, "1D6+2", "slashing")
BO = {"name": "Bo", "vitality": 12, "armour": 2, "dodge": 6, "block": 10, "critical": 2, "zones": [8, 4]}
BO |= {"initiative": 5} | armed(12, "1D6", "blunt")


def after(*actions, cast=(ADA, BO), **request):
    return play(GAME, *actions, start=lined_up(GAME, *cast), **request)


def card(fight, who):
    """Armour, vitality and tags."""
    found = combatant(fight, who)
    armour, vitality = (figure["value"] for figure in found["figures"][:2])
    return armour, vitality, [tag.replace("\u00a0", " ") for tag in found["tags"]]


def defence_offered(fight, **inputs):
    return play(GAME, attack(1, **inputs), start=fight)["answer"]["inputs"]["defence"]


WOUNDED = ["1 wound, zone 1", "D20 to roll"]
HIT = {"attack_die": "14", "defence_die": "20", "damage_dice": "[4]"}


def test_a_hit_spends_both_sides_actions_and_wounds():
    # 4 + 2 - 2 armour leaves 8, the top of the first zone.
    fight = after(attack(1, **HIT))
    assert (card(fight, 1), card(fight, 2)) == ((0, 20, ["1 dodge"]), (2, 8, ["dodge or block", *WOUNDED]))


def test_a_miss_spends_the_attack_and_no_defence():
    fight = after(attack(1, attack_die="15"))
    assert (card(fight, 1)[2], card(fight, 2)) == (["1 dodge"], (2, 12, []))


def test_the_target_keeps_the_main_action_for_their_attack_until_their_turn_has_gone_by():
    assert defence_offered(after()) == "dodge"
    assert defence_offered(after(move("dodge", 2))) == "none"
    late = (ADA, BO | {"initiative": 10})
    assert defence_offered(after(NEXT, cast=late)) == "block"
    assert defence_offered(after(NEXT, cast=late), type="piercing") == "dodge"
    assert defence_offered(after(NEXT, cast=(ADA, late[1] | {"equipped": True})), type="piercing") == "block"


def test_the_fallen_do_not_defend():
    assert defence_offered(after(move("lose", 2, points=12))) == "none"


def test_a_chosen_block_uses_its_own_skill_and_the_main_action():
    assert card(after(attack(1, defence="block", attack_die="3", defence_die="10")), 2) == (2, 12, ["1 dodge"])
    assert card(after(attack(1, defence="none", attack_die="3", damage_dice="1")), 2)[1] == 11


@pytest.mark.parametrize(
    ("type", "armour", "vitality"), [("powder", 1, 3), ("pils", 0, 1), ("corrosive", 0, 2), ("electric", 2, 0)]
)
def test_the_second_hit_meets_the_worn_armour(type, armour, vitality):
    fight = after(attack(1, **HIT), attack(1, **HIT), cast=(ADA | armed(14, "1D6+2", type), BO))
    assert card(fight, 2)[:2] == (armour, vitality)


def test_the_log_gives_the_armour_left_once():
    fight = after(attack(1, **HIT | {"damage_dice": "1"}), cast=(ADA | armed(14, "1D6+2", "powder"), BO))
    assert fight["log"][-1].endswith(
        "after armour stops 2. Bo has 11 vitality left, out of 12. Bo has 1.5\u00a0levels of armour left."
    )
    assert fight["answer"]["values"]["armour_after"] == 1.5


def test_the_fight_supplies_its_settings():
    fight = after(attack(1, **HIT | {"defence_die": "77"}), settings={"die": "d100", "points_per_level": "2"})
    assert card(fight, 2)[1] == 10


def test_a_minion_burns_but_keeps_no_wound():
    fight = after(attack(1, **HIT), cast=(ADA | armed(14, "1D6+2", "burning"), BO | {"minion": True}))
    assert card(fight, 2) == (2, 8, ["dodge or block", "burnt"])


def test_a_critical_dodge_hampers_or_swaps_initiative():
    dodged = {"attack_die": "3", "defence_die": "2"}
    hampered = after(attack(1, **dodged))
    assert ("next attack at a disadvantage" in card(hampered, 1)[2], hampered["options"]) == (
        True,
        {"reward": "hamper"},
    )
    assert card(play(GAME, attack(1, attack_die="20"), start=hampered), 1)[2] == ["1 dodge"]
    swapped = after(attack(1, reward="swap", **dodged), NEXT, NEXT)
    assert (swapped["round"], swapped["acting"]) == (2, "2")


def test_a_critical_block_wins_one_attack_that_is_free_and_cannot_be_dodged():
    blocked = after(attack(1, defence="block", attack_die="3", defence_die="1"))
    assert card(blocked, 2)[2] == ["1 dodge", "free attack in return"]
    struck = play(GAME, attack(2, attack_die="12", damage_dice="5"), start=blocked)
    assert (card(struck, 1), card(struck, 2)[2]) == ((0, 15, ["1 dodge"]), ["1 dodge"])
    by_hand = after(move("strike_back", 2, attacker="1"), attack(2, attack_die="20"))
    assert card(by_hand, 2)[2] == []


def test_a_corrected_initiative_counts_at_once_only_before_the_fight():
    quicker = move("correct", 2, initiative=12)
    assert after(quicker)["acting"] == "2"
    assert after(move("move", 1), quicker)["acting"] == "1"


def test_worn_armour_and_wounds_go_on_to_the_next_fight():
    last = after(move("damage", 1, points=6, type="powder"), cast=(BO | {"player": True}, ADA | {"player": False}))
    fight = play(GAME, joins(ADA), {"do": "bring_party", "from": last["encounter"]})
    assert card(fight, 2) == (1.5, 8, WOUNDED)


def first_wins(first, second):
    """Each dodges the one attack of the round. Damage is 1D6 + 2, and a state is vitality and half-levels."""
    pair, won = (first, second), 0
    states = {tuple((one["vitality"], 2 * one.get("armour", 0)) for one in pair): 1.0}
    for turn in range(200):
        me, following = turn % 2, {}
        weapon = pair[me]["attacks"][0]
        lands = weapon["skill"] / 20 * (1 - pair[1 - me]["dodge"] / 20)
        ignored, worn = {"slashing": (0, 0), "powder": (0, 1), "pils": (2, 2)}[weapon["type"]]
        for state, share in states.items():
            following[state] = following.get(state, 0) + share * (1 - lands)
            vitality, halves = state[1 - me]
            for dealt in range(3, 9):
                hurt = vitality - max(0, dealt - max(0, halves - ignored) // 2), max(0, halves - worn)
                if hurt[0] > 0:
                    key = (hurt, state[1]) if me else (state[0], hurt)
                    following[key] = following.get(key, 0) + share * lands / 6
                elif me == 0:
                    won += share * lands / 6
        states = following
    return won


@pytest.mark.parametrize(("mine", "theirs"), [("powder", "slashing"), ("slashing", "pils")])
def test_a_forecast_agrees_with_the_exact_duel(mine, theirs):
    first = ADA | {"vitality": 9, "armour": 2} | armed(14, "1D6+2", mine)
    second = BO | {"armour": 3} | armed(12, "1D6+2", theirs)
    exact = first_wins(first, second)
    assert 0.2 < exact < 0.8
    assert_duel(GAME, first, second, exact, seed=7)


def test_a_fight_that_nobody_can_win_is_a_draw_at_once():
    values = answer({"forecast": GAME, "sides": [[ADA | {"armour": 8}]] * 2, "fights": 50})["values"]
    assert values["draws"] == values["rounds"][0] == 50


def test_armour_that_the_fight_has_worn_away_no_longer_makes_a_draw():
    wall = {"name": "Wall", "vitality": 3, "armour": 8}
    running = after(*[move("damage", 2, points=0, type="corrosive")] * 4, cast=(ADA, wall))
    reply = answer({"forecast": GAME, "encounter": running["encounter"], "fights": 20})
    assert reply["values"]["wins"] == [20, 0]


@pytest.mark.parametrize(("type", "wins", "rounds"), [("corrosive", 20, 2), ("blunt", 0, 1)])
def test_a_weapon_that_only_wears_armour_opens_the_way_for_an_ally(type, wins, rounds):
    # Acid leaves 2 levels, then none, and only then do the 2 points of the club get through.
    acid, club = ADA | armed(20, "0", type), ADA | {"name": "Cy", "initiative": 1} | armed(20, "2", "blunt")
    wall = {"name": "Wall", "vitality": 2, "armour": 4}
    reply = answer({"forecast": GAME, "sides": [[acid, club], [wall]], "fights": 20})
    assert (reply["values"]["wins"], reply["values"]["rounds"][rounds - 1]) == ([wins, 0], 20)
    assert reply["harmless"][0] == ("Ada is" if wins else "Ada and Cy are") + " unable to hurt Wall."


def test_the_sample_party_is_favoured_but_not_safe():
    values = answer({"forecast": GAME, "sides": list(four_against_seven(GAME)), "fights": 300})["values"]
    assert 150 < values["wins"][0] < 255
