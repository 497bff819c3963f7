"""Our answers against icepool, which computes only the odds."""

import statistics
import time
from fractions import Fraction
from functools import partial

import icepool

from rules import answer
from rules.shadowrun import attack_odds, damage, pools

ROUNDS = 101


def seconds(*tasks):
    """The median time of each, run in turn so that they meet the same noise."""
    times = [[] for _ in tasks]
    for _ in range(ROUNDS):
        for task, taken in zip(tasks, times, strict=True):
            start = time.perf_counter()
            task()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]


def ours(calculator, **inputs):
    return answer({"calculator": f"shadowrun.{calculator}", "inputs": inputs})["values"]


def our_attack_odds(dice, defence, base, body, armour):
    """Like icepool, it reads no input and words no answer."""
    odds = attack_odds.odds(
        attack_odds.Attack(pools.Pool(dice), pools.Pool(defence), damage.Weapon(base), body, armour)
    )
    return {"hit": odds.hit, "mean_boxes": odds.mean_boxes}


def icepool_test(pool, threshold):
    """Three plain sums, its quickest way, on new dice so that nothing is cached."""
    hits, ones = pool @ icepool.Die([0, 0, 1]), pool @ icepool.Die([0, 0, 0, 0, 0, 1])
    ones_among_misses, half = pool @ icepool.Die([0, 0, 0, 1]), (pool + 1) // 2
    return {
        "success": hits.probability(">=", threshold),
        "glitch": ones.probability(">=", half),
        "critical_glitch": hits.probability(0) * ones_among_misses.probability(">=", half),
    }


def icepool_attack(dice, defence, base, soak):
    hit = icepool.Die([0, 0, 1])
    net, soaked = dice @ hit - defence @ hit, soak @ hit
    boxes = icepool.map(lambda net, soaked: max(0, base + net - soaked) if net > 0 else 0, net, soaked)
    return {"hit": net.probability(">", 0), "mean_boxes": boxes.mean()}


def against_icepool(mine, theirs):
    values = mine()
    assert {name: Fraction(values[name]) for name in theirs()} == theirs()
    our_time, their_time = seconds(mine, theirs)
    return f"{their_time / our_time:.1f}× icepool's speed ({1000 * our_time:.2f} ms against {1000 * their_time:.1f} ms)"


def figures():
    test = partial(ours, "test", pool=40, threshold=12)
    yield "A Shadowrun test of 40 dice, with its working", against_icepool(test, lambda: icepool_test(40, 12))
    yield (
        "The odds of a Shadowrun attack, 40 dice against 20",
        against_icepool(lambda: our_attack_odds(40, 20, 6, 6, 10), lambda: icepool_attack(40, 20, 6, 16)),
    )
