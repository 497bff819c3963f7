"""Soak, wounds and hazards."""

from fractions import Fraction

import pytest

from rules.shadowrun.damage import Soak
from tests.questions import error, rulings, values
from tests.rules.shadowrun.oracle import PLAIN, chance, exploding


def test_the_soak_cap_bounds_body_and_edge_dice_only():
    inputs = {"base": 9, "body": 1, "armour": 4, "edge": 3}
    soaked = {"sheet": (4 @ exploding(1)).clip(None, 2) + 4 @ exploding(1), "published": 8 @ exploding(9)}
    for ruleset, hits in soaked.items():
        got = values("shadowrun.damage", **inputs, ruleset=ruleset)
        assert Fraction(got["mean_boxes"]) == (9 - hits).clip(0, None).mean()
    assert "soak-cap" in rulings("shadowrun.damage", **inputs)
    assert Soak(body=9).body_dice.cap == 18


def test_real_soak_dice_respect_the_cap():
    # Body and Edge: 6 5, and a 5 from that six, capped at 2. Armour: 6, and a 5 from it.
    assert values("shadowrun.damage", base=9, body=1, edge=1, armour=1, soak_roll="65 6 55")["boxes"] == 5


def test_penetration_stops_at_no_armour_and_stun_stays_stun():
    got = values("shadowrun.damage", base=6, armour=2, ap=-5, body=3, kind="stun")
    assert (got["soak_dice"], got["kind"]) == (3, "stun")


@pytest.mark.parametrize(("soak_hits", "down"), [(2, True), (3, False)])
def test_knockdown_at_body(soak_hits, down):
    assert values("shadowrun.damage", base=6, body=4, soak_hits=soak_hits)["knocked_down"] is down


def test_falls_metre_by_metre():
    got = [values("shadowrun.fall", height=f"{height}.9 m")["damage_value"] for height in range(14)]
    assert got == [0, 2, 2, 4, 4, 4, 4, 6, 6, 7, 7, 8, 8, 9]


def test_a_fall_is_soaked_with_half_of_impact():
    got = values("shadowrun.fall", height="3 m", body=3, impact=5)
    assert Fraction(got["mean_boxes"]) == (4 - 6 @ PLAIN).clip(0, None).mean()


@pytest.mark.parametrize(
    ("source", "dice"), [("fire", [5, 5]), ("laser", [5, 5]), ("electricity", [5, 5]), ("acid", [7, 5])]
)
def test_armour_against_special_damage(source, dice):
    inputs = {"source": source, "body": 2, "impact": 5}
    assert [
        values("shadowrun.special_damage", **inputs, ruleset=each)["soak_dice"] for each in ("sheet", "published")
    ] == dice


def test_fire_ruins_armour_above_twice_its_rating():
    assert [values("shadowrun.special_damage", damage_value=value, impact=3)["armour_ruined"] for value in (6, 7)] == [
        False,
        True,
    ]


@pytest.mark.parametrize(("ruleset", "dice", "modifier"), [("sheet", 7, None), ("published", 10, -2)])
def test_a_shock(ruleset, dice, modifier):
    got = values("shadowrun.shock", body=4, willpower=3, impact=5, net_hits=3, ruleset=ruleset)
    assert (Fraction(got["resisted"]), got["turns"], got.get("modifier")) == (chance(dice @ PLAIN >= 3), 5, modifier)


def test_encumbrance_takes_the_best_piece_and_the_higher_rating():
    got = [
        values("shadowrun.encumbrance", body=3, ballistic="4 4", impact=[2, rating])["modifier"]
        for rating in range(5, 11)
    ]
    assert got == [0, 0, -1, -1, -2, -2]


def test_stun_runs_over_into_physical():
    got = values("shadowrun.wounds", physical=1, stun=12, body=5, willpower=3)
    assert (got.pop("overflow"), got.pop("dead")) == (0, False)
    assert got == {"modifier": -4, "physical_left": 8, "stun_left": 0, "physical_track": 11, "stun_track": 10}


def test_falls_and_squeezes_knock_down_like_any_damage():
    for calculator, inputs in (("fall", {"height": "3 m"}), ("hold", {"strength": 4})):
        assert Fraction(values(f"shadowrun.{calculator}", **inputs, body=3)["knockdown"]) == chance(3 @ PLAIN <= 1)
    long_fall = {"height": "15 m", "body": 9, "soak_roll": "555222222"}
    assert values("shadowrun.fall", **long_fall)["knocked_down"]
    assert not values("shadowrun.fall", **long_fall, ruleset="published")["knocked_down"]


@pytest.mark.parametrize(("physical", "overflow", "dead"), [(10, 0, False), (14, 4, False), (15, 5, True)])
def test_more_overflow_than_body_kills(physical, overflow, dead):
    got = values("shadowrun.wounds", physical=physical, body=4)
    assert (got["overflow"], got["dead"]) == (overflow, dead)


def test_no_net_hit_is_a_miss_but_a_hit_needs_no_attack_roll():
    missed = values("shadowrun.damage", base=12, net_hits=0, body=1)
    assert (missed["boxes"], missed["mean_boxes"], missed["knocked_down"]) == (0, "0", False)
    assert values("shadowrun.damage", base=12, body=1)["boxes"] == 12


@pytest.mark.parametrize(
    ("inputs", "most"),
    [({}, 3), ({"armour": 4, "ap": -1}, 6), ({"edge": 2, "armour": 1}, 8)],
    ids=["Body", "armour after penetration", "twice Body, and an armour die that explodes"],
)
def test_a_soak_cannot_score_more_than_its_dice_allow(inputs, most):
    inputs |= {"base": 9, "body": 3}
    assert values("shadowrun.damage", **inputs, soak_hits=most)["boxes"] == 9 - most
    assert error("shadowrun.damage", **inputs, soak_hits=most + 1)["field"] == "soak_hits"
    assert error("shadowrun.damage", **inputs, soak_roll=f"{most + 1} hits")["field"] == "soak_roll"


@pytest.mark.parametrize(
    ("calculator", "inputs", "kind"),
    [
        ("fall", {"height": "3 m", "impact": 6}, "physical"),
        ("fall", {"height": "3 m", "impact": 8}, "stun"),
        ("special_damage", {"source": "fire", "damage_value": 6}, "physical"),
        ("special_damage", {"source": "fire", "damage_value": "6S"}, "stun"),
        ("special_damage", {"source": "acid", "damage_value": 6, "impact": 6}, "stun"),
        ("special_damage", {"source": "electricity", "damage_value": 6}, "stun"),
        ("shock", {}, "stun"),
    ],
)
def test_hazards_say_which_track_they_hit(calculator, inputs, kind):
    assert values(f"shadowrun.{calculator}", **inputs)["kind"] == kind
    assert "hazard-kind" in rulings(f"shadowrun.{calculator}", **inputs)


def test_the_published_game_adds_pieces_for_encumbrance_but_not_for_protection():
    got = values("shadowrun.encumbrance", ballistic="8 6", impact="6 4", body=4, ruleset="published")
    assert got == {"modifier": -3, "ballistic": 8, "impact": 6}
    both = values("shadowrun.compare", rule="encumbrance", body=4, impact=8, second_impact=6)
    assert both == {"sheet": 0, "published": -3}


def test_the_limits_admit_the_largest_real_characters():
    assert values("shadowrun.hold", strength=48, body=27, impact=20)["soak_dice"] == 47
    assert values("shadowrun.takedown", strength=48, body=27)["net_hits_needed"] == 1
    assert values("shadowrun.wounds", physical=50, body=27)["dead"]


@pytest.mark.parametrize(("height", "damage_value"), [(4000, 2002), (100_000, 50_002)])
def test_a_huge_fall_against_dice_that_explode_without_limit_still_gives_its_dice(height, damage_value):
    inputs = {"height": height, "body": 4, "impact": 5, "edge": 2, "ruleset": "published"}
    got = values("shadowrun.fall", **inputs, soak_roll="5 hits")
    assert [got[name] for name in ("damage_value", "soak_dice", "boxes")] == [damage_value, 9, damage_value - 5]
    assert "mean_boxes" not in got


def test_a_long_fall_against_dice_that_explode_without_limit_has_its_mean():
    got = values("shadowrun.fall", height=600, body=4, impact=5, edge=2, ruleset="published")
    # Each of 9 dice scores 2/5 of a hit, and hardly any roll cancels all 302 boxes.
    assert 0 < Fraction(got["mean_boxes"]) - (302 - Fraction(18, 5)) < Fraction(1, 10**100)
