"""Rulings on armour, damage and hazards."""

from rules.core import Ruling
from rules.shadowrun import t

RULINGS = (
    Ruling(
        "encumbrance",
        t("What does too much armour cost?"),
        "damage#encumbrance",
        t("In our source the modifier is garbled, and nothing says what an incomplete step of 2 points costs."),
        t(
            "Agility and Reaction take −1 for every 2 points, or part of 2, by which the higher armour rating "
            "exceeds twice Body."
        ),
        t("Armour costs −1 only for each full 2 points above twice Body."),
        switch="full-steps",
    ),
    Ruling(
        "soak-cap",
        t("Which soak dice does the hit cap limit?"),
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
        t("How is half of Impact rounded?"),
        "damage#armour",
        t("Impact is halved against some kinds of damage, with no word on rounding."),
        t("Half of Impact armour is rounded up: 5 counts as 3."),
        t("Half of Impact armour is rounded down."),
        switch="round-down",
    ),
    Ruling(
        "full-track",
        t("What happens when a track is full?"),
        "damage#wounds",
        t("Our source does not say what happens when a track fills."),
        t("The character is out of the fight. Further Stun is ticked as Physical, box for box."),
    ),
    Ruling(
        "hand-of-god",
        t("In what state does the Hand of God leave you?"),
        "edge#burning",
        t("Burning a point of Edge escapes certain death. Nothing says with how many boxes."),
        t("The character stays out of the fight, with as much overflow as they can survive."),
    ),
    Ruling(
        "hazard-kind",
        t("Is a fall, a burn or a shock Physical or Stun?"),
        "hazards#kind",
        t("Our source says how falls, fire, acid and electricity are soaked, but not on which track their boxes go."),
        t(
            "Electricity deals Stun damage. Falls, fire, acid and lasers deal Physical damage. As with an attack, it "
            "becomes Stun if the DV does not exceed the armour that soaks it."
        ),
        t("Armour never turns this damage into Stun."),
    ),
    Ruling(
        "fire-armour",
        t("How much armour counts against fire?"),
        "hazards#special",
        t(
            "Our source's section on armour counts half of Impact against fire. Further on, fire is soaked like "
            "acid, against which all of Impact counts."
        ),
        t("Half of Impact armour counts against fire, rounded up."),
        t("All of Impact armour counts against fire."),
        switch="full",
    ),
    Ruling(
        "fall",
        t("How is the height of a fall rounded?"),
        "hazards#fall",
        t("The heights in the table are whole metres. Past the last row, every 2 m adds a box."),
        t("Drop the fraction of a metre. A fall of 9 or 10 m deals 7 boxes, one of 11 or 12 m deals 8, and so on."),
        t("The height of a fall is rounded up to a whole metre."),
        switch="round-up",
    ),
    Ruling(
        "shock-time",
        t("How long does a shock last?"),
        "hazards#shock",
        t("An electric shock lasts 2 + the net hits, with no unit."),
        t("Those are Combat Turns, starting with the current one."),
        t("They are Initiative Passes."),
    ),
    Ruling(
        "fire-ruin",
        t("When does fire ruin armour?"),
        "hazards#special",
        t("Armour is ruined when twice its rating is exceeded. Nothing says by what, nor which rating."),
        t("Compare the fire's DV, before the soak roll, with twice the whole Impact rating."),
        t("Compare the boxes taken, or use the halved rating."),
    ),
)
