"""Numbers, quantities and dice as people type them."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.core.inputs.errors import InputError
from rules.core.odds.dice import MAX_DICE, MAX_SIDES, DiceExpression
from rules.core.wording.folding import folded
from rules.core.wording.locale import Lang
from rules.core.wording.quantities import (
    CENTIMETRE,
    DIMENSIONS,
    FOOT,
    HOUR,
    INCH,
    METRE,
    MINUTE,
    SECOND,
    Dimension,
    Unit,
)
from rules.core.wording.text import Text, t

MAX_CHARACTERS = 200
MAX_DECIMALS = 9
MAX_FLAT_BONUS = 10_000
MAX_FACTOR = 100
MAX_SCALED_SPREAD = 1_000

_LOOKALIKES = str.maketrans("′”″", '\'""', "\u200b\u200e\u200f\u2060\ufeff")
_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}(?: \d{3})+|\d*)((?:[.,]\d*)*)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d*))?")
_MEASURE = re.compile(r"([\d., ]*\d[.,]?)((?:[^\d.,]|[.,](?!\d))*)")
_DICE_TERM = re.compile(r"([+-]) ?(?:(\d*) ?d ?(\d+|%)(?: ?([x×*/]) ?(\d+))?|(\d+)) ?")
# "1 m 80", "5'10" and "1h30" leave their second unit unsaid.
_UNSAID_UNIT = {METRE: CENTIMETRE, FOOT: INCH, HOUR: MINUTE, MINUTE: SECOND}


def tidy(text: str) -> str:
    """Folded, with single spaces and plain marks for feet and inches."""
    return " ".join(folded(text).translate(_LOOKALIKES).replace("''", '"').split())


def parse_number(text: str, lang: Lang) -> Fraction:
    """Read a number. One separator before exactly three digits follows the language.

    >>> parse_number("1,800", "en"), parse_number("1,800", "fr")
    (Fraction(1800, 1), Fraction(9, 5))
    """
    found = _NUMBER.fullmatch(re.sub(r" ?½$", ".50", tidy(text)))
    if not found or not re.search(r"\d", found[0]):
        raise _not_a_number()
    sign, whole, rest = found.groups()
    decimals = rest[1:]
    grouped = _GROUPED.fullmatch(whole + rest)
    if grouped and lang == "fr" and len(rest) == 4:
        if rest[0] == ".":
            raise _ambiguous(whole, decimals)
    elif grouped and (rest[0] == "," or len(rest) > 4):
        whole, decimals = whole + "".join(re.findall(rf"\{rest[0]}(\d+)", rest)), grouped[2] or ""
    if decimals and not decimals.isdecimal():
        raise _not_a_number()
    decimals = decimals.rstrip("0")
    if len(decimals) > MAX_DECIMALS:
        raise InputError("too_precise", t("{n} decimals at most.", n=MAX_DECIMALS))
    return Fraction(int(f"{sign}0{whole.replace(' ', '')}{decimals}"), 10 ** len(decimals))


def parse_measure(text: str, dimension: Dimension, bare_unit: Unit, lang: Lang) -> list[tuple[Fraction, Unit]]:
    """Read a quantity as its counts and units: one pair for "1,8 t", two for "5 ft 10 in"."""
    text = tidy(text).removeprefix("+").strip()
    if text.startswith("-"):
        raise InputError("out_of_range", t("It cannot be negative."))
    if not re.match(r"[.,]?\d", text):
        raise _not_a_number()
    parts: list[tuple[Fraction, Unit]] = []
    for digits, spelling in _MEASURE.findall(text):
        count = parse_number(digits, lang)
        if spelling.strip():
            unit = _unit(spelling.strip(), dimension)
        elif not parts:
            unit = bare_unit
        else:
            unit = _unsaid_unit(parts[-1][1], digits)
        if parts and (unit.size >= parts[-1][1].size or digits[0] in ".,"):
            raise _one_quantity()
        parts.append((count, unit))
    return parts


def parse_dice(text: str) -> DiceExpression:
    """Read dice notation.

    >>> str(parse_dice("1d6 + 1 - d4"))
    '1D6−1D4+1'
    """
    text = tidy(text)
    text = text if text.startswith(("+", "-")) else "+" + text
    terms = list(_DICE_TERM.finditer(text))
    if "".join(term[0] for term in terms) != text:
        raise InputError("not_dice", t("Type dice such as 1D8+1."))
    groups, scales, flat = [], [], 0
    for sign, count, sides, operator, factor, number in (term.groups() for term in terms):
        if number:
            flat += int(sign + number)
        elif int(count or 1):
            groups.append((int(sign + (count or "1")), 100 if sides == "%" else int(sides)))
            scales.append(_scale(operator, factor))
    if sum(abs(count) for count, _ in groups) > MAX_DICE:
        raise _too_many_dice()
    if any(not 1 <= sides <= MAX_SIDES for _, sides in groups):
        raise InputError("out_of_range", t("A die has 1 to {n} faces.", n=MAX_SIDES))
    if abs(flat) > MAX_FLAT_BONUS:
        message = t("The flat part is limited to {n}.", n=MAX_FLAT_BONUS)
        raise InputError("out_of_range", message)
    if set(scales) <= {1}:
        return DiceExpression(tuple(groups), flat)
    scaled = DiceExpression(tuple(groups), flat, tuple(scales))
    if max(scaled.maximum() - scaled.minimum(), sum(abs(count) * sides for count, sides in groups)) > MAX_SCALED_SPREAD:
        message = t("With a multiplier or a half, the dice may span {n} at most.", n=MAX_SCALED_SPREAD)
        raise InputError("out_of_range", message)
    return scaled


def _scale(operator: str | None, factor: str | None) -> Fraction:
    if not 1 <= int(factor or 1) <= MAX_FACTOR:
        raise InputError("out_of_range", t("Multiply or divide by 1 to {n}.", n=MAX_FACTOR))
    return Fraction(1, int(factor or 1)) if operator == "/" else Fraction(int(factor or 1))


class Said(NamedTuple):
    """Real dice, as a player gives them."""

    faces: tuple[int, ...]
    total: int | None = None
    hits: int | None = None
    digits: str = ""
    """All that was typed, if it is one short run of digits. That may be a total, too."""
    listed: bool = False
    """It came as a list, such as "[5]". One die's number is then its face for sure."""


def parse_roll(text: str, sides: int) -> Said:
    """Dice of nine faces or fewer need no separator, and "00" is 100. The roll itself says which faces exist.

    >>> parse_roll("[1, 5, 6]", 6).faces, parse_roll("=11", 6).total, parse_roll("5 succès", 6).hits
    ((1, 5, 6), 11, 5)
    """
    text = tidy(text)
    if total := re.fullmatch(r"= ?(-?\d{1,6})", text):
        return Said((), total=int(total[1]))
    if hits := re.fullmatch(r"(\d{1,3}) ?(?:hits?|succes(?:s|ses)?|reussites?)\.?", text):
        return Said((), hits=int(hits[1]))
    if re.fullmatch(r"-[0-9]{1,5}", text):
        return Said((), total=int(text), digits=text)
    listed = re.sub(r"^[\[(](.*)[\])]$", r"\1", text)
    if re.search(r"[^\d ,;.+/-]|(?<!\d)(?<!\d )-", listed):
        raise InputError("not_faces", t("Type each die's face: 1 5 6."))
    words = re.findall(r"\d" if sides <= 9 else r"\d+", listed)
    if len(words) > MAX_DICE:
        raise _too_many_dice()
    faces = tuple(100 if word == "00" else int(word) for word in words)
    return Said(faces, digits=text if re.fullmatch(r"[0-9]{1,5}", text) else "", listed=listed != text)


def face_error(face: int, sides: int) -> Text:
    return t("A d{sides} has no face {face}.", sides=sides, face=face)


def parse_sum(text: str) -> int | None:
    """Whole numbers added and subtracted, or None for anything else.

    >>> parse_sum("4+5 + 2−2")
    9
    """
    text = tidy(text)
    if not re.fullmatch(r"[+-]? ?\d{1,9}(?: ?[+-] ?\d{1,9})+", text):
        return None
    return sum(map(int, re.findall(r"[+-]?\d+", text.replace(" ", ""))))


def _unit(spelling: str, dimension: Dimension) -> Unit:
    word = spelling.replace(" ", "").rstrip(".,")
    words = {word, word.removesuffix("s")}
    symbols = ", ".join(unit.symbol for unit in dimension.units[:3])
    for owner in (dimension, *DIMENSIONS):
        for unit in owner.units:
            if words.isdisjoint(unit.spellings.split()):
                continue
            if owner is dimension:
                return unit
            message = t(
                "That is {got}. Type {wanted} ({symbols}).", got=owner.name, wanted=dimension.name, symbols=symbols
            )
            raise InputError("wrong_unit", message)
    if "ton" in words:
        message = t("Which ton? Type “t” or “US tons”.")
        raise InputError("ambiguous", message)
    message = t("Unknown unit “{spelling}”. Try {symbols}.", spelling=spelling, symbols=symbols)
    raise InputError("unknown_unit", message)


def _unsaid_unit(previous: Unit, digits: str) -> Unit:
    # "1 m 8" could be 1.8 m or 1.08 m.
    if previous not in _UNSAID_UNIT or (previous is METRE and not re.fullmatch(r"\d\d", digits.strip())):
        raise _one_quantity()
    return _UNSAID_UNIT[previous]


def _ambiguous(whole: str, decimals: str) -> InputError:
    message = t("“{a}.{b}” is ambiguous. Type {a}{b} or {a},{b}.", a=whole, b=decimals)
    return InputError("ambiguous", message)


def _not_a_number() -> InputError:
    return InputError("not_a_number", t("Type a number."))


def _one_quantity() -> InputError:
    return InputError("ambiguous", t("Type one number and its unit."))


def _too_many_dice() -> InputError:
    return InputError("out_of_range", t("{n} dice at most.", n=MAX_DICE))
