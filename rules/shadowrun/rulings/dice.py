"""Rulings on tests and Edge."""

from rules.core import Ruling
from rules.shadowrun import t

RULINGS = (
    Ruling(
        "untrained-cap",
        t("What is the hit cap without the skill?"),
        "tests#cap",
        t(
            "A roll keeps at most twice the skill in hits. A character may roll without the skill, but twice 0 "
            "would allow no hit."
        ),
        t(
            "The cap is twice the attribute, as for the soak roll. Where the attribute is not known, there is no "
            "cap. A pool with no skill in it, such as Reaction against a shot, is never capped by a skill."
        ),
        t("A character who lacks the skill keeps 1 hit at most."),
        switch="one-hit",
    ),
    Ruling(
        "listed-skills",
        t("What is the rating of a skill on a character's sheet?"),
        "tests#defaulting",
        t("The hit cap hangs on the rating, and a sheet here holds the whole pool. Our source lists no skills."),
        t(
            "The rating is the pool less the attribute that the published rules give the skill. Encumbrance comes off "
            "that attribute. For a skill that we do not know, its player gives the rating."
        ),
    ),
    Ruling(
        "edge-cap",
        t("Does Edge lift the hit cap?"),
        "tests#cap",
        t("Nothing says whether Edge lifts the hit cap."),
        t("The cap holds when Edge is spent."),
        t("A roll on which Edge is spent has no hit cap."),
        switch="lifted",
    ),
    Ruling(
        "glitch-dice",
        t("Which dice count towards a glitch?"),
        "tests#glitches",
        t("A glitch is counted on the pool. Extra dice are not mentioned."),
        t("Edge dice are part of the pool. Dice rolled for exploding sixes are not."),
        t("Every die rolled counts."),
    ),
    Ruling(
        "pool-floor",
        t("Can you roll with no dice left?"),
        "tests#test",
        t("Nothing says in what order modifiers apply, or what a negative pool does."),
        t("Add up all the modifiers first. A pool of 0 or less is rolled only with Edge."),
    ),
    Ruling(
        "extended-glitch",
        t("What does a glitch cost in an extended test?"),
        "tests#extended",
        t("A glitch costs 1d6 hits, while a critical glitch costs nothing unless the GM wishes."),
        t(
            "Both cost 1d6 hits, taken off before the total is compared with the threshold. The total never drops "
            "below 0."
        ),
        t("A critical glitch loses no hits."),
    ),
    Ruling(
        "group-test",
        t("How many dice does a group add?"),
        "tests#group",
        t("The best pool gains a die for each guard in the group, up to 5."),
        t("One die for each guard beyond the first, and +5 at most."),
        t("Every member of a group adds a die, even the one who rolls, up to +5."),
        switch="count-all",
    ),
    Ruling(
        "extended-rolls",
        t("Which dice does an extended test roll?"),
        "tests#extended",
        t(
            "The skill sets the number of rolls. The example gives a skill of 6 six rolls of six dice, with no "
            "attribute."
        ),
        t("Each roll uses the whole pool and has its own hit cap. A character without the skill gets one roll."),
        t("Only the skill's dice are rolled."),
    ),
    Ruling(
        "teamwork",
        t("How do several helpers count?"),
        "tests#teamwork",
        t(
            "Helpers' critical glitches raise the threshold by 1. Nothing says if that is once or for each, nor how "
            "the hit cap applies."
        ),
        t("Each critical glitch adds 1. The cap bounds the leader's own roll, not the hits that helpers bring."),
        t("The threshold rises once, and the cap bounds the total."),
    ),
    Ruling(
        "long-shot",
        t("Do sixes explode on a long shot?"),
        "edge#uses",
        t(
            "Sixes explode when Edge dice are added before or after a roll. The long shot is a separate use, and "
            "explosions are not mentioned."
        ),
        t("They do not explode on a long shot."),
        t("They explode, like any Edge dice."),
    ),
)
