"""A table’s own rulings, and dice as they are said."""

import math
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules import answer
from rules.vitality import attacks, damage
from tests.fights import add, move, play
from tests.questions import error, reply, values

OTHER = {"armour-points": "round-up", "wear-order": "before", "wound": "on-entering"}
TABLES = [
    {name: OTHER[name] for name, on in zip(OTHER, ticks, strict=True) if on} for ticks in product((0, 1), repeat=3)
]
LANDED = {"skill": 20, "attack_die": "1"}


def ruled(calculator, table, **inputs):
    return answer({"calculator": f"vitality.{calculator}", "inputs": inputs, "rulings": table})


SWITCHED = [
    ("armour-points", "damage", {"damage": 9, "armour": 1.5, "points_per_level": 3}, "damage_taken", 5, 4),
    ("armour-points", "attack", LANDED | {"damage": "9", "armour": 2.5}, "damage_taken", 7, 6),
    # Powder meets 2, 1.5, 1 and 0.5 levels.
    ("armour-points", "wear", {"damage": 5, "armour": 2, "type": "powder", "hits": 4}, "damage_taken", 16, 14),
    ("wear-order", "damage", {"damage": 6, "armour": 3, "type": "pils"}, "damage_taken", 4, 5),
    ("wear-order", "attack", LANDED | {"damage": "6", "armour": 3, "type": "corrosive"}, "damage_taken", 3, 5),
    # 1 + 3 + 5, or 3 + 5.
    ("wear-order", "wear", {"damage": 5, "armour": 4, "type": "corrosive", "vitality": 8}, "hits_to_drain", 3, 2),
    ("wound", "wound", {"vitality": 14, "lost": 3, "zones": [15, 10]}, "wound", True, False),
    ("wound", "attack", {"skill": 20, "damage": "1d6", "vitality": 14, "zones": [15, 10]}, "wound", "1", "1/2"),
    ("wound", "attack", {"skill": 20, "damage": "1d6", "vitality": 9, "zones": [15, 10]}, "wound", "1", "0"),
    ("fall", "fall", {"height": "8.2 m"}, "dice", "2D12", "3D10"),
    ("fall", "fall", {"height": "30 ft"}, "lethal", False, True),
]


@pytest.mark.parametrize(("name", "calculator", "inputs", "value", "ours", "other"), SWITCHED)
def test_each_switch_changes_the_answer(name, calculator, inputs, value, ours, other):
    for reading, expected in (("ours", ours), (OTHER.get(name, "round-up"), other)):
        answered = ruled(calculator, {name: reading}, **inputs)
        assert answered["values"][value] == expected
        assert (f"vitality.{name}", reading) in [(switch["id"], switch["reading"]) for switch in answered["switches"]]


@pytest.mark.parametrize(
    ("calculator", "inputs"),
    [
        ("damage", {"damage": 9, "armour": 2.5, "points_per_level": 2}),
        ("damage", {"damage": 9, "armour": 2.5, "type": "electric"}),
        ("damage", {"damage": 9, "armour": 1, "type": "pils"}),
        ("wound", {"vitality": 14, "lost": 4, "zones": [15, 10]}),
        ("fall", {"height": "6.5 m"}),
        ("fall", {"height": "9 m"}),
    ],
)
def test_a_switch_is_not_offered_where_it_changes_nothing(calculator, inputs):
    assert ruled(calculator, OTHER | {"fall": "round-up"}, **inputs)["switches"] == []


@pytest.mark.parametrize(("table", "levels"), list(product(TABLES, (2.5, 3))))
def test_the_odds_the_plain_function_and_the_tracker_agree_with_every_roll(table, levels):
    met = levels - 0.5 if "wear-order" in table else levels
    stopped = math.ceil(met) if "armour-points" in table else math.floor(met)
    # From 12, in the zone that starts at 15, it takes 3 to enter the one that starts at 9.
    least = 3 if "wound" in table else 1
    losses = {face: max(0, face - stopped) for face in range(1, 7)}
    sheet = {"armour": levels, "vitality": 12, "zones": [15, 9]}
    shot = {"skill": 10, "damage": "1d6", "type": "powder", "defence": "dodge", "defence_skill": 4}
    odds, lands = ruled("attack", table, **shot, **sheet)["values"], Fraction(10 * 16, 400)
    assert odds["mean_damage"] == str(lands * sum(losses.values()) / 6)
    assert odds["wound"] == str(lands * sum(lost >= least for lost in losses.values()) / 6)
    attacker = attacks.Attacker(10, damage.TYPES["powder"])
    target = attacks.Target(damage.Armour(Fraction(levels)), "dodge", 4)
    readings = damage.Readings(*(table.get(name, "ours") for name in OTHER))
    for face, lost in losses.items():
        outcome = attacks.Setup(attacker, target, attacks.Circumstances(), readings=readings).resolve(10, 5, face)
        wounded = bool(damage.wound_zone(12, outcome.taken, (15, 9), readings.wound))
        assert (outcome.taken, wounded, outcome.defence) == (lost, lost >= least, "dodge")
        for action in (move("damage", 1, points=face, type="powder"), move("lose", 1, points=lost)):
            (card,) = play("vitality", add("Lys", **sheet), action, rulings=table)["combatants"]
            assert (card["figures"][1]["value"], "wound" in "".join(card["tags"])) == (12 - lost, lost >= least)


def test_a_defence_is_spent_only_when_it_is_rolled():
    target = attacks.Target(defence="block", defence_skill=10)

    def spent(kind, attack):
        setup = attacks.Setup(attacks.Attacker(10, damage.TYPES[kind]), target, attacks.Circumstances())
        return setup.resolve(attack, 1, 5).defence

    assert (spent("blunt", 10), spent("blunt", 11), spent("piercing", 10)) == ("block", None, None)


@pytest.mark.parametrize(
    ("dice", "typed", "lost"),
    [("2d6+1", "8", 9), ("2d6+1", "=11", 12), ("2d6+1", "[5, 6]", 12), ("1d6+1d4/2", "5 3", 7), ("3d6x3", "=30", 30)],
)
def test_damage_dice_are_read_as_they_are_said(dice, typed, lost):
    assert values("vitality.attack", **LANDED, damage=dice, damage_dice=typed)["damage_taken"] == lost


def test_eleven_on_two_dice_is_asked_about_only_when_it_could_be_their_faces():
    asked = reply("vitality.attack", **LANDED, damage="2d6", damage_dice="11")["questions"]
    assert [question["field"] for question in asked] == ["damage_dice"]
    fall = reply("vitality.fall", height=7, damage_dice="11")
    assert (fall["values"]["damage_taken"], fall["questions"]) == (11, [])
    assert error("vitality.fall", height=7, damage_dice="25")["field"] == "damage_dice"


def test_halved_and_multiplied_dice_have_exact_odds():
    losses = [max(0, 2 * six + (four + 1) // 2 + 1 - 5) for six, four in product(range(1, 7), range(1, 5))]
    odds = values("vitality.attack", skill=20, damage="1d6x2+1d4/2", bonus=1, armour=5, vitality=6)
    assert odds["mean_damage"] == str(Fraction(sum(losses), 24))
    assert odds["drained"] == str(Fraction(sum(lost >= 6 for lost in losses), 24))


def test_no_helpful_figure_worsens_its_owners_odds():
    """But for one: read `on-entering`, a point of vitality can lift you out of a zone, to be wounded on re-entering."""
    random = Random(20)
    attackers, defenders = ("skill", "modifier", "bonus"), ("armour", "points_per_level", "defence_skill", "vitality")
    for _ in range(40):
        table = random.choice(TABLES)
        inputs = {name: random.randint(1, 4 if name in defenders[:2] else 12) for name in attackers + defenders}
        inputs |= {"damage": "2d6", "type": random.choice(list(damage.TYPES)), "zones": [8, 4]}
        inputs["defence"] = random.choice(["dodge", "block"])
        before = ruled("attack", table, **inputs)["values"]
        changes = [{name: inputs[name] + (0.5 if name == "armour" else 1)} for name in attackers + defenders]
        for change in [*changes, {"equipped": True}]:
            after = ruled("attack", table, **inputs | change)["values"]
            sign = 1 if change.keys() & set(attackers) else -1
            excused = {"wound"} if "vitality" in change and "wound" in table else set()
            for name in {"hit", "mean_damage", "drained", "wound"} - excused:
                assert sign * (Fraction(after[name]) - Fraction(before[name])) >= 0, (table, inputs, change)
