"""First Aid and rest in a fight."""

import pytest

from tests.characters import lined_up
from tests.fights import NEXT, combatant, move, play, refusal

MEDIC = {"name": "Ada", "player": True, "dex": 14, "skills": [{"name": "Premiers soins", "score": 50}]}
BO = {"name": "Bo", "player": True, "hit_points": 12}


def hurt(*wounds):
    return play("brp", *(move("damage", 2, points=points) for points in wounds), start=lined_up("brp", MEDIC, BO))


def aided(fight, **inputs):
    return play("brp", move("first_aid", 1, **inputs) | {"end_turn": True}, start=fight)


def next_round(fight):
    return fight if fight["acting"] == "1" else next_round(play("brp", NEXT, start=fight))


def codes(fight):
    return [warning["code"] for warning in fight["warnings"]]


def test_first_aid_restores_no_more_than_the_wound():
    fight = aided(hurt(5, 2), wound=2, dice=50, healing_dice=3)
    assert (combatant(fight, 2)["lost"], codes(fight)) == (5, [])


@pytest.mark.parametrize("roll", [50, 51])
def test_each_wound_gets_one_try_the_worst_first(roll):
    first = aided(hurt(2, 5), dice=roll, healing_dice=1)
    second = aided(next_round(first), dice=99)
    assert [(fight["answer"]["inputs"]["wound"], codes(fight)) for fight in (first, second)] == [("5", []), ("2", [])]
    assert codes(aided(next_round(second))) == ["treated"]


def test_first_aid_before_the_round_ends_saves_the_dying():
    dying = hurt(13)
    assert dying["leading"]["1"] == ["first_aid"]
    saved, lost = (aided(dying, dice=10, healing_dice=face) for face in (2, 1))
    assert [(fight["round"], combatant(fight, 2)["tags"]) for fight in (saved, lost)] == [
        (2, ["unconscious"]),
        (2, ["dead"]),
    ]


def test_a_sheet_without_first_aid_is_asked_for_the_chance():
    assert refusal("brp", hurt(3), move("first_aid", 2))["field"] == "skill"
    assert play("brp", move("first_aid", 2, skill=30), start=hurt(3))["answer"]["values"]["success"] == "3/10"


def test_the_points_lost_in_an_older_fight_are_one_wound():
    fight = hurt(2, 5)
    del fight["encounter"]["fight"]["cast"][1]["wounds"]
    fight["encounter"]["undo"] = []
    assert aided(fight)["answer"]["inputs"]["wound"] == "7"


def test_untreated_wounds_follow_into_the_next_fight():
    last = aided(hurt(2, 5), dice=99)
    assert aided(play("brp", {"do": "bring_party", "from": last["encounter"]}))["answer"]["inputs"]["wound"] == "2"


def test_the_party_rests_a_d3_a_week():
    rest = {"do": "rest", "who": ["1", "2"], "inputs": {"weeks": 2, "healing_dice": "3 1"}}
    fight = play("brp", rest, start=hurt(7))
    assert [one["lost"] for one in fight["combatants"]] == [0, 3]
