"""Turns, actions, armour and vitality through a fight."""

import pytest

from tests.fights import NEXT, add, combatant, move, play, refusal

GAME = "vitality"
ANN, CY, BO = "123"


def enters(name, initiative, **more):
    return add(name, vitality=20, armour=3, zones="15 8", initiative=initiative, **more)


def after(*actions, **more):
    return play(GAME, enters("Ann", 20, **more), enters("Cy", 5), enters("Bo", 10), *actions)


def tags(fight, who):
    return [tag.replace("\u00a0", " ") for tag in combatant(fight, who)["tags"]]


def turns(fight, count):
    seen = []
    for _ in range(count):
        seen.append(f"{fight['round']} {combatant(fight, fight['acting'])['name']}")
        fight = play(GAME, NEXT, start=fight)
    return ", ".join(seen)


SWAP = move("swap_initiative", ANN, attacker=CY)


@pytest.mark.parametrize("defences", [("dodge", "dodge"), ("dodge", "block"), ("block", "dodge")])
def test_two_defences_spend_everything(defences):
    assert tags(after(*(move(defence, ANN) for defence in defences)), ANN) == ["no defence"]


def test_an_attacker_can_only_dodge_and_cannot_attack_again():
    spent = after(move("hamper", CY, attacker=ANN), move("attack", ANN))
    assert tags(spent, ANN) == ["1 dodge"]
    assert refusal(GAME, spent, move("attack", ANN))["code"] == "not_allowed"
    blocked = play(GAME, move("block", ANN), start=spent)
    assert ([warning["code"] for warning in blocked["warnings"]], tags(blocked, ANN)) == (["cost"], ["1 dodge"])


def test_actions_come_back_with_the_new_round():
    fight = after(*(move("attack", who) for who in (ANN, CY, BO)))
    for _ in range(3):
        assert all(one["tags"] == ["1 dodge"] for one in fight["combatants"])
        fight = play(GAME, NEXT, start=fight)
    assert fight["combatants"] == after()["combatants"]


def test_a_swapped_initiative_waits_for_the_next_round():
    assert turns(after(SWAP), 5) == "1 Ann, 1 Bo, 1 Cy, 2 Cy, 2 Bo"


@pytest.mark.parametrize(
    ("initiative", "expected"),
    [
        (30, "1 Bo, 1 Cy, 2 New, 2 Ann, 2 Bo"),
        (15, "1 Bo, 1 Cy, 2 Ann, 2 New, 2 Bo"),
        (10, "1 Bo, 1 New, 1 Cy, 2 Ann, 2 Bo"),
        (0, "1 Bo, 1 Cy, 1 New, 2 Ann, 2 Bo"),
    ],
)
def test_a_newcomer_whose_place_has_gone_by_waits_for_the_next_round(initiative, expected):
    assert turns(after(NEXT, enters("New", initiative)), 5) == expected


def test_a_newcomer_is_ranked_against_swapped_initiatives():
    assert turns(after(NEXT, SWAP, enters("New", 15)), 6) == "1 Bo, 1 Cy, 2 Cy, 2 New, 2 Bo, 2 Ann"
    assert turns(after(NEXT, SWAP, move("remove", ANN), enters("New", 15)), 6).endswith("2 Cy, 2 New, 2 Bo")


@pytest.mark.parametrize(
    ("who", "expected"), [(ANN, "1 Bo, 1 Cy, 2 Bo"), (BO, "1 Cy, 2 Ann, 2 Cy"), (CY, "1 Bo, 2 Ann, 2 Bo")]
)
def test_leaving_costs_nobody_else_a_turn(who, expected):
    assert turns(after(NEXT, move("remove", who)), 3) == expected


def test_the_last_of_a_round_can_leave_when_due_to_open_the_next():
    assert turns(after(NEXT, NEXT, SWAP, move("remove", CY)), 3) == "2 Bo, 2 Ann, 3 Bo"


def test_healing_stops_at_full_vitality_and_leaves_wounds():
    healed = after(move("lose", ANN, points=6, type="pils"), move("heal", ANN, points=9, type="pils"))
    assert (combatant(healed, ANN)["lost"], "1 wound, zone 1" in tags(healed, ANN)) == (0, True)


@pytest.mark.parametrize(("minion", "wounds"), [(False, ["2 wounds, zone 2"]), (True, [])])
def test_hits_wear_armour_and_wound(minion, wounds):
    hits = ((5, "corrosive"), (5, "burning"), (1, "blunt"), (7, "pils"))
    fight = after(*(move("damage", ANN, points=points, type=name) for points, name in hits), minion=minion)
    ann = combatant(fight, ANN)
    assert ([figure["value"] for figure in ann["figures"][:2]], ann["states"]) == ([0, 7], ["burnt"])
    assert [tag for tag in tags(fight, ANN) if "zone" in tag] == wounds
