"""Rulings on armour, damage and hazards."""

from rules.core import Ruling
from rules.shadowrun import t

RULINGS = (
    Ruling(
        "encumbrance",
        t("Encumbrance"),
        "damage#encumbrance",
        t("The modifier is garbled, and nothing says what an incomplete step of 2 points costs."),
        t("−1 for every 2 points, or part of 2, by which the higher rating exceeds twice Body."),
        t("Only full steps count."),
    ),
    Ruling(
        "soak-cap",
        t("Cap on soaking"),
        "damage#soak",
        t("A character soaks at most twice their Body, from Body alone."),
        t(
            "The cap bounds the Body dice, with any Edge dice added to them, and not the armour dice. So it matters "
            "only with Edge."
        ),
        t("It bounds the armour dice too."),
    ),
    Ruling(
        "half-armour",
        t("Half of Impact"),
        "damage#armour",
        t("Impact is halved against some kinds of damage, with no word on rounding."),
        t("Round up."),
        t("Round down."),
    ),
    Ruling(
        "full-track",
        t("A full track"),
        "damage#wounds",
        t("The sheet does not say what happens when a track fills."),
        t(
            "The character is out of the fight. Further Stun is ticked as Physical, box for box. Past the Physical "
            "track, their fate is up to the GM."
        ),
    ),
    Ruling(
        "fire-armour",
        t("Armour against fire"),
        "hazards#special",
        t("Fire meets half of Impact in the armour section. Further on it is soaked like acid, which meets all of it."),
        t("Half of Impact, rounded up."),
        t("All of Impact."),
    ),
    Ruling(
        "fall",
        t("Height of a fall"),
        "hazards#fall",
        t("The bands are in whole metres, and past the last one every 2 m adds a box."),
        t("Drop the fraction of a metre. 9 to 10 m is 7 boxes, 11 to 12 m is 8, and so on."),
        t("Round the height up."),
    ),
    Ruling(
        "shock-time",
        t("Length of a shock"),
        "hazards#shock",
        t("An electric shock lasts 2 + the net hits, with no unit."),
        t("Those are Combat Turns, starting with the current one."),
        t("They are Initiative Passes."),
    ),
    Ruling(
        "fire-ruin",
        t("Burnt armour"),
        "hazards#special",
        t("Armour is ruined when twice its rating is exceeded. Nothing says by what, nor which rating."),
        t("Compare the fire's DV, before the soak roll, with twice the whole Impact rating."),
        t("Compare the boxes taken, or use the halved rating."),
    ),
)
