"""The steps of an attack."""

from rules.core import Text
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.flowchart import Exit, Stage, flowchart
from rules.core.diagrams.pen import Pen
from rules.three_d6 import checks, damage, injury, t, terms


@diagram(t("An attack, step by step"))
def draw(pen: Pen) -> Text:
    return flowchart(
        pen,
        Stage(
            t("Successes needed"),
            t("{n}, plus 1 for each action that the target spent on defending.", n=damage.TO_HIT),
            "combat#defence",
        ),
        Stage(
            t("Roll {n} dice", n=checks.USUAL_DICE),
            t("Each die at or under your Physical is a success. Advantage: one die more. Disadvantage: one fewer."),
            "combat#attack",
            [
                Exit(t("Too few successes"), t("Miss")),
                Exit(t("A triple over Physical"), t("Miss, and the weapon breaks"), "tests#criticals"),
            ],
            t("the attack hits"),
        ),
        Stage(
            t("Add up the damage"),
            t("Base damage (× {n} on a triple) + extra successes + Power Factor.", n=damage.CRITICAL_FACTOR),
            "damage#hit",
        ),
        Stage(
            t("Take off the protection"),
            t("The rest of the damage comes off the target's Energy Points (EP)."),
            "damage#protection",
            [
                Exit(t("1 or {n} EP, unless a robot", n=injury.WEAKENED_AT), terms.WEAKENED, "injury#states"),
                Exit(t("0 EP"), terms.SERIOUSLY_INJURED, "injury#states"),
                Exit(t("Below 0"), terms.CRITICAL_CONDITION, "injury#stabilising"),
            ],
        ),
    )
