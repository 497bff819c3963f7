"""Actions, armour and vitality through a fight."""

import pytest

from rules.vitality import combat, damage, encounter

ANY = combat.Threat()
ANN = encounter.Fighter("Ann", 20, damage.Armour(3), zone_tops=(15, 8))


@pytest.mark.parametrize("defences", [("dodge", "dodge"), ("dodge", "block"), ("block", "dodge")])
def test_two_defences_spend_everything(defences):
    fighter = ANN
    for defence in defences:
        fighter = encounter.defend(fighter, defence)
    assert combat.open_defences(fighter.actions, ANY) == ()


def test_an_attacker_can_only_dodge_and_cannot_attack_again():
    spent = encounter.attack(encounter.hamper(ANN))
    assert (combat.open_defences(spent.actions, ANY), spent.hampered) == (("dodge",), False)
    with pytest.raises(ValueError, match="main"):
        encounter.attack(spent)
    with pytest.raises(ValueError, match="block"):
        encounter.defend(spent, "block")


def joined(fight, name, initiative):
    return encounter.join(fight, ANN._replace(name=name, initiative=initiative))


def turns(fight, count):
    seen = []
    for _ in range(count):
        seen.append(f"{fight.round} {fight.fighters[fight.acting].name}")
        fight = encounter.next_turn(fight)
    return ", ".join(seen)


FIGHT = joined(joined(joined(encounter.Encounter((), (), ()), "Ann", 20), "Cy", 5), "Bo", 10)
ANN_AT, CY_AT, BO_AT = range(3)
BO_ACTS = encounter.next_turn(FIGHT)


def test_actions_come_back_with_the_new_round():
    fight = FIGHT._replace(fighters=tuple(map(encounter.attack, FIGHT.fighters)))
    for _ in range(3):
        assert not any(fighter.actions.main for fighter in fight.fighters)
        fight = encounter.next_turn(fight)
    assert all(fighter.actions.main for fighter in fight.fighters)


def test_a_swapped_initiative_waits_for_the_next_round():
    assert turns(encounter.swap_initiative(FIGHT, ANN_AT, CY_AT), 5) == "1 Ann, 1 Bo, 1 Cy, 2 Cy, 2 Bo"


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
    assert turns(joined(BO_ACTS, "New", initiative), 5) == expected


def test_a_newcomer_is_ranked_against_swapped_initiatives():
    swapped = encounter.swap_initiative(BO_ACTS, ANN_AT, CY_AT)
    assert turns(joined(swapped, "New", 15), 6) == "1 Bo, 1 Cy, 2 Cy, 2 New, 2 Bo, 2 Ann"
    assert turns(joined(encounter.leave(swapped, ANN_AT), "New", 15), 6).endswith("2 Cy, 2 New, 2 Bo")


@pytest.mark.parametrize(
    ("position", "expected"), [(ANN_AT, "1 Bo, 1 Cy, 2 Bo"), (BO_AT, "1 Cy, 2 Ann, 2 Cy"), (CY_AT, "1 Bo, 2 Ann, 2 Bo")]
)
def test_leaving_costs_nobody_else_a_turn(position, expected):
    assert turns(encounter.leave(BO_ACTS, position), 3) == expected


def test_the_last_of_a_round_can_leave_when_due_to_open_the_next():
    fight = encounter.swap_initiative(encounter.next_turn(BO_ACTS), ANN_AT, CY_AT)
    assert turns(encounter.leave(fight, CY_AT), 3) == "2 Bo, 2 Ann, 3 Bo"


def test_healing_stops_at_full_vitality_and_leaves_wounds():
    healed = encounter.regain_vitality(encounter.lose_vitality(ANN._replace(full_vitality=20), 6), 9)
    assert (healed.vitality, healed.wounds) == (20, (1,))


@pytest.mark.parametrize(("minion", "wounds"), [(False, (1, 2)), (True, ())])
def test_hits_wear_armour_and_wound(minion, wounds):
    fighter = ANN._replace(minion=minion)
    for points, name in ((5, "corrosive"), (5, "burning"), (1, "blunt"), (7, "pils")):
        fighter = encounter.take_hit(fighter, points, damage.TYPES[name])
    assert (fighter.vitality, fighter.armour.levels, fighter.wounds, fighter.burnt) == (7, 0, wounds, True)
