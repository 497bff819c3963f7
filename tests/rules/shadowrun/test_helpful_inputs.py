"""More of a helpful input never worsens its owner's odds, unless a rule named here says so."""

from fractions import Fraction
from random import Random

import pytest

from rules import answer
from rules.shadowrun.game import GAME
from tests.questions import values

RANGES = {
    **dict.fromkeys(("edge", "defender_edge", "soak_edge", "compensation", "gyro", "aim", "friends"), (0, 3)),
    **dict.fromkeys(("skill", "defender_skill", "attribute", "defender_attribute", "threshold"), (1, 4)),
    **dict.fromkeys(("reach", "dodge", "melee", "gymnastics"), (1, 4)),
}
ATTACKER = "attack_pool base edge skill"
DEFENDER = "defence_pool body armour defender_edge soak_edge defender_skill defender_attribute"
HARM = "hit mean_boxes knockdown"

# The calculator, the values watched, the inputs that may only raise them, and those that may only lower them.
HELPFUL = [
    ("test", "success mean_hits", "pool edge skill attribute", "threshold"),
    ("opposed", "success", "pool edge skill", "defence_pool defender_edge defender_skill defenders"),
    ("teamwork", "success", "pool skill", "threshold"),
    ("extended", "success", "skill", "threshold"),
    ("edge", "before after", "pool edge skill", "threshold"),
    ("edge", "reroll", "edge skill", ""),
    ("attack", HARM, f"{ATTACKER} compensation gyro aim", DEFENDER),
    ("melee", HARM, f"{ATTACKER} reach friends", DEFENDER),
    ("ranged_pool", "mean_hits", "agility skill compensation gyro aim", ""),
    ("defence", "avoided", "reaction dodge melee gymnastics edge skill", "attack_pool"),
    ("takedown", "success", "attack_pool strength edge skill", "defence_pool body defender_edge defender_skill"),
    ("hold", "escape", "escape_pool edge skill", "net_hits"),
    ("hold", "mean_boxes knockdown", "strength", "body impact soak_edge"),
    ("damage", "mean_boxes knockdown", "base net_hits", "body armour edge"),
    ("special_damage", "mean_boxes knockdown", "damage_value", "body impact edge"),
    ("fall", "mean_boxes knockdown", "height", "body impact edge"),
    ("shock", "resisted", "body willpower impact edge", ""),
]
CHOICES = {
    "ruleset": ("sheet", "published"),
    "burst": ("none", "short", "long"),
    "spread": ("narrow", "wide"),
    "recoil": ("first_shot", "after_short"),
    "heavy": (False, True),
    "full_defence": (False, True),
    "against": ("ranged", "melee"),
    "stance": ("normal", "full_dodge", "acrobatic"),
}


@pytest.mark.parametrize(("calculator", "watched", "raising", "lowering"), HELPFUL)
def test_no_helpful_input_worsens_the_odds(calculator, watched, raising, lowering):
    random, fields = Random(calculator), {field.name: field for field in GAME.calculators[calculator].inputs}
    directions = dict.fromkeys(raising.split(), 1) | dict.fromkeys(lowering.split(), -1)

    def figures(inputs, rulings):
        got = answer({"calculator": f"shadowrun.{calculator}", "inputs": inputs, "rulings": rulings})["values"]
        return [Fraction(got[name]) for name in watched.split()]

    for _ in range(12):
        inputs = dict(GAME.calculators[calculator].example)
        inputs |= {
            name: max(random.randint(*RANGES.get(name, (1, 9))), getattr(fields[name], "minimum", 0))
            for name in directions
        }
        inputs |= {name: random.choice(options) for name, options in CHOICES.items() if name in fields}
        inputs |= {"against": None} if calculator in ("attack", "melee") else {}
        rulings = {name: random.choice(("ours", ruling.switch)) for name, ruling in GAME.switches().items()}
        before = figures(inputs, rulings)
        for name, direction in directions.items():
            after = figures(inputs | {name: inputs[name] + 1}, rulings)
            assert all(direction * (new - old) >= 0 for old, new in zip(before, after, strict=True)), (name, inputs)


def test_a_first_rank_can_lower_the_hit_cap():
    """The house rule caps hits at twice the skill, and the ruling untrained-cap at twice the attribute."""
    untrained = values("shadowrun.ranged_pool", agility=9, skill=0)["mean_hits"]
    assert Fraction(values("shadowrun.ranged_pool", agility=9, skill=1)["mean_hits"]) < 2 < Fraction(untrained)


def test_one_more_die_can_make_a_glitch_likelier():
    """Half the pool is rounded up, so three dice and four both glitch on two ones. An extended test pays for that."""
    assert [values("shadowrun.test", pool=pool)["glitch"] for pool in (3, 4)] == ["2/27", "19/144"]


def test_more_dice_can_spoil_a_reroll_that_lifts_the_cap():
    """The house rule allows a reroll only after no hit at all, which a larger pool rolls less often."""

    def reroll(pool):
        inputs = {"pool": pool, "threshold": 3, "skill": 1}
        got = answer({"calculator": "shadowrun.edge", "inputs": inputs, "rulings": {"edge-cap": "lifted"}})
        return Fraction(got["values"]["reroll"])

    assert reroll(8) < reroll(7)
