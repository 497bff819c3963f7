"""Combined and coordinated attacks, and taking a hit for somebody else."""

from fractions import Fraction
from itertools import product

import pytest

from rules.bulletproof import teamwork
from rules.bulletproof.attacks import Attacker, Readings, Setup, Situation, Target
from tests.characters import attack, lined_up
from tests.fights import NEXT, combatant, move, refusal
from tests.questions import values
from tests.rules.bulletproof.table import GAME, foretold, lost, said, table, tags, then, warned

THROWS = [first + second for first, second in product(range(1, 7), repeat=2)]


def shooter(name, rating, **more):
    return {
        "name": name,
        "player": True,
        "accuracy": 5,
        "attacks": [{"attribute": "accuracy", "rating": rating}],
        **more,
    }


def together(do, target, *rolls, **inputs):
    return {
        "do": do,
        "who": [{"id": str(who), "dice": dice} for who, dice in rolls],
        "inputs": {"target": target, **inputs},
    }


@pytest.mark.parametrize(("first", "hurt"), [("=5", 0), ("=6", 1)])
def test_the_sources_three_blasts_against_a_rank_nine_field(first, hurt):
    villain = {"name": "T", "accuracy": 3, "force_field": 9}
    fight = lined_up(GAME, shooter("Z", 6), shooter("M", 6), shooter("Te", 7), villain)
    fight = then(fight, move("delay", 1), move("delay", 2))
    fight = then(fight, together("combined", "4", (1, first), (2, "=7"), (3, "=12")))
    assert (combatant(fight, 4)["lost"], warned(fight), tags(fight, 1)) == (hurt, [], [])
    assert f"the damage rating is {9 + hurt}" in said(fight)
    assert "That costs" not in said(fight)


def test_the_odds_of_a_volley_are_those_of_all_throws():
    # One pierces 6 down to 3, and the other is dodged on 9 or more.
    piercing = Setup(Attacker(4, 4, penetrating=True), Target(3, (6,)), Situation(), Readings())
    heavy = Setup(Attacker(5, 6), Target(3, (6,), reaction="dodge", reaction_attribute=5), Situation(), Readings())
    dealt = []
    for first, second, dodge in product(THROWS, repeat=3):
        hits = [1 + (first >= 10)] * (first >= 7) + [0 + (second >= 9)] * (second >= 6 and dodge < 9)
        dealt.append(max(hits) + len(hits) - 1 if hits else 0)
    harm = teamwork.volley_harm([piercing, heavy])
    assert (harm.mean(), harm.at_least(1)) == (Fraction(sum(dealt), 36**3), Fraction(sum(map(bool, dealt)), 36**3))


def test_the_odds_come_before_the_dice_and_stay_out_of_the_log():
    # Against protection 6, only 6 + 1 hurts: an overwhelming Blast (6 in 36), or a plain one (15) with the Ray (26).
    asked = table(together("combined", "2", (1, ""), (3, "")), bo={"protection": 6})
    assert f"{100 * (6 * 36 + 15 * 26) / 36**2:.1f}%" in foretold(asked)
    assert "%" not in said(table(together("combined", "2", (1, "=7"), (3, "=7"))))


def test_a_defender_pays_once_for_a_whole_volley():
    fight = table(together("combined", "2", (1, "=7"), (3, "=7"), reaction="dodge", reaction_dice="=9"))
    # 4 + 9 dodges the rank 5 Ray, and not the rank 6 Blast.
    assert (lost(fight)[1], tags(fight, 2)) == (4, ["Skips 1 turn", "Dodging"])


def test_unlike_or_untimely_attacks_are_flagged():
    fight = table(together("combined", "3", (1, "=7"), (2, "=7")))
    assert warned(fight) == ["no_turn", "unlike"]
    assert refusal(GAME, table(), {"do": "combined", "who": ["1", "2"]})["field"] == "target"


@pytest.mark.parametrize(("helps", "dice", "hurt"), [("=12", "=9", 0), ("=12", "=10", 6), ("=7", "=10", 0)])
def test_the_sources_hurled_hero_against_difficulty_seventeen(helps, dice, hurt):
    fight = lined_up(GAME, shooter("M", 1), shooter("G", 6), {"name": "K", "accuracy": 9, "endurance": 9})
    fight = then(fight, move("delay", 1), together("coordinated", "3", (2, dice), (1, helps)))
    assert (combatant(fight, 3)["lost"], warned(fight)) == (hurt, [])
    assert f"M gives +{2 if helps == '=12' else 1}" in said(fight)


def test_the_helpers_roll_first_and_the_odds_are_the_calculators():
    fight = table(together("coordinated", "2", (1, ""), (3, "")))
    chance = Fraction(values(f"{GAME}.coordinated", attribute=4, defence=3, helpers=[5])["hit"])
    assert (fight["awaits"]["id"], f"{float(100 * chance):.1f}%" in foretold(fight)) == ("3", True)
    # With +2, Ada needs 5.
    assert "83.3%" in foretold(table(together("coordinated", "2", (1, ""), (3, "=10"))))


def test_the_sources_leap_in_front_of_a_shot():
    # Cy needs 7 against Ada's Accuracy, and then meets Bo's protection.
    fight = table(NEXT, NEXT, attack(3, target="1", dice="=7", shield="2"))
    assert (lost(fight), tags(fight, 2), tags(fight, 1)) == ([0, 3, 0], ["Skips 1 turn"], [])
    assert tags(table(attack(3, target="1", dice="=6", shield="2")), 2) == []
