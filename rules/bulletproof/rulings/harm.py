"""Rulings on damage, healing and hazards."""

from rules.bulletproof import ailments, damage, hazards, t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "blast-radius",
        t("Radius of an explosion"),
        "damage#explosions",
        t("A grenade rated 5 reaches 50 ft, which we read as 16 m, yet the Affects column gives 2 km for rank 5."),
        t(
            "The GM gives the radius. The rating is full up to and including half of it, then halved and rounded up "
            "as far as the edge, included."
        ),
        t("Always read the radius under Affects."),
    ),
    Ruling(
        "blast-aim",
        t("Aiming and missing with an explosion"),
        "damage#explosions",
        t("The difficulty is given as 9. Nothing says whether modifiers apply, nor where a miss lands."),
        t(
            "The 9 replaces 8 + the defender's attribute, and modifiers apply as to any attack. A miss deals no "
            "damage where it was aimed, and the GM says whether it goes off somewhere else."
        ),
        t("The difficulty is 9 whatever the circumstances."),
    ),
    Ruling(
        "stunning",
        t("Whether stunning damage can kill"),
        "damage#stunning",
        t("Stunning damage is only said to be temporary."),
        t("It can knock a character out, and never kills."),
        t("Stunning damage counts towards death, like any other damage."),
        switch=damage.STUNNING_KILLS,
    ),
    Ruling(
        "coming-round",
        t("Coming round"),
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
        t("Rounding halves"),
        "damage#recovery",
        t("Recovery, Immunity and illness halve numbers without saying how to round."),
        t("Round in the character's favour."),
    ),
    Ruling(
        "rally",
        t("Rallying and stunning damage"),
        "plot-points#spending",
        t("A rally is worth half an hour's rest. Stunning damage goes with rest, but after the fight."),
        t("A rally clears stunning damage too. Like a rest, it halves each wound only once."),
        t("In mid-fight, it gives back only half of the stunning damage."),
    ),
    Ruling(
        "fall",
        t("Short falls and soft landings"),
        "environment#falling",
        t("The height is looked up under Throws, and a soft surface takes off up to half. No rounding is given."),
        t(
            "Under 2 m the rating is 0. From there, take the lowest rank that reaches the height, 8 at most. A soft "
            "surface leaves half, rounded up."
        ),
        t("A height between two rows takes the lower one, and a soft surface leaves half, rounded down."),
        switch=hazards.ROUND_DOWN,
    ),
    Ruling(
        "fire-immunity",
        t("Immunity and armour in a fire"),
        "environment#fire",
        t("Half of an Immunity to heat applies against fire. Nothing says whether it adds to other protection."),
        t("It is one more layer, and only the best layer counts."),
        t("Take off both."),
    ),
    Ruling(
        "against-rank",
        t("Rolling against a rank"),
        "environment#poisons",
        t("Poison, disease and radiation call for a roll against their rank, with no formula."),
        t("The difficulty is 8 + the rank, as for a block."),
        t("Against a poison, a disease or radiation, the difficulty is the rank itself."),
        switch=ailments.BARE_RANK,
    ),
    Ruling(
        "deprivation",
        t("Counting the days"),
        "environment#clock",
        t(
            "Thirst and lack of sleep begin after 24 hours, hunger after 7 days. It is unclear whether that first "
            "period counts."
        ),
        t(
            "Nothing happens up to the threshold. Past it, count whole days, or weeks, since the last drink, sleep "
            "or meal."
        ),
        t("The first period is free."),
    ),
)
