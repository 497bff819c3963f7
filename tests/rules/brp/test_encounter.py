"""DEX ranks and the state of a fight."""

import pytest

from rules.brp import encounter
from rules.brp.encounter import Encounter, Fighter
from tests import fights
from tests.asking import error, rulings, values

ADA, BO, CY = Fighter("Ada", 15, 12), Fighter("Bo", 12, 14), Fighter("Cy", 4, 10)
FIGHT = Encounter((CY, ADA, BO))


def play(fight, actions):
    seen = []
    for _ in range(actions):
        seen.append((fight.round, fight.fighters[encounter.current(fight)].name))
        fight = encounter.advance(fight)
    return seen


def test_the_order_calculator():
    inputs = {"characters": [["Ada", 15, 1], ["Bo"], ["Cy", 9, 2], ["", 11]]}
    assert values("brp.order", **inputs) == {"order": [["D"], ["Ada", "Bo"], ["Cy"]], "ranks": [10, 10, -1, 11]}
    assert rulings("brp.order", **inputs) == {"dex-order", "dex-rank"}


def test_a_bad_character_is_named_by_its_row():
    refusal = error("brp.order", characters=[["Ada", 12], ["Bo", 0]])
    assert (refusal["field"], refusal["message"]) == ("characters", "Row 2, DEX: From 1 to 200.")


def test_the_tracker_marks_equal_ranks():
    added = [{"do": "add", "inputs": {"name": "Rat", "dex": dex}} for dex in (9, 14, 9)]
    cards = fights.play("brp", *added)["combatants"]
    assert [card["tags"] for card in cards] == [[], ["simultaneous"], ["simultaneous"]]


def test_drawing_a_weapon_delays_for_one_round():
    fight = encounter.update(FIGHT, 1, encounter.change_weapon(ADA))
    assert play(fight, 4) == [(1, "Bo"), (1, "Ada"), (1, "Cy"), (2, "Ada")]


def test_a_rank_below_zero_still_acts_this_round():
    fight = encounter.update(FIGHT, 0, encounter.change_weapon(CY))
    assert fight.fighters[0].rank == -1
    assert play(fight, 3)[-1] == (1, "Cy")


def test_wounds_take_nobody_out_of_the_order():
    hurt = encounter.wound(ADA, 30)
    assert hurt.hit_points == -18
    assert play(encounter.update(FIGHT, 1, hurt), 1) == [(1, "Ada")]
    assert encounter.heal(hurt, 99).hit_points == 12
    with pytest.raises(ValueError, match="negative"):
        encounter.wound(ADA, -1)


def test_a_knockout_takes_someone_out_of_the_order():
    out = ADA._replace(knocked_out=True)
    assert play(encounter.update(FIGHT, 1, out), 3) == [(1, "Bo"), (1, "Cy"), (2, "Bo")]
    assert encounter.wake(out) == ADA


def test_joining_and_leaving_in_mid_round():
    fight = encounter.leave(encounter.join(encounter.advance(FIGHT), Fighter("Di", 18, 9)), 2)
    assert play(fight, 4) == [(1, "Di"), (1, "Cy"), (2, "Di"), (2, "Ada")]
    assert encounter.current(Encounter()) is None
