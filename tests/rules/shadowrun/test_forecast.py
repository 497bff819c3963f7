"""Seeded duels against an exact calculation that shares no code with the rules."""

from collections import defaultdict
from functools import cache
from math import comb, sqrt

import pytest

from rules import answer

FIGHTS, TRACK, BODY, REACTION = 2000, 10, 4, 3


@cache
def hits(dice):
    dice = max(0, dice)
    return [(count, comb(dice, count) * 2 ** (dice - count) / 3**dice) for count in range(dice + 1)]


@cache
def blows(attack, defence, base, ruleset):
    """The chance of each (boxes, knocked down), against no armour."""
    odds = defaultdict(float)
    for scored, first in hits(attack):
        for parried, second in hits(defence):
            for soaked, third in hits(BODY):
                value = base + scored - parried if scored > parried else 0
                boxes = max(0, value - soaked)
                odds[boxes, boxes >= BODY or (value >= 10 and ruleset == "sheet")] += first * second * third
    return odds


def exact_win(turn, ruleset):
    """`turn` lists each attack of a Combat Turn: (side, dice, base, melee, earlier defences)."""
    states, won = {((0, False), (0, False)): 1.0}, 0.0
    while sum(states.values()) > 1e-4:
        for side, pool, base, melee, earlier in turn:
            following = defaultdict(float)
            for state, chance in states.items():
                (own, _), (boxes, prone) = state[side], state[1 - side]
                attack, defence = pool - own // 3 + 3 * (melee and prone), REACTION - boxes // 3 - 2 * prone - earlier
                for (dealt, floored), odds in blows(attack, defence, base, ruleset).items():
                    hurt = boxes + dealt, prone or floored
                    if hurt[0] < TRACK:
                        following[(hurt, state[1]) if side else (state[0], hurt)] += chance * odds
                    elif not side:
                        won += chance * odds
            states = following
    return won


def fighter(name, intuition, passes=1, **weapon):
    figures = {"body": BODY, "reaction": REACTION, "intuition": intuition, "passes": passes}
    return {"name": name, **figures, "attacks": [{"name": "Weapon", **weapon}]}


# The first side's Intuition is so high that it always acts first.
@pytest.mark.parametrize(
    ("first", "second", "turn", "ruleset"),
    [
        (
            fighter("A", 20, pool=6, base=4),
            fighter("B", 2, pool=7, base=5),
            [(0, 6, 4, False, 0), (1, 7, 5, False, 0)],
            "sheet",
        ),
        (
            fighter("A", 20, pool=6, base=3, mode="sa"),
            fighter("B", 2, passes=2, pool=6, base=4, melee=True),
            [(0, 6, 3, False, 0), (0, 5, 3, False, 1), (1, 6, 4, True, 0), (1, 6, 4, True, 1)],
            "published",
        ),
    ],
    ids=["two single shots", "two shots against two blows"],
)
def test_a_duel_agrees_with_the_exact_odds(first, second, turn, ruleset):
    request = {"sides": [[first], [second]], "fights": FIGHTS, "seed": 4, "settings": {"ruleset": ruleset}}
    won, exact = answer({"forecast": "shadowrun"} | request)["values"]["wins"][0] / FIGHTS, exact_win(turn, ruleset)
    assert 0.2 < exact < 0.8
    assert abs(won - exact) < 1.96 * sqrt(exact * (1 - exact) / FIGHTS)


def test_a_fight_with_no_dice_to_attack_with_is_a_draw():
    reply = answer({"forecast": "shadowrun", "sides": [[{"name": "A"}], [{"name": "B"}]], "fights": 50})
    assert (reply["values"]["wins"], reply["values"]["draws"]) == ([0, 0], 50)
