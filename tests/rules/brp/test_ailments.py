"""Disease and poison."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules import answer
from rules.brp import disease, poison
from tests.questions import reply, rulings, values


def test_catching_a_disease():
    assert values("brp.exposure", con=12, dice="61") == {"chance": 60, "catches": "2/5", "ill": True}
    assert values("brp.exposure", con=20, dice="00") == {"chance": 100, "catches": "0", "ill": False}


def test_the_sources_ladder_from_five_times_con():
    assert [values("brp.disease", con=10, day=5, conditions=steps)["chance"] for steps in range(5)] == [
        50,
        40,
        30,
        20,
        10,
    ]


def test_being_well_by_the_third_morning():
    answered = values("brp.disease", con=12, day=3)
    assert Fraction(answered["well_by_day"]) == 1 - Fraction(76, 100) * Fraction(64, 100)
    assert answered["last_day"] == 9


@pytest.mark.parametrize(("con", "conditions", "medicine"), list(product((1, 3, 12, 60), (0, 4), (0, 2))))
def test_the_day_of_recovery_matches_a_morning_by_morning_product(con, conditions, medicine):
    days = disease.recovery_day(disease.Patient(con, conditions, medicine))
    ill, mean = Fraction(1), Fraction(2)
    for day in range(2, 110):
        chance = con * max(1, day - conditions + medicine)
        ill *= Fraction(sum(roll > 5 and roll > chance for roll in range(1, 101)), 100)
        mean += ill
        assert days.at_most(day) == 1 - ill
    assert days.mean() == mean


def test_hardship_never_hastens_recovery():
    for con in (3, 10, 18):
        means = [disease.recovery_day(disease.Patient(con, conditions)).mean() for conditions in range(6)]
        assert means == sorted(set(means))


def test_the_worst_severity_reached():
    worst = disease.worst_severity(disease.recovery_day(disease.Patient(10))).chances()
    assert worst == {1: Fraction("0.2"), 2: Fraction("0.24"), 3: Fraction("0.224"), 4: Fraction("0.336")}


def test_a_major_disease_does_not_count_the_dead_as_cured():
    # 20% on day 2 and 30% on day 3. A third failure takes a point an hour.
    days = [values("brp.disease", con=10, day=day, major=True) for day in (3, 4, 9)]
    assert [(day["well_by_day"], day["still_ill"], day["dead_by_day"]) for day in days] == [
        ("11/25", "14/25", "0"),
        ("11/25", "0", "14/25"),
        ("11/25", "0", "14/25"),
    ]
    assert [days[0][name] for name in ("recovers", "dies", "last_day", "mean_day")] == ["11/25", "14/25", 3, "28/11"]
    assert values("brp.disease", con=10, day=4, major=True, dice="01")["recovered"] is False
    assert values("brp.disease", con=10, day=4)["well_by_day"] == "83/125"


@pytest.mark.parametrize("losses", ["ours", "one-point"])
@pytest.mark.parametrize(("con", "score"), [(10, 1), (10, 2), (3, 3), (12, 12), (7, 26), (7, 27), (60, 5)])
def test_a_major_disease_matches_an_hour_by_hour_count(con, score, losses):
    hours_per_point = {1: 168, 2: 24, 3: 1}
    well, ill, dead, lost = Fraction(0), Fraction(score > 1), Fraction(score == 1), Fraction(1)
    for day in range(2, 15):
        if losses == "ours":
            lost += sum(Fraction(1, hours_per_point[day - 1]) if day <= 4 else 60 for _ in range(24))
        if lost >= score:
            ill, dead = Fraction(0), dead + ill
        cured = ill * Fraction(min(100, max(5, con * day)), 100)
        well, ill = well + cured, ill - cured
        lost += losses == "one-point"
        if lost >= score:
            ill, dead = Fraction(0), dead + ill
        inputs = {"con": con, "score": score, "day": day, "major": True}
        answered = answer({"calculator": "brp.disease", "inputs": inputs, "rulings": {"severity": losses}})["values"]
        assert [Fraction(answered[name]) for name in ("well_by_day", "still_ill", "dead_by_day")] == [well, ill, dead]


def test_a_failed_roll_worsens_only_a_major_disease():
    assert "1 point an hour" in reply("brp.disease", con=12, day=3, major=True, dice="37")["outcome"]
    assert "point" not in reply("brp.disease", con=12, day=3, dice="37")["outcome"]
    assert values("brp.disease", con=12, day=3, dice="36")["recovered"] is True


@pytest.mark.parametrize(("failures", "hours"), [(1, 168 * 60), (2, 24 * 60), (3, 60), (4, 1), (9, 1)])
def test_how_long_sixty_points_last(failures, hours):
    answered = values("brp.severity", failures=failures, score=60, lost=3)
    assert (answered["seconds_to_zero"], answered["weeks_to_regain"]) == (3600 * hours, 3)


def test_two_doses_of_ten_are_not_one_of_twenty():
    assert values("brp.poison", potency=10, con=10, doses=2)["mean_damage"] == "15"
    assert values("brp.poison", potency=20, con=10)["mean_damage"] == "20"


def test_several_doses_match_brute_force():
    # POT 15 less 6 against CON 12 wins on 35%: seven faces of a d20.
    totals = Counter(sum(9 if roll <= 7 else 5 for roll in faces) for faces in product(range(1, 21), repeat=3))
    odds = {total: Fraction(count, 8000) for total, count in totals.items()}
    assert poison.total_damage(poison.dose(15, 12, antidote=6), 3).chances() == odds
    answered = values("brp.poison", potency=15, con=12, antidote=6, doses=3, hit_points=23)
    assert Fraction(answered["loses_all"]) == odds[23] + odds[27]


def test_a_stronger_antidote_never_hurts():
    for potency, con in product((1, 9, 20), (3, 12)):
        means = [poison.total_damage(poison.dose(potency, con, antidote), 2).mean() for antidote in range(23)]
        assert means == sorted(means, reverse=True)
        assert means[-1] == 0


def test_real_dice_for_each_dose():
    assert values("brp.poison", potency=15, con=12, doses=3, dice="65 66 00")["damage_dealt"] == 15 + 8 + 8
    assert rulings("brp.poison", potency=15, con=12, doses=2, antidote=3) == {"antidote", "antidote-doses"}


def test_onset():
    assert [values("brp.poison", speed=speed)["onset_seconds"] for speed in ("fast", "slow")] == [36, 900]


def test_poison_can_leave_its_victim_unconscious():
    answered = reply("brp.poison", potency=10, con=12, hit_points=12, dice="40")
    assert (answered["values"]["unconscious"], answered["values"]["loses_all"]) == ("2/5", "0")
    assert "unconscious" in answered["verdicts"][-1]
