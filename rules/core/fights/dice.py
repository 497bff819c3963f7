"""The one source of an action's dice: typed, rolled from a seed, or still awaited."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from math import floor
from typing import Literal, TypeAlias

from rules.core.inputs.rolls import Roll
from rules.core.odds.dice import DiceExpression

Count: TypeAlias = int | Callable[[Sequence[int]], int]
Takes: TypeAlias = Literal["total", "faces", "hits"]


class Awaited(Exception):
    """The action cannot go on without this roll."""

    scoring: int | None = None
    """The highest face that is a success, where it hangs on the sheet."""

    def __init__(self, who: str, field: str, dice: DiceExpression, takes: Takes) -> None:
        self.who, self.field, self.dice, self.takes = who, field, dice, takes


class DiceSource:
    """A roll goes by its input's name. The calculator has read the same rolls, so the two cannot differ."""

    def __init__(self, who: str, rolls: Mapping[str, Roll]) -> None:
        self.who, self.rolls = who, rolls
        self.asked: dict[str, Takes] = {}
        """In the order that they are rolled."""
        self.most_hits: dict[str, int] = {}

    def total(self, field: str, dice: DiceExpression) -> int:
        """With the flat part."""
        self.asked.setdefault(field, "total")
        if (total := self.rolls[field].take_total(dice)) is None:
            raise Awaited(self.who, field, dice, "total")
        return total

    def face(self, field: str, sides: int) -> int:
        self.asked.setdefault(field, "total")
        return self.each(field, [sides])[0]

    def each(self, field: str, sides: Sequence[int]) -> Sequence[int]:
        """The faces of dice of these sizes."""
        takes = self.asked.setdefault(field, "faces")
        if (faces := self.rolls[field].take_each(sides)) is None:
            dice = DiceExpression(tuple((len(list(same)), size) for size, same in groupby(sides)))
            raise Awaited(self.who, field, dice, takes)
        return faces

    def faces(self, field: str, count: Count, or_hits: bool = False) -> Sequence[int]:
        """Of six-sided dice. For dice that explode, `count` is a function of the faces so far."""
        takes = self.asked.setdefault(field, "hits" if or_hits else "faces")
        if (faces := self.rolls[field].take(count)) is None:
            raise Awaited(self.who, field, DiceExpression(((count(()) if callable(count) else count, 6),)), takes)
        return faces

    def hits(self, field: str, dice: int, most: int | None = None) -> int | None:
        """Hits that were counted at the table. With none, ask for the `faces`."""
        self.asked.setdefault(field, "hits")
        self.most_hits[field] = dice if most is None else most
        return self.rolls[field].take_hits(dice, most)


class Seeded(DiceSource):
    """For a forecast. Its dice fall as they would through a calculator with the same cup."""

    def __init__(self, random: Callable[[], float]) -> None:
        self.random = random

    def total(self, field: str, dice: DiceExpression) -> int:
        random, total = self.random, dice.flat
        if dice.scales:
            return dice.total(tuple([floor(random() * sides) + 1 for sides in dice.sides()]))
        for count, sides in dice.groups:
            while count > 0:
                total, count = total + floor(random() * sides) + 1, count - 1
            while count:
                total, count = total - floor(random() * sides) - 1, count + 1
        return total

    def face(self, field: str, sides: int) -> int:
        return floor(self.random() * sides) + 1

    def each(self, field: str, sides: Sequence[int]) -> Sequence[int]:
        return [floor(self.random() * size) + 1 for size in sides]

    def faces(self, field: str, count: Count, or_hits: bool = False) -> Sequence[int]:
        random = self.random
        if not callable(count):
            return [floor(random() * 6) + 1 for _ in range(count)]
        faces: list[int] = []
        while (more := count(faces) - len(faces)) > 0:
            faces += [floor(random() * 6) + 1 for _ in range(more)]
        return faces

    def hits(self, field: str, dice: int, most: int | None = None) -> None:
        return None


NO_DICE = DiceSource("", {})
