"""The steps of an attack."""

from rules.brp import injury, t, terms
from rules.core import Text
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.flowchart import Exit, Stage, flowchart
from rules.core.diagrams.pen import Pen


@diagram(t("An attack, step by step"))
def draw(pen: Pen) -> Text:
    return flowchart(
        pen,
        Stage(
            t("Find your chance"),
            t("Your skill with the weapon: doubled if Easy, halved if Difficult."),
            "combat#attack",
        ),
        Stage(
            t("Roll the d100"),
            t("It succeeds at or under your chance. A fifth of the chance or less is a special success."),
            "rolls#degrees",
            [Exit(t("Over your chance"), t("Miss"), "combat#attack")],
            t("success"),
        ),
        Stage(
            t("Parry or Dodge"),
            t("The target may roll, except against a firearm. A success makes a special hit an ordinary one."),
            "combat#defence",
            [Exit(t("As good a degree of success"), t("Defended"))],
            t("the blow lands"),
        ),
        Stage(
            t("Roll the damage"),
            t("The weapon's dice + the damage bonus. A special hit adds the weapon's maximum."),
            "combat#damage",
        ),
        Stage(
            t("Take off the armour"),
            t("The rest of the damage comes off the target's hit points."),
            "injury#states",
            [
                Exit(t("{n} or fewer left", n=injury.UNCONSCIOUS_AT), terms.UNCONSCIOUS),
                Exit(t("{n} or fewer when the round ends", n=injury.DYING_AT), t("Dead")),
            ],
        ),
    )
