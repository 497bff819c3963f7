"""Armour, wounds and falls, against the source's tables and hand calculations."""

from fractions import Fraction
from itertools import accumulate, islice, product

import pytest

from rules.vitality import damage
from tests.questions import error, reply, values


@pytest.mark.parametrize(
    ("name", "taken", "left"),
    [
        ("blunt", 4, 3),
        ("slashing", 4, 3),
        ("piercing", 6, 3),
        ("powder", 4, 2.5),
        ("pils", 6, 2),
        ("explosive", 4, 3),
        ("corrosive", 4, 1),
        ("burning", 4, 3),
        ("electric", 10, 3),
    ],
)
def test_each_type_against_three_levels_of_two_points(name, taken, left):
    answer = reply("vitality.damage", damage=10, type=name, armour=3, points_per_level=2)
    assert answer["values"] == {"damage_taken": taken, "armour_after": left}
    assert {"table": "vitality.types", "row": name} in answer["rows"]


def test_armour_wears_even_when_nothing_gets_through():
    assert values("vitality.damage", damage=1, type="powder", armour="2,5", lang="fr") == {
        "damage_taken": 0,
        "armour_after": 2,
    }


def test_more_armour_never_means_more_damage():
    for kind, points, rate in product(damage.TYPES.values(), range(-1, 9), (1, 3)):
        taken = [damage.hit(points, kind, damage.Armour(Fraction(halves, 2), rate)).taken for halves in range(10)]
        assert taken == sorted(taken, reverse=True)
        assert taken[0] == max(0, points)


def test_powder_hit_by_hit():
    # The armour stops 3, 2, 2, 1, 1, 0: the losses add up to 2, 5, 8, 12, 16, 21.
    answer = values("vitality.wear", damage=5, type="powder", armour=3, hits=5, vitality=20)
    assert answer == {"damage_taken": 16, "armour_after": 0.5, "hits_to_strip": 6, "hits_to_drain": 6}


def test_a_weak_blade_never_gets_anywhere():
    answer = values("vitality.wear", damage=2, type="slashing", armour=2, vitality=1)
    assert (answer["hits_to_strip"], answer["hits_to_drain"]) == (None, None)


def test_the_count_of_hits_agrees_with_playing_them_out():
    for kind, points, vitality in product(damage.TYPES.values(), (0, 2, 7), (1, 12)):
        armour = damage.Armour(Fraction(5, 2), 2)
        totals = accumulate(landed.taken for landed in islice(damage.repeated_hits(points, kind, armour), 30))
        played = next((count for count, total in enumerate(totals, 1) if total >= vitality), None)
        assert damage.hits_to_drain(vitality, points, kind, armour) == played


@pytest.mark.parametrize(
    ("vitality", "lost", "wound", "zone"),
    [(20, 4, False, None), (20, 5, True, 1), (14, 1, True, 1), (14, 0, False, None), (20, 15, True, 3)],
)
def test_a_wound_needs_damage_that_ends_in_a_zone(vitality, lost, wound, zone):
    answer = values("vitality.wound", vitality=vitality, lost=lost, zones="5 15 10")
    assert (answer["wound"], answer.get("zone")) == (wound, zone)


def test_no_zones_are_assumed_and_minions_roll_no_location():
    hit = {"vitality": 9, "lost": 5, "location_die": "17"}
    assert values("vitality.wound", **hit)["wound"] is None
    assert values("vitality.wound", **hit, zones="5")["location"] == 17
    assert "location" not in values("vitality.wound", **hit, zones="5", minion=True)


def test_every_metre_of_the_fall_table():
    answers = [values("vitality.fall", height=height) for height in range(12)]
    assert [answer["dice"] for answer in answers] == [*[None] * 3, *["1D10"] * 3, *["2D12"] * 3, "3D10", None, None]
    assert [answer["lethal"] for answer in answers] == [False] * 10 + [True] * 2


@pytest.mark.parametrize(
    ("height", "count", "sides", "hurt"), [(4, 1, 10, Fraction(2, 5)), (5, 1, 10, 1), (6, 2, 12, 1), (9, 3, 10, 1)]
)
def test_the_risk_of_a_fall(height, count, sides, hurt):
    totals = [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]
    answer = values("vitality.fall", height=height, vitality=8, flexibility=12)
    assert answer["mean"] == str(Fraction(sum(totals), len(totals)))
    assert answer["drained"] == str(hurt * Fraction(sum(total >= 8 for total in totals), len(totals)))


@pytest.mark.parametrize(("face", "taken"), [("12", 0), ("13", 7)])
def test_a_rolled_landing(face, taken):
    assert (
        values("vitality.fall", height=3, flexibility=12, flexibility_die=face, damage_dice="7")["damage_taken"]
        == taken
    )


def test_a_flexibility_roll_needs_its_score():
    assert error("vitality.fall", height=3, flexibility_die="4")["field"] == "flexibility"
