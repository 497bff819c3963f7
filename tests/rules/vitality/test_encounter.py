"""Actions, armour and vitality through a fight."""

import pytest

from rules.vitality import combat, damage, encounter

ANY = combat.Threat()
ANN = encounter.Fighter("Ann", 20, damage.Armour(3), zone_tops=(15, 8))


@pytest.mark.parametrize("defences", [("dodge", "dodge"), ("dodge", "block"), ("block", "dodge")])
def test_two_defences_spend_everything(defences):
    fighter = ANN
    for defence in defences:
        fighter = encounter.defend(fighter, defence, ANY)
    assert combat.open_defences(fighter.actions, ANY) == ()


def test_an_attacker_can_only_dodge_and_cannot_attack_again():
    spent = encounter.attack(encounter.hamper(ANN))
    assert (combat.open_defences(spent.actions, ANY), spent.hampered) == (("dodge",), False)
    with pytest.raises(ValueError, match="main"):
        encounter.attack(spent)
    assert encounter.attack(spent, free=True) == spent


def test_a_defence_that_the_attack_rules_out_is_refused():
    with pytest.raises(ValueError, match="block"):
        encounter.defend(ANN, "block", combat.Threat(blockable=False))


def test_actions_and_a_swapped_initiative_wait_for_the_next_round():
    fight = encounter.begin([ANN, ANN._replace(name="Bo"), ANN._replace(name="Cy")])
    fight = encounter.swap_initiative(encounter.update(fight, 0, encounter.attack(ANN)), 0, 2)
    seen = []
    for _ in range(5):
        seen.append((fight.round, fight.fighters[fight.acting].name, fight.fighters[0].actions.main))
        fight = encounter.next_turn(fight)
    assert seen == [(1, "Ann", False), (1, "Bo", False), (1, "Cy", False), (2, "Cy", True), (2, "Bo", True)]


@pytest.mark.parametrize(("minion", "wounds"), [(False, (1, 2)), (True, ())])
def test_hits_wear_armour_and_wound(minion, wounds):
    fighter = ANN._replace(minion=minion)
    for points, name in ((5, "corrosive"), (5, "burning"), (1, "blunt"), (7, "pils")):
        fighter = encounter.take_hit(fighter, points, damage.TYPES[name])
    assert (fighter.vitality, fighter.armour.levels, fighter.wounds, fighter.burnt) == (7, 0, wounds, True)
