"""Drawing, wearing out and reloading weapons."""

import pytest

from rules import answer
from rules.brp.play.shelves import SHELVES
from tests.characters import attack, lined_up
from tests.fights import NEXT, combatant, move, play
from tests.questions import values

AXE = {"name": "Axe", "skill": 60, "damage": "1D8", "hit_points": 3}
KNIFE = {"name": "Knife", "skill": 40, "damage": "1D4", "length": "short"}
BOW = {"name": "Bow", "skill": 70, "damage": "1D8", "weapon": "bow", "hit_points": 10}
CROSSBOW = BOW | {"name": "Crossbow", "bonus": "none", "ammo": 1}
BO = {"name": "Bo", "dex": 11, "hit_points": 30, "attacks": [AXE]}
SPECIAL_PARRY = {"dice": 50, "defence_dice": 1}


def after(weapons, *actions, **sheet):
    ada = {"name": "Ada", "dex": 14, "hit_points": 30, "attacks": weapons} | sheet
    return play("brp", *actions, start=lined_up("brp", ada, BO))


def rank(fight):
    return combatant(fight, 1)["figures"][0]["value"]


def codes(fight):
    return [warning["code"] for warning in fight["warnings"]]


@pytest.mark.parametrize("slowing", [move("change_weapon", 1), move("move_half", 1), move("draw", 1, attack="Axe")])
def test_whoever_lowers_their_rank_waits_for_it(slowing):
    slowed = after([BOW, AXE], slowing)
    assert (slowed["aims"]["1"]["ready"], codes(play("brp", attack(1), start=slowed))) == (False, ["cost"])
    assert codes(play("brp", NEXT, attack(1), start=slowed)) == ["cost"]
    in_time = play("brp", NEXT, NEXT, attack(1), start=slowed)
    assert (in_time["heading"], in_time["aims"]["1"]["ready"], codes(in_time)) == ("Round 1 · Ada", True, [])


@pytest.mark.parametrize(("dex", "warned"), [(14, ["rank"]), (17, [])])
def test_going_from_bow_to_axe_costs_five_ranks(dex, warned):
    fight = after([BOW, AXE], attack(1, attack="Axe", dice=99), dex=dex)
    assert (rank(fight), codes(fight)) == (dex - 5, warned)
    assert rank(play("brp", NEXT, NEXT, attack(1, dice=99), start=fight)) == dex


def test_a_weapon_that_was_paid_for_is_not_paid_for_again():
    fight = after([BOW, AXE], move("change_weapon", 1), NEXT, NEXT, attack(1, attack="Axe", dice=99))
    assert (rank(fight), codes(fight)) == (9, [])


@pytest.mark.parametrize(
    ("other", "after_it"),
    [({"name": "Griffes"}, 14), ({"name": "Elbow", "carried": "natural"}, 14), ({"name": "Claw hammer"}, 9)],
)
def test_natural_weapons_are_not_drawn(other, after_it):
    assert rank(after([AXE, other], attack(1, attack="#2", dice=99))) == after_it


def test_a_kick_leaves_the_axe_in_hand():
    kicked = after([AXE, {"name": "Kick", "skill": 20}], attack(1, attack="Kick", dice=99), NEXT, NEXT)
    assert rank(play("brp", attack(1, attack="Axe", dice=99), start=kicked)) == 14


def test_two_attacks_a_round():
    first = after([AXE, KNIFE], attack(1, dice=99), attacks_per_round=2)
    second = play("brp", attack(1, attack="Knife", dice=99), start=first)
    assert [(fight["last_attack"], codes(fight), rank(fight)) for fight in (first, second)] == [
        (False, [], 14),
        (True, [], 14),
    ]
    assert codes(play("brp", attack(1), start=second)) == ["cost"]


@pytest.mark.parametrize(("weapon", "tags"), [(AXE | {"skill": 70}, ["Axe: 2/3 HP", "in melee"]), (BOW, [])])
def test_a_special_parry_damages_only_a_melee_weapon(weapon, tags):
    fight = after([weapon], attack(1, **SPECIAL_PARRY))
    assert (combatant(fight, 1)["tags"], fight["answer"]["values"].get("attacking_weapon_damage", 0)) == (
        tags,
        int(bool(tags)),
    )


def test_a_weapon_that_parries_two_special_attacks_breaks_and_parries_no_more():
    blow = attack(1, dice=1, defence_dice=50, damage_dice=1)
    worn, broken = after([KNIFE], blow), after([KNIFE], blow, NEXT, NEXT, blow)
    assert [combatant(fight, 2)["tags"][0] for fight in (worn, broken)] == ["Axe: 1/3 HP", "Axe: broken"]
    assert play("brp", attack(1), start=broken)["answer"]["inputs"]["defence"] == "dodge"
    assert "defence" in codes(play("brp", attack(1, defence="parry"), start=broken))
    bare = play("brp", NEXT, attack(2), start=broken)
    assert (bare["answer"]["inputs"]["skill"], bare["answer"]["inputs"]["damage"], codes(bare)) == (
        "25",
        "1D3",
        ["broken"],
    )
    assert combatant(play("brp", move("mend", 2), start=broken), 2)["tags"] == ["in melee"]


def test_a_broken_weapon_gives_way_to_the_next_and_stays_broken_through_a_correction():
    broken = after([AXE, KNIFE], move("mend", 1, weapon="Axe", left=0))
    assert broken["leading"]["1"] == ["draw"]
    assert play("brp", move("draw", 1), attack(1), start=broken)["answer"]["inputs"]["skill"] == "40"
    swapped = {"do": "correct", "who": "1", "character": {"name": "Ada", "attacks": [KNIFE, AXE]}}
    assert combatant(play("brp", swapped, start=broken), 1)["tags"] == ["Axe: broken"]


def test_a_crossbow_shoots_every_other_round_with_no_damage_bonus():
    shot = after([CROSSBOW], attack(1, defence="none", dice=50, damage_dice=4), NEXT, NEXT, strength=18, siz=18)
    assert (combatant(shot, 2)["lost"], combatant(shot, 1)["ammo"], shot["leading"]["1"]) == (
        4,
        {"Crossbow": 0},
        ["reload"],
    )
    assert codes(play("brp", attack(1), start=shot)) == ["empty"]
    loaded = play("brp", move("reload", 1), start=shot)
    assert (combatant(loaded, 1)["ammo"], loaded["aims"]["1"]["ready"]) == ({"Crossbow": 1}, False)


@pytest.mark.parametrize(("bonus", "dealt"), [("", 7), ("full", 7), ("half", 6), ("none", 4)])
def test_a_weapon_can_have_its_own_share_of_the_damage_bonus(bonus, dealt):
    blow = {"skill": 50, "damage": "4", "damage_bonus": "1D4", "dice": 50, "damage_dice": [3]}
    assert values("brp.attack", bonus=bonus, **blow)["damage_dealt"] == dealt


def test_a_player_alone_rolls_an_attack_against_nobody():
    # The SRD's own example: a special success with a short sword, on 3 and 2.
    ada = {"name": "Ada", "strength": 14, "siz": 13, "attacks": [{"name": "Sword", "skill": 60, "damage": "1D6+1"}]}
    fight = play("brp", move("roll_attack", 1, dice=12, damage_dice="3 2"), start=lined_up("brp", ada))
    assert ("gives 6," in fight["effects"][0], fight["effects"][1][-9:]) == (True, "deals 13.")


def test_every_shelved_item_goes_on_a_sheet():
    weapons = [dict(figures) for shelf in SHELVES if shelf.rows for _, figures in shelf.items]
    armoured = [{"name": "X", **figures} for shelf in SHELVES if not shelf.rows for _, figures in shelf.items]
    read = answer({"sheets": "brp", "characters": [{"name": "X", "attacks": weapons}, *armoured]})["characters"]
    assert (len(read[0]["attacks"]), [one["armour"] for one in read[1:]]) == (31, [1, 1, 2, 2, 4, 6, 7, 8, 8])
