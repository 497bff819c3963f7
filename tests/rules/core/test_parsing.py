from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core import DURATION, LENGTH, MASS, SPEED, InputError, Quantity, Roll
from rules.core.inputs.parsing import parse_dice, parse_measure, parse_number, parse_roll
from rules.core.wording.locale import LANGS, UNITS, Locale, written_number
from rules.core.wording.quantities import reaches


def measure(text, dimension, lang="en"):
    return sum(count * unit.size for count, unit in parse_measure(text, dimension, dimension.metric[0][1], lang))


def code(parse, *arguments):
    with pytest.raises(InputError) as refusal:
        parse(*arguments)
    return refusal.value.code


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("3,5", "3.5"), ("3.5", "3.5"), (" +3 ", "3"), ("−2", "-2"), ("– 2", "-2"), (",5", "0.5"), ("4,", "4"),
        ("1 800", "1800"), ("1\u00a0800", "1800"), ("1\u202f800,25", "1800.25"), ("1\u2009000\u2009000", "1000000"),
        ("1,800,000", "1800000"), ("1.800.000", "1800000"), ("1,800.5", "1800.5"), ("1.800,5", "1800.5"),
        ("0,125", "0.125"), ("0.125", "0.125"), ("1234.567", "1234.567"), ("\ufeff7\u200b", "7"), ("２", "2"),
        ("2½", "2.5"), ("007", "7"),
    ],
)  # fmt: skip
def test_numbers_that_mean_the_same_in_both_languages(text, number, lang):
    assert parse_number(text, lang) == Fraction(number)


def test_one_separator_before_three_digits_follows_the_language():
    assert parse_number("1,800", "en") == 1800
    assert parse_number("1.800", "en") == parse_number("1,800", "fr") == Fraction(9, 5)
    assert code(parse_number, "1.800", "fr") == "ambiguous"


@pytest.mark.parametrize(
    "text", ["", ".", "-", "nan", "inf", "1e3", "1 8", "1,2,3", "1..2", "1,80,000", "²", "--1", "1_0"]
)
def test_what_is_not_a_number(text):
    assert code(parse_number, text, "en") == "not_a_number"


@given(st.fractions(-(10**9), 10**9, max_denominator=1).map(lambda n: n / 1000), st.sampled_from(LANGS))
def test_a_written_number_reads_back(number, lang):
    assert parse_number(written_number(number, lang, 3), lang) == number


@pytest.mark.parametrize(
    ("text", "dimension", "amount"),
    [
        ("50", MASS, "50"), ("1,8 T", MASS, "1800"), ("2 Tonnes", MASS, "2000"), ("100lbs.", MASS, "45.359237"),
        ("100 livres", MASS, "45.359237"), ("3 kilos", MASS, "3"), ("1 US ton", MASS, "907.18474"),
        (" 20 FT ", LENGTH, "6.096"), ("3 MÈTRES", LENGTH, "3"), ("3 meters", LENGTH, "3"),
        ("10 pieds", LENGTH, "3.048"),
        ("1 mi", LENGTH, "1609.344"), ("1m80", LENGTH, "1.8"), ("5’10”", LENGTH, "1.778"), ("5 ft 10", LENGTH, "1.778"),
        (".5km", LENGTH, "500"), ("60 km / h", SPEED, "60"), ("60kph", SPEED, "60"), ("100 MPH", SPEED, "160.9344"),
        ("1h30", DURATION, "5400"), ("2 jours", DURATION, "172800"), ("1 week, 1 day", DURATION, "691200"),
    ],
)  # fmt: skip
def test_quantities(text, dimension, amount):
    assert measure(text, dimension) == Fraction(amount)


@pytest.mark.parametrize(
    ("text", "dimension", "cause"),
    [
        ("3 km", MASS, "wrong_unit"), ("3 stone", MASS, "unknown_unit"), ("3 tons", MASS, "ambiguous"),
        ("-3", LENGTH, "out_of_range"), ("m", LENGTH, "not_a_number"), ("1 m 8", LENGTH, "ambiguous"),
        ("3 m 2 km", LENGTH, "ambiguous"), ("3-4 m", LENGTH, "unknown_unit"), ("1 m .80", LENGTH, "ambiguous"),
        ("2 3 m", LENGTH, "not_a_number"), ("1,,5 m", LENGTH, "not_a_number"),
    ],
)  # fmt: skip
def test_a_bad_quantity_names_its_cause(text, dimension, cause):
    assert code(measure, text, dimension) == cause


@given(
    st.integers(1, 10**12),
    st.sampled_from([MASS, LENGTH, SPEED, DURATION]),
    st.builds(Locale, st.sampled_from(LANGS), st.sampled_from(UNITS)),
)
def test_a_figure_typed_back_from_a_table_stays_in_its_row(amount, dimension, locale):
    def typed_back(figure, **edge):
        return measure(Quantity(figure, dimension, **edge).show(locale), dimension, locale.lang)

    # One metre is 3 to 4 whole feet.
    for figure, slack in ((amount, Fraction(1, 4)), (Fraction(amount), Fraction(2, 100))):
        upper, lower = typed_back(figure, maximum=True), typed_back(figure, minimum=True)
        assert amount * (1 - slack) < upper <= amount <= lower < amount * (1 + slack)
    assert typed_back(amount) > amount * Fraction(9, 10)
    assert reaches(amount, typed_back(amount), dimension)


@pytest.mark.parametrize(
    ("text", "written"),
    [("1D8+1", "1D8+1"), ("d6", "1D6"), ("1d6 - 1d4", "1D6−1D4"), (" 2 D 6 − 1", "2D6−1"), ("d%", "1D100"), ("3", "3")],
)
def test_dice(text, written):
    assert str(parse_dice(text)) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("101d6", "out_of_range"),
        ("60d6+41d4", "out_of_range"),
        ("1d101", "out_of_range"),
        ("1d0", "out_of_range"),
        ("1d6 1d4", "not_dice"),
        ("1d", "not_dice"),
        ("1d6+", "not_dice"),
        ("2d6*", "not_dice"),
        ("2d6/0", "out_of_range"),
        ("20d100x2", "out_of_range"),
    ],
)
def test_bad_dice(text, cause):
    assert code(parse_dice, text) == cause


@pytest.mark.parametrize("text", ["1 5 6", "1,5,6", "1, 5, 6", "156", "1-5-6", "1 + 5 + 6", "1;5;6;"])
def test_real_dice(text):
    assert parse_faces(text, 6) == (1, 5, 6)


def parse_faces(text, sides):
    return Roll.of("dice", parse_roll(text, sides), sides).take(len)


def test_real_dice_that_cannot_be():
    assert parse_faces("00 07", 100) == (100, 7)
    assert code(parse_faces, "1 7", 6) == code(parse_faces, "0", 100) == "no_such_face"
    assert code(parse_faces, "-1 2", 6) == code(parse_faces, "six", 6) == "not_faces"
    assert code(parse_faces, "1" * 101, 6) == "out_of_range"
