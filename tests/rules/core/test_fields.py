"""joined pieced together from what people type: a field refuses it, or reads it in a way that a link can carry."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core import InputError, joined
from rules.core.inputs.fields import Context, Dice, Measure, Number, Whole, Wholes
from rules.core.wording.locale import LANGS, UNITS, Locale
from rules.core.wording.quantities import DIMENSIONS

LABEL = joined("Input")
NUMBERS = st.from_regex(r"[0-9]{1,3}([ .,][0-9]{3}){0,2}([.,][0-9]{1,3})?", fullmatch=True)
SMALL = st.integers(0, 101).map(str)
NOISE = st.sampled_from([*" .,+-−%/;_e½²٣３\u00a0\u202f\u200b\n", "9" * 40])


@st.composite
def typed(draw, words, numbers=NUMBERS, most=1):
    """Well formed, but for a stray character half the time."""
    parts = draw(st.lists(st.tuples(numbers, st.sampled_from(["", *words])), min_size=1, max_size=most))
    text = draw(st.sampled_from(["", " "])).join(piece for part in parts for piece in part)
    cut = draw(st.integers(0, len(text)))
    return text[:cut] + (draw(NOISE) if draw(st.booleans()) else "") + text[cut:]


def measure(dimension):
    spellings = [spelling for unit in dimension.units for spelling in unit.spellings.split()]
    return pytest.param(Measure("x", LABEL, dimension), typed(spellings, most=2), id=dimension.name.en)


@pytest.mark.parametrize(
    ("field", "texts"),
    [
        pytest.param(Number("x", LABEL, -(10**9), 10**9, step=Fraction(1, 1000)), typed([]), id="number"),
        pytest.param(Whole("x", LABEL, -(10**9), 10**9, percent=True), typed(["%"]), id="whole"),
        pytest.param(Wholes("x", LABEL, -999, 999), typed([",", ";"], SMALL, 4), id="wholes"),
        pytest.param(Dice("x", LABEL), typed(["d6", "D8+", "d%", "+d4", "-2d8"], SMALL, 2), id="dice"),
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
