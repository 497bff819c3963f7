"""Real dice. Only the total of a 2d6 roll matters, so a player may give either its faces or that total."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat

from rules.bulletproof import t
from rules.core import MAX_DICE, DiceExpression, Faces, InputError, Roll, Text
from rules.core.inputs.errors import Question
from rules.core.inputs.fields import Context, Reading
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.wording.text import Json

PAIR = DiceExpression(((2, 6),))
_HIGHEST_PLAIN = 10
"""Above it, one number can be two faces."""

Wanted = Callable[[list[int]], int]
"""How many rolls there should be, given the totals so far."""


class Pairs(Roll):
    """Several 2d6 rolls in one field. `typed` are its numbers, and so are `numbers` if each could be a total."""

    def __init__(self, roll: Roll, typed: tuple[int, ...], sure: bool) -> None:
        super().__init__(roll.field, roll.faces, roll.sides, roll.random)
        self.said, self.typed, self.sure = roll.said, typed, sure
        self.numbers = typed if all(map(PAIR.can_total, typed)) else ()

    def take_totals(self, wanted: Wanted, scores: Iterable[int], open_ended: bool = False) -> list[int]:
        """Empty when nobody rolled. `scores` are what each roll adds to its dice.

        An `open_ended` run takes any number of rolls until it is over.
        """
        means_totals = self.numbers and self._means_totals(wanted, open_ended)
        self._offer_whole_totals(wanted, scores)
        self._check_totals()
        if means_totals:
            return self._typed_totals(wanted)
        return _totals(self.take(lambda faces: min(2 * wanted(_totals(faces)), MAX_DICE)) or ())

    def take_total(self, dice: DiceExpression, bonus: int = 0) -> int | None:
        return next(iter(self.take_totals(lambda _: 1, [bonus])), None)

    def neutral(self) -> str:
        typed = " ".join(map(str, self.typed))
        if self.sure:
            return f"={typed}"
        return typed if self.numbers or self.question else super().neutral()

    def check_unused(self) -> None:
        self._check_totals()
        if not self.numbers:
            super().check_unused()

    def _check_totals(self) -> None:
        if self.sure and not self.numbers:
            impossible = next(number for number in self.typed if not PAIR.can_total(number))
            raise InputError("no_such_total", t("Two dice cannot total {n}.", n=impossible), self.field)

    def _offer_whole_totals(self, wanted: Wanted, scores: Iterable[int]) -> None:
        """Numbers that are not plainly the dice's totals may have each score counted in."""
        highest = max(self.typed, default=0)
        if highest <= (_HIGHEST_PLAIN if self.question else PAIR.maximum()):
            return
        totals = [number - score for number, score in zip(self.typed, scores, strict=False)]
        if not all(map(PAIR.can_total, totals)) or not wanted(totals) == len(totals) == len(self.typed):
            return
        message = t("Does “{typed}” include what is added to the dice?", typed=" ".join(map(str, self.typed)))
        if not self.sure and self._faces_fit(wanted):
            self.ask(message, self._as_faces())
        label = t("{totals} with everything included", totals=self.typed)
        self.ask(message, (label, "=" + " ".join(map(str, totals))))

    def _faces_fit(self, wanted: Wanted, open_ended: bool = False) -> bool:
        faces = self.faces
        paired = len(faces) % 2 == 0 and all(1 <= face <= self.sides for face in faces)
        # A run of faces that goes on too long is a mistake, and must not turn into a run of totals.
        return paired and (2 * wanted(_totals(faces)) == len(faces) or (open_ended and faces == self.numbers))

    def _as_faces(self) -> tuple[Text, str]:
        return t("Faces {faces}", faces=self.faces), "[" + " ".join(map(str, self.faces)) + "]"

    def _means_totals(self, wanted: Wanted, open_ended: bool) -> bool:
        """Faces come first. What could be either reading gets a question."""
        if self.sure:
            return True
        numbers, faces = self.numbers, self.faces
        totals_fit, faces_fit = wanted(list(numbers)) == len(numbers), self._faces_fit(wanted, open_ended)
        typed = " ".join(map(str, numbers))
        as_totals = (t("{n:~A total of|Totals of} {totals}", n=len(numbers), totals=numbers), f"={typed}")
        message = t("Is “{typed}” the faces of the dice, or the total of each roll?", typed=typed)
        if faces_fit and totals_fit and faces != numbers:
            self.question = Question(self.field, message, (self._as_faces(), as_totals))
        elif totals_fit and not faces_fit and len(numbers) > 1 and faces == numbers and max(faces) <= self.sides:
            # It may as well be faces, with some left out.
            self.question = Question(self.field, message, (as_totals,))
        return not faces_fit and (totals_fit or max(numbers) > self.sides)

    def _typed_totals(self, wanted: Wanted) -> list[int]:
        totals = list(self.numbers)
        if (count := wanted(totals)) != len(totals):
            message = t("This takes {n:roll|rolls} of two dice, not {got}.", n=count, got=len(totals))
            raise InputError("wrong_count", message, self.field)
        self.faces, self.taken, self.sure = (), True, not self.question
        return totals


class PairsField(Faces):
    """Takes "3 4 5 6" as faces, and "7 11" or "=7 11" as totals."""

    def parse(self, raw: Json, context: Context) -> Reading:
        items = raw if isinstance(raw, list | tuple) else [raw]
        plain = all(isinstance(item, str) or (type(item) is int and 0 <= item < 100) for item in items)
        text = " ".join(map(str, items)).strip() if plain and len(items) <= MAX_CHARACTERS else ""
        words = re.findall(r"[^\s,;=]+", text)
        numbers = tuple(map(int, words)) if all(re.fullmatch("[0-9]{1,2}", word) for word in words) else ()
        sure = bool(numbers) and text.startswith("=")
        roll: Roll = super().parse(" ".join(words) if sure else raw, context).value
        pairs = Pairs(roll, (), False) if roll.random else Pairs(roll, numbers, sure)
        return Reading(pairs, pairs.neutral())


def pair_input(name: str, label: Text, when: tuple[str, tuple[str | bool, ...]] | None = None) -> Faces:
    return Faces(name, label, hint=t("Type both faces or their total, with nothing added"), when=when)


def pairs_input(name: str, label: Text) -> PairsField:
    return PairsField(name, label, hint=t("Type each die, or each roll's total with nothing added: =7 9"))


def take_pair(dice: Roll, score: int) -> int | None:
    """What two dice came to. 2 to 10 is their total, as the field asks; any other number may hold the `score`."""
    plain = not isinstance(dice, Pairs) and dice.said.digits and 2 <= int(dice.said.digits) <= _HIGHEST_PLAIN
    return dice.take_total(PAIR, 0 if plain else score)


def read_pairs(dice: Pairs, scores: Sequence[int]) -> list[int]:
    """The dice's totals for rolls made side by side, one for each score. Empty when nobody rolled."""
    return dice.take_totals(lambda _: len(scores), scores) if scores else []


def read_run(dice: Pairs, score: int, ends_after: Callable[[list[int]], int | None]) -> list[int]:
    """The totals of a roll that repeats. `ends_after` says how many of them count, once the run is over."""

    def wanted(totals: list[int]) -> int:
        # A player may type only the rolls made so far.
        return ends_after(totals) or (len(totals) + 1 if dice.random else max(1, len(totals)))

    return dice.take_totals(wanted, repeat(score), open_ended=True)


def _totals(faces: Sequence[int]) -> list[int]:
    return [first + second for first, second in zip(faces[::2], faces[1::2], strict=False)]
