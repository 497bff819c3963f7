"""What the log says, to the game master and to the players."""

import pytest

from rules import answer
from tests.characters import attack, lined_up
from tests.fights import move
from tests.rules.bulletproof.table import ADA, GAME, foretold, said, table, tags, then, warned

GRENADE = {"name": "Grenade", "attribute": "accuracy", "rating": 5, "radius": "16 m"}
DRAIN = {"name": "Drain", "attribute": "accuracy", "rating": 2, "drains": "Reason"}


def seen(fight):
    lines = answer({"tracker": GAME, "encounter": fight["encounter"], "view": "players"})["log"]
    return " ".join(lines[-1].split()) if lines else ""


def test_a_blast_tells_its_one_roll_once_then_each_target():
    targets = ["3", {"id": "2", "zone": "dives"}]
    assert said(table(attack(1, targets=targets, dice="=7"), ada={"attacks": [GRENADE]})) == (
        "Ada aims a blast at Cy and Bo (Grenade). The explosion is on target: 7 on the dice + Accuracy 4 = 11, against "
        "a difficulty of 9. Cy loses 4 Endurance, and is at 16 out of 20. Bo gives up a turn to dive clear, and lands "
        "prone."
    )


def test_an_escape_does_not_show_players_the_holders_brawn():
    fight = table(move("grapple", 3, target="1", dice="=7"), move("escape", 1, dice="=7"))
    assert ("difficulty of 17" in said(fight), seen(fight)) == (True, "Ada tries to break free.")


def test_moving_an_attacker_behind_does_not_name_one_who_is_hidden():
    assert seen(table({"do": "hide", "who": "3"}, move("reorder", 1, attacker="3"))) == ""


@pytest.mark.parametrize(
    ("who", "target", "ending"), [(3, "1", "Ada loses 2 ranks in Reason."), (1, "2", "Bo is weakened.")]
)
def test_players_are_not_told_that_a_drain_did_no_harm(who, target, ending):
    fight = table(attack(who, target=target, dice="=7"), ada={"attacks": [DRAIN]}, cy={"attacks": [DRAIN]})
    assert seen(fight).endswith(f"(Drain). {ending}")


def test_an_attack_from_ones_own_sheet_gives_its_odds_first():
    alone = lined_up(GAME, ADA | {"attacks": [*ADA["attacks"], GRENADE]})
    # Accuracy 4 needs 6, 8 and 10 on the dice. A runner needs 8 to reach an explosion's 9 + 3.
    assert foretold(then(alone, move("roll_attack", 1))) == (
        "The chance to hit is 72.2% against Accuracy 2, 41.7% against Accuracy 4 and 16.7% against Accuracy 6."
    )
    running = then(alone, move("run", 1))
    assert "41.7%" in foretold(then(running, move("roll_attack", 1, attack="Grenade")))
    assert "misses" in said(then(running, move("roll_attack", 1, attack="Grenade", dice="=7")))


@pytest.mark.parametrize(
    ("harm", "codes"),
    [
        (move("damage", 1, points=39), []),
        (move("damage", 1, points=40), ["dead"]),
        (move("fire", 1, rank=3), ["exposed"]),
        (move("poison", 1, rank=8, dice="=2"), ["ill"]),
    ],
)
def test_a_rest_is_flagged_for_whoever_cannot_heal(harm, codes):
    assert warned(table(harm, move("rest", 1))) == codes


def test_a_rest_leaves_no_trace_of_a_boost():
    rested = table(move("boost", 1, what="brawn"), move("rest", 1))
    assert (tags(rested, 1), rested["combatants"][0]["ongoing"]) == ([], [])
