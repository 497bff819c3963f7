"""Real dice. Only the total of a 2d6 roll matters, so a player may give either its faces or that total."""

import re
from collections.abc import Callable, Sequence

from rules.bulletproof import t, tasks
from rules.core import MAX_DICE, DiceExpression, Faces, InputError, Roll, Text, Value
from rules.core.inputs.errors import Question
from rules.core.inputs.fields import Context, Reading
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.wording.text import Json

PAIR = DiceExpression(((2, 6),))

Wanted = Callable[[list[int]], int]
"""How many rolls there should be, given the totals so far."""


class Pairs(Roll):
    """Several 2d6 rolls in one field. `numbers` are what was typed, if each of them could be a total."""

    def __init__(self, roll: Roll, numbers: tuple[int, ...], sure: bool) -> None:
        super().__init__(roll.field, roll.faces, roll.sides, roll.random)
        self.said, self.numbers, self.sure = roll.said, numbers, sure

    def take_totals(self, wanted: Wanted, open_ended: bool = False) -> list[int]:
        """Empty when nobody rolled. An `open_ended` run takes any number of rolls until it is over."""
        if self.numbers and self._means_totals(wanted, open_ended):
            return self._typed_totals(wanted)
        return _totals(self.take(lambda faces: min(2 * wanted(_totals(faces)), MAX_DICE)) or ())

    def take_total(self, dice: DiceExpression) -> int | None:
        return next(iter(self.take_totals(lambda _: 1)), None)

    def summed(self) -> Value:
        return super().summed() if self.faces else self.numbers[0]

    def neutral(self) -> str:
        typed = " ".join(map(str, self.numbers))
        if self.sure:
            return f"={typed}"
        return typed if self.numbers else super().neutral()

    def check_unused(self) -> None:
        if not self.numbers:
            super().check_unused()

    def _means_totals(self, wanted: Wanted, open_ended: bool) -> bool:
        """Faces come first. What could be either reading gets a question."""
        if self.sure:
            return True
        numbers, faces = self.numbers, self.faces
        totals_fit = wanted(list(numbers)) == len(numbers)
        paired = len(faces) % 2 == 0 and all(1 <= face <= self.sides for face in faces)
        # A run of faces that goes on too long is a mistake, and must not turn into a run of totals.
        faces_fit = paired and (2 * wanted(_totals(faces)) == len(faces) or (open_ended and faces == numbers))
        typed = " ".join(map(str, numbers))
        as_totals = (t("{n:~A total of|Totals of} {totals}", n=len(numbers), totals=numbers), f"={typed}")
        message = t("Is “{typed}” the faces of the dice, or the total of each roll?", typed=typed)
        if faces_fit and totals_fit and faces != numbers:
            as_faces = (t("Faces {faces}", faces=faces), "[" + " ".join(map(str, faces)) + "]")
            self.question = Question(self.field, message, (as_faces, as_totals))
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
        impossible = [number for number in numbers if number not in tasks.TWO_DICE.weights]
        if sure and impossible and not roll.random:
            raise InputError("no_such_total", t("Two dice cannot total {n}.", n=impossible[0]))
        pairs = Pairs(roll, (), False) if impossible or roll.random else Pairs(roll, numbers, sure)
        return Reading(pairs, pairs.neutral())


def pairs_input(name: str, label: Text) -> PairsField:
    return PairsField(name, label, hint=t("Type each die, or each roll's total: =7 9"))


def read_pairs(dice: Pairs, count: int) -> list[int]:
    """The totals of `count` rolls made side by side. Empty when nobody rolled."""
    return dice.take_totals(lambda _: count) if count else []


def read_run(dice: Pairs, ends_after: Callable[[list[int]], int | None]) -> list[int]:
    """The totals of a roll that repeats. `ends_after` says how many of them count, once the run is over."""

    def wanted(totals: list[int]) -> int:
        # A player may type only the rolls made so far.
        return ends_after(totals) or (len(totals) + 1 if dice.random else max(1, len(totals)))

    return dice.take_totals(wanted, open_ended=True)


def _totals(faces: Sequence[int]) -> list[int]:
    return [first + second for first, second in zip(faces[::2], faces[1::2], strict=False)]
