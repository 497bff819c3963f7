"""States that act by themselves, and the rolls that set them."""

import pytest

from rules import answer
from tests.characters import attack, lined_up
from tests.fights import NEXT, combatant, move, play, refusal
from tests.questions import values

SWORD = {"name": "Sword", "skill": 60, "damage": "1D8"}
BOW = {"name": "Bow", "skill": 70, "damage": "1D8", "weapon": "bow"}
ADA = {"name": "Ada", "player": True, "dex": 14, "pow": 11, "skills": [{"name": "Stealth", "score": 60}]}
SENSES = [{"name": "Observation", "score": 25}, {"name": "Écoute", "score": 45}]
BO = {"name": "Bo", "hit_points": 20, "dodge": 30, "attacks": [SWORD], "skills": SENSES}


def after(weapon, *actions):
    return play("brp", *actions, start=lined_up("brp", ADA | {"attacks": [weapon]}, BO, BO))


def state(who, name):
    return move("set_state", who, state=name)


def dark(light):
    return {"do": "scene", "inputs": {"light": light}}


@pytest.mark.parametrize(
    ("weapon", "actions", "chances"),
    [
        (BOW, [state(2, "cover")], (35, 15)),
        (SWORD, [state(2, "cover")], (60, 60)),
        (BOW, [move("condition", 2, text="À couvert")], (35, 15)),
        (BOW, [move("engage", 2, target="3")], (50, 15)),
        (BOW, [move("engage", 2, target="1")], (35, 15)),
        (BOW, [move("engage", 2, target="3"), move("disengage", 2)], (70, 15)),
        (SWORD, [state(2, "in_melee")], (60, 60)),
        (BOW, [state(2, "ambushed")], (140, None)),
        (BOW, [state(2, "ambushed"), NEXT, NEXT, NEXT], (70, 15)),
        (SWORD, [state(2, "ambushed")], (60, 60)),
        (SWORD, [state(2, "unaware")], (120, 30)),
        (SWORD, [dark("near_darkness")], (30, 30)),
        (SWORD, [dark("total_darkness")], (11, 10)),
    ],
)
def test_a_state_changes_the_chances_by_itself(weapon, actions, chances):
    odds = after(weapon, *actions, attack(1, target="2"))["answer"]["values"]
    assert (odds["chance"], odds.get("defence_chance")) == chances


def test_given_circumstances_add_to_the_fights():
    fight = after(BOW, state(2, "cover"), attack(1, target="2", circumstances=["into_melee"]))
    assert fight["answer"]["values"]["chance"] == 15


def test_thin_wood_stops_four_points_of_a_shot():
    shot = attack(1, target="2", defence="none", dice=50, damage_dice=7)
    assert [combatant(after(BOW, move("take_cover", 2, cover_points=n), shot), 2)["lost"] for n in (4, "")] == [3, 0]


@pytest.mark.parametrize(("weapon", "warns"), [(SWORD, True), (BOW, False)])
def test_only_a_melee_ambush_stops_the_target_from_striking_back(weapon, warns):
    fight = after(weapon, state(2, "ambushed"), NEXT, attack(2))
    assert (bool(fight["warnings"]), fight["aims"]["2"]["ready"]) == (warns, not warns)
    assert play("brp", NEXT, NEXT, NEXT, attack(2), start=fight)["warnings"] == []


def test_one_roll_of_stealth_meets_each_targets_best_sense():
    targets = [{"id": "2", "opposing_dice": 9}, {"id": "3", "opposing_dice": 10}]
    fight = after(SWORD, move("ambush", 1, dice=60, targets=targets))
    assert [combatant(fight, who)["states"] for who in (2, 3)] == [[], ["ambushed"]]
    assert combatant(after(SWORD, move("ambush", 1, dice=61)), 2)["states"] == []


def test_the_odds_of_an_ambush_leave_out_a_win_between_two_failures():
    # The 12 special rolls always win. The 48 others win unless the target's is one of 9 specials.
    assert values("brp.ambush", skill=60, opposing_skill=45)["unseen"] == "348/625"


def test_whoever_fails_a_difficult_roll_to_notice_is_open_to_one_backstab_by_that_enemy():
    assert combatant(after(SWORD, move("notice", 2, target="1", dice=23)), 2)["states"] == []
    lost = after(SWORD, move("notice", 2, target="1", dice=24))
    chances = [play("brp", attack(who, target="2"), start=lost)["answer"]["values"]["chance"] for who in (1, 3)]
    assert chances == [120, 60]
    assert combatant(play("brp", attack(1, target="2", dice=100), start=lost), 2)["states"] == ["in_melee"]


def test_a_blow_puts_both_sides_in_melee_until_one_is_out():
    def shot(*actions):
        return after(BOW, attack(2, target="3", dice=100), *actions, attack(1, target="2"))["answer"]["values"][
            "chance"
        ]

    ends = [move("damage", 3, points=18), move("knock_out", 3), move("disengage", 3), move("remove", 3)]
    assert [shot(), *map(shot, ends)] == [70 - 20, 70, 70, 70, 70]


@pytest.mark.parametrize(
    ("shield", "chosen", "defence", "chance", "warned"),
    [(0, None, "dodge", 15, []), (30, None, "parry", 30, []), (0, "parry", "parry", 60, ["defence"])],
)
def test_an_arrow_is_dodged_at_half_skill_or_parried_with_a_shield(shield, chosen, defence, chance, warned):
    shot = after(BOW, move("correct", 2, missile_parry=shield), attack(1, target="2", defence=chosen))
    assert (shot["answer"]["inputs"]["defence"], shot["answer"]["values"]["defence_chance"]) == (defence, chance)
    assert [warning["code"] for warning in shot["warnings"]] == warned


def test_the_log_gives_each_roll_once_and_says_whose_it_is():
    struck = after(SWORD, attack(1, target="2", dice=3, defence_dice=50, damage_dice=4))
    assert struck["log"][-1] == (
        "Ada attacks Bo (Sword). The attack is a special success (03 against 60%). Bo makes the parry (50 against "
        "60%). The attack still lands, as an ordinary hit. The blow deals 4 damage. "
        "Bo has 16\u00a0hit points left, out of 20."
    )
    hidden = after(BOW, move("ambush", 1, targets=["2", "3"], dice=30, opposing_dice=90))
    assert hidden["log"][-1].count("30 against") == 1


def test_a_blow_to_knock_out_is_difficult_and_does_no_harm():
    fight = after(SWORD, move("knockout_blow", 1, target="2", defence="none", dice=6, damage_dice=3))
    struck = combatant(fight, 2)
    assert (fight["answer"]["values"]["chance"], struck["states"], struck["lost"]) == (30, ["knocked_out"], 0)


@pytest.mark.parametrize(
    ("skill", "chance"),
    [("Stealth", 60), ("discrétion", 60), ("dex", 70), ("POU", 55), ("Dodge", 14), ("Sword", 30), ("45 %", 45)],
)
def test_a_roll_comes_from_the_sheet_and_darkness_hinders_only_combat(skill, chance):
    assert after(SWORD, dark("near_darkness"), move("test", 1, skill=skill))["answer"]["values"]["chance"] == chance


def test_everybody_rolls_and_whoever_lacks_the_skill_takes_the_typed_chance():
    roll = {"do": "test", "who": ["1", "2"], "inputs": {"skill": "Listen", "dice": 30, "then": "damage"}}
    assert refusal("brp", after(SWORD), roll)["field"] == "score"
    fight = after(SWORD, roll | {"inputs": roll["inputs"] | {"score": 25}})
    assert [result["values"]["chance"] for result in fight["results"]] == [25, 45]
    assert [combatant(fight, who)["lost"] for who in (1, 2)] == [1, 0]


@pytest.mark.parametrize(("roll", "winner"), [(10, "Ada"), (9, "Bo")])
def test_an_opposed_roll_goes_by_degree_and_then_by_skill(roll, winner):
    fight = after(SWORD, move("opposed", 1, skill="Stealth", opposing_skill="Listen", dice=40, opposing_dice=roll))
    assert fight["effects"] == [f"{winner} has the upper hand."]


@pytest.mark.parametrize(("roll", "winner"), [(70, "Ada"), (71, "Bo")])
def test_characteristics_meet_on_the_resistance_table(roll, winner):
    fight = after(SWORD, move("resist", 1, characteristic="dex", resisted_with="siz", dice=roll))
    assert fight["effects"] == [f"{winner} has the upper hand."]


@pytest.mark.parametrize(("roll", "lost"), [(55, 4), (56, 0)])
def test_an_improvised_power_takes_one_roll_for_all_its_targets(roll, lost):
    fight = after(SWORD, move("improvise", 1, skill="pow", targets=["2", "3"], dice=roll, then="damage", then_points=4))
    assert [combatant(fight, who)["lost"] for who in (2, 3)] == [lost, lost]


def test_a_page_takes_any_skill_of_a_character():
    request = {"lend": "brp.skill", "role": "roller", "character": BO}
    assert [answer(request | {"inputs": picks})["inputs"]["skill"] for picks in ({}, {"rolled": "Écoute"})] == [
        "60",
        "45",
    ]
