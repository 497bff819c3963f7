"""Attacks and defences, against every roll of the dice and the source's table."""

from fractions import Fraction
from itertools import product

import pytest

from rules.core.inputs.parsing import parse_dice
from rules.vitality import losses
from tests.questions import error, reply, rulings, values

STAB = {"skill": 14, "damage": "2d4", "bonus": 1, "type": "pils", "armour": 4, "defence": "dodge", "defence_skill": 8}


@pytest.mark.parametrize(
    ("die", "sides", "skill", "dodge"), [("d20", 20, 14, 8), ("d20", 20, 25, 0), ("d100", 100, 55, 30)]
)
def test_the_odds_from_attack_roll_to_wound(die, sides, skill, dodge):
    pairs = list(product(range(1, sides + 1), repeat=2))
    lands = Fraction(sum(aim <= skill - 2 and guard > dodge for aim, guard in pairs), len(pairs))
    critical = Fraction(sum(aim <= skill - 2 and guard <= min(2, dodge) for aim, guard in pairs), len(pairs))
    # Pils leaves 3 of the 4 levels.
    losses = [max(0, first + second + 1 - 3) for first, second in product(range(1, 5), repeat=2)]
    asked = STAB | {"die": die, "skill": skill, "defence_skill": dodge}
    assert values("vitality.attack", **asked, modifier=-2, critical=2, vitality=5, zones=[1, 3]) == {
        "hit": str(lands),
        "mean_damage": str(lands * sum(losses) / 16),
        "mean_on_hit": str(Fraction(sum(losses), 16)),
        "critical_defence": str(critical),
        "drained": str(lands * sum(lost >= 5 for lost in losses) / 16),
        "wound": str(lands * sum(5 - lost <= 3 for lost in losses) / 16),
    }


@pytest.mark.parametrize(
    ("rolls", "taken", "words"),
    [
        ({"attack_die": "15", "defence_die": "20", "damage_dice": "4 4"}, None, "fails: 15 on the d20, for 14 or less"),
        ({"attack_die": "14"}, None, "may now defend"),
        ({"attack_die": "14", "defence_die": "8"}, None, "deals no damage"),
        ({"attack_die": "14", "defence_die": "1", "critical": 1}, None, "critical dodge"),
        ({"attack_die": "14", "defence_die": "9"}, None, "Roll 2D4 and type"),
        (
            {"attack_die": "14", "defence_die": "9", "damage_dice": "4 3"},
            5,
            "stops 3 damage, and the target loses 5 vitality",
        ),
        ({"attack_die": "1", "defence_die": "9", "damage_dice": "4 3", "vitality": 9, "zones": "8 4"}, 5, "zone 2"),
    ],
)
def test_real_dice_go_as_far_as_they_can(rolls, taken, words):
    answer = reply("vitality.attack", **STAB, **rolls)
    assert answer["values"].get("damage_taken") == taken
    assert words in answer["outcome"]


def test_a_d20_has_no_face_21():
    assert error("vitality.attack", **STAB, attack_die="21")["field"] == "attack_die"
    assert "fails" in reply("vitality.attack", **STAB, die="d100", attack_die="21")["outcome"]


def test_the_largest_dice_give_their_odds_without_a_histogram():
    answer = reply("vitality.attack", skill=10, damage="100d100", armour=3, vitality=97)
    assert answer["values"] == {"hit": "1/2", "mean_damage": "5047/2", "mean_on_hit": "5047", "drained": "1/2"}
    assert len(answer["charts"]) == 1
    # Only a hundred ones fall short of 98.
    drained = values("vitality.attack", skill=20, damage="100d100", armour=3, vitality=98)["drained"]
    assert Fraction(drained) == 1 - Fraction(1, 100**100)


@pytest.mark.parametrize("typed", ["0", "5", "1d1", "2d6", "1d4-6", "2d8-1d4+1", "12d100-9d20+3d6-500"])
def test_losses_match_the_full_distribution(typed):
    dice = parse_dice(typed)
    for stopped in (0, 1, 4, 9, 400):
        lost = (dice.distribution() - stopped).map(lambda points: max(0, points))
        amounts = [1, 2, 7, 60, 1000]
        assert losses.through_armour(dice, stopped, amounts) == (lost.mean(), {n: lost.at_least(n) for n in amounts})


def test_a_dodge_does_not_lean_on_what_can_be_blocked():
    assert "unblockable" not in rulings("vitality.attack", **STAB)
    assert "unblockable" in rulings("vitality.attack", **STAB | {"defence": "block"})


def test_a_defence_that_the_attack_rules_out_is_not_rolled():
    block = STAB | {"defence": "block"}
    assert (
        values("vitality.attack", **block)["hit"]
        == values("vitality.attack", **STAB, undodgeable=True)["hit"]
        == "7/10"
    )
    assert values("vitality.attack", **block, equipped=True)["hit"] == "21/50"


def test_solid_cover_stops_a_shot_and_partial_cover_invents_no_figure():
    assert values("vitality.attack", **STAB, cover="solid")["hit"] == "0"
    assert values("vitality.attack", **STAB, cover="partial")["hit"] == "21/50"
    assert "circumstances" in rulings("vitality.attack", **STAB, cover="partial")


@pytest.mark.parametrize(
    ("movement", "main", "dodges", "block"),
    [(True, True, 2, True), (False, True, 1, True), (True, False, 1, False), (False, False, 0, False)],
)
def test_the_table_of_defences(movement, main, dodges, block):
    assert values("vitality.defence", movement=movement, main=main) == {"max_dodges": dodges, "can_block": block}


def test_what_needs_equipment_to_block():
    types = "blunt slashing piercing powder pils explosive corrosive burning electric"
    unblocked = {name for name in types.split() if not values("vitality.defence", main=True, type=name)["can_block"]}
    assert unblocked == {"piercing", "powder", "pils", "explosive"}
    assert not values("vitality.defence", main=True, unblockable=True)["can_block"]
    assert values("vitality.defence", main=True, unblockable=True, equipped=True)["can_block"]
