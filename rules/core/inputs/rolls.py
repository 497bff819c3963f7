"""Dice on the table: the faces a player typed, or fresh ones when they asked us to roll."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rules.core.inputs.errors import InputError
from rules.core.inputs.parsing import check_face
from rules.core.wording.text import t

if TYPE_CHECKING:
    from random import Random


class Roll:
    """What a `Faces` input hands to its calculator. It gives no faces when nobody rolled."""

    def __init__(self, field: str, typed: tuple[int, ...], sides: int, random: "Random | None" = None) -> None:
        self.field, self.sides, self.random = field, sides, random
        self.faces = () if random else typed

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
        if self.random:
            self.faces = tuple(self.random.randint(1, size) for size in sides)
        return self._checked(sides)

    def _checked(self, sides: Sequence[int]) -> tuple[int, ...] | None:
        if not sides:
            return ()
        if not self.faces:
            return None
        if len(self.faces) != len(sides):
            message = t(
                "This roll has {wanted:die|dice}, not {got}. Type each face.", wanted=len(sides), got=len(self.faces)
            )
            raise InputError("wrong_count", message, self.field)
        try:
            for face, size in zip(self.faces, sides, strict=True):
                check_face(face, size)
        except InputError as error:
            error.field = self.field
            raise
        return self.faces
