"""Text pieced together from what people type: a field refuses it, or reads it in a way that a link can carry."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core import InputError, Text
from rules.core.fields import Context, Dice, Measure, Number, Whole, Wholes
from rules.core.locale import LANGS, UNITS, Locale
from rules.core.quantities import DIMENSIONS

LABEL = Text("Input", "Champ")
DIGITS = st.text("0123456789", min_size=1, max_size=4) | st.sampled_from(["000", "½", "²", "٣", "３", "9" * 40])
MARKS = st.sampled_from([*" .,+-−%/;_e\u00a0\u202f\u200b\n", ""])


def typed(words):
    pieces = st.tuples(DIGITS, MARKS, DIGITS | st.just(""), st.sampled_from([*words, ""]), MARKS)
    return st.lists(pieces.map("".join), min_size=1, max_size=3).map("".join)


def measure(dimension):
    spellings = [spelling for unit in dimension.units for spelling in unit.spellings.split()]
    return pytest.param(Measure("x", LABEL, dimension), typed(spellings), id=dimension.name.en)


@pytest.mark.parametrize(
    ("field", "texts"),
    [
        pytest.param(Number("x", LABEL, -(10**9), 10**9), typed([]), id="number"),
        pytest.param(Whole("x", LABEL, -(10**9), 10**9, percent=True), typed(["%"]), id="whole"),
        pytest.param(Wholes("x", LABEL, -999, 999), typed([]), id="wholes"),
        pytest.param(Dice("x", LABEL), typed(["d6", "D", "d%", "+d4", "-2d8"]), id="dice"),
        *map(measure, DIMENSIONS),
    ],
)
@given(data=st.data(), locale=st.builds(Locale, st.sampled_from(LANGS), st.sampled_from(UNITS)))
def test_what_is_accepted_means_the_same_in_a_link(field, texts, data, locale):
    try:
        reading = field.read(data.draw(texts), Context(locale, {}))
    except InputError as refusal:
        assert refusal.message.show(locale)
        return
    in_french = re.sub(r"(\d)\.", r"\1,", reading.neutral)
    for lang, text in (("en", reading.neutral), ("fr", in_french)):
        for units in UNITS:
            assert field.read(text, Context(Locale(lang, units), {})).value == reading.value
