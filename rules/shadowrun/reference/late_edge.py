"""A point of Edge that is spent once the dice are on the table: its inputs and its words."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.core import Choice, Faces, Text, Working
from rules.shadowrun import edge, t
from rules.shadowrun.edge import Point
from rules.shadowrun.reference.shared import DICE

NONE = "none"
_USES = {
    NONE: t.context("Edge after a roll", "No"),
    "after": t("Add dice"),
    "reroll": t.context("the verb", "Reroll"),
    "negate": t("No glitch"),
}
DONE = {"after": t("with the Edge dice"), "reroll": t("with the reroll"), "negate": t("glitch cancelled by Edge")}


class Inputs(NamedTuple):
    """For one roll. The dice that were typed as its Edge are then added after it, not before."""

    dice: str
    use: Choice
    roll: Faces

    @property
    def fields(self) -> tuple[Choice, Faces]:
        return self.use, self.roll

    def read(self, inputs: Mapping[str, Any]) -> tuple[int, Point | None]:
        """The Edge dice that are added before the roll, and the point that is spent after it."""
        dice, use = inputs.get(self.dice, 0), inputs.get(self.use.name, NONE)
        return (dice, None) if use == NONE else (0, Point(use, dice, self.roll.name))


def _inputs(prefix: str, label: Text, roll: Text, *left_out: str) -> Inputs:
    uses = {use: words for use, words in _USES.items() if use not in left_out}
    hint = t("Type your Edge among the Edge dice too")
    use = Choice(f"{prefix}late_edge", label, uses, default=NONE, rare=True, hint=hint)
    return Inputs(
        f"{prefix}edge", use, Faces(f"{prefix}edge_roll", roll, hint=DICE.hint, when=(use.name, edge.LATE_USES))
    )


_ROLL, _AFTER_SOAK = t("Roll bought with Edge"), t("Edge after the soak roll")
OWN = _inputs("", t("Edge after the roll"), _ROLL)
OWN_SOAK = _inputs("", _AFTER_SOAK, _ROLL, "negate")
ATTACK = _inputs("", t("Edge after the attack roll"), t("Attack roll bought with Edge"))
DEFENCE = _inputs("defender_", t("Edge after the defence roll"), t("Defence roll bought with Edge"))
SOAK = _inputs("soak_", _AFTER_SOAK, t("Soak roll bought with Edge"), "negate")


def note_kept(work: Working, point: Point | None, done: str | None) -> None:
    """For a roll that was made. `done` is what the point did to it."""
    if point and not done:
        why = {
            "after": t("No Edge dice were given, so none is added."),
            "reroll": t("The rules in use allow no reroll of these dice: the point of Edge is kept."),
            "negate": t("There is no glitch to cancel: the point of Edge is kept."),
        }
        work.say(why[point.use], "edge#uses")
        work.conclude(why[point.use])
