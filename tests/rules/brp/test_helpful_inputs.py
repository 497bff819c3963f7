"""More of a good thing never worsens its owner's odds.

Two figures are left out because a rule lets them move the other way. `mean_on_hit` and `knockout` count only the
blows that land. A special success is a fifth of the chance, rounded, so a point of skill can add an ordinary hit and
no special one. An ordinary defence cancels ordinary attacks only, so it changes the share of special hits too.
"""

from fractions import Fraction
from random import Random

import pytest

from rules import answer
from rules.brp.game import GAME

RISES, FALLS = 1, -1
ATTACKERS = {"skill": RISES, "modifier": RISES, "pow": RISES, "damage_bonus": RISES}
TARGETS = {"armour": FALLS, "defence_skill": FALLS, "defence_pow": FALLS}
# For each calculator: the figures watched, and which way each input may push them.
WATCHED = {
    "skill": (["success"], {"skill": RISES, "modifier": RISES, "pow": RISES}),
    "attack": (["hit", "mean_damage", "fells"], ATTACKERS | TARGETS | {"hit_points_left": FALLS}),
    "cover": (["hit", "mean_damage"], ATTACKERS | TARGETS | {"cover_points": FALLS}),
    "knockout": (["overall"], ATTACKERS | TARGETS | {"hit_points": FALLS}),
    "opposed": (["wins"], {"skill": RISES, "opposing_skill": FALLS}),
    "resistance": (["chance"], {"active": RISES, "passive": FALLS}),
    "first_aid": (["success", "mean_restored"], {"skill": RISES}),
    "rest": (["healed", "mean_restored"], {"weeks": RISES}),
    "disease": (["well_by_day", "recovers"], {"con": RISES, "medicine": RISES, "score": RISES, "conditions": FALLS}),
    "poison": (["mean_damage", "loses_all", "unconscious"], {"con": FALLS, "antidote": FALLS, "hit_points": FALLS}),
}


def drawn(calculator, random):
    inputs = {name: random.randint(1, 120 if "skill" in name else 8) for name in WATCHED[calculator][1]}
    settings = {
        "damage": random.choice(["1D6", "2D4+1", "1D4-6"]),
        "weapon": random.choice(["thrown", "bow", "firearm"]),
        "defence": random.choice(["none", "parry", "dodge"]),
        "circumstances": random.sample(["easy", "backstab", "near_darkness", "total_darkness", "into_melee"], 2),
        "major": True,
        "day": random.randint(2, 6),
        "lost": random.randint(1, 20),
    }
    return inputs | {
        field.name: settings[field.name] for field in GAME.calculators[calculator].inputs if field.name in settings
    }


@pytest.mark.parametrize("calculator", WATCHED)
def test_a_helpful_input_never_hurts(calculator):
    random = Random(calculator)
    figures, pushes = WATCHED[calculator]
    for _ in range(25):
        inputs = drawn(calculator, random)
        rulings = {name: ruling.switch for name, ruling in GAME.switches().items() if random.random() < 0.3}
        request = {"calculator": f"brp.{calculator}", "rulings": rulings}
        before = answer(request | {"inputs": inputs})["values"]
        for name, direction in pushes.items():
            after = answer(request | {"inputs": inputs | {name: inputs[name] + random.randint(1, 2)}})["values"]
            for figure in figures:
                assert direction * (Fraction(after[figure]) - Fraction(before[figure])) >= 0, (name, figure, inputs)
