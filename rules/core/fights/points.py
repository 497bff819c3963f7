"""A ready `Fighter`, for a game whose health is one figure that runs down."""

from dataclasses import dataclass
from typing import ClassVar, Self

from rules.core.characters.sheet import Attack, Character
from rules.core.declaring.switches import Switches
from rules.core.fights.fighter import Fighter, Status, Track, countdown
from rules.core.inputs.fields import Whole
from rules.core.wording.text import Text, t


@dataclass(eq=False, repr=False)
class PointsFighter(Fighter[Character, Attack]):
    """The points stop at 0, where they are down. Nobody dies."""

    POINTS: ClassVar[Whole]
    """The sheet's field for full health."""

    points_lost: int = 0

    @property
    def full(self) -> int:
        return int(getattr(self.sheet, self.POINTS.name))

    @property
    def lost(self) -> int:
        # A corrected sheet may have fewer points than they have lost.
        return min(self.points_lost, self.full)

    @property
    def left(self) -> int:
        return self.full - self.lost

    @property
    def status(self) -> Status:
        return "standing" if self.left else "down"

    def hurt(self, points: int, kind: str, switches: Switches) -> None:
        self.points_lost += min(points, self.left)

    def heal(self, points: int, kind: str) -> None:
        self.points_lost = max(0, self.lost - points)

    def health_line(self) -> Text:
        if not self.left:
            return t("{name} is out of the fight.", name=self.name)
        line = t("{name} has {left} {points} left, out of {full}.")
        return line.filled(name=self.name, left=self.left, points=self.POINTS.label, full=self.full)

    def tracks(self) -> list[Track]:
        return countdown(self.POINTS.label, self.left, self.full)

    def carry(self, last: Self) -> None:
        self.points_lost = last.points_lost
