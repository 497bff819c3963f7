"""Each family of odds, against every roll of the dice read by the rules as written."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.three_d6 import checks, damage
from tests.questions import reply, rulings, values

MODES = {2: {"disadvantage": True}, 3: {}, 4: {"advantage": True}}
every_pool = pytest.mark.parametrize(("stat", "count"), list(product(range(1, 6), MODES)))


def rolls(stat, count):
    """Each roll as its successes, and +1, −1 or 0 for a critical success, a critical failure or neither."""
    for faces in product(range(1, 7), repeat=count):
        face, times = Counter(faces).most_common(1)[0]
        yield sum(die <= stat for die in faces), 0 if times < 3 else 1 if face <= stat else -1


def mean(amounts):
    amounts = list(amounts)
    return Fraction(sum(amounts), len(amounts))


def harm(stat, count, base, needed, protection):
    return [
        max(0, base * (1 + critical) + successes - needed - protection) if successes >= needed and critical >= 0 else 0
        for successes, critical in rolls(stat, count)
    ]


@every_pool
def test_a_test(stat, count):
    every = list(rolls(stat, count))
    for needed in range(1, 5):
        assert values("three_d6.test", stat=stat, needed=needed, **MODES[count]) == {
            "success": str(mean(critical > 0 or (critical == 0 and got >= needed) for got, critical in every)),
            "critical_success": str(mean(critical > 0 for _, critical in every)),
            "critical_failure": str(mean(critical < 0 for _, critical in every)),
        }


@every_pool
def test_reading_real_dice_agrees_with_the_odds(stat, count):
    read = Counter(checks.read(faces, stat) for faces in product(range(1, 7), repeat=count))
    assert read == checks.results(stat, count)


@every_pool
def test_the_damage_of_an_attack(stat, count):
    for defence, protection in ((0, 0), (1, 4), (2, 1)):
        lost = harm(stat, count, 3, 1 + defence, protection)
        answer = reply(
            "three_d6.attack", physical=stat, base=3, defence=defence, protection=protection, ep=4, **MODES[count]
        )
        assert answer["values"]["mean_damage"] == str(mean(lost))
        assert answer["values"]["down"] == str(mean(points >= 4 for points in lost))
        chart = {int(bar["label"]): Fraction(bar["chance"]) for bar in answer["charts"][0]["bars"]}
        assert {points: chance for points, chance in chart.items() if chance} == {
            points: Fraction(times, len(lost)) for points, times in Counter(lost).items()
        }


@every_pool
def test_care_and_repairs(stat, count):
    every = list(rolls(stat, count))
    living = values("three_d6.care", mental=stat, missing=5, **MODES[count])
    robot = values("three_d6.care", mental=stat, robot=True, physical=3, **MODES[count])
    assert living["mean_recovered"] == str(mean(min(5, got * (1 + critical)) for got, critical in every))
    assert robot["mean_recovered"] == str(mean(6 * (1 + critical) * (got > 0) for got, critical in every))


@pytest.mark.parametrize(("medium", "count"), [("ground", 3), ("air", 3), ("water", 2)])
def test_two_moves_on_difficult_terrain(medium, count):
    one = [2 * got * (1 + critical) for got, critical in rolls(4, count)]
    answer = values("three_d6.movement", medium=medium, rough=True, physical=4, actions=2, goal="7 m")
    assert answer["arrives"] == str(mean(first + second >= 7 for first in one for second in one))
    assert answer["distance_m"] == pytest.approx(2 * mean(one), abs=0.05)


@pytest.mark.parametrize(
    ("base", "foe_base", "best"), [(5, 1, "plan_hit"), (2, 7, "hit_defend"), (0, 9, "full_defence")]
)
def test_the_best_tactic(base, foe_base, best):
    plain, planned = (mean(harm(2, count, base, 1, 0)) for count in (3, 4))
    balances = {
        "plan_hit": planned - mean(harm(3, 3, foe_base, 1, 3)),
        "hit_defend": plain - mean(harm(3, 3, foe_base, 2, 3)),
        "hit_hinder": plain - mean(harm(3, 2, foe_base, 1, 3)),
        "full_defence": -mean(harm(3, 3, foe_base, 3, 3)),
    }
    answer = values("three_d6.tactics", physical=2, base=base, protection=3, foe_physical=3, foe_base=foe_base)
    assert answer["best"] == max(balances, key=balances.get)
    assert answer["balance"] == str(max(balances.values()))
    assert answer["best"] == best


def test_more_protection_or_defence_never_means_more_damage():
    for result, base, defence, protection in product(checks.results(3, 4), range(6), range(2), range(8)):
        lost = damage.Attack(base, defence, protection).damage(result)
        assert damage.Attack(base, defence + 1, protection).damage(result) <= lost
        assert damage.Attack(base, defence, protection + 1).damage(result) <= lost


def test_a_level_past_extreme_says_that_it_leaves_the_power_factor_out():
    assert "power-factor" in rulings("three_d6.test", stat=3, needed=5)
    assert "power-factor" not in rulings("three_d6.test", stat=3, needed=4)
