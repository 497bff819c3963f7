"""Whole answers against icepool, which computes only the odds."""

import statistics
import time
from fractions import Fraction
from functools import partial

import icepool

from rules import answer
from rules.shadowrun import attack, damage, pools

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


def ours(calculator, html=None, **inputs):
    return answer({"calculator": f"shadowrun.{calculator}", "inputs": inputs, "html": html})["values"]


def our_attack_odds(dice, defence, base, body, armour):
    """Like icepool, it reads no input and words no answer."""
    odds = attack.odds(attack.Attack(pools.Pool(dice), pools.Pool(defence), damage.Weapon(base), body, armour))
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
    for label, html in (("values, working and chart", None), ("also rendered to HTML", "")):
        mine = partial(ours, "test", html, pool=40, threshold=12)
        yield f"`shadowrun.test`, 40 dice: {label}", against_icepool(mine, lambda: icepool_test(40, 12))
    for label, mine in {
        "values, working and chart": lambda: ours("attack", attack_pool=40, defence_pool=20, base=6, body=6, armour=10),
        "the distribution alone": lambda: our_attack_odds(40, 20, 6, 6, 10),
    }.items():
        yield (
            f"`shadowrun.attack`, 40 dice against 20, 16 to soak: {label}",
            against_icepool(mine, lambda: icepool_attack(40, 20, 6, 16)),
        )
    pools = (10, 20, 40, 70, 100)
    for name, ask in {
        "test": lambda pool: ours("test", pool=pool, threshold=4),
        "attack": lambda pool: ours("attack", attack_pool=pool, defence_pool=pool, base=6, body=6, armour=10),
    }.items():
        times = seconds(*(lambda pool=pool, ask=ask: ask(pool) for pool in pools))
        yield (
            f"`shadowrun.{name}` at {', '.join(map(str, pools))} dice",
            ", ".join(f"{1000 * t:.2f}" for t in times) + " ms",
        )
