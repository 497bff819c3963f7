"""The steps of an attack."""

from rules.core import Text
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.flowchart import Exit, Stage, flowchart
from rules.core.diagrams.pen import Pen
from rules.vitality import damage, t


@diagram(t("An attack, step by step"))
def draw(pen: Pen) -> Text:
    return flowchart(
        pen,
        Stage(
            t("Roll to hit"),
            t("Spend your main action. You need your attack skill or less on the die."),
            "attack#attack",
            [Exit(t("Over your skill"), t("Miss"))],
            t("success"),
        ),
        Stage(
            t("Dodge or block"),
            t("The target may spend an action that they have left: any to dodge, the main one to block."),
            "attack#defence",
            [Exit(t("That roll succeeds"), t("No damage"))],
            t("the attack lands"),
        ),
        Stage(
            t("Damage and armour"),
            t("Vitality lost = damage + bonus − armour. Some damage types ignore armour, or wear it down."),
            "damage#hit",
            [Exit(t("Nothing lost, or not in a wound zone"), t("No wound"), "damage#wounds")],
            t("vitality ends in a wound zone"),
        ),
        Stage(
            t("Wound"),
            t("The zone says how severe it is, and a D{n} says where.", n=damage.LOCATION_DIE),
            "damage#wounds",
            [Exit(t("On a minion"), t("The GM describes it"))],
        ),
    )
