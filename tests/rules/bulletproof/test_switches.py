"""Each ruling that a table can switch, against hand calculations and icepool."""

import re
from fractions import Fraction

import icepool
import pytest

from rules import answer
from rules.bulletproof.game import GAME
from tests.questions import reply

DARK = ["unseen_attacker", "unseen_defender"]
FOILED = {"names": "A, B, C, D", "events": [["C", "extreme", "A", 1]]}
SHOOTER, NIMBLE = {"name": "A", "rating": 5, "ranged": True}, {"name": "B", "agility": 14}
STUNNED = {"endurance": 4, "stunned": 2}
SWITCHED = [
    ("no-margin", "throw", {"brawn": 5, "mass": 1800}, "distance_m", 0, 1),
    ("running-jump", "movement", {"agility": 3, "brawn": 4}, "running_jump_m", 13, 22),
    ("restrained", "attack", {"circumstances": ["defender_restrained"]}, "bonus", 3, 6),
    ("restrained", "attack", {"circumstances": ["defender_restrained"], "dice": "=3"}, "degree", "failure", "success"),
    ("both-blind", "attack", {"circumstances": DARK}, "hit", "1/12", "5/12"),
    ("both-blind", "attack", {"circumstances": ["defender_blind", "unseen_defender"]}, "bonus", 0, 6),
    ("ranged-defence", "attack", {"defence": 3, "agility": 6}, "difficulty", 11, 14),
    ("ranged-defence", "attack", {"agility": 6, "rating": 5, "dice": "=8"}, "damage_dealt", 5, 0),
    ("ranged-defence", "combined", {"defence": 3, "agility": 6, "modifier": 1}, "difficulty", 12, 15),
    # 2d6 + 5 reaches 11 on 26 rolls of 36, and 14 on 10.
    ("ranged-defence", "combined", {"attackers": [["A", 5, 4]], "defence": 3, "agility": 6}, "hurts", "13/18", "5/18"),
    ("ranged-defence", "coordinated", {"attribute": 5, "defence": 3, "agility": 6}, "hit", "13/18", "5/18"),
    ("ranged-defence", "matchups", {"heroes": [SHOOTER], "villains": [NIMBLE]}, "unhurt_villains", [], ["B"]),
    ("ranged-defence", "matchups", {"villains": [SHOOTER], "heroes": [NIMBLE]}, "unhurt_heroes", [], ["B"]),
    ("fall", "fall", {"height": 10}, "damage_rating", 4, 3),
    ("fall", "fall", {"height": 3999}, "damage_rating", 8, 7),
    ("fall", "fall", {"height": 60, "soft": True}, "damage_rating", 3, 2),
    ("fall", "fall", {"height": 10, "soft": True}, "damage_rating", 2, 1),
    ("fall", "throw", {"brawn": 6, "mass": 50, "soft": True}, "damage_rating", 3, 2),
    ("against-rank", "poison", {"brawn": 4, "rank": 5, "endurance": 6, "dice": "=4"}, "damage_dealt", 1, 0),
    ("against-rank", "poison", {"brawn": 4, "rank": 5}, "unconscious_s", 0, None),
    ("against-rank", "disease", {"brawn": 1, "rank": 4}, "unharmed", "1/12", "35/36"),
    ("against-rank", "disease", {"kind": "chronic", "rank": 6}, "difficulty", 14, 6),
    ("against-rank", "radiation", {"brawn": 3, "rank": 10}, "unharmed", "0", "7/12"),
    ("restrained", "manoeuvre", {"circumstances": ["defender_restrained"]}, "bonus", 3, 6),
    ("both-blind", "manoeuvre", {"circumstances": DARK}, "success", "1/12", "5/12"),
    ("restrained", "thrown", {"brawn": 4, "circumstances": ["defender_restrained"]}, "bonus", 3, 6),
    ("both-blind", "thrown", {"brawn": 4, "circumstances": DARK}, "hit", "1/12", "5/12"),
    ("ranged-defence", "thrown", {"brawn": 4, "defence": 3, "agility": 6}, "difficulty", 11, 14),
    ("no-margin", "thrown", {"brawn": 5, "mass": 1800}, "distance_m", 0, 1),
    ("stunning", "fire", {"rank": 2, **STUNNED}, "rounds_to_die", 4, 3),
    ("stunning", "hazard", STUNNED, "dead_s", 480, 360),
    ("reorder", "order", FOILED, "order", list("BCAD"), list("CBAD")),
    ("stunning", "damage", {"rating": 8, "endurance": 4, "stunning": True}, "state", "unconscious", "dying"),
    ("stunning", "damage", {"rating": 5, "endurance": 4, "lost": 3, "stunning": True}, "state", "unconscious", "dying"),
]
# At Brawn 1 against rank 14, every roll fails, until death.
SWITCHED += [
    ("stunning", name, {"rank": 14, **STUNNED, **more}, "mean_lost", "8", "6")
    for name, more in (("poison", {}), ("disease", {"kind": "chronic"}), ("radiation", {}))
]


def other(ruling):
    return {f"bulletproof.{ruling}": GAME.rulings[ruling].switch}


def switched(ruling, calculator, inputs):
    return answer({"calculator": calculator, "inputs": inputs, "rulings": other(ruling)})


@pytest.mark.parametrize(("ruling", "calculator", "inputs", "value", "ours", "theirs"), SWITCHED)
def test_a_switch_changes_the_answer(ruling, calculator, inputs, value, ours, theirs):
    name = f"bulletproof.{calculator}"
    before, after = reply(name, **inputs), switched(ruling, name, inputs)
    assert (before["values"].get(value), after["values"].get(value)) == (ours, theirs)
    # A poison or an illness always leans on against-rank too.
    asked = [switch["id"] for switch in before["switches"]]
    assert [name for name in asked if (ruling, name) != ("stunning", "bulletproof.against-rank")] == list(other(ruling))
    assert ruling in {linked["id"] for step in after["steps"] for linked in step["rulings"]}
    for summed in {step.get("adds_to") for step in after["steps"]} - {None}:
        assert (
            sum(step["amount"] for step in after["steps"] if step.get("adds_to") == summed) == after["values"][summed]
        )


def test_every_switch_is_tried():
    assert {f"bulletproof.{ruling}" for ruling, *_ in SWITCHED} == set(GAME.switches())


@pytest.mark.parametrize(
    ("calculator", "inputs"),
    [
        ("throw", {"brawn": 6, "mass": 1800}),
        ("throw", {"brawn": 4, "mass": 1800}),
        ("movement", {"power": 3}),
        ("attack", {"circumstances": ["unseen_attacker", "helpless"], "defence": 4, "agility": 4}),
        ("combined", {"defence": 4}),
        ("coordinated", {"defence": 4, "agility": 4}),
        ("matchups", {"heroes": [SHOOTER | {"ranged": False}], "villains": [NIMBLE]}),
        ("fall", {"height": 16, "soft": True}),
        ("fall", {"height": 5000}),
        ("order", {"names": "A, B", "events": [["B", "extreme", "A", 1]]}),
        ("damage", {"rating": 7, "endurance": 4, "stunning": True}),
    ],
)
def test_no_switch_is_offered_where_the_readings_agree(calculator, inputs):
    assert reply(f"bulletproof.{calculator}", **inputs)["switches"] == []


def test_agility_opposes_only_a_shot_and_the_grid_says_whose_is_missing():
    teams = {"heroes": [SHOOTER, {"name": "C", "rating": 5}], "villains": [NIMBLE, {"name": "D", "ranged_defence": 2}]}
    found = switched("ranged-defence", "bulletproof.matchups", teams)
    # 2d6 + 1 against 22 and 10 for the shot, and against 9 hand to hand.
    assert re.findall(r"([\d.]+)% to hit", str(found["listings"][0]["rows"])) == ["0", "27.8", "41.7", "41.7"]
    assert found["verdicts"][0].startswith("No Agility is given for D:")


def test_the_comparison_of_falls_obeys_the_switch():
    assert switched("fall", "compare.fall", {"height": 10})["values"]["bulletproof"]["damage_rating"] == 3


@pytest.mark.parametrize(("calculator", "worsens"), [("poison", 0), ("radiation", 1)])
@pytest.mark.parametrize(("brawn", "rank"), [(1, 10), (3, 8), (4, 5), (1, 14)])
def test_losses_against_a_bare_rank_agree_with_icepool(calculator, worsens, brawn, rank):
    def once_more(lost, over, roll):
        over = over or roll + brawn >= rank + worsens * lost
        return lost + (not over), over

    state = icepool.Die([(0, False)]).map(once_more, 2 @ icepool.d6, star=True, repeat=6)
    lost = state.marginals[0]
    found = switched("against-rank", f"bulletproof.{calculator}", {"brawn": brawn, "rank": rank, "endurance": 3})
    assert [Fraction(found["values"][name]) for name in ("unconscious", "dead", "mean_lost")] == [
        lost.probability(">=", 3),
        lost.probability(">=", 6),
        lost.mean(),
    ]


def tracked(rulings, *moves):
    fight = answer({"tracker": "bulletproof"})
    adding = [{"do": "add", "inputs": {"name": name, "endurance": 4}} for name in "ABC"]
    for action in (*adding, *({"do": do, "who": who, "inputs": inputs} for do, who, inputs in moves)):
        fight = answer(
            {"tracker": "bulletproof", "encounter": fight["encounter"], "action": action, "rulings": rulings}
        )
    # Opened again by someone who has no rulings of their own.
    return answer({"tracker": "bulletproof", "encounter": fight["encounter"]})["combatants"]


@pytest.mark.parametrize(("rulings", "order"), [({}, "BCA"), (other("reorder"), "CBA")])
def test_the_tracker_reorders_as_the_table_does(rulings, order):
    assert "".join(card["name"] for card in tracked(rulings, ("reorder", "3", {"attacker": "1"}))) == order


@pytest.mark.parametrize(
    ("blows", "ours", "theirs"),
    [
        ([("stun", 7)], "Unconscious", "Unconscious"),
        ([("stun", 8)], "Unconscious", "Probably dead"),
        ([("stun", 5), ("damage", 3)], "Unconscious", "Probably dead"),
        ([("stun", 5), ("damage", 8), ("heal", 1)], "Unconscious", "Probably dead"),
        ([("stun", 8), ("heal", 1)], "Unconscious", "Unconscious"),
    ],
)
def test_the_tracker_counts_stunning_as_the_table_does(blows, ours, theirs):
    moves = [(do, "2", {"points": points}) for do, points in blows]
    assert [tracked(rulings, *moves)[1]["tags"][0] for rulings in ({}, other("stunning"))] == [ours, theirs]
