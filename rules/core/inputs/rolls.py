"""Dice on the table: what a player typed, or fresh faces when they asked us to roll."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rules.core.inputs import totals
from rules.core.inputs.errors import InputError, Question
from rules.core.inputs.parsing import Said, face_error
from rules.core.odds.dice import DiceExpression
from rules.core.wording.text import Text, joined, t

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
        self._bracketed = False
        """Its one face, written bare, could be taken for a total or a count."""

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

    def take_total(self, dice: DiceExpression, bonus: int = 0) -> int | None:
        """What these dice come to, from their faces or their total. A typed total leaves out the flat part.

        `bonus` is what the caller will add, which a player may have counted too.

        >>> Roll.of("dice", Said((8,), digits="8"), sides=6).take_total(DiceExpression(((2, 6),), 1))
        9
        """
        sides = dice.sides()
        self._bracketed = self.random is not None
        if self.said.digits and sides and not (self.said.listed and len(sides) == 1):
            self._read_number(self.said.digits, dice, bonus)
        if self.said.total is None or not sides:
            faces = self.take_each(sides)
            return None if faces is None else dice.total(faces)
        if not dice.can_total(self.said.total + dice.flat):
            raise self._no_such_total(self.said.total, dice, list(totals.as_whole(self.said.total, dice, bonus)))
        self.taken = True
        return self.said.total + dice.flat

    def take_hits(self, dice: int, most: int | None = None) -> int | None:
        """Hits already counted on this many dice, if that is what was typed. `most` is for dice that explode."""
        hits, digits, most = self.said.hits, self.said.digits, dice if most is None else most
        self._bracketed = self.random is not None
        # A phone's keypad has no letters to type "hits" with.
        if digits and 0 <= int(digits) <= most:
            counted = (t("{n:hit|hits}", n=int(digits)), f"{int(digits)} hits")
            if len(digits) < dice or digits == "0":
                self.ask(t("Is that a count of hits?"), counted)
            elif dice == 1 and not self.said.listed:
                face = (t("Face {n}", n=int(digits)), f"[{digits}]")
                self.ask(t("Is that the face, or a count of hits?"), face, counted)
        if hits is not None and hits > most:
            message = t("{dice:die|dice} cannot score {n:hit|hits}.", dice=dice, n=hits)
            raise InputError("too_many_hits", message, self.field)
        self.taken = self.taken or hits is not None
        return hits

    def ask(self, message: Text, *options: tuple[Text, str]) -> None:
        """Offer these readings of what was typed, besides any that are on offer already."""
        offered = self.question.options if self.question else ()
        if new := tuple(option for option in options if option[1] not in [text for _, text in offered]):
            message = t("How should “{typed}” be read?", typed=self.neutral()) if offered else message
            self.question = Question(self.field, message, (*offered, *new))

    def mark(self, scores: Callable[[int], bool]) -> None:
        """Show which of the faces taken scored."""
        self.scored = tuple(map(scores, self.faces))

    def neutral(self) -> str:
        """As a link carries it. What is still in question stays as it was typed."""
        if self.question and self.said.digits:
            return self.said.digits
        if self.said.hits is not None:
            return f"{self.said.hits} hits"
        if self.said.total is not None:
            return f"={self.said.total}"
        faces = " ".join(map(str, self.faces))
        return f"[{faces}]" if len(self.faces) == 1 and (self._bracketed or self.said.listed) else faces

    def check_unused(self) -> None:
        """Dice that the result did not need must still be dice."""
        if not self.taken and not self.said.digits:
            self._check_faces((self.sides,) * len(self.faces))
        elif not self.taken and self.faces and not 0 < min(self.faces) <= max(self.faces) <= self.sides:
            self.said, self.faces = Said((), total=int(self.said.digits)), ()

    def _read_number(self, digits: str, dice: DiceExpression, bonus: int) -> None:
        """One bare number is the faces if it can be, or else the dice's total. Any other meaning raises a question."""
        number, faces = int(digits), self._faces_in(digits, dice.sides())
        taken = [totals.as_faces(faces, dice, bonus)] if faces else []
        taken += totals.as_total(number, dice, bonus)
        others = [*totals.as_unscaled(number, dice, bonus), *totals.as_whole(number, dice, bonus)]
        if not taken:
            if others or len(dice.sides()) > 1:
                raise self._no_such_total(number, dice, others)
            return
        self.said, self.faces = self.said._replace(total=None if faces else number), faces
        distinct: dict[int, tuple[Text, str]] = {}
        for total, label, text in (*taken, *others):
            distinct.setdefault(total, (label, text))
        if len(distinct) > 1:
            message = t("How should “{typed}” be read?") if others else t("Is “{typed}” the faces, or their total?")
            self.ask(message.filled(typed=digits), *distinct.values())

    def _faces_in(self, digits: str, sides: Sequence[int]) -> tuple[int, ...]:
        if len(sides) == 1:
            faces = self.faces
        else:
            faces = tuple(map(int, digits)) if digits.isdecimal() and max(sides) <= _ONE_DIGIT else ()
        fits = len(faces) == len(sides) and all(1 <= face <= size for face, size in zip(faces, sides, strict=True))
        return faces if fits else ()

    def _no_such_total(self, number: int, dice: DiceExpression, others: Sequence[totals.Meaning]) -> InputError:
        message = t("{dice} cannot total {n}.", dice=str(dice._replace(flat=0)), n=number)
        if others:
            self.ask(joined(message, t("Did you mean this?")), *((label, text) for _, label, text in others))
            _, label, text = others[0]
            message = joined(message, t("If it is {reading}, type {text}.", reading=label, text=text))
        return InputError("no_such_total", message, self.field)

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
