"""Seeded duels against an exact calculation that shares no code with the rules."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from rules import answer
from tests.duels import assert_duel


def fighter(dex, hit_points, armour, dodge, skill, sides, weapon="melee"):
    """STR + SIZ = 20, so there is no damage bonus. Skills are multiples of 5, from 5 to 95."""
    attacks = [{"name": "Weapon", "skill": skill, "damage": f"1D{sides}", "weapon": weapon}]
    return {"name": "X", "dex": dex, "hit_points": hit_points, "armour": armour, "dodge": dodge, "attacks": attacks}


def degrees(skill):
    """2 is a special success, 1 a success and 0 a failure."""
    return {2: skill / 500, 1: skill * 4 / 500, 0: 1 - skill / 100}


def losses(attacker, target):
    weapon, held = attacker["attacks"][0], target["attacks"][0]
    guard = max(target["dodge"], held["skill"] if held["weapon"] == "melee" else 0)
    answers = {0: 1} if weapon["weapon"] == "firearm" else degrees(guard)
    sides, odds = int(weapon["damage"][2:]), Counter()
    # The sword strikes first, so every shot at it is made from within the melee.
    skill = weapon["skill"] // 2 if weapon["weapon"] != "melee" == held["weapon"] else weapon["skill"]
    for (blow, p), (parry, q), face in product(degrees(skill).items(), answers.items(), range(1, sides + 1)):
        rolled = {2: sides + face, 1: face}.get(blow - parry, 0)
        odds[max(0, rolled - target["armour"])] += p * q / sides
    return odds


def exact(first, second, together):
    """The odds that each wins. `first` strikes first, unless they act together."""
    blows, ripostes = losses(first, second), losses(second, first)

    @cache
    def wins(mine, theirs):
        if mine <= 2 or theirs <= 2:
            return mine > 2, theirs > 2
        total = [0, 0]
        for (dealt, p), (taken, q) in product(blows.items(), ripostes.items()):
            if dealt or taken:
                spared = theirs - dealt <= 2 and not together
                for side, odds in enumerate(wins(mine if spared else mine - taken, theirs - dealt)):
                    total[side] += p * q * odds
        return tuple(odds / (1 - blows[0] * ripostes[0]) for odds in total)

    return wins(first["hit_points"], second["hit_points"])


@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        (fighter(14, 11, 1, 30, 60, 8), fighter(9, 14, 2, 55, 45, 10), False),
        (fighter(12, 12, 1, 20, 70, 8), fighter(8, 9, 0, 40, 90, 8, "firearm"), False),
        (fighter(10, 5, 0, 20, 80, 8, "firearm"), fighter(10, 5, 0, 20, 80, 8, "firearm"), True),
    ],
    ids=["parry and Dodge", "a firearm", "acting together"],
)
def test_a_duel_agrees_with_the_exact_odds(first, second, together):
    assert_duel("brp", first, second, *exact(first, second, together), seed=3)


def test_a_fight_that_nobody_can_win_is_a_draw():
    # A special hit with 1D4 deals 8 at most.
    plated, scratched = (fighter(10, 3, armour, 20, 90, 4) for armour in (8, 7))
    assert answer({"forecast": "brp", "sides": [[plated], [plated]], "fights": 50})["values"]["draws"] == 50
    assert answer({"forecast": "brp", "sides": [[plated], [scratched]], "fights": 50})["values"]["wins"][0] > 0


@pytest.mark.parametrize("targets", ["random", "focus"])
def test_identical_sides_win_equally(targets):
    side, fights = [fighter(10, 7, 0, 20, 80, 8, "firearm")] * 4, 1500
    tactics = {"party_targets": targets, "foes_targets": targets}
    first, second = answer({"forecast": "brp", "sides": [side, side], "fights": fights, "tactics": tactics})["values"][
        "wins"
    ]
    assert abs(first - second) < 3 * (first + second) ** 0.5


def test_drawing_the_better_weapon_gives_the_foe_the_first_blow():
    # A hit with 9 fixed points fells. Waiting for rank 9 turns a duel that one opens into one that the other does.
    gun = {"name": "Gun", "skill": 50, "damage": "9", "weapon": "firearm"}
    quick, slow = ({"name": "X", "dex": dex, "hit_points": 5, "attacks": [gun]} for dex in (14, 11))
    holstered = quick | {"attacks": [{"name": "Stick", "skill": 5, "damage": "1"}, gun]}
    # The foe misses half the time. Then the gun is out, and shoots twice before the foe's next turn.
    wins = 1 / 2 * (1 / 2 + 1 / 2 * 2 / 3)
    assert_duel("brp", holstered, slow, wins, 1 - wins, seed=3)
