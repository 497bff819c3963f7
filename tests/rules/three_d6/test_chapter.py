"""The chapter's figures and its example, as a player would ask for them."""

import pytest

import rules
from tests.questions import error, reply, values

WEAPONS = {
    1: "unarmed improvised tonfa taser",
    2: "bow knife dagger staff switchblade razor light_pistol molotov harpoon javelin",
    3: "crossbow sword axe machete spear trident heavy_pistol submachine_gun grenade electric_whip exo_armour_blow",
    4: "sawn_off_shotgun shotgun assault_rifle sniper_rifle mine",
    5: "mounted_cannon missile mounted_laser torpedo",
}
ARMOUR = {
    1: "bulletproof_vest reinforced_leather chainmail",
    2: "plate_armour",
    3: "combat_armour",
    4: "vehicle_armour supernatural",
}
HAZARDS = {
    1: "torch asphyxiation drowning venom",
    2: "campfire thrown_acid poison",
    3: "lava acid_bath virulent_poison",
}


def each(classes):
    return [(name, points) for points, names in classes.items() for name in names.split()]


@pytest.mark.parametrize(
    ("calculator", "field", "others", "table", "value", "expected", "items"),
    [
        ("damage", "weapon", {}, "weapons", "damage", lambda points: points, WEAPONS),
        ("damage", "armour", {"base": 5}, "protections", "damage", lambda points: 5 - points, ARMOUR),
        (
            "damage",
            "shield",
            {"base": 5},
            "protections",
            "damage",
            lambda points: 5 - points,
            {1: "small_shield", 2: "large_shield"},
        ),
        ("ongoing", "hazard", {"ep": 6}, "hazards", "turns_to_drop", lambda points: 6 // points, HAZARDS),
    ],
)
def test_each_name_has_its_figure_and_lights_its_row(calculator, field, others, table, value, expected, items):
    for name, points in each(items):
        answer = reply(f"three_d6.{calculator}", **{field: name}, **others)
        assert answer["values"][value] == expected(points), name
        assert {"table": f"three_d6.{table}", "row": str(points)} in answer["rows"], name


def test_the_closing_example():
    assert values("three_d6.order", characters=[["Suspect", 3], ["Jules", 4, "human", True]])["first"] == "Jules"
    shot = {"physical": 3, "weapon": "light_pistol", "dice": "1 3 5"}
    as_printed = {"calculator": "three_d6.attack", "inputs": shot, "rulings": {"extra-successes": "example"}}
    assert values("three_d6.attack", defence=2, **shot)["damage"] == 0
    assert rules.answer(as_printed)["values"]["damage"] == 4
    assert values("three_d6.attack", **shot)["damage"] == 3


def test_a_rolled_critical_is_carried_through_to_the_target():
    answer = values("three_d6.attack", physical=3, weapon="sword", advantage=True, ep=7, dice="2 2 6 2")
    assert (answer["damage"], answer["ep_left"], answer["state"]) == (8, -1, "critical")


def test_a_high_triple_ruins_the_weapon_despite_a_fourth_die():
    answer = reply("three_d6.attack", physical=3, advantage=True, dice="5 5 1 5")
    assert answer["values"]["damage"] == 0
    assert "weapon" in answer["outcome"]


def test_armour_shield_and_power_factor_add_up():
    assert (
        values("three_d6.damage", base=9, armour="plate_armour", shield="small_shield", protection_factor=2)["damage"]
        == 4
    )


@pytest.mark.parametrize(("armour", "lost"), [("combat_armour", 5), ("supernatural", 1)])
def test_automatic_damage_ignores_defence_and_physical_protection(armour, lost):
    answer = values(
        "three_d6.damage", base=5, successes=0, defence=2, armour=armour, shield="large_shield", automatic=True
    )
    assert answer == {"damage": lost, "hit": True}


def test_automatic_damage_lights_no_armour_that_it_ignores():
    lit = reply("three_d6.damage", armour="chainmail", automatic=True)["rows"]
    assert [row["table"] for row in lit] == ["three_d6.weapons"]


def test_damage_per_turn_can_skip_zero():
    assert values("three_d6.ongoing", per_turn=2, ep=5) == {"turns_to_drop": 3, "time_s": 18, "turns_to_critical": 3}
    assert values("three_d6.ongoing", per_turn=2, ep=6)["turns_to_critical"] == 4


@pytest.mark.parametrize(
    ("medium", "actions", "prone", "distance"),
    [
        ("ground", 1, False, 10),
        ("air", 2, False, 20),
        ("water", 1, False, 5),
        ("water", 2, False, 10),
        ("ground", 2, True, 10),
        ("ground", 1, True, 0),
    ],
)
def test_moving_in_the_open(medium, actions, prone, distance):
    assert values("three_d6.movement", medium=medium, actions=actions, prone=prone) == {"distance_m": distance}


def test_rolled_moves_add_up_and_one_test_is_enough_to_answer():
    crossing = {"rough": True, "physical": 3, "actions": 2, "dice": "1 1 1"}
    assert values("three_d6.movement", **crossing)["moved_m"] == 12
    assert values("three_d6.movement", second_dice="2 4 6", **crossing)["moved_m"] == 14


def test_natural_healing():
    hour = 3600
    assert values("three_d6.recovery", ep=-3, max_ep=6) == {
        "full_s": 72 * hour,
        "active_s": 12 * hour,
        "unweakened_s": 36 * hour,
    }
    assert values("three_d6.recovery", ep=1, max_ep=6, robot=True) == {"full_s": 5 * hour}
    assert error("three_d6.recovery", ep=7, max_ep=6)["field"] == "max_ep"


def test_stabilising_oneself_needs_all_three_dice():
    assert values("three_d6.state", ep=2, damage=3, physical=4)["self_stabilise"] == "8/27"


def test_ties_go_by_kind_then_side_then_entry():
    players = [["Ghost", 3, "other"], ["Bo", 3, "human"], ["Ann", 3, "human"], ["Slow", 2, "animal"]]
    others = [["Guard", 3], ["Elf", 3, "non_human"], ["Zed", 3, "robot"], ["", 3, "animal"], ["Ogre", 5, "other"]]
    answer = values("three_d6.order", characters=[*others, *([*row, True] for row in players)])
    assert answer["order"] == ["Ogre", "D", "Zed", "Elf", "Bo", "Ann", "Guard", "Ghost", "Slow"]


@pytest.mark.parametrize(("row", "code"), [(["Ann", 6], "out_of_range"), (["Ann", 3, "elf"], "unknown_option")])
def test_a_bad_character_is_named_by_its_row(row, code):
    refusal = error("three_d6.order", characters=[["Bo", 3], row])
    assert (refusal["field"], refusal["code"]) == ("characters", code)
    assert "Row 2" in refusal["message"]
