"""Attacks, from their modifiers to boxes."""

from fractions import Fraction
from random import Random

import pytest

from tests.questions import error, reply, rulings, values
from tests.rules.shadowrun.oracle import PLAIN, chance, exploding, icepool

TARGET = {"defence_pool": 3, "base": 4, "ap": -1, "body": 5, "armour": 7, "burst": "short"}


def played(attack_hits, ruleset):
    """Against TARGET: (hit, physical, boxes, knocked down)."""

    def play(attack, defence, soak):
        if attack <= defence:
            return False, False, 0, False
        value = 4 + attack - defence
        boxes = max(0, value + 2 - soak)
        return True, value > 6, boxes, boxes >= 5 or (value + 2 if ruleset == "sheet" else boxes) >= 10

    return icepool.map(play, attack_hits, 3 @ PLAIN, 11 @ PLAIN).marginals


@pytest.mark.parametrize(
    ("inputs", "attack_hits"),
    [
        ({"attack_pool": 9}, 9 @ PLAIN),
        ({"attack_pool": 9, "ruleset": "published"}, 9 @ PLAIN),
        ({"attack_pool": 6, "edge": 2, "skill": 3}, (8 @ exploding(1)).clip(None, 6)),
    ],
)
def test_a_whole_attack_matches_icepool(inputs, attack_hits):
    got, expected = values("shadowrun.attack", **TARGET, **inputs), played(attack_hits, inputs.get("ruleset", "sheet"))
    assert [Fraction(got[name]) for name in ("hit", "physical", "mean_boxes", "hurt", "knockdown")] == [
        chance(expected[0]),
        chance(expected[1]),
        expected[2].mean(),
        chance(expected[2] > 0),
        chance(expected[3]),
    ]


def test_unlimited_explosions_lose_no_tail():
    got = reply("shadowrun.attack", **TARGET, attack_pool=2, edge=1, ruleset="published")
    expected = played(3 @ exploding(40), "published")
    assert Fraction(got["values"]["knockdown"]) == chance(expected[3])
    assert 0 < Fraction(got["values"]["mean_boxes"]) - expected[2].mean() < Fraction(1, 6**38)
    *exact, last = got["charts"][0]["bars"]
    assert [Fraction(bar["chance"]) for bar in exact] == [chance(expected[2], int(bar["label"])) for bar in exact]
    assert Fraction(last["chance"]) == chance(expected[2] >= int(last["label"].removesuffix("+")))


def test_the_mean_of_an_unlimited_attack_by_hand():
    # Two dice average 4/5 hits and land 5/9 of the time; a landed blow adds 5 − 1/3 to its hits.
    got = values("shadowrun.attack", attack_pool=1, edge=1, base=5, body=1, ruleset="published")
    assert Fraction(got["mean_boxes"]) == Fraction(4, 5) + Fraction(5, 9) * Fraction(14, 3)


@pytest.mark.parametrize(
    ("name", "direction"),
    [("armour", -1), ("body", -1), ("defence_pool", -1), ("attack_pool", 1), ("base", 1), ("edge", 1)],
)
def test_each_rating_pushes_damage_one_way(name, direction):
    random = Random(name)
    for _ in range(20):
        inputs = {key: random.randint(1, 9) for key in ("armour", "body", "defence_pool", "attack_pool", "base")}
        inputs |= {"edge": random.randint(0, 2), "ruleset": random.choice(["sheet", "published"])}
        before, after = (
            values("shadowrun.attack", **inputs),
            values("shadowrun.attack", **inputs | {name: inputs[name] + 1}),
        )
        for figure in ("mean_boxes", "knockdown"):
            assert direction * (Fraction(after[figure]) - Fraction(before[figure])) >= 0, inputs


@pytest.mark.parametrize(
    ("inputs", "change"),
    [
        ({"burst": "full"}, 0),
        ({"burst": "full", "recoil": "first_shot"}, -9),
        ({"burst": "long", "recoil": "after_long"}, -11),
        ({"recoil": "after_single"}, -1),
        ({"burst": "long", "compensation": 2, "heavy": True}, -6),
        ({"burst": "long", "compensation": 1, "gyro": 2, "heavy": True}, -4),
        ({"burst": "short", "recoil": "first_shot", "gyro": 3, "situations": ["running"]}, -1),
        ({"gyro": 6, "situations": ["from_cover"]}, -2),
        ({"situations": ["smartgun", "laser_sight"]}, 2),
        ({"situations": ["laser_sight", "point_blank"], "aim": 2}, 5),
        ({"situations": ["tracers"], "burst": "long"}, 2),
        ({"situations": ["tracers"]}, 0),
        ({"situations": ["two_weapons", "off_hand"]}, -13),
        ({"situations": ["in_melee", "moving_vehicle"], "extra_targets": 2, "wound_penalty": 1}, -11),
        ({"range": "long", "visibility": "heavy_fog", "vision": "thermographic"}, -5),
        ({"range": "extreme", "situations": ["magnification"]}, 0),
        ({"visibility": "full_darkness", "situations": ["blind_fire"]}, -6),
    ],
)
def test_ranged_modifiers(inputs, change):
    assert values("shadowrun.attack", attack_pool=21, **inputs)["attack_dice"] == 21 + change


def test_the_pool_builder_counts_recoil_and_defaulting():
    assert values("shadowrun.ranged_pool", agility=6, skill=0, burst="short")["attack_dice"] == 3


def test_shots_that_cannot_be_fired_are_refused():
    assert values("shadowrun.recoil", first="long", second="long")["second_modifier"] == -11
    assert error("shadowrun.recoil", first="long", second="long", ruleset="published")["field"] == "second"
    assert error("shadowrun.recoil", first="full", second="single")["field"] == "second"
    assert error("shadowrun.attack", burst="full", recoil="after_single")["field"] == "recoil"
    assert error("shadowrun.attack", range="long", situations=["point_blank"])["field"] == "range"


def test_three_real_rolls_go_through_to_boxes():
    inputs = {"attack_pool": 4, "defence_pool": 2, "base": 4, "body": 2, "armour": 1, "attack_roll": "5562"}
    assert "net_hits" not in values("shadowrun.attack", **inputs)
    assert values("shadowrun.attack", **inputs, defence_roll="52")["damage_value"] == 6
    got = values("shadowrun.attack", **inputs, defence_roll="52", soak_roll="613")
    assert (got["kind"], got["boxes"], got["knocked_down"]) == ("physical", 5, True)
    assert values("shadowrun.attack", **inputs | {"attack_roll": "5522"}, defence_roll="66")["boxes"] == 0
    assert values("shadowrun.attack", **inputs, defender_situations=["unaware"])["damage_value"] == 7


def test_a_full_burst_links_to_its_ruling():
    for spread in ("narrow", "wide"):
        assert "full-burst" in rulings("shadowrun.attack", burst="full", spread=spread)


@pytest.mark.parametrize(
    ("inputs", "dice"),
    [
        ({"friends": 6}, (14, 10)),
        ({"reach": 2}, (12, 10)),
        ({"reach": 2, "reach_hinders": True}, (10, 8)),
        ({"reach": -1}, (10, 11)),
        ({"reach": -1, "reach_hinders": True}, (9, 10)),
        ({"targets": 3, "situations": ["charging"], "defender_situations": ["receiving_charge"]}, (5, 11)),
        ({"situations": ["opponent_prone", "better_position"], "defender_situations": ["prone"]}, (15, 8)),
        ({"situations": ["touch_only", "off_hand"], "visibility": "glare"}, (9, 10)),
    ],
)
def test_melee_modifiers(inputs, dice):
    got = values("shadowrun.melee", attack_pool=10, defence_pool=10, **inputs)
    assert (got["attack_dice"], got["defence_dice"]) == dice


@pytest.mark.parametrize(
    ("inputs", "dice"),
    [
        ({}, 10),
        ({"stance": "full_dodge"}, 12),
        ({"stance": "acrobatic"}, 15),
        ({"against": "melee"}, 13),
        ({"against": "melee", "stance": "full_dodge"}, 15),
        ({"against": "melee", "stance": "full_dodge", "dodge": 4}, 18),
        ({"against": "melee", "stance": "full_parry"}, 16),
        ({"against": "melee", "stance": "acrobatic"}, 18),
        ({"against": "melee", "situations": ["good_cover", "moving_vehicle"]}, 16),
        ({"situations": ["partial_cover", "good_cover", "running"]}, 16),
        ({"situations": ["in_melee", "wide_spread"], "earlier_defences": 2}, 1),
        ({"situations": ["medium_spread", "area_attack", "partial_cover"]}, 8),
        ({"burst": "full"}, 1),
        ({"situations": ["unaware", "good_cover"]}, 0),
    ],
)
def test_defence_pools(inputs, dice):
    ratings = {"reaction": 10, "dodge": 2, "melee": 3, "gymnastics": 5}
    assert values("shadowrun.defence", **ratings | inputs)["defence_dice"] == dice


def test_a_shot_cannot_be_parried():
    assert error("shadowrun.defence", stance="full_parry")["field"] == "stance"


@pytest.mark.parametrize("strength", [2, 5, 9])
def test_takedowns_match_icepool(strength):
    expected = chance((8 @ PLAIN - 4 @ PLAIN).map(lambda net: net > 0 and strength + net > 5))
    assert (
        Fraction(values("shadowrun.takedown", attack_pool=8, defence_pool=4, strength=strength, body=5)["success"])
        == expected
    )


def test_a_hold():
    inputs = {"strength": 3, "net_hits": 2, "escape_pool": 3, "body": 2, "impact": 3}
    got = values("shadowrun.hold", **inputs, escape_roll="552", soak_roll="61234")
    assert (got["escape"], got["escaped"], got["boxes"]) == ("1/27", False, 2)
    assert Fraction(got["mean_boxes"]) == (3 - 5 @ PLAIN).clip(0, None).mean()


@pytest.mark.parametrize(("ruleset", "cap"), [("sheet", 2), ("published", None)])
def test_the_hit_cap_bounds_takedowns_escapes_and_defences(ruleset, cap):
    def odds(calculator, name, **inputs):
        return Fraction(values(f"shadowrun.{calculator}", **inputs, skill=1, ruleset=ruleset)[name])

    hits = (8 @ PLAIN).clip(None, cap)
    assert odds("takedown", "success", attack_pool=8, defence_pool=4) == chance(hits > 4 @ PLAIN)
    assert odds("hold", "escape", escape_pool=8, net_hits=2) == chance(hits > 2)
    assert odds("defence", "avoided", against="melee", reaction=7, dodge=1, attack_pool=4) == chance(hits >= 4 @ PLAIN)


def test_defending_without_a_skill_costs_no_die_and_says_so():
    assert values("shadowrun.defence", against="melee", reaction=4)["defence_dice"] == 4
    assert "untrained-defence" in rulings("shadowrun.defence", against="melee")
    assert "untrained-defence" not in rulings("shadowrun.defence", against="melee", dodge=1)
