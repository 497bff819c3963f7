from fractions import Fraction

import pytest

from rules.core import Chance, Text, kilograms, metres, seconds
from rules.core.wording.locale import Locale
from rules.core.wording.text import show

EN, FR, IMPERIAL = Locale("en"), Locale("fr"), Locale("en", "imperial")


@pytest.mark.parametrize(
    ("value", "locale", "written"),
    [
        (Chance(Fraction(5, 12)), FR, "41,7 %"),
        (Chance(0), EN, "0%"),
        (Chance(1), EN, "100%"),
        (Chance(Fraction(1, 10**9)), EN, "< 0.1%"),
        (Chance(Fraction(9996, 10000)), EN, "> 99.9%"),
        (kilograms(1800), FR, "1,8 t"),
        (kilograms(50), IMPERIAL, "110 lb"),
        (metres(Fraction("15.24")), IMPERIAL, "50 ft"),
        (metres(2000), IMPERIAL, "1.2 mi"),
        (metres(8), IMPERIAL, "25 ft"),
        (metres(3, minimum=True), IMPERIAL, "10 ft"),
        (metres(500), IMPERIAL, "1,600 ft"),
        (metres(125_000), IMPERIAL, "78 mi"),
        (metres(48_000), IMPERIAL, "30 mi"),
        (metres(32), IMPERIAL, "104 ft"),
        (metres(Fraction(8)), IMPERIAL, "26.2 ft"),
        (metres(Fraction("7.9248")), EN, "7.92 m"),
        (seconds(90_030), EN, "1 day 1 h 30 s"),
        (("a", "b", "c"), FR, "a, b et c"),
        (Fraction(-1, 1000), EN, "0"),
    ],
)
def test_values_as_people_read_them(value, locale, written):
    assert show(value, locale).replace("\u00a0", " ") == written


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [(0, "dice", "dé"), (1, "die", "dé"), (Fraction(3, 2), "dice", "dé"), (2, "dice", "dés")],
)
def test_plurals(count, english, french):
    text = Text("{n:~die|dice}", lambda english, lang: "{n:~dé|dés}", n=count)
    assert (text.show(EN), text.show(FR)) == (english, french)


def test_french_is_typeset_but_a_players_text_is_left_alone():
    text = Text("", lambda english, lang: "C'est « {name} » : {n:+} !", name="l'as : {x}", n=3)
    assert text.show(FR) == "C’est «\u00a0l'as : {x}\u00a0»\u00a0: +3\u00a0!"
