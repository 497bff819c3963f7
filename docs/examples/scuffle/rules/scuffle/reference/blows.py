"""The calculator and the table of a blow."""

from collections.abc import Mapping
from typing import Any

from rules.core import Chance, Faces, Flag, Mean, Output, Roll, Switches, Values, Whole, Working, calculator, grid
from rules.scuffle import t
from rules.scuffle.blows import DICE, Blow

SKILL = Whole("skill", t("Skill"), 0, 5, default=0)
DAMAGE = Whole("damage", t("Damage"), 1, 9, default=1)
ON_GUARD = t("On guard")


def read_blow(inputs: Mapping[str, Any], switches: Switches) -> Blow:
    return Blow(inputs["skill"], inputs["damage"], inputs["guarded"], switches.reading("half-margin"))


@calculator(
    "strike",
    t("Strike a blow"),
    rule="blows#strike",
    inputs=[SKILL, DAMAGE, Flag("guarded", t("The target is on guard")), Faces("dice", t("Your dice"))],
    outputs=[Output("hit", t("Chance to hit"), main=True), Output("mean", t("Average Stamina lost"), main=True)],
    example={"skill": 2, "damage": 3},
)
def strike(work: Working, dice: Roll, **inputs: Any) -> Values:
    blow = read_blow(inputs, work.switches)
    work.say(t("The dice plus {skill} must reach {n}.", skill=blow.skill, n=blow.difficulty))
    work.say(t("A hit takes {n} Stamina, plus half the margin.", n=blow.damage), ruling="half-margin")
    work.highlight("odds", blow.skill)
    if (rolled := dice.take_total(DICE)) is not None:
        loss = blow.loss(rolled)
        line = t("With {n} on the dice, it takes {loss} Stamina.") if loss else t("With {n} on the dice, it misses.")
        work.rolled(line.filled(n=rolled, loss=loss))
    return {"hit": Chance(blow.losses().at_least(1)), "mean": Mean(blow.losses().mean())}


ODDS = grid(
    "odds",
    t("Chance to hit"),
    down=(SKILL.label, range(SKILL.minimum, SKILL.maximum + 1)),
    across=(t("Target"), (False, True)),
    column_label=lambda guarded: ON_GUARD if guarded else t("Not on guard"),
    cell=lambda skill, guarded: Chance(Blow(skill, guarded=guarded).losses().at_least(1)),
)
