"""A number typed for dice is never silently taken for something that the player may not have meant."""

import re
from itertools import product

import pytest

from rules import answer, calculators
from rules.core import Faces
from tests.questions import reply

SWORD = {"skill": 60, "damage": "1D8+1", "damage_bonus": "1D4", "dice": 40}
# Each with its dice, what their faces come to, and its flat part.
DAMAGE = {
    "1D8": ((8,), lambda a: a, 0),
    "1D8+1": ((8,), lambda a: a, 1),
    "1D12+2": ((12,), lambda a: a, 2),
    "1D4-2": ((4,), lambda a: a, -2),
    "2D6": ((6, 6), lambda a, b: a + b, 0),
    "2D6+2": ((6, 6), lambda a, b: a + b, 2),
    "2D6-3": ((6, 6), lambda a, b: a + b, -3),
    "1D8+1D4+1": ((8, 4), lambda a, b: a + b, 1),
    "1D6-1D4+1": ((6, 4), lambda a, b: a - b, 1),
    "1D6+1D4/2+1": ((6, 4), lambda a, b: a + (b + 1) // 2, 1),
    "1D6x3+2": ((6,), lambda a: 3 * a, 2),
    "2D4x3": ((4, 4), lambda a, b: 3 * (a + b), 0),
    "2D6/2+1": ((6, 6), lambda a, b: (a + b + 1) // 2, 1),
}
SCALED_AS_ONE = ("1D6x3+2", "2D4x3", "2D6/2+1")


def hit(damage, typed, **more):
    inputs = {"skill": 14, "damage": damage, "attack_die": 5, "damage_dice": typed} | more
    return answer({"calculator": "vitality.attack", "inputs": inputs})


def texts(answered):
    return [option["text"] for question in answered["questions"] for option in question["options"]]


def ask(calculator, lang="en", **inputs):
    return answer({"calculator": calculator, "inputs": inputs, "lang": lang})


@pytest.mark.parametrize("damage", DAMAGE)
def test_every_reading_of_a_bare_number_is_taken_or_offered(damage):
    sides, total, flat = DAMAGE[damage]
    meant = {}
    for faces in product(*(range(1, size + 1) for size in sides)):
        said = {int("".join(map(str, faces))), total(*faces), total(*faces) + flat}
        for number in said | ({sum(faces)} if damage in SCALED_AS_ONE else set()):
            meant.setdefault(number, set()).add(max(0, total(*faces) + flat))
    for number in range(-4, 28):
        answered = hit(damage, str(number))
        chosen = [hit(damage, text) for text in texts(answered)]
        reached = {one["values"]["damage_taken"] for one in chosen or [answered] if "values" in one}
        assert reached == meant.get(number, set()), number
        assert not any(one["questions"] or hit(damage, one["inputs"]["damage_dice"])["questions"] for one in chosen)
        assert not chosen or answered["inputs"]["damage_dice"] == str(number)


@pytest.mark.parametrize(
    ("typed", "dealt", "labels"),
    [
        ("13", 5, ["Faces 1 and 3, then +1", "13 with the +1 included"]),
        ("9", 10, ["A total of 9, then +1", "9 with the +1 included"]),
        ("12", 4, ["Faces 1 and 2, then +1", "A total of 12, then +1", "12 with the +1 included"]),
        ("2", 3, []),
        ("=9", 10, []),
    ],
)
def test_a_sword_blow(typed, dealt, labels):
    answered = reply("brp.attack", **SWORD, damage_dice=typed)
    assert answered["values"]["damage_dealt"] == dealt
    assert [option["label"] for question in answered["questions"] for option in question["options"]] == labels


@pytest.mark.parametrize(
    ("damage", "typed", "text"), [("1D8+1", "9", "=8"), ("2D6+2", "=14", "=12"), ("1D6-1", "0", "=1")]
)
def test_a_total_that_needs_the_flat_part_is_offered_so(damage, typed, text):
    refused = hit(damage, typed)
    assert (texts(refused), refused["inputs"]["damage_dice"]) == ([text], typed)
    assert refused["error"]["message"].endswith(f"included, type {text}.")


def test_what_is_added_after_the_dice_may_have_been_counted_too():
    assert texts(hit("2D6", "9", bonus=2)) == ["=9", "=7"]
    # A special hit adds the weapon's 9: 19 is 9 on the dice.
    assert texts(ask("brp.attack", **SWORD | {"dice": 3}, damage_dice="19")) == ["=9"]


def test_a_list_of_one_is_a_face():
    assert [(one["values"]["damage_taken"], one["questions"]) for one in (hit("1D8+1", [5]), hit("1D8+1", "[5]"))] == [
        (6, [])
    ] * 2


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        *((name, {}) for name, one in calculators().items() if any(isinstance(f, Faces) for f in one.inputs)),
        *(("vitality.attack", {"damage": damage, "skill": 20, "defence": "none", "bonus": 1}) for damage in DAMAGE),
        ("brp.attack", {"damage": "1D8+1", "damage_bonus": "0", "skill": 99, "defence": "none"}),
        ("shadowrun.test", {"pool": 1}),
    ],
)
def test_dice_that_we_roll_raise_no_question_when_they_come_back(name, inputs):
    for seed in range(12 if inputs else 2):
        rolled = answer({"calculator": name, "inputs": {**calculators()[name].example, **inputs}, "roll": seed})
        again = reply(name, **rolled["inputs"])
        assert (again["values"], again["questions"], rolled["questions"]) == (rolled["values"], [], [])


@pytest.mark.parametrize(
    ("lang", "typed", "line"),
    [
        ("en", "", "Roll 1D8+1D4 and type their total, or else each face in that order. Leave out the +1:"),
        ("en", "5 3", "Rolled: 8 on the dice (5 and 3) + 1 = 9."),
        ("en", "=8", "Rolled: 8 on the dice + 1 = 9."),
        ("fr", "", "Lancez 1D8+1D4 et saisissez leur total, ou bien chaque face dans cet ordre. Ne comptez pas"),
        ("fr", "5 3", "8 aux dés (5 et 3) + 1 = 9."),
    ],
)
def test_the_outcome_asks_for_the_dice_and_then_shows_how_they_were_read(lang, typed, line):
    vitality = reply("vitality.attack", lang, skill=14, damage="1D8+1D4+1", attack_die=5, damage_dice=typed)
    assert line in reply("brp.attack", lang, **SWORD, damage_dice=typed)["outcome"]
    assert line in vitality["outcome"]


def test_every_field_for_dice_says_what_to_type():
    fields = [field for one in calculators().values() for field in one.inputs if isinstance(field, Faces)]
    assert [field.label.en for field in fields if not (field.hint or re.search(r"[dD]\d+\)?$", field.label.en))] == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("8", []), ("13", ["1 3", "=9"]), ("11", ["1 1", "=11", "=7"]), ("=15", ["=11"]), ("34", []), ("17", [])],
)
@pytest.mark.parametrize("name", ["task", "attack"])
def test_two_dice_with_the_attribute_added(name, typed, offered):
    assert texts(ask(f"bulletproof.{name}", attribute=4, dice=typed)) == offered


def test_each_roll_of_an_attack_has_its_own_attribute():
    inputs = {
        "attribute": 4,
        "rating": 5,
        "dice": "5 5",
        "reaction": "dodge",
        "reaction_attribute": 7,
        "reaction_dice": "17",
    }
    assert texts(ask("bulletproof.attack", **inputs)) == ["=10"]


@pytest.mark.parametrize(
    ("typed", "offered"), [("13 14", ["[1 3 1 4]", "=8 10"]), ("13 9", ["=8 5"]), ("=13 9", ["=8 5"]), ("7 9", [])]
)
def test_several_rolls_with_their_scores_added(typed, offered):
    team = [["Nova", 3, 2], ["Cobra", 4]]
    answered = ask("bulletproof.initiative", characters=team, dice=typed)
    assert (texts(answered), answered["inputs"]["dice"].lstrip("=")) == (offered, typed.lstrip("="))
    for text in offered:
        assert reply("bulletproof.initiative", characters=team, dice=text)["questions"] == []
    assert "8 on the dice + 5 = 13" in reply("bulletproof.initiative", characters=team, dice="=8 5")["outcome"]


@pytest.mark.parametrize(("typed", "offered"), [("11", ["3 hits"]), ("8", ["0 hits", "8 hits"]), ("3", ["3 hits"])])
def test_an_initiative_score_called_out_whole(typed, offered):
    assert texts(ask("shadowrun.initiative", reaction=5, intuition=3, dice=typed)) == offered
    outcome = reply("shadowrun.initiative", reaction=5, intuition=3, dice="3 hits")["outcome"]
    assert outcome.startswith("Initiative 11: 8 for Reaction and Intuition + 3")


def test_a_1_for_a_pool_of_one_die_is_its_face_or_a_hit():
    assert texts(ask("shadowrun.test", pool=1, dice="1")) == ["[1]", "1 hits"]


def test_the_tracker_applies_nothing_until_the_question_is_answered():
    def play(fight, action):
        return answer({"tracker": "brp", "encounter": fight["encounter"], "action": action})

    fight = answer({"tracker": "brp"})
    hero = {"name": "A", "hit_points": 20, "attacks": [{"name": "Sword", "skill": 60, "damage": "1D8+1"}]}
    fight = play(fight, {"do": "add", "character": hero, "inputs": {"copies": 2}})
    blows = [
        play(fight, {"do": "resolve", "who": "1", "inputs": {"defence": "none", "dice": 40, "damage_dice": typed}})
        for typed in ("5", "[5]", "=4")
    ]
    assert [(blow["resolved"], blow["answer"]["values"]["damage_dealt"]) for blow in blows] == [
        (False, 6),
        (True, 6),
        (True, 5),
    ]
