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
        t("Armour costs −1 only for each full 2 points above twice Body."),
        switch="full-steps",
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
        t("Half of Impact armour is rounded down."),
        switch="round-down",
    ),
    Ruling(
        "full-track",
        t("A full track"),
        "damage#wounds",
        t("The sheet does not say what happens when a track fills."),
        t("The character is out of the fight. Further Stun is ticked as Physical, box for box."),
    ),
    Ruling(
        "hazard-kind",
        t("Is a fall, a burn or a shock Physical or Stun?"),
        "hazards#kind",
        t("The sheet says how falls, fire, acid and electricity are soaked, but not on which track their boxes go."),
        t(
            "Electricity deals Stun damage. Falls, fire, acid and lasers deal Physical damage. As with an attack, it "
            "becomes Stun if the DV does not exceed the armour that soaks it."
        ),
        t("Armour never turns this damage into Stun."),
    ),
    Ruling(
        "fire-armour",
        t("Armour against fire"),
        "hazards#special",
        t("Fire meets half of Impact in the armour section. Further on it is soaked like acid, which meets all of it."),
        t("Half of Impact, rounded up."),
        t("All of Impact armour counts against fire."),
        switch="full",
    ),
    Ruling(
        "fall",
        t("Height of a fall"),
        "hazards#fall",
        t("The bands are in whole metres, and past the last one every 2 m adds a box."),
        t("Drop the fraction of a metre. 9 to 10 m is 7 boxes, 11 to 12 m is 8, and so on."),
        t("The height of a fall is rounded up to a whole metre."),
        switch="round-up",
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
