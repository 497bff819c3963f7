"""One attack: the rule function, its calculator, and what a block or a miss makes of it."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules import answer
from rules.bulletproof import attacks, modifiers
from rules.bulletproof.attacks import Attacker, Readings, Rolls, Situation, Target
from tests.questions import error, reply, values

THROWS = [first + second for first, second in product(range(1, 7), repeat=2)]
CIRCUMSTANCES = [*modifiers.BONUSES, *modifiers.DIFFICULTY_MODIFIERS]


@pytest.mark.parametrize(
    ("roll", "total", "degree", "damage"), [(5, 16, "failure", 0), (6, 17, "success", 3), (9, 20, "extreme", 4)]
)
def test_an_attack_by_hand(roll, total, degree, damage):
    # 5 + 3 (expertise) + 3 (surprise) against 8 + 4 + 3 (running) + 2 (ailment); protection 7 is halved to 4.
    attacker = Attacker(5, 7, expertise=True, ailment=2, penetrating=True, stunning=True)
    situation = Situation(["surprised", "prone_adjacent", "attacker_running", "partial_cover"])
    outcome = attacks.resolve(attacker, Target(4, (7, 2)), Rolls(roll), situation)
    assert (outcome.attack, outcome.damage, outcome.stunning) == ((11, total, 17, degree), damage, damage > 0)


def test_the_calculator_gives_what_the_function_does_over_all_throws():
    random = Random(0)
    for _ in range(60):
        attacker = Attacker(
            random.randint(1, 10), random.randint(0, 12), *(random.random() < 0.3,), random.randint(0, 2)
        )
        attacker = attacker._replace(penetrating=random.random() < 0.3)
        target = Target(random.randint(1, 8), (random.randint(0, 9),), random.choice([None, 2, 6]))
        situation = Situation(random.sample(CIRCUMSTANCES, random.randint(0, 4)), random.randint(0, 4))
        readings = Readings(*(random.choice(["ours", theirs]) for theirs in ("six", "cancel", "agility")))
        outcomes = {roll: attacks.resolve(attacker, target, Rolls(roll), situation, readings) for roll in THROWS}
        roll = random.choice(THROWS)
        inputs = attacker._asdict() | target._asdict() | {"dice": f"={roll}"}
        inputs |= {"circumstances": situation.circumstances, "assists": situation.assists}
        rulings = {name.replace("_", "-"): reading for name, reading in readings._asdict().items()}
        found = answer({"calculator": "bulletproof.attack", "inputs": inputs, "rulings": rulings})["values"]
        assert (found["degree"], found["damage_dealt"]) == (outcomes[roll].attack.degree, outcomes[roll].damage)
        assert 36 * Fraction(found["hit"]) == sum(outcomes[throw].attack.degree != "failure" for throw in THROWS)
        assert 36 * Fraction(found["mean_damage"]) == sum(outcomes[throw].damage for throw in THROWS)


@pytest.mark.parametrize("bought", [(), ("hit",), ("boost",), ("defence",)])
@pytest.mark.parametrize("effect", ["overwhelming", "smashing"])
def test_the_odds_against_a_dodge_are_those_of_all_throws(bought, effect):
    inputs = {"attribute": 5, "defence": 4, "rating": 6, "rank": 2, "protection": 3, "extreme_effect": effect}
    found = values("bulletproof.attack", reaction="dodge", reaction_attribute=3, plot_points=bought, **inputs)
    boost = "boost" in bought
    blows = [
        3 + boost + (attack >= 10 and effect == "overwhelming")
        for attack, dodge in product(THROWS, THROWS)
        if (attack >= 7 or "hit" in bought) and dodge + 3 < 10 + boost and "defence" not in bought
    ]
    assert (36**2 * Fraction(found["lands"]), 36**2 * Fraction(found["mean_damage"])) == (len(blows), sum(blows))


def test_a_defence_needs_something_to_roll_against():
    assert error("bulletproof.attack", reaction="block")["field"] == "rating"


def test_a_knife_is_blocked_by_its_rank_and_hurts_by_its_rating():
    found = values("bulletproof.block", rank=1, rating=6, protection=2, dice="1 1")
    assert (found["difficulty"], found["damage"], found["damage_dealt"]) == (9, 4, 4)
    assert values("bulletproof.block", rank=7, rating=0)["damage"] == 0


def test_extreme_effects_are_resisted_by_rank_and_hurt_by_rating():
    found = values("bulletproof.extreme", rank=1, rating=6, protection=3, penetrating=True)
    assert (found["difficulty"], found["damage"], found["extreme_damage"]) == (9, 4, 5)


@pytest.mark.parametrize(
    ("dice", "degree", "lost"), [("=7", "failure", 0), ("=8", "success", 3), ("=12", "success", 3)]
)
def test_an_explosion_takes_modifiers_and_hurts_only_if_it_lands(dice, degree, lost):
    found = values(
        "bulletproof.explosion", rating=5, radius=16, protection=2, attribute=3, bonus=1, modifier=3, dice=dice
    )
    assert (found["difficulty"], Fraction(found["hit"])) == (12, Fraction(sum(roll + 4 >= 12 for roll in THROWS), 36))
    assert (found["degree"], found["damage"], found["damage_dealt"]) == (degree, lost, lost)


def test_a_failed_manoeuvre_announces_no_effect():
    failed, made = (reply("bulletproof.manoeuvre", kind="slam", agility=5, dice=dice) for dice in ("=2", "=8"))
    assert (failed["verdicts"], failed["values"]["damage_dealt"]) == ([], 0)
    assert made["verdicts"][0].startswith("The target falls")


@pytest.mark.parametrize(("given", "missing"), [({"willpower": 3}, "reason"), ({"reason": 3}, "willpower")])
def test_lack_of_sleep_asks_for_both_attributes(given, missing):
    assert error("bulletproof.hazard", hazard="sleep", **given)["field"] == missing
