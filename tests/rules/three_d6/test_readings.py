"""A table’s own rulings, and dice as they are said."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules import answer
from rules.three_d6 import attacks, checks
from tests.questions import error, reply, values

OTHER = {"extra-successes": "example", "critical-damage": "double-all", "protection": "best-only"}
TABLES = [
    {name: OTHER[name] for name, on in zip(OTHER, ticks, strict=True) if on} for ticks in product((0, 1), repeat=3)
]
MODES = {2: {"disadvantage": True}, 3: {}, 4: {"advantage": True}}
AXE = {"weapon": "axe", "armour": "chainmail", "shield": "large_shield", "power_factor": 1, "protection_factor": 1}


def ruled(calculator, table, **inputs):
    return answer({"calculator": f"three_d6.{calculator}", "inputs": inputs, "rulings": table})


def leans_on(answered):
    return {switch["id"].removeprefix("three_d6."): switch["reading"] for switch in answered["switches"]}


def axe_damage(faces, physical, needed, table):
    successes = sum(face <= physical for face in faces)
    triple = next((face for face in faces if faces.count(face) >= 3), None)
    if successes < needed or (triple and triple > physical):
        return 0
    extra = successes if "extra-successes" in table else successes - needed
    blow = 3 + extra if not triple else 2 * (3 + extra) if "critical-damage" in table else 2 * 3 + extra
    return max(0, blow + 1 - (2 if "protection" in table else 1 + 2) - 1)


CRITICALS = {"damage": AXE | {"successes": 3, "critical": True}, "attack": AXE | {"physical": 3, "dice": "2 2 2"}}
# The foe cannot hurt you. Planning cancels the disadvantage, and only three 1s, with 2 extra successes, may do damage.
LONG_SHOT = {"physical": 1, "base": 0, "disadvantage": True, "foe_base": 0, "protection": 20}
SWITCHED = [
    *(
        (name, calculator, inputs, "damage", 6 + 2 + 1 - 3 - 1, other)
        for calculator, inputs in CRITICALS.items()
        for name, other in (
            ("extra-successes", 6 + 3 + 1 - 3 - 1),
            ("critical-damage", 2 * (3 + 2) + 1 - 3 - 1),
            ("protection", 6 + 2 + 1 - 2 - 1),
        )
    ),
    ("extra-successes", "tactics", LONG_SHOT | {"foe_protection": 2}, "balance", "0", "1/216"),
    ("critical-damage", "tactics", LONG_SHOT | {"foe_protection": 2}, "balance", "0", "1/108"),
    ("protection", "tactics", LONG_SHOT | {"foe_protection": 1, "foe_shield": "small_shield"}, "balance", "0", "1/216"),
]


@pytest.mark.parametrize(("name", "calculator", "inputs", "value", "ours", "other"), SWITCHED)
def test_each_switch_changes_the_answer(name, calculator, inputs, value, ours, other):
    for reading, expected in (("ours", ours), (OTHER[name], other)):
        answered = ruled(calculator, {name: reading}, **inputs)
        assert (answered["values"][value], leans_on(answered)[name]) == (expected, reading)
        if value == "damage":
            assert sum(step["amount"] for step in answered["steps"] if step.get("adds_to") == value) == expected


@pytest.mark.parametrize(("table", "total"), [({}, 1 + 2 + 1), ({"protection": "best-only"}, 2 + 1)])
@pytest.mark.parametrize("side", ["", "foe_"])
def test_tactics_add_up_each_sides_protection_as_an_attack_does(side, table, total):
    duel = {"physical": 3, "foe_physical": 3, "base": 4, "foe_base": 4}
    worn = {f"{side}protection": 1, f"{side}shield": "large_shield", f"{side}protection_factor": 1}
    summed = values("three_d6.tactics", **duel, **{f"{side}protection": total})
    assert ruled("tactics", table, **duel, **worn)["values"] == summed


@pytest.mark.parametrize("table", TABLES, ids=lambda table: "+".join(table) or "ours")
def test_the_odds_and_the_plain_function_agree_with_every_roll(table):
    readings = attacks.Readings(*(table.get(name, "ours") for name in OTHER))
    for (count, mode), defence in product(MODES.items(), range(3)):
        rolls = list(product(range(1, 7), repeat=count))
        lost = [axe_damage(faces, 4, 1 + defence, table) for faces in rolls]
        odds = ruled("attack", table, physical=4, defence=defence, **mode, **AXE)["values"]
        assert odds["mean_damage"] == str(Fraction(sum(lost), len(lost)))
        sides = attacks.Attacker(4, 3, 1), attacks.Target(1, 2, 1, defence)
        assert [attacks.resolve(*sides, faces, readings).damage for faces in rolls] == lost


@pytest.mark.parametrize("name", ["extra-successes", "critical-damage"])
def test_tactics_follow_the_table(name):
    # The foe's protection stops everything, so the best to hope for is the full defence's loss.
    duel = {"base": 0, "foe_protection": 20, "foe_physical": 3, "foe_base": 3, "protection": 3}
    table = {name: OTHER[name]}
    if name == "critical-damage":
        table["extra-successes"] = "example"
    # Three successes are 27 rolls of 216, and 3 of those are triples.
    total = 24 * 3 + 3 * (2 * (3 + 3) - 3 if name == "critical-damage" else 2 * 3 + 3 - 3)
    assert ruled("tactics", table, **duel)["values"]["balance"] == str(Fraction(-total, 216))


def test_a_switch_is_offered_only_where_it_bears():
    assert leans_on(ruled("damage", OTHER, successes=0, **AXE)) == {}
    assert leans_on(ruled("damage", OTHER, automatic=True, **AXE)) == {}
    assert leans_on(ruled("damage", {}, successes=2, armour="chainmail")) == {"extra-successes": "ours"}
    assert leans_on(ruled("attack", OTHER, **AXE)) == OTHER


@pytest.mark.parametrize("calculator", ["attack", "damage", "tactics"])
def test_a_reading_given_as_an_input_is_refused(calculator):
    error = answer({"calculator": f"three_d6.{calculator}", "inputs": {"reading": "example"}})["error"]
    assert (error["field"], error["code"]) == ("reading", "unknown_input")


@pytest.mark.parametrize(
    ("calculator", "inputs", "name", "value"),
    [
        ("test", {"stat": 3}, "successes", 2),
        ("attack", {"physical": 3, "base": 2}, "damage", 3),
        ("care", {"mental": 3}, "recovered", 2),
        ("movement", {"physical": 3, "rough": True}, "moved_m", 4),
    ],
)
def test_successes_can_be_typed_already_counted(calculator, inputs, name, value):
    for typed in ("2 successes", "2 succès", "[1, 5, 3]"):
        answered = reply(f"three_d6.{calculator}", dice=typed, **inputs)
        assert answered["values"][name] == value
    assert answered["dice"][0]["scored"] == [True, False, True]


@pytest.mark.parametrize(("count", "unsure"), [(2, []), (3, [0, 3]), (4, [0, 1, 3, 4])])
def test_a_count_that_could_hide_a_triple_says_so(count, unsure):
    answers = [reply("three_d6.test", stat=3, dice=f"{n} hits", **MODES[count]) for n in range(count + 1)]
    assert [n for n, answered in enumerate(answers) if "triple" in "".join(answered["verdicts"])] == unsure
    assert error("three_d6.test", dice=f"{count + 1} hits", **MODES[count])["code"] == "too_many_hits"


def test_no_helpful_figure_worsens_its_owners_odds():
    random = Random(36)
    highest = {"physical": 5, "base": 6, "power_factor": 3, "defence": 2, "protection": 6, "protection_factor": 3}
    for _ in range(40):
        table = random.choice(TABLES)
        inputs = {name: random.randrange(name == "physical", top) for name, top in highest.items()}
        inputs |= MODES[random.choice(list(MODES))] | {"ep": random.randint(1, 9), "shield": "small_shield"}
        before = ruled("attack", table, **inputs)["values"]
        changes = [{name: inputs[name] + 1} for name in highest] + [{"shield": "large_shield"}]
        for change in changes:
            after = ruled("attack", table, **inputs | change)["values"]
            sign = 1 if change.keys() & {"physical", "base", "power_factor"} else -1
            for name in ("hit", "mean_damage", "down"):
                assert sign * (Fraction(after[name]) - Fraction(before[name])) >= 0, (table, inputs, change)


def test_another_die_lowers_the_odds_only_by_the_ruling_on_triples():
    """Three sixes among four dice fail an easy test that the fourth die would have passed."""
    worse = [
        (stat, needed, count)
        for stat, needed, count in product(range(1, 6), range(1, 5), (2, 3))
        if checks.odds(stat, needed, count + 1).success < checks.odds(stat, needed, count).success
    ]
    assert worse == [(5, 1, 3)]
    assert values("three_d6.test", stat=5, advantage=True)["success"] == str(1 - Fraction(1 + 4 * 5, 6**4))
