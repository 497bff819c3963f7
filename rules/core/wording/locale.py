"""Who is reading: a language and a system of units, and how numbers are written for them."""

from fractions import Fraction
from typing import Literal, NamedTuple

Lang = Literal["en", "fr"]
Units = Literal["metric", "imperial"]
LANGS: tuple[Lang, ...] = ("en", "fr")
UNITS: tuple[Units, ...] = ("metric", "imperial")

NO_BREAK = "\u00a0"
THIN_NO_BREAK = "\u202f"
MINUS = "−"


class Locale(NamedTuple):
    lang: Lang = "en"
    units: Units = "metric"


def plain_number(number: Fraction | int, places: int = 12) -> str:
    """A number as links carry it: a decimal point and no grouping.

    >>> plain_number(Fraction(-18005, 10))
    '-1800.5'
    """
    above, below = number.as_integer_ratio()
    scaled = (2 * abs(above) * 10**places + below) // (2 * below)
    whole, decimals = divmod(scaled, 10**places)
    sign = "-" if above < 0 and scaled else ""
    return f"{sign}{whole}.{decimals:0{places}d}".rstrip("0") if decimals else f"{sign}{whole}"


def written_number(number: Fraction | int, lang: Lang, places: int = 2) -> str:
    """A number as the language prints it, to at most `places` decimals.

    >>> written_number(Fraction(-18005, 10), "en")
    '−1,800.5'
    """
    if type(number) is int and 0 <= number < 1000:
        return str(number)
    plain = plain_number(number, places)
    whole, _, decimals = plain.lstrip("-").partition(".")
    text = f"{int(whole):,}" + (f".{decimals}" if decimals else "")
    if lang == "fr":
        text = text.replace(",", THIN_NO_BREAK).replace(".", ",")
    return MINUS + text if plain.startswith("-") else text


def is_plural(count: Fraction | int, lang: Lang) -> bool:
    return not -2 < count < 2 if lang == "fr" else count not in (1, -1)
