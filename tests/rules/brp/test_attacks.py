"""Special hits, defences and the damage bonus."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from rules.brp import attack_odds, attacks
from rules.brp.attacks import Attack, Attacker, Readings, Rolled, Target
from rules.core import DiceExpression
from tests.questions import error, reply, values

SWORD = {"skill": 60, "damage": "1D8+1", "armour": 2, "defence_skill": 50}


@pytest.mark.parametrize(
    ("attack", "defence", "dealt", "parrying", "attacking"),
    [
        (12, 10, 0, None, None),
        (12, 11, 4, 2, None),
        (12, 51, 13, None, None),
        (13, 10, 0, None, 1),
        (13, 50, 0, None, None),
        (13, 99, 4, None, None),
    ],
)
def test_each_exchange(attack, defence, dealt, parrying, attacking):
    for kind, weapons in (("parry", [parrying, attacking]), ("dodge", [None, None])):
        answered = values("brp.attack", **SWORD, defence=kind, dice=attack, defence_dice=defence, damage_dice=5)
        assert answered["damage_dealt"] == dealt
        assert [answered.get(f"{whose}_weapon_damage") for whose in ("parrying", "attacking")] == weapons


def test_an_attack_waits_for_the_defence_and_then_for_the_damage():
    for dice, asked in (
        ({"damage_dice": 5}, "Roll the target"),
        ({"defence_dice": 90}, "Roll 1D8 and type its face. Leave out the +1"),
    ):
        answered = reply("brp.attack", **SWORD, defence="parry", dice=30, **dice)
        assert asked in answered["outcome"]
        assert "damage_dealt" not in answered["values"]


def test_a_firearm_ignores_the_defence():
    answered = reply("brp.attack", **SWORD, weapon="firearm", defence="dodge", dice=30, defence_dice=1, damage_dice=5)
    assert (answered["values"]["hit"], answered["values"]["damage_dealt"]) == ("3/5", 4)
    assert answered["verdicts"] == ["A firearm can be neither parried nor dodged."]


@pytest.mark.parametrize(
    ("weapon", "bonus", "faces", "dealt"),
    [
        ("melee", "+1D4", "5 3", 8),
        ("thrown", "+1D4", "5 3", 7),
        ("bow", "2D6", "5 3 4", 9),
        ("bow", "−1D4", "5 3", 3),
        ("bow", "-3", "5", 3),
        ("firearm", "+1D4", "5", 5),
        ("melee", "1D4", "=9", 9),
        ("melee", "1D4", "10", 10),
    ],
)
def test_the_damage_bonus_by_weapon(weapon, bonus, faces, dealt):
    inputs = {"skill": 50, "weapon": weapon, "damage_bonus": bonus, "dice": 40, "damage_dice": faces}
    assert values("brp.attack", **inputs)["damage_dealt"] == dealt


@pytest.mark.parametrize(
    "inputs",
    [
        {"weapon": "bow", "damage_bonus": "1D4/2"},
        {"weapon": "bow", "damage_bonus": "1D4+1"},
        {"damage": "100D6", "damage_bonus": "1D4"},
        {"damage": "50D100", "damage_bonus": "1D4", "weapon": "bow"},
    ],
)
def test_a_bonus_that_cannot_be_added_is_named(inputs):
    assert error("brp.attack", **inputs)["field"] == "damage_bonus"


@pytest.mark.parametrize(
    ("inputs", "chance"),
    [
        ({"circumstances": ["backstab"]}, 25),
        ({"circumstances": ["near_darkness"]}, 25),
        ({"circumstances": ["near_darkness"], "night_vision": True}, 50),
        ({"circumstances": ["total_darkness"], "pow": 15, "defence_pow": 9}, 9),
        ({"circumstances": ["difficult", "cover"], "modifier": 10}, 50),
    ],
)
def test_what_hinders_a_defence(inputs, chance):
    assert values("brp.attack", **SWORD, defence="dodge", **inputs)["defence_chance"] == chance


def test_a_defence_in_total_darkness_asks_for_the_targets_pow():
    assert error("brp.attack", defence="dodge", circumstances=["total_darkness"], pow=10)["field"] == "defence_pow"


def test_a_special_counts_in_a_knockout():
    blow = {"skill": 60, "damage": "1D4", "hit_points": 12}
    # At 30%, 01–06 is special. It needs 3 or more on the die, and an ordinary hit never reaches 7.
    assert [values("brp.knockout", **blow)[name] for name in ("overall", "knockout")] == ["3/100", "1/10"]
    assert values("brp.knockout", **blow, dice=6, damage_dice=3)["result"] == "knockout"
    assert values("brp.knockout", **blow, dice=6, damage_dice=2)["damage_dealt"] == 1
    parried = values("brp.knockout", **blow, dice=20, defence="parry", defence_skill=50, defence_dice=50)
    assert (parried["result"], parried["damage_dealt"]) == ("defended", 0)


def grade(chance):
    return icepool.d100.map(lambda roll: 2 if roll <= round(chance / 5) else int(roll <= max(5, chance)))


@pytest.mark.parametrize(("skill", "dodge", "armour"), [(50, 50, 0), (73, 24, 3), (8, 90, 9), (95, 0, 12)])
def test_the_odds_of_a_bow_shot_match_icepool(skill, dodge, armour):
    def dealt(attack, defence, rolled):
        if attack <= defence:
            return -1
        return max(0, rolled + (9 if attack - defence == 2 else 0) - armour)

    rolled = icepool.d8 + 1 + (icepool.d4 + 1) // 2
    die = icepool.map(dealt, grade(skill), grade((dodge + 1) // 2), rolled)
    inputs = {"damage": "1D8+1", "damage_bonus": "1D4", "weapon": "bow", "defence": "dodge", "hit_points_left": 7}
    answered = values("brp.attack", skill=skill, defence_skill=dodge, armour=armour, **inputs)
    expected = [
        die.probability(">=", 0),
        die.clip(0, None).mean(),
        die.reroll([-1], depth="inf").mean(),
        die.probability(">=", 5),
    ]
    assert [Fraction(answered[name]) for name in ("hit", "mean_damage", "mean_on_hit", "fells")] == expected


@pytest.mark.parametrize("seed", range(6))
def test_the_odds_count_what_resolving_every_roll_gives(seed):
    random = Random(seed)
    attack = Attack(
        Attacker(random.randint(0, 130), DiceExpression(((1, 3),), 1), weapon="bow"),
        Target(
            random.randint(0, 2),
            random.choice(["parry", "dodge"]),
            random.randint(0, 110),
            cover_points=random.choice([None, 1]),
        ),
        ("cover", *random.sample(["into_melee", "ambush", "backstab"], 1)),
        Readings(special_rounding=random.choice(["ours", "round-up"]), into_melee=random.choice(["ours", "multiply"])),
    )
    rolls = product(range(1, 101), range(1, 101), (2, 3, 4))
    dealt = Counter(attacks.resolve(attack, Rolled(*rolled)).dealt for rolled in rolls)
    mean = attack_odds.mean_damage(attack_odds.odds(attack), attack_odds.means(attack))
    assert mean == Fraction(sum(dealt.elements()), 30_000)
    assert attack_odds.deals_at_least(attack, 3) == Fraction(sum(points >= 3 for points in dealt.elements()), 30_000)
