"""Rulings on damage, healing and hazards."""

from rules.bulletproof import ailments, damage, hazards, t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "blast-radius",
        t("How far does an explosion reach?"),
        "damage#explosions",
        t(
            "A grenade with a damage rating of 5 reaches 50 ft, which we read as 16 m. Yet the Affects column gives 2 "
            "km for rank 5."
        ),
        t(
            "The GM gives the radius. The damage rating is full up to and including half of that radius. From there "
            "to the edge, included, it is halved and rounded up."
        ),
        t("Always read the radius in the Affects column."),
    ),
    Ruling(
        "blast-aim",
        t("How is an explosion aimed, and what if it misses?"),
        "damage#explosions",
        t("The difficulty is given as 9. Nothing says whether modifiers apply, nor where a miss lands."),
        t(
            "The 9 replaces 8 + the defender's attribute. Whatever hinders the attacker applies as to any attack, "
            "but the cover or the stance of those who stand there does not. A miss deals no damage where it was "
            "aimed, and the GM says whether it goes off somewhere else."
        ),
        t("The difficulty is 9 whatever the circumstances."),
    ),
    Ruling(
        "stunning",
        t("Can stunning damage kill?"),
        "damage#stunning",
        t("Stunning damage is only said to be temporary."),
        t("It can knock a character out, and never kills."),
        t("Stunning damage counts towards death, like any other damage."),
        switch=damage.STUNNING_KILLS,
    ),
    Ruling(
        "drained",
        t("What becomes of an attribute or a power that is drained to 0?"),
        "damage#protection",
        t("Attributes and powers can be damaged, and ranks start at 1. Nothing covers a rank of 0."),
        t(
            "Neither goes below 0. A power at 0 does nothing. An attribute at 0 is rolled as 1, and the GM says what "
            "the character can still do."
        ),
    ),
    Ruling(
        "coming-round",
        t("When does an unconscious character wake?"),
        "damage#unconsciousness",
        t("Nothing says when an unconscious character wakes, nor which damage a healing power removes first."),
        t(
            "They wake as soon as their Endurance is above 0, and still have their place in the order. Healing "
            "removes lasting damage before stunning damage."
        ),
        t("They stay out until the scene ends."),
    ),
    Ruling(
        "halves",
        t("Which way is a half rounded?"),
        "damage#recovery",
        t("Recovery, Immunity and illness halve numbers without saying how to round."),
        t("Round in the character's favour."),
    ),
    Ruling(
        "rally",
        t("Does a rally clear stunning damage?"),
        "plot-points#spending",
        t("A rally is worth half an hour's rest. Stunning damage goes with rest, but after the fight."),
        t("A rally clears stunning damage too. Like a rest, it halves each wound only once."),
        t("In mid-fight, it gives back only half of the stunning damage."),
    ),
    Ruling(
        "fall",
        t("How are a fall's height and damage rounded?"),
        "environment#falling",
        t(
            "The height is looked up in the Throws column, and a soft surface takes off up to half. No rounding is "
            "given."
        ),
        t(
            "Below 2 m, the damage rating is 0. From 2 m, it is the lowest rank that reaches the height, and 8 at "
            "most. A soft surface leaves half of it, rounded up."
        ),
        t("A height between two rows takes the lower one, and a soft surface leaves half, rounded down."),
        switch=hazards.ROUND_DOWN,
    ),
    Ruling(
        "fire-immunity",
        t("Do Immunity and protection add up against fire?"),
        "environment#fire",
        t("Half of an Immunity to heat applies against fire. Nothing says whether it adds to other protection."),
        t("No. Half of the Immunity is one more layer of protection, and only the best layer counts."),
        t("Take both off the fire's damage rating."),
    ),
    Ruling(
        "against-rank",
        t("What is the difficulty of resisting a poison, a disease or radiation?"),
        "environment#poisons",
        t("Poison, disease and radiation call for a roll against their rank, with no formula."),
        t("The difficulty is 8 + the rank, as for a block."),
        t("Against a poison, a disease or radiation, the difficulty is the rank itself."),
        switch=ailments.BARE_RANK,
    ),
    Ruling(
        "deprivation",
        t("Does the first day without water or sleep count?"),
        "environment#clock",
        t(
            "Thirst and lack of sleep begin after 24 hours, hunger after 7 days. It is unclear whether that first "
            "period counts."
        ),
        t(
            "Nothing is lost during the first 24 hours, or 7 days for hunger. After that, count every whole day, or "
            "week, since the last drink, sleep or meal, the first included."
        ),
        t("The first period is free."),
    ),
)
