"""DEX ranks and the state of a fight."""

import pytest

from rules.brp import encounter
from rules.brp.encounter import Encounter, Fighter
from rules.core import DiceExpression
from tests.asking import error, rulings, values

ADA, BO, CY = Fighter("Ada", 15, 12), Fighter("Bo", 12, 14), Fighter("Cy", 4, 10)
FIGHT = Encounter((CY, ADA, BO))
CLUB = DiceExpression(((1, 8),), 1)


def play(fight, actions):
    seen = []
    for _ in range(actions):
        seen.append((fight.round, fight.fighters[encounter.current(fight)].name))
        fight = encounter.advance(fight)
    return seen


def test_the_order_calculator():
    inputs = {"dex": "15 10 9 11", "weapon_changes": "1 0 2", "names": "Ada, Bo, Cy"}
    assert values("brp.order", **inputs) == {"order": [["D"], ["Ada", "Bo"], ["Cy"]], "ranks": [10, 10, -1, 11]}
    assert rulings("brp.order", **inputs) == {"dex-order", "dex-rank"}


@pytest.mark.parametrize(("field", "typed"), [("names", "a, b, c"), ("weapon_changes", "0 0 1"), ("dex", ",")])
def test_lists_that_do_not_match_are_refused(field, typed):
    assert error("brp.order", **{"dex": "12 9", field: typed})["field"] == field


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


def test_a_knockout_goes_by_full_hit_points():
    hurt = encounter.wound(ADA, 8)
    standing, out = (encounter.take_knockout_blow(hurt, CLUB, rolled) for rolled in (6, 7))
    assert (standing.knocked_out, standing.hit_points, out.knocked_out, out.hit_points) == (False, 2, True, 4)
    assert play(encounter.update(FIGHT, 1, out), 3) == [(1, "Bo"), (1, "Cy"), (2, "Bo")]
    assert encounter.wake(out) == hurt


def test_joining_and_leaving_in_mid_round():
    fight = encounter.leave(encounter.join(encounter.advance(FIGHT), Fighter("Di", 18, 9)), 2)
    assert play(fight, 4) == [(1, "Di"), (1, "Cy"), (2, "Di"), (2, "Ada")]
    assert encounter.current(Encounter()) is None
