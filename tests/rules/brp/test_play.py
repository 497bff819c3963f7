"""Characters in a fight: what the tracker supplies to an attack, and what it makes of the outcome."""

import pytest

from rules import answer
from tests.characters import attack, joins, lined_up
from tests.fights import NEXT, add, combatant, move, play
from tests.questions import error, values

SWORD = {"name": "Sword", "skill": 70, "damage": "1D8+1"}
BOW = {"name": "Bow", "skill": 60, "damage": "1D8", "weapon": "bow"}
PISTOL = {"name": "Pistol", "skill": 50, "damage": "1D10", "weapon": "firearm"}
# STR + SIZ = 27 gives +1D4, and (12 + 13) ÷ 2 rounds up to 13 hit points.
ADA = {"name": "Ada", "player": True, "strength": 14, "con": 12, "siz": 13, "dex": 14, "attacks": [SWORD, BOW, PISTOL]}
AXE = {"name": "Axe", "skill": 50, "damage": "1D6"}
BO = {"name": "Bo", "hit_points": 12, "armour": 2, "dodge": 30, "pow": 9, "attacks": [AXE]}


def duel(attacker=ADA, **target):
    return lined_up("brp", attacker, BO | target)


def struck(fight, who=1, **inputs):
    return play("brp", attack(who, **inputs), start=fight)


def left(fight, who=2):
    return combatant(fight, who)["figures"][1]["value"], combatant(fight, who)["tags"]


def shown(**figures):
    sheet = answer({"sheets": "brp", "characters": [{"name": "X", **figures}]})["shown"][0]
    return {figure["label"]: figure["text"] for figure in sheet["figures"]}


def test_the_sheet_derives_what_is_not_given():
    derived = shown(strength=14, con=12, siz=13, dex=14)
    assert (derived["HP"], derived["Dodge"], derived["Damage bonus"]) == ("13", "28%", "+1D4")
    given = shown(strength=14, siz=13, hit_points=30, dodge=0, damage_bonus="0")
    assert (given["HP"], given["Dodge"], given["Damage bonus"]) == ("30", "0%", "none")
    assert shown(strength=40, siz=40)["Damage bonus"] == "+2D6"


def test_a_bonus_that_cannot_be_halved_is_refused():
    reply = answer({"sheets": "brp", "characters": [{"name": "X", "damage_bonus": "1D4+1"}]})
    assert reply["error"]["field"] == "damage_bonus"


@pytest.mark.parametrize(
    ("target", "asked", "defence"),
    [
        ({}, {}, ("parry", "50")),
        ({"dodge": 50}, {}, ("dodge", "50")),
        ({"parry": 0}, {}, ("dodge", "30")),
        ({"parry": 80}, {}, ("parry", "80")),
        ({"attacks": [BOW, AXE]}, {}, ("dodge", "30")),
        ({"attacks": [BOW, AXE]}, {"defence": "parry"}, ("parry", "50")),
        ({"attacks": []}, {}, ("dodge", "30")),
        ({}, {"defence": "dodge"}, ("dodge", "30")),
        ({}, {"defence": "none"}, ("none", "0")),
        ({}, {"attack": "Pistol"}, ("none", "0")),
        ({"hit_points": 2}, {}, ("none", "0")),
    ],
)
def test_the_target_takes_the_better_defence_unless_told_otherwise(target, asked, defence):
    inputs = struck(duel(**target), **asked)["answer"]["inputs"]
    assert (inputs["defence"], inputs["defence_skill"]) == defence


@pytest.mark.parametrize(
    ("inputs", "after"),
    [
        ({"dice": 71}, (12, [])),
        ({"dice": 40, "defence_dice": 50}, (12, [])),
        # 4 + 2 + 1, less 2 for armour.
        ({"dice": 40, "defence_dice": 51, "damage_dice": "4 2"}, (7, [])),
        # A special attack, parried, is an ordinary hit.
        ({"dice": 14, "defence_dice": 50, "damage_dice": "4 2"}, (7, [])),
        # 9 for the sword's maximum, + 1 + 1 + 1, less 2.
        ({"dice": 14, "defence_dice": 51, "damage_dice": "1 1"}, (2, ["unconscious"])),
        ({"dice": 14, "defence_dice": 51, "damage_dice": "3 1"}, (0, ["dies at the end of the round"])),
        # The bow adds half of 3, rounded up, and the pistol nothing.
        ({"attack": "Bow", "dice": 40, "defence_dice": 99, "damage_dice": "4 3"}, (8, [])),
        ({"attack": "Pistol", "dice": 40, "damage_dice": "4"}, (10, [])),
        # 40 misses the 25% of a shot at cover, and would have hit in the open: 9, less 4 and 2.
        ({"attack": "Pistol", "circumstances": ["cover"], "cover_points": 4, "dice": 40, "damage_dice": "9"}, (9, [])),
        ({"attack": "Pistol", "circumstances": ["cover"], "dice": 40}, (12, [])),
        # A knockout needs 7 after armour. Short of that it deals 1 + 1 + 1, less 2.
        ({"circumstances": ["knockout"], "dice": 35, "defence_dice": 99, "damage_dice": "6 2"}, (12, ["knocked out"])),
        ({"circumstances": ["knockout"], "dice": 35, "defence_dice": 99, "damage_dice": "5 2"}, (11, [])),
        ({"circumstances": ["knockout"], "dice": 36}, (12, [])),
    ],
)
def test_what_an_attack_leaves_of_its_target(inputs, after):
    fight = struck(duel(), **inputs)
    assert fight["resolved"]
    hit_points, tags = left(fight)
    assert (hit_points, [tag for tag in tags if tag != "in melee"]) == after


def test_the_log_gives_the_hit_points_left_once():
    fight = struck(duel(ADA | {"attacks": [PISTOL]}), dice=40, damage_dice="4")
    assert fight["log"][-1].endswith(
        "deals 2 damage (4, less 2 of protection). Bo has 10\xa0hit points left, out of 12."
    )
    assert fight["answer"]["verdicts"] == ["Hit points left: 10 (still standing)."]


def test_a_knockout_goes_by_full_hit_points():
    wounded = play("brp", move("damage", 2, points=8), start=duel())
    assert struck(wounded, circumstances=["knockout"])["answer"]["values"]["needed"] == 9
    assert error("brp.attack", circumstances=["knockout"])["field"] == "hit_points"


def test_a_knockout_is_the_same_in_both_calculators():
    blow = {"skill": 70, "damage": "1D8", "hit_points": 12, "defence": "dodge", "defence_skill": 40}
    assert values("brp.attack", circumstances=["knockout"], **blow) == values("brp.knockout", **blow)


@pytest.mark.parametrize(
    ("attacker", "target", "dark", "chances"),
    [
        ({}, {}, "total_darkness", (10, 9)),
        ({}, {}, "near_darkness", (35, 25)),
        ({"night_vision": True}, {}, "near_darkness", (70, 25)),
        ({}, {"night_vision": True}, "near_darkness", (35, 50)),
    ],
)
def test_darkness_takes_pow_and_night_vision_from_the_sheets(attacker, target, dark, chances):
    odds = struck(duel(ADA | attacker, **target), circumstances=[dark])["answer"]["values"]
    assert (odds["chance"], odds["defence_chance"]) == chances


def test_the_weapon_last_used_is_the_one_in_hand():
    assert struck(duel(), who=2)["answer"]["inputs"]["defence_skill"] == "70"
    shot = struck(duel(), attack="Bow", dice=99)
    assert struck(shot, who=2)["answer"]["inputs"]["defence"] == "dodge"


def test_the_turn_stays_with_an_attacker_whose_new_weapon_loses_a_tie():
    fight = struck(duel(ADA | {"attacks": [BOW, AXE | {"length": "short"}]}, dex=14), attack="Axe", dice=99)
    assert (fight["heading"], fight["last_attack"]) == ("Round 1 · Ada", True)
    assert [play("brp", *[NEXT] * taps, start=fight)["heading"] for taps in (1, 2)] == ["Round 1 · Bo", "Round 2 · Bo"]


def test_an_attack_out_of_turn_costs_no_action():
    fight = struck(duel(), who=2, end_turn=True, dice=99)
    assert (fight["acting"], play("brp", NEXT, start=fight)["heading"]) == ("1", "Round 1 · Bo")


def test_death_follows_at_the_end_of_the_round_or_of_the_fight():
    blow = {"defence": "none", "dice": 40, "damage_dice": "6"}
    dying = struck(duel(ADA | {"hit_points": 4}), who=2, **blow)
    assert left(play("brp", NEXT, start=dying), 1) == (-2, ["dead"])
    assert left(play("brp", {"do": "bring_party", "from": dying["encounter"]}), 1) == (-2, ["dead"])


def test_those_who_act_together_can_fell_each_other():
    blow = {"end_turn": True, "dice": 1, "defence_dice": 99, "damage_dice": "6"}
    fight = struck(play("brp", joins(BO, copies=2)), **blow)
    assert (fight["heading"], left(fight)) == ("Round 1 · Bo 2", (2, ["unconscious", "strikes a last blow"]))
    fight = struck(fight, who=2, **blow)
    assert (fight["acting"], left(fight, 1), left(fight)) == (None, (2, ["unconscious"]), (2, ["unconscious"]))


def test_whoever_falls_after_attacking_has_had_their_action():
    fight = play("brp", move("damage", 1, points=11), move("heal", 1, points=5), start=struck(duel(), dice=99))
    assert fight["heading"] == "Round 1 · Bo"


def test_somebody_with_no_sheet_fights_bare_handed_at_the_skill_given():
    fight = play("brp", add("Ada", skill=60), add("Bo"))
    asked = [struck(fight, who)["answer"]["inputs"] for who in (1, 2)]
    assert [(one["skill"], one["damage"], one["defence_skill"]) for one in asked] == [
        ("60", "1D3", "20"),
        ("25", "1D3", "60"),
    ]


def test_a_correction_changes_the_order_and_keeps_the_weapon_in_hand():
    fight = play("brp", NEXT, NEXT, start=struck(duel(ADA | {"attacks": [BOW, SWORD]}), attack="Sword", dice=99))
    slower = ADA | {"dex": 5, "attacks": [BOW, SWORD | {"skill": 80}]}
    fight = play("brp", {"do": "correct", "who": "1", "character": slower}, start=fight)
    assert (fight["acting"], struck(fight, who=2)["answer"]["inputs"]["defence_skill"]) == ("2", "80")


def lent(calculator, role, fight=None, inputs=None, **who):
    request = {"lend": f"brp.{calculator}", "role": role, "inputs": inputs or {}} | who
    return answer(request | ({"encounter": fight["encounter"]} if fight else {}))["inputs"]


@pytest.mark.parametrize(("chosen", "skill"), [("dodge", "30"), ("parry", "50"), ("none", "0")])
@pytest.mark.parametrize("calculator", ["attack", "cover", "knockout"])
def test_a_target_lends_the_skill_of_the_defence_that_is_chosen(calculator, chosen, skill):
    assert lent(calculator, "target", inputs={"defence": chosen}, character=BO)["defence_skill"] == skill


@pytest.mark.parametrize("weapon", ["Sword", "Bow", "Pistol"])
def test_lending_one_part_after_the_other_gives_the_odds_of_the_tracker(weapon):
    first = lent("attack", "attacker", character=ADA, attack=weapon)
    second = lent("attack", "target", inputs=first, character=BO)
    assert values("brp.attack", **first | second) == struck(duel(), attack=weapon)["answer"]["values"]


@pytest.mark.parametrize(("calculator", "role"), [("fall", "faller"), ("poison", "victim")])
def test_a_combatant_lends_the_hit_points_that_they_have_left(calculator, role):
    wounded = play("brp", move("damage", 2, points=8), start=duel())
    assert lent(calculator, role, wounded, who="2")["hit_points"] == "4"


@pytest.mark.parametrize("role", ["attacker", "target"])
def test_nothing_of_the_last_character_stays_on_a_form(role):
    gifted = ADA | {"night_vision": True, "armour": 5, "damage_bonus": "1D6"}
    assert lent("attack", role, character={"name": "Blank"}).keys() == lent("attack", role, character=gifted).keys()


def test_whoever_is_owed_a_last_blow_is_out_and_strikes_it_unwarned():
    sides = lined_up("brp", BO | {"player": True}, BO, BO)
    felled = struck(sides, target="2", end_turn=True, dice=1, defence_dice=99, damage_dice="6")
    assert (combatant(felled, 2)["out"], felled["acting"], felled["aims"]["2"]["ready"]) == (True, "2", True)
    assert play("brp", {"do": "name"}, start=felled, selected="1")["aims"]["1"]["target"] == "3"
    last = struck(felled, who=2, dice=99)
    assert (last["warnings"], [warning["code"] for warning in struck(last, who=2)["warnings"]]) == ([], ["out"])
