"""The d100, circumstances, resistance and a character's figures."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from rules.brp import rolls, situations
from rules.brp.game import GAME
from rules.core.wording.locale import Locale
from rules.core.wording.text import show
from tests.questions import error, reply, rulings, values


def cells(table):
    return [[show(cell, Locale()) for cell in row.cells] for row in GAME.tables[table].rows()]


@pytest.mark.parametrize(
    ("chance", "fumble"), [(0, 96), (10, 96), (11, 97), (30, 97), (31, 98), (50, 98), (51, 99), (70, 99), (71, 100)]
)
def test_fumble_bands(chance, fumble):
    assert values("brp.skill", skill=chance)["fumble"] == fumble


def test_odds_match_a_count_of_the_hundred_faces():
    for chance in range(160):
        fumble = 96 + sum(chance > top for top in (10, 30, 50, 70))
        faces = [
            "fumble"
            if roll >= fumble
            else "special"
            if roll <= round(chance / 5)
            else "success"
            if roll <= max(5, chance)
            else "failure"
            for roll in range(1, 101)
        ]
        assert [rolls.degree(roll, chance) for roll in range(1, 101)] == faces
        assert list(rolls.odds(chance)) == [
            Fraction(faces.count(name), 100) for name in ("fumble", "failure", "success", "special")
        ]


@pytest.mark.parametrize(
    ("circumstances", "chance"),
    [
        (["ambush"], 130),
        (["backstab", "easy"], 130),
        (["against_backstab"], 33),
        (["cover", "near_darkness"], 33),
        (["backstab", "knockout"], 65),
        (["into_melee"], 45),
        (["ambush", "into_melee"], 110),
        (["both_engaged"], 33),
        (["total_darkness", "easy"], 14),
        (["total_darkness", "into_melee"], 0),
    ],
)
def test_circumstances(circumstances, chance):
    assert values("brp.skill", skill=65, pow=14, circumstances=circumstances)["chance"] == chance


def test_total_darkness_takes_the_difficult_chance_when_it_is_lower():
    assert values("brp.skill", skill=15, pow=14, circumstances=["total_darkness"])["chance"] == 8


def test_total_darkness_asks_for_pow():
    assert error("brp.skill", skill=60, circumstances=["total_darkness"])["field"] == "pow"


def test_another_difficulty_never_helps():
    for skill in (0, 1, 25, 60, 140):
        for others in combinations((*situations.EASY, *situations.DIFFICULT, "into_melee"), 2):
            before = situations.adjust(skill, others, 12).chance
            for added in ("difficult", "cover", "near_darkness", "total_darkness"):
                assert situations.adjust(skill, (*others, added), 12).chance <= before


def test_answers_name_the_rulings_they_lean_on():
    assert rulings("brp.skill", skill=60) == set()
    assert rulings("brp.skill", skill=62, circumstances=["easy", "cover"]) == {"stacking", "special-rounding"}
    assert rulings("brp.skill", skill=120) == {"extreme-rolls"}
    assert rulings("brp.resistance", active=10, passive=20) == {"resistance-edges"}


@pytest.mark.parametrize(
    ("roll", "degree"), [("12", "special"), ("60", "success"), ("61", "failure"), ("00", "fumble")]
)
def test_a_real_d100(roll, degree):
    assert values("brp.skill", skill=60, dice=roll)["degree"] == degree


def test_an_automatic_resistance_ignores_the_die():
    assert values("brp.resistance", active=5, passive=15, dice="01")["degree"] == "failure"
    assert values("brp.resistance", active=15, passive=5, dice="00")["degree"] == "success"


def test_the_resistance_table():
    printed = [[str(gap), f"{50 + 5 * gap}%", f"{50 - 5 * gap}%"] for gap in range(10)]
    assert cells("resistance") == [*printed, ["10+", "100%", "0%"]]
    assert reply("brp.resistance", active=13, passive=18)["rows"] == [{"table": "brp.resistance", "row": "5"}]


def test_the_damage_bonus_table():
    assert cells("damage_bonus") == [
        ["2–12", "−1D6"],
        ["13–16", "−1D4"],
        ["17–24", "none"],
        ["25–32", "+1D4"],
        ["33–40", "+1D6"],
        ["41–56", "+2D6"],
    ]


def test_the_severity_and_conditions_tables():
    assert [(row[0], row[1].split()[-1]) for row in cells("severity")] == [
        ("1", "week"),
        ("2", "day"),
        ("3", "hour"),
        ("4+", "minute"),
    ]
    assert [row[1] for row in cells("conditions")] == ["+0", "−1", "−2", "−3", "−4"]


@pytest.mark.parametrize(("strength", "bonus"), [(3, "-1D4"), (11, "0"), (12, "+1D4"), (43, "+2D6"), (44, None)])
def test_a_characters_figures(strength, bonus):
    assert values("brp.character", strength=strength, con=12, siz=13, dex=11) == {
        "hit_points": 13,
        "damage_bonus": bonus,
        "dodge": 22,
        "stamina": 60,
        "knockout_damage": 7,
        "smallest_cover": 7,
    }


@pytest.mark.parametrize(("first", "second"), [(60, 45), (50, 50), (0, 120), (12, 13)])
def test_opposed_odds_match_every_pair_of_faces(first, second):
    def grade(roll, skill):
        fumble = 96 + sum(skill > top for top in (10, 30, 50, 70))
        return 0 if roll >= fumble else 3 if roll <= round(skill / 5) else 2 if roll <= max(5, skill) else 1

    pairs = [((grade(a, first), first), (grade(b, second), second)) for a, b in product(range(1, 101), repeat=2)]
    counted = {
        "wins": sum(a > b for a, b in pairs),
        "loses": sum(a < b for a, b in pairs),
        "draw": sum(a == b for a, b in pairs),
        "both_fail": sum(max(a[0], b[0]) < 2 for a, b in pairs),
    }
    answered = values("brp.opposed", skill=first, opposing_skill=second)
    assert answered == {name: str(Fraction(count, 10_000)) for name, count in counted.items()}


@pytest.mark.parametrize(
    ("mine", "theirs", "winner"), [(8, 30, "first"), (30, 55, "second"), (40, 61, "first"), (8, "", None)]
)
def test_real_dice_in_an_opposed_roll(mine, theirs, winner):
    assert values("brp.opposed", skill=40, opposing_skill=60, dice=mine, opposing_dice=theirs).get("winner") == winner


def test_a_d100_is_marked_when_it_succeeds():
    assert [reply("brp.skill", skill=60, dice=roll)["dice"][0]["scored"] for roll in (60, 61)] == [[True], [False]]
