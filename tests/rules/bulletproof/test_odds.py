"""Each family of odds, against plain enumeration of the dice."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest

from tests.questions import reply, values

TOTALS = Counter(first + second for first, second in product(range(1, 7), repeat=2))


def mean(outcome, rolls=1):
    """The mean of `outcome` over that many 2d6 rolls: a chance, if it is true or false."""
    throws = product(TOTALS, repeat=rolls)
    return Fraction(sum(outcome(*throw) * prod(map(TOTALS.get, throw)) for throw in throws), 36**rolls)


def exact(calculator, *names, **inputs):
    answered = values(f"bulletproof.{calculator}", **inputs)
    return tuple(Fraction(answered[name]) for name in names)


def worth(total, difficulty):
    return (total >= difficulty) + (total >= difficulty + 3)


@pytest.mark.parametrize("rank", [1, 4, 7, 11])
def test_single_rolls(rank):
    def odds(score, difficulty):
        return mean(lambda roll: roll + score >= difficulty), mean(lambda roll: roll + score >= difficulty + 3)

    assert exact("task", "success", "extreme", attribute=4, bonus=1, opponent=rank) == odds(5, 8 + rank)
    assert exact("attack", "hit", "extreme", attribute=5, defence=rank) == odds(5, 8 + rank)
    assert exact("block", "success", "extreme", attribute=4, rank=rank, expertise=True) == odds(7, 8 + rank)
    assert exact("escape", "success", "free_action", held=5, holder=rank, extreme_grab=True) == odds(5, 9 + rank)
    assert exact("manoeuvre", "success", "extreme", kind="sweep", attribute=8, defence=rank) == odds(8, 11 + rank)
    assert exact("explosion", "hit", attribute=rank) == odds(rank, 9)[:1]
    assert exact("disease", "unharmed", brawn=5, rank=rank) == odds(5, 8 + rank)[:1]


def test_mean_damage_of_an_attack():
    expected = mean(lambda roll: (0, 3, 4)[worth(roll + 5, 11)])
    assert exact("attack", "mean_damage", attribute=5, defence=3, rating=7, protection=[4]) == (expected,)


@pytest.mark.parametrize("wanted", [1, 42, 50, 100])
def test_the_difficulty_for_a_chance_is_the_highest_that_keeps_it(wanted):
    found = values("bulletproof.difficulty", attribute=4, chance=wanted)["difficulty"]
    assert mean(lambda roll: roll + 4 >= found) >= Fraction(wanted, 100) > mean(lambda roll: roll + 4 > found)


@pytest.mark.parametrize("successes", [1, 3, 6])
def test_extended_tasks(successes):
    expected = mean(lambda *rolls: sum(worth(roll + 5, 12) for roll in rolls) >= successes, rolls=3)
    assert exact("extended", "success", attribute=5, successes=successes, attempts=3) == (expected,)


def test_mean_length_of_an_extended_task():
    # One success takes 12/5 attempts. Two take that, and as much again the 4 times in 5 that it was not extreme.
    assert exact("extended", "mean_attempts", attribute=4, successes=2) == (Fraction(12, 5) * Fraction(9, 5),)


def test_acting_first():
    def first(*rolls):
        keys = [(rolls[0] + 3, 1, 1), (rolls[1] + 4, 0, 2), (rolls[2] + 4, 0, 4)]
        return keys.index(max(keys))

    bars = reply("bulletproof.initiative", characters=[["A", 1, 2, True], ["B", 2, 2], ["C", 4]])["charts"][0]["bars"]
    for place, bar in enumerate(bars):
        assert Fraction(bar["chance"]) == mean(lambda *rolls, place=place: first(*rolls) == place, rolls=3)


def test_combined_attacks():
    def dealt(*rolls):
        worths = [worth(roll + score, 12) for roll, score in zip(rolls, (3, 5, 6), strict=True)]
        hits = [rating + got - 1 for rating, got in zip((7, 7, 4), worths, strict=True) if got]
        return max(0, max(hits) + len(hits) - 1 - 7) if hits else 0

    inputs = {"attackers": [["A", 3, 7], ["B", 5, 7], ["C", 6, 4]], "defence": 4, "protection": [7]}
    expected = (mean(lambda *rolls: dealt(*rolls) > 0, rolls=3), mean(dealt, rolls=3))
    assert exact("combined", "hurts", "mean_damage", **inputs) == expected


@pytest.mark.parametrize("bonus", [0, 3])
def test_coordinated_attacks(bonus):
    expected = mean(lambda a, b, roll: roll + 4 + max(bonus, worth(a + 4, 12) + worth(b + 6, 12)) >= 15, rolls=3)
    assert exact("coordinated", "hit", attribute=4, defence=7, helpers=[4, 6], bonus=bonus) == (expected,)


def test_extreme_effects():
    answer = reply("bulletproof.extreme", rank=4, brawn=6, willpower=3)
    assert Fraction(answer["values"]["powers_drop"]) == mean(lambda a, b: a + 3 < 12 and b + 3 < 12, rolls=2)
    flights = {bar["label"].split()[0]: Fraction(bar["chance"]) * 36 for bar in answer["charts"][0]["bars"]}
    assert flights == {"Stays": 26, "2": 4, "4": 3, "8": 2, "16": 1}


@pytest.mark.parametrize(("calculator", "harder"), [("poison", 0), ("radiation", 1)])
def test_poison_and_radiation(calculator, harder):
    def lost(*rolls):
        return next((made for made, roll in enumerate(rolls) if roll + 4 >= 11 + harder * made), len(rolls))

    expected = [mean(lambda *rolls, n=n: lost(*rolls) >= n, rolls=n) for n in (1, 2, 3, 4)]
    answered = exact(calculator, "unharmed", "unconscious", "dead", "mean_lost", brawn=4, rank=3, endurance=2)
    assert answered == (1 - expected[0], expected[1], expected[3], sum(expected))


def test_chronic_disease_against_sixty_weeks_of_rolls():
    @cache
    def dies(lost, weeks):
        if lost == 4 or not weeks:
            return lost == 4
        return mean(lambda roll: 0 if roll + 5 >= 15 else dies(lost + (roll + 5 < 12), weeks - 1))

    (dead,) = exact("disease", "dead", kind="chronic", brawn=5, rank=4, endurance=2)
    assert 0 <= dead - mean(lambda roll: roll + 5 < 12) * dies(1, 60) < Fraction(1, 10**12)


def test_days_of_an_acute_infection():
    assert exact("disease", "mean_days") == (7,)
    assert exact("disease", "mean_days", care=True) == (mean(lambda roll: roll // 2),)
