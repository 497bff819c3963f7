"""Holds that overlap, and those that end with no escape."""

import pytest

from tests.characters import attack
from tests.fights import move
from tests.rules.bulletproof.table import figures, said, states, table, tags, then, warned

SMASHES = {"dice": "=12", "effect": "smashing", "resistance_dice": "=2"}


def grabs(who, target=2, dice="=6"):
    """Ada's 6 + 5 and Cy's 6 + 6 are plain successes against Bo's 8 + 3."""
    return move("grapple", who, target=str(target), dice=dice)


def escape_difficulty(fight):
    return figures(then(fight, move("escape", 2)), "difficulty")[0]


def test_a_second_and_weaker_holder_does_not_ease_the_escape():
    # Ada's roll is 4 + 5 + 3 for a held target.
    both = table(grabs(3), grabs(1, dice="=4"))
    assert (tags(both, 2), escape_difficulty(both)) == (["Held (Cy and Ada)"], 8 + 9)
    assert warned(then(both, move("squeeze", 3))) == []
    assert states(then(both, move("escape", 2, dice="=2", automatic=True)), 2) == []


@pytest.mark.parametrize("gone", [move("release", 3), move("damage", 3, points=20), move("remove", 3)])
def test_a_captive_stays_held_until_the_last_holder_is_gone(gone):
    fight = table(grabs(3), grabs(1, dice="=4"), gone)
    assert (tags(fight, 2), escape_difficulty(fight)) == (["Held (Ada)"], 8 + 5)
    assert states(then(fight, move("release", 1)), 2) == []


def test_grabbing_again_keeps_an_extreme_hold():
    assert escape_difficulty(table(grabs(1, dice="=9"), grabs(1, dice="=4"))) == 8 + 5 + 1


@pytest.mark.parametrize("smashed", ["1", "2"])
def test_a_smashing_blow_on_either_side_ends_the_hold(smashed):
    fight = table(grabs(1), attack(3, target=smashed, **SMASHES))
    assert "held" not in states(fight, 2)
    assert said(fight).endswith("Bo is free.")


@pytest.mark.parametrize(
    "moved",
    [attack(3, target="2", **SMASHES), move("throw_held", 1), move("throw_held", 1, keeps_hold=True)],
)
def test_whoever_is_sent_flying_or_dragged_loses_their_cover(moved):
    fight = table(grabs(1), move("set_state", 2, state="partial_cover"), moved)
    assert "partial_cover" not in states(fight, 2)


@pytest.mark.parametrize(("action", "who"), [("squeeze", 1), ("throw_held", 1), ("escape", 2)])
def test_the_helpless_can_neither_use_a_hold_nor_break_it(action, who):
    fight = table(grabs(1), move("set_state", who, state="helpless"), move(action, who))
    assert "helpless" in warned(fight)


def test_squeezing_the_taunter_answers_the_taunt():
    taunted = table(grabs(1), move("taunt", 2, target="1", dice="=12"))
    assert (states(taunted, 1), states(then(taunted, move("squeeze", 1)), 1)) == (["taunted"], [])
