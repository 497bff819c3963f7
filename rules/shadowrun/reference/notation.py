"""Figures as character sheets and weapon tables write them: 4 (6), 6S(e), -half and 8/6."""

import re
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from rules.core import InputError, Text, Whole, Wholes
from rules.core.inputs.fields import Context, Reading
from rules.core.inputs.parsing import tidy
from rules.core.wording.text import Json
from rules.shadowrun import t
from rules.shadowrun.damage import Armour, ArmourType, Kind

_AUGMENTED = re.compile(r"(\d+) ?[(\[] ?(\d+) ?[)\]]")
_CODE = re.compile(r"(\d[\d +-]*?) ?([pse]) ?(\( ?e ?\))?")
_PAIR = re.compile(r"(\d+) ?/ ?(\d+)")
_PAIRS = re.compile(rf"{_PAIR.pattern}(?:[ ,;+]+{_PAIR.pattern})*")
_HALF = re.compile(r"-? ?(?:half|(?:la )?moitie|demi|1 ?/ ?2|½)")


class Code(NamedTuple):
    """A Damage Value, with its kind if that was typed."""

    value: int
    kind: Kind | None = None
    electric: bool = False

    @classmethod
    def of(cls, read: "int | Code") -> "Code":
        return read if isinstance(read, Code) else cls(read)

    @property
    def written(self) -> str:
        """As a link carries it."""
        return f"{self.value}{'S' if self.kind == 'stun' else 'P'}{'(e)' * self.electric}"


def as_armour(read: int | Armour) -> Armour:
    """A single number is the rating that applies, whichever that is."""
    return read if isinstance(read, Armour) else Armour(read, read)


@dataclass(eq=False, repr=False)
class Rating(Whole):
    """A rating, which may be written with its augmented value in brackets. That is the one that is rolled."""

    _: KW_ONLY
    natural: bool = False
    """Take the rating before the brackets instead."""

    def parse(self, raw: Json, context: Context) -> Reading:
        if not (both := _AUGMENTED.fullmatch(_words(raw))):
            return super().parse(raw, context)
        return super().parse(both[1 if self.natural else 2], context)._replace(summed=both[0])


class _Notation(Whole):
    """A whole number, or a notation whose letters or signs are not on a phone's keypad."""

    lettered = True

    def number(self, raw: Json, context: Context, otherwise: Text) -> Reading:
        try:
            return Whole.parse(self, raw, context)
        except InputError as error:
            if error.code != "not_a_number":
                raise
            raise InputError(error.code, otherwise) from None


class DamageCode(_Notation):
    """An `int`, or a `Code` for 5P, 6S, the French 6E, or 6S(e)."""

    def parse(self, raw: Json, context: Context) -> Reading:
        code = split_code(raw)
        read = self.number(code[0] if code else raw, context, t("Type a number, or a damage code: 5P, 6S or 6S(e)."))
        if not code:
            return read
        found = Code(read.value, *code[1:])
        return Reading(found, found.written)


class DamagePoints(DamageCode):
    """Where the kind has a menu in view, so that a number pad is enough."""

    lettered = False


class PenetrationCode(_Notation):
    """An `int`, or "half". Tables print no penetration as a dash."""

    def parse(self, raw: Json, context: Context) -> Reading:
        words = _words(raw)
        if _HALF.fullmatch(words):
            return Reading("half", "-half")
        return self.number(0 if words in ("-", "--") else raw, context, t("Type a number such as -2, or -half."))


class ArmourRatings(_Notation):
    """An `int`, or an `Armour` for Ballistic/Impact."""

    def parse(self, raw: Json, context: Context) -> Reading:
        otherwise = t("Type one armour rating, or Ballistic/Impact: 8/6.")
        if not (pair := split_armour(raw)):
            return self.number(raw, context, otherwise)
        worn = Armour(*(self.number(rating, context, otherwise).value for rating in pair))
        return Reading(worn, f"{worn.ballistic}/{worn.impact}")


class ImpactRating(ArmourRatings):
    """An `int`: of 8/6, the 6."""

    lettered = False

    def parse(self, raw: Json, context: Context) -> Reading:
        read = super().parse(raw, context)
        if not isinstance(read.value, Armour):
            return read
        return Reading(read.value.impact, str(read.value.impact), summed=read.neutral)


class Pieces(Wholes):
    """One rating of each piece worn, or an `Armour` for each if they are all typed as 8/6."""

    def parse(self, raw: Json, context: Context) -> Reading:
        if not _PAIRS.fullmatch(words := _words(raw)):
            return super().parse(raw, context)
        columns = [Wholes.parse(self, ratings, context).value for ratings in zip(*_PAIR.findall(words), strict=True)]
        worn = tuple(map(Armour, *columns))
        return Reading(worn, " ".join(f"{piece.ballistic}/{piece.impact}" for piece in worn))


def ratings_of(own: tuple[int | Armour, ...], other: tuple[int | Armour, ...], armour_type: ArmourType) -> list[int]:
    """From two `Pieces`. Pairs typed in the other one fill this one if it is empty."""
    pieces = own or [piece for piece in other if isinstance(piece, Armour)]
    return [as_armour(piece).rating(armour_type) for piece in pieces]


def split_code(raw: Json) -> tuple[str, Kind, bool] | None:
    """The number, the kind, and whether it is electric.

    >>> split_code("6S(e)"), split_code("6")
    (('6', 'stun', True), None)
    """
    code = _CODE.fullmatch(_words(raw))
    return (code[1], "physical" if code[2] == "p" else "stun", bool(code[3])) if code else None


def split_armour(raw: Json) -> tuple[str, str] | None:
    pair = _PAIR.fullmatch(_words(raw))
    return (pair[1], pair[2]) if pair else None


def _words(raw: Json) -> str:
    return tidy(raw) if isinstance(raw, str) else ""
