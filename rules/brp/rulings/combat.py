"""Rulings on a fight and its wounds."""

from rules.brp import t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "special-damage",
        t("What a special success adds to damage"),
        "combat#damage",
        t(
            "The spot rules do not say. The combat chapter of the English SRD adds the weapon's maximum to its usual "
            "roll and to the damage bonus."
        ),
        t(
            "Follow the combat chapter, for a knockout too. The damage bonus is rolled, never maximised, and armour "
            "still counts."
        ),
    ),
    Ruling(
        "half-bonus",
        t("How a damage bonus is halved"),
        "combat#damage",
        t("Thrown weapons and bows add half of the damage bonus. No rounding is given."),
        t("Roll the bonus, then halve it, rounded up. A negative bonus is halved in the same way, then subtracted."),
        t("Halve the die: 1D4 becomes 1D2."),
    ),
    Ruling(
        "defending",
        t("What hinders a parry or a Dodge"),
        "combat#defence",
        t(
            "Darkness bears on every combat roll, and defending against a backstab is Difficult. The rules that we "
            "cover set no limit on defences in a round."
        ),
        t(
            "A parry or a Dodge is a combat roll, so darkness hinders it too. The target rolls once against each "
            "attack that would hit, and the GM sets any limit."
        ),
    ),
    Ruling(
        "unarmed",
        t("What does a character with no listed attack fight with?"),
        "combat#attack",
        t("Our source has no list of weapons or skills."),
        t("Bare hands, with a skill of 25% and 1D3 damage. Add an attack to the sheet for any other figures."),
    ),
    Ruling(
        "ambush",
        t("Springing an ambush"),
        "combat#ambush",
        t("Spotting an ambush is an opposed roll. Only ranged attacks are called Easy."),
        t(
            "The attacker must both succeed and win the opposed roll. In melee the attacks keep their usual chance: "
            "the gain is a round with no blow in return."
        ),
        t("A melee ambush is Easy too."),
    ),
    Ruling(
        "through-cover",
        t("Shooting through cover"),
        "combat#cover",
        t("A shot that would have hit in the open strikes the cover, and the GM decides whether it goes through."),
        t(
            "What goes through reaches the target as an ordinary success, less the cover's points and then armour. A "
            "shot that is already Difficult loses no chance to cover, and so never strikes it."
        ),
        t("Any roll between the final chance and the full skill strikes the cover."),
    ),
    Ruling(
        "total-darkness",
        t("The limit that POW sets in total darkness"),
        "combat#darkness",
        t("Rolls use POW as a percentage or are Difficult, whichever is lower. No multiplier is given."),
        t(
            "Take the lower of POW × 1 and the Difficult chance. The limit holds even when Easy cancels Difficult, "
            "and flat modifiers come after it."
        ),
        t("In total darkness, the chance is limited to POW × 5."),
        switch="pow-times-five",
    ),
    Ruling(
        "into-melee",
        t("What firing into melee costs"),
        "combat#melee",
        t("The chance is reduced by −20%. When the shooter is engaged as well, the shot is Difficult."),
        t("Take off 20 points. When the shooter is engaged too, Difficult replaces that penalty."),
        t("Firing into melee multiplies the chance by 0.8, rounded up."),
        switch="multiply",
    ),
    Ruling(
        "dex-order",
        t("Order of DEX ranks"),
        "combat#order",
        t(
            "The spot rules give the cost of drawing or stowing a weapon, but not how long it lasts. The combat "
            "chapter breaks ties by weapon, then by skill."
        ),
        t(
            "Each weapon drawn or stowed counts, for that round only. Fighters with the same rank, kind of weapon and "
            "skill act together. A weapon that is not given counts as medium."
        ),
        t("Break the last ties with a roll."),
    ),
    Ruling(
        "dex-rank",
        t("DEX rank 0 or below"),
        "combat#order",
        t("Nothing covers a rank brought down to 0 or below."),
        t("The character acts last in the round. If there are several, the higher rank still goes first."),
        t("The action slips to the next round."),
    ),
    Ruling(
        "movement",
        t("How movement lowers a DEX rank"),
        "combat#ties",
        t(
            "Moving halves or quarters the DEX rank. The rule as we have it gives no rounding, no order with the cost "
            "of drawing a weapon, and no rank from 30 m."
        ),
        t(
            "Divide first and round up, then subtract for weapons drawn or stowed. Count whole metres only. Moving 30 "
            "m or more takes the whole round."
        ),
        t("Subtract for weapons first, then divide."),
    ),
    Ruling(
        "knockout-tie",
        t("Whether exactly half the hit points knocks out"),
        "combat#knockout",
        t("Damage of exactly half the hit points appears in both outcomes of the French text."),
        t("It takes more than half, as in the English SRD."),
        t("Damage of exactly half the full hit points is enough to knock out."),
        switch="half",
    ),
    Ruling(
        "knockout-miss",
        t("A blow that fails to knock out"),
        "combat#knockout",
        t("The blow deals minimum damage. Armour is not mentioned again."),
        t(
            "Take the lowest total that the dice allow, less armour, and never below 0. A die that is subtracted "
            "counts at its highest face. A special hit that falls short deals the same minimum."
        ),
        t("Ignore armour."),
    ),
    Ruling(
        "in-and-out",
        t("Joining and leaving a fight"),
        "injury#states",
        t("The rules that we cover say nothing of a late arrival, of waking up, or of how long a knockout lasts."),
        t(
            "A newcomer acts in the current round, at once if their rank has gone by. Someone healed above 2 hit "
            "points wakes at once. A knockout lasts until the GM ends it. Hit points can go below 0, and healing "
            "stops at the full total."
        ),
    ),
    Ruling(
        "first-aid",
        t("How much First Aid can restore"),
        "injury#first-aid",
        t(
            "First Aid restores 1D3, once for each wound. The rule as we have it does not cover a light wound, a "
            "failed roll or a special success."
        ),
        t(
            "It takes a successful roll, with one try for each wound. It restores no more than that wound dealt, and "
            "a special success adds nothing."
        ),
        t("Roll the whole 1D3, whatever the wound."),
    ),
)
