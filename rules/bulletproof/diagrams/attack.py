"""The steps of an attack."""

from rules.bulletproof import damage, t, tasks
from rules.core import Text
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.flowchart import Exit, Stage, flowchart
from rules.core.diagrams.pen import Pen


@diagram(t("An attack, step by step"))
def draw(pen: Pen) -> Text:
    return flowchart(
        pen,
        Stage(
            t("Roll to hit"),
            t("2d6 + Prowess, or Accuracy at range, against {n} + the target's same attribute.", n=tasks.OPPOSED_BASE),
            "attacks#roll",
            [Exit(t("Under the difficulty"), t("Miss"))],
            t("the attack hits"),
        ),
        Stage(
            t("Block or dodge"),
            t(
                "The target may give up a turn to roll Prowess or Agility against {n} + the attack's rank.",
                n=tasks.OPPOSED_BASE,
            ),
            "defence#block",
            [Exit(t("That roll succeeds"), t("No damage"))],
            t("the hit stands"),
        ),
        Stage(
            t("Extreme success?"),
            t(
                "If you beat the difficulty by {margin} or more, pick one: {n:+} damage, smash or stagger.",
                margin=tasks.EXTREME_MARGIN,
                n=damage.OVERWHELMING,
            ),
            "attacks#extreme",
        ),
        Stage(
            t("Deal the damage"),
            t("The damage rating, less the target's best protection, comes off their Endurance."),
            "damage#rating",
            [
                Exit(t("At 0 or less"), t("Unconsciousness"), "damage#unconsciousness"),
                Exit(t("Twice their Endurance lost"), t("Probable death"), "damage#unconsciousness"),
            ],
        ),
    )
