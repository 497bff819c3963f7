"""Whether a blow hits, and the Stamina that it takes."""

from typing import NamedTuple

from rules.core import OURS, DiceExpression, Distribution, half_up

DICE = DiceExpression(((2, 6),))
DIFFICULTY, GUARD_BONUS = 8, 2


class Blow(NamedTuple):
    skill: int
    damage: int = 1
    guarded: bool = False
    rounding: str = OURS

    @property
    def difficulty(self) -> int:
        return DIFFICULTY + GUARD_BONUS * self.guarded

    def loss(self, rolled: int) -> int:
        margin = rolled + self.skill - self.difficulty
        if margin < 0:
            return 0
        return self.damage + (half_up(margin) if self.rounding == "round-up" else margin // 2)

    def losses(self) -> Distribution:
        return DICE.distribution().map(self.loss)
