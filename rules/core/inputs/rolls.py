"""Dice on the table: what a player typed, or fresh faces when they asked us to roll."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rules.core.inputs.errors import InputError, Question
from rules.core.inputs.parsing import Said, face_error
from rules.core.odds.dice import DiceExpression
from rules.core.wording.text import Text, Value, joined, t

if TYPE_CHECKING:
    from random import Random

_ONE_DIGIT = 9


class Roll:
    """What a `Faces` input hands to its calculator. It gives nothing when nobody rolled."""

    def __init__(self, field: str, typed: tuple[int, ...], sides: int, random: "Random | None" = None) -> None:
        self.field, self.sides, self.random = field, sides, random
        self.faces = () if random else typed
        self.said = Said(self.faces)
        self.question: Question | None = None
        self.scored: tuple[bool, ...] = ()
        self.taken = False

    @classmethod
    def of(cls, field: str, said: Said, sides: int) -> "Roll":
        roll = cls(field, said.faces, sides)
        roll.said = said
        return roll

    def take(self, count: int | Callable[[Sequence[int]], int]) -> tuple[int, ...] | None:
        """The faces of `count` dice. For dice that explode, `count` is a function of the faces so far.

        >>> Roll("dice", (6, 2, 3), sides=6).take(lambda faces: 2 + faces.count(6))
        (6, 2, 3)
        """
        wanted = count if callable(count) else lambda _: count
        while self.random and len(self.faces) < wanted(self.faces):
            self.faces += (self.random.randint(1, self.sides),)
        return self._checked((self.sides,) * wanted(self.faces))

    def take_each(self, sides: Sequence[int]) -> tuple[int, ...] | None:
        """The faces of dice of these sizes, in this order."""
        if self.random and len(self.faces) != len(sides):
            self.faces = tuple(self.random.randint(1, size) for size in sides)
        return self._checked(sides)

    def take_total(self, dice: DiceExpression) -> int | None:
        """What these dice come to, from their faces or their total. A typed total leaves out the flat part.

        >>> Roll.of("dice", Said((8,), digits="8"), sides=6).take_total(DiceExpression(((2, 6),), 1))
        9
        """
        sides, bare = dice.sides(), dice._replace(flat=0)
        if self.said.digits and len(sides) > 1:
            self._read_digits(self.said.digits, bare)
        if self.said.total is None or not sides:
            faces = self.take_each(sides)
            return None if faces is None else dice.total(faces)
        if not bare.can_total(self.said.total):
            message = t("{dice} cannot total {n}.", dice=str(bare), n=self.said.total)
            raise InputError("no_such_total", message, self.field)
        self.taken = True
        return self.said.total + dice.flat

    def take_hits(self, dice: int, most: int | None = None) -> int | None:
        """Hits already counted on this many dice, if that is what was typed. `most` is for dice that explode."""
        hits, digits, most = self.said.hits, self.said.digits, dice if most is None else most
        if digits and len(digits) < dice and int(digits) <= most:
            # A phone's keypad has no letters to type "hits" with.
            counted = t("{n:hit|hits}", n=int(digits))
            self.question = Question(self.field, t("Is that a count of hits?"), ((counted, f"{int(digits)} hits"),))
        if hits is not None and hits > most:
            message = t("{dice:die|dice} cannot score {n:hit|hits}.", dice=dice, n=hits)
            raise InputError("too_many_hits", message, self.field)
        self.taken = self.taken or hits is not None
        return hits

    def mark(self, scores: Callable[[int], bool]) -> None:
        """Show which of the faces taken scored."""
        self.scored = tuple(map(scores, self.faces))

    def summed(self) -> Value:
        """The dice taken, for a line of working: "3 + 4", or the total that was typed."""
        return joined(*self.faces, separator=" + ") if self.faces else self.said.total

    def neutral(self) -> str:
        """As a link carries it. What is still in question stays as it was typed."""
        if self.question:
            return self.said.digits
        if self.said.hits is not None:
            return f"{self.said.hits} hits"
        return " ".join(map(str, self.faces)) if self.said.total is None else f"={self.said.total}"

    def check_unused(self) -> None:
        """Dice that the result did not need must still be dice."""
        if not self.taken and not self.said.digits:
            self._check_faces((self.sides,) * len(self.faces))
        elif not self.taken and self.faces and not 0 < min(self.faces) <= max(self.faces) <= self.sides:
            self.said, self.faces = Said((), total=int(self.said.digits)), ()

    def _read_digits(self, digits: str, dice: DiceExpression) -> None:
        """One run of digits for several dice: their faces, their total, or either."""
        sides, faces, total = dice.sides(), tuple(map(int, digits)), int(digits)
        fits = len(faces) == len(sides) and all(1 <= f <= s <= _ONE_DIGIT for f, s in zip(faces, sides, strict=True))
        if fits:
            self.faces = faces
        if not dice.can_total(total):
            return
        if not fits:
            self.said, self.faces = Said((), total=total), ()
            return
        readings = (
            (t("Faces {faces}", faces=faces), " ".join(digits)),
            (t("A total of {n}", n=total), f"={total}"),
        )
        self.question = Question(self.field, t("Is “{typed}” the faces, or their total?", typed=digits), readings)

    def _checked(self, sides: Sequence[int]) -> tuple[int, ...] | None:
        if not sides:
            return ()
        self.taken = True
        if self.said.total is not None and len(sides) == 1:
            self.faces, self.said = (self.said.total,), Said((self.said.total,))
        if self.said.total is not None or self.said.hits is not None:
            raise InputError("faces_needed", t("This roll needs each die's face: 1 5 6."), self.field)
        if not self.faces:
            return None
        if len(self.faces) != len(sides):
            raise InputError("wrong_count", _wrong_count(len(sides), len(self.faces)), self.field)
        self._check_faces(sides)
        return self.faces

    def _check_faces(self, sides: Sequence[int]) -> None:
        for face, size in zip(self.faces, sides, strict=True):
            if not 1 <= face <= size:
                raise InputError("no_such_face", face_error(face, size), self.field)


def _wrong_count(wanted: int, got: int) -> Text:
    return t("This roll has {wanted:die|dice}, not {got}. Type each face.", wanted=wanted, got=got)
