"""No input that should help its owner ever worsens their odds, under our readings or a table's."""

from fractions import Fraction
from random import Random

import pytest

from rules import answer
from rules.bulletproof import modifiers
from rules.bulletproof.game import GAME
from rules.core import Choices, Flag, Whole, Wholes

# For each calculator: a value, the inputs that must never lower it, and those that must never raise it.
EFFECTS = [
    ("task", "success", "attribute bonus", "difficulty modifier"),
    ("extended", "success", "attribute bonus attempts", "difficulty successes"),
    ("attack", "hit", "attribute assists expertise", "defence agility ailment"),
    ("attack", "mean_damage", "attribute rating assists expertise penetrating", "defence agility protection"),
    ("coordinated", "hit", "attribute helpers bonus", "defence modifier"),
    ("manoeuvre", "success", "attribute bonus", "defence modifier"),
    ("escape", "success", "held", "holder extreme_grab"),
    ("block", "success", "attribute expertise", "rank modifier"),
    ("block", "damage", "rating penetrating", "protection"),
    ("extreme", "smashed", "rank", "brawn"),
    ("extreme", "powers_drop", "rank", "willpower"),
    ("explosion", "hit", "attribute bonus", "modifier"),
    ("explosion", "damage", "rating penetrating", "protection"),
    ("fall", "damage", "height", "protection soft"),
    ("fire", "damage", "rank", "protection immunity"),
    ("poison", "unconscious", "rank", "brawn endurance"),
    ("radiation", "dead", "rank", "brawn endurance treated"),
    ("disease", "unharmed", "brawn", "rank"),
    ("plot_point", "boosted", "attribute bonus", "difficulty"),
]
LEVELS = (1, 2, 3, 5, 8, 14)


def drawn(name, random):
    """A request with plausible inputs, under a random mix of readings."""
    inputs = {}
    for field in GAME.calculators[name].inputs:
        if isinstance(field, Whole | Wholes):
            inputs[field.name] = random.randint(max(1, field.minimum), 14 if field.name == "difficulty" else 6)
        elif isinstance(field, Flag):
            inputs[field.name] = random.random() < 0.5 and field.name not in ("immune", "combined")
        elif isinstance(field, Choices):
            inputs[field.name] = random.sample(list(field.options), 2)
    # Each of those two flags takes away the value that is compared.
    rulings = {key: ruling.switch for key, ruling in GAME.switches().items() if random.random() < 0.5}
    example = GAME.calculators[name].example
    return {"calculator": f"bulletproof.{name}", "inputs": {**example, **inputs}, "rulings": rulings}


def found(request, value, **changed):
    return Fraction(answer(request | {"inputs": request["inputs"] | changed})["values"][value])


@pytest.mark.parametrize(("name", "value", "raising", "lowering"), EFFECTS)
def test_more_of_an_input_moves_the_odds_one_way(name, value, raising, lowering):
    random = Random(name + value)
    for _ in range(5):
        request = drawn(name, random)
        for changed in (*raising.split(), *lowering.split()):
            levels = (False, True) if isinstance(request["inputs"][changed], bool) else LEVELS
            results = [found(request, value, **{changed: level}) for level in levels]
            assert results == sorted(results, reverse=changed in lowering.split()), (changed, request)


def test_a_circumstance_never_works_against_the_side_it_favours():
    random = Random(0)
    for _ in range(20):
        request = drawn("attack", random)
        ticked, before = request["inputs"]["circumstances"], found(request, "hit")
        for bonus in modifiers.BONUSES:
            assert found(request, "hit", circumstances=[*ticked, bonus]) >= before, (bonus, request)
        for modifier in modifiers.DIFFICULTY_MODIFIERS:
            assert found(request, "hit", circumstances=[*ticked, modifier]) <= before, (modifier, request)
