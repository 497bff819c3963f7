"""Plain, opposed, extended and teamwork tests, and Edge."""

from fractions import Fraction
from itertools import product

import pytest

from rules import answer
from tests.questions import error, reply, rulings, values
from tests.rules.shadowrun.oracle import PLAIN, chance, exploding, icepool, rolls


def odds(calculator, name="success", **inputs):
    return Fraction(values(f"shadowrun.{calculator}", **inputs)[name])


@pytest.mark.parametrize("pool", [1, 2, 5, 8, 13, 24])
def test_hits_and_glitches_match_icepool(pool):
    got, rolled = values("shadowrun.test", pool=pool, threshold=2), rolls(pool)
    events = {
        "success": lambda hits, _: hits >= 2,
        "critical_success": lambda hits, _: hits >= 6,
        "glitch": lambda _, glitch: glitch,
        "critical_glitch": lambda hits, glitch: glitch and not hits,
    }
    for name, holds in events.items():
        assert Fraction(got[name]) == chance(rolled.map(holds, star=True)), name


@pytest.mark.parametrize(("pool", "edge", "threshold"), [(1, 1, 1), (1, 1, 7), (4, 2, 5), (9, 4, 12)])
def test_exploding_sixes_match_icepool(pool, edge, threshold):
    # A chain of sixes as long as the threshold has already succeeded, so that depth is exact.
    for ruleset, depth in (("sheet", 1), ("published", threshold)):
        expected = chance((pool + edge) @ exploding(depth) >= threshold)
        assert odds("test", pool=pool, edge=edge, threshold=threshold, ruleset=ruleset) == expected


def test_mean_hits():
    assert odds("test", "mean_hits", pool=4, edge=2) == (6 @ exploding(1)).mean()
    assert odds("test", "mean_hits", pool=4, edge=2, skill=1) == (6 @ exploding(1)).clip(None, 2).mean()
    # One die's mean m is 1/3 + m/6.
    assert odds("test", "mean_hits", pool=4, edge=1, ruleset="published") == 2


def test_a_long_shot_rolls_edge_alone_without_explosions():
    inputs = {"pool": 2, "modifier": -5, "edge": 2, "threshold": 2}
    assert odds("test", **inputs) == Fraction(1, 9)
    assert rulings("shadowrun.test", **inputs) >= {"pool-floor", "long-shot"}
    assert values("shadowrun.test", pool=0)["glitch"] == "0"


def test_the_examples_of_the_sheet():
    assert values("shadowrun.test", pool=15, skill=5, dice="555555666666234")["hits"] == 10
    assert values("shadowrun.test", pool=10, failures=2)["dice_rolled"] == 6
    assert values("shadowrun.extended", pool=6, skill=6)["rolls_left"] == 6
    assert values("shadowrun.opposed", pool=2, defence_pool=2, dice="52", defence_roll="63")["succeeded"] is False


def test_defaulting_and_buying():
    got = values("shadowrun.test", pool=9, defaulting=True, threshold=2)
    assert (got["dice_rolled"], Fraction(got["success"]), got["bought_hits"]) == (8, chance(8 @ PLAIN >= 2), 2)
    assert values("shadowrun.test", pool=11, edge=5)["bought_hits"] == 2


def test_real_dice_explode_as_each_ruleset_says():
    assert values("shadowrun.test", pool=1, edge=1, dice="6 2 6")["hits"] == 2
    assert values("shadowrun.test", pool=1, edge=1, dice="6 2 6 5", ruleset="published")["hits"] == 3
    assert error("shadowrun.test", pool=1, edge=1, dice="6 2 6", ruleset="published")["field"] == "dice"
    assert error("shadowrun.test", pool=1, edge=1, dice="2 2 6", ruleset="published")["field"] == "dice"
    got = values("shadowrun.roll", dice="6 6 1", exploding=True, extra_dice="1 1")
    assert (got["hits"], got["glitch"]) == (2, False)


def test_a_roll_too_long_to_type_back_is_refused():
    refused = answer({"calculator": "shadowrun.test", "inputs": {"pool": 100, "edge": 1}, "roll": 1})
    assert refused["error"]["field"] == "dice"


@pytest.mark.parametrize(("defenders", "dice"), [(1, 4), (3, 6), (6, 9), (20, 9)])
def test_opposed_tests_match_icepool(defenders, dice):
    got = values("shadowrun.opposed", pool=5, edge=2, defence_pool=4, defenders=defenders, ruleset="published")
    net = 7 @ exploding(dice + 1) - dice @ PLAIN
    assert (Fraction(got["success"]), Fraction(got["tie"])) == (chance(net > 0), chance(net, 0))


@pytest.mark.parametrize(
    ("inputs", "sizes", "cap"),
    [
        ({"pool": 5, "skill": 3}, [5, 5, 5], 6),
        ({"pool": 7, "skill": 2}, [7, 7], 4),
        ({"pool": 4, "ruleset": "published"}, [4, 3, 2, 1], 99),
        ({"pool": 4, "ruleset": "published", "rolls_made": 1, "progress": 3}, [3, 2, 1], 99),
    ],
)
def test_extended_tests_match_icepool(inputs, sizes, cap):
    def advance(total, roll, loss):
        return total if total >= 6 else max(0, total + min(roll[0], cap) - loss * roll[1])

    total = icepool.Die([inputs.get("progress", 0)])
    for size in sizes:
        total = icepool.map(advance, total, rolls(size), icepool.d6, star=False)
    assert odds("extended", threshold=6, **inputs) == chance(total >= 6)


def test_a_glitch_sets_an_extended_test_back():
    inputs = {"pool": 4, "skill": 3, "threshold": 9, "progress": 4, "dice": "1156"}
    assert "total_hits" not in values("shadowrun.extended", **inputs)
    assert values("shadowrun.extended", **inputs, loss_die="5")["total_hits"] == 1
    assert error("shadowrun.extended", pool=4, skill=3, rolls_made=4)["field"] == "rolls_made"


@pytest.mark.parametrize("ruleset", ["sheet", "published"])
def test_teamwork_matches_icepool(ruleset):
    def lead(*helpers):
        brought = sum(hits for hits, _ in helpers)
        threshold = 4 + sum(glitch and not hits for hits, glitch in helpers)
        if ruleset == "sheet":
            return (5 @ PLAIN).clip(None, 2) + brought >= threshold
        return (5 + brought) @ PLAIN >= threshold

    expected = chance(icepool.map(lead, rolls(2), rolls(3), star=False))
    assert odds("teamwork", pool=5, helpers=[2, 3], threshold=4, skill=1, ruleset=ruleset) == expected


def test_teamwork_reads_each_helper_apart():
    inputs = {"pool": 2, "helpers": [2, 2], "threshold": 3, "helpers_roll": "12 56"}
    got = values("shadowrun.teamwork", **inputs, dice="52")
    assert (got["hits"], got["succeeded"]) == (3, False)
    assert values("shadowrun.teamwork", **inputs, dice="5566", ruleset="published")["succeeded"] is True


@pytest.mark.parametrize(("pool", "edge", "threshold"), list(product([1, 6], [1, 4], [1, 3, 5])))
def test_the_uses_of_edge_match_icepool(pool, edge, threshold):
    first = pool @ PLAIN
    rerolled = {"sheet": first.map(lambda hits: hits or first), "published": pool @ icepool.highest(PLAIN, PLAIN)}
    for ruleset, depth in (("sheet", 1), ("published", threshold)):
        got = values("shadowrun.edge", pool=pool, edge=edge, threshold=threshold, ruleset=ruleset)
        assert Fraction(got["no_edge"]) == chance(first >= threshold)
        assert Fraction(got["before"]) == chance((pool + edge) @ exploding(depth) >= threshold)
        assert Fraction(got["after"]) == chance(first + edge @ exploding(depth) >= threshold)
        assert Fraction(got["reroll"]) == chance(rerolled[ruleset] >= threshold)


def test_no_use_of_edge_lifts_the_cap():
    assert set(values("shadowrun.edge", pool=9, edge=5, threshold=3, skill=1).values()) == {"0"}


def test_edge_dice_added_afterwards_count_towards_a_glitch():
    inputs = {"pool": 3, "edge": 1, "threshold": 2, "dice": "5 1 2"}
    assert reply("shadowrun.edge", **inputs, edge_roll="1")["outcome"].endswith("(glitch).")
    assert "glitch" not in reply("shadowrun.edge", **inputs, edge_roll="2")["outcome"]


def test_edge_rescues_a_real_roll():
    inputs = {"pool": 3, "edge": 1, "threshold": 2, "dice": "5 2 2"}
    assert "33.3%" in reply("shadowrun.edge", **inputs)["outcome"]
    assert values("shadowrun.edge", **inputs, edge_roll="6 5")["hits"] == 3
    assert values("shadowrun.edge", **inputs, edge_roll="6 5", ruleset="published")["hits"] == 3
    assert values("shadowrun.edge", **inputs, edge_roll="6 5", spend="reroll")["hits"] == 1


def test_an_extended_test_names_its_limit():
    assert values("shadowrun.extended", pool=30, ruleset="published")["rolls_left"] == 30
    for pool in (31, 100, 101):
        refusal = error("shadowrun.extended", pool=pool)
        assert (refusal["field"], refusal["message"]) == ("pool", "From 1 to 30.")


def test_without_the_skill_the_attribute_sets_the_cap():
    assert odds("test", "mean_hits", pool=9, skill=0, attribute=2) == (9 @ PLAIN).clip(None, 4).mean()
    assert odds("ranged_pool", "mean_hits", agility=2, aim=5) == (6 @ PLAIN).clip(None, 4).mean()
    assert odds("hold", "escape", escape_pool=5, net_hits=1, skill=0) == chance(5 @ PLAIN >= 2)
    assert odds("hold", "escape", escape_pool=5, net_hits=2, skill=0, attribute=1) == 0


@pytest.mark.parametrize(
    "calculator", ["test", "opposed", "edge", "extended", "teamwork", "attack", "melee", "takedown", "hold"]
)
def test_a_typed_pool_says_that_it_takes_nothing_off_for_the_missing_skill(calculator):
    def said(skill):
        return any("used as typed" in line for line in reply(f"shadowrun.{calculator}", skill=skill)["verdicts"])

    assert (said(0), said(2)) == (True, False)


def test_initiative_is_the_pool_plus_its_hits_less_wounds():
    inputs = {"reaction": "4 (5)", "intuition": 3, "wound_penalty": 2}
    assert odds("initiative", "mean_score", **inputs) == (8 @ PLAIN + 6).mean()
    assert values("shadowrun.initiative", **inputs, dice="3 hits")["score"] == 9
