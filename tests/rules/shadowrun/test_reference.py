"""Actions, Karma, the tables of the sheet, and the two rulesets side by side."""

from fractions import Fraction
from itertools import product

import pytest

from rules.core.wording.values import magnitude
from rules.shadowrun.game import GAME
from tests.questions import error, values
from tests.rules.shadowrun.oracle import PLAIN, chance, exploding


def figures(table):
    return {row.key: [magnitude(cell) for cell in row.cells[1:]] for row in GAME.tables[table].rows()}


def test_every_mix_of_three_actions():
    cost = {None: (0, 0), "run": (1, 0), "take_aim": (1, 1), "reload": (2, 2)}
    for chosen in product(cost, repeat=3):
        slots, halves = (sum(column) for column in zip(*(cost[action] for action in chosen), strict=True))
        got = values("shadowrun.phase", **dict(zip(("first", "second", "third"), chosen, strict=True)))
        assert got["legal"] is (slots <= 3 and halves <= 2), chosen
        assert got["room_left"] is (slots < 3 and halves <= 2), chosen


@pytest.mark.parametrize(
    ("shot", "ruleset", "legal"),
    [
        ("single_shot", "sheet", False),
        ("semi_automatic", "sheet", True),
        ("long_burst", "sheet", True),
        ("long_burst", "published", False),
    ],
)
def test_firing_twice(shot, ruleset, legal):
    assert values("shadowrun.phase", first=shot, second=shot, ruleset=ruleset)["legal"] is legal


def test_all_thirteen_karma_costs():
    def cost(kind, **inputs):
        return values("shadowrun.karma", kind=kind, **inputs)["cost"]

    new = ("specialisation", "knowledge_skill", "active_skill", "skill_group", "spell", "complex_form")
    assert [cost(kind) for kind in new] == [2, 2, 4, 10, 5, 2]
    raised = ("knowledge_skill", "active_skill", "skill_group", "attribute", "complex_form")
    assert [cost(kind, current=3) for kind in raised] == [4, 8, 20, 20, 4]
    assert [cost(kind, build_points=15) for kind in ("positive_quality", "negative_quality")] == [30, 30]
    assert error("shadowrun.karma", current=4, target=2)["field"] == "target"


def test_the_burst_and_sight_tables():
    assert figures("bursts") == {"short": [3, 2, -2], "long": [6, 5, -5], "full": [10, 9, -9]}
    assert [row[0] for row in figures("recoil_totals").values()] == [-1, -2, -5, -5, -8, -11, -9]
    assert list(figures("ranges").values()) == [[0], [-1], [-3], [-6]]
    normal, low_light, thermographic, ultrasound = zip(*figures("visibility").values(), strict=True)
    assert (normal, low_light) == ((-6, -2, -1, -2, -4, -4), (-6, 0, -1, -1, -2, -2))
    assert (thermographic, ultrasound) == ((-3, -2, -1, 0, -2, -6), (-3, -1, 0, -1, -2, -2))


@pytest.mark.parametrize(
    ("rule", "sheet", "published"),
    [
        ("sixes", chance(8 @ exploding(1) >= 5), chance(8 @ exploding(5) >= 5)),
        ("hit_cap", 0, chance(6 @ PLAIN >= 5)),
        ("long_bursts", 12, 9),
        ("acid", 10 - Fraction(10, 3), 10 - Fraction(9, 3)),
        ("electricity", chance(9 @ PLAIN >= 3), chance(10 @ PLAIN >= 3)),
        ("knockdown", 1, chance(10 @ PLAIN <= 2)),
    ],
)
def test_one_situation_under_both_rulesets(rule, sheet, published):
    got = values(
        "shadowrun.compare", rule=rule, pool=6, threshold=5, edge=2, skill=2, damage_value=10, body=8, impact=2
    )
    assert (Fraction(got["sheet"]), Fraction(got["published"])) == (sheet, published)


@pytest.mark.parametrize(
    ("rule", "calculator", "name", "inputs"),
    [
        ("reroll", "edge", "reroll", {}),
        ("teamwork", "teamwork", "success", {"helpers": [4]}),
        ("extended", "extended", "success", {"skill": 3}),
    ],
)
def test_the_comparison_agrees_with_each_calculator(rule, calculator, name, inputs):
    both = values("shadowrun.compare", rule=rule, pool=6, threshold=5, skill=3, helper=4)
    assert both["sheet"] != both["published"]
    for ruleset, figure in both.items():
        assert values(f"shadowrun.{calculator}", pool=6, threshold=5, ruleset=ruleset, **inputs)[name] == figure
