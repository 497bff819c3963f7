"""Rulings on a fight and its wounds."""

from rules.brp import t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "special-damage",
        t("What does a special success add to damage?"),
        "combat#damage",
        t(
            "Our source does not say. The published rules add the weapon's maximum damage to its usual roll and to "
            "the damage bonus."
        ),
        t(
            "Follow the published rules, for a knockout too. The damage bonus is rolled, never maximised, and armour "
            "still counts."
        ),
    ),
    Ruling(
        "half-bonus",
        t("How is a damage bonus halved?"),
        "combat#damage",
        t("Thrown weapons and bows add half of the damage bonus. No rounding is given."),
        t("Roll the bonus, then halve it, rounded up. A negative bonus is halved in the same way, then subtracted."),
        t("Halve the die: 1D4 becomes 1D2."),
    ),
    Ruling(
        "defending",
        t("What limits a parry or a Dodge?"),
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
        "missiles",
        t("Can an arrow be parried or dodged?"),
        "combat#defence",
        t(
            "Our source does not say. In the published rules it generally takes a shield to parry a missile, and the "
            "GM may allow a Difficult Dodge to a target who saw the shot coming."
        ),
        t(
            "The Dodge is allowed, and Difficult, against arrows and thrown weapons. In a fight, only a shield parries "
            "them unless the GM insists, and an ambushed target has no defence against them."
        ),
        t("No Dodge is allowed against a missile."),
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
        t("What does an ambush take, and what does it give?"),
        "combat#ambush",
        t("Spotting an ambush is an opposed roll. Only ranged attacks are called Easy."),
        t(
            "The attacker must both succeed and win the opposed roll. In melee the attacks keep their usual chance: "
            "the gain is a round with no blow in return. In a mixed ambush, one attacker with a melee weapon in hand "
            "is enough for that."
        ),
        t("A melee ambush is Easy too."),
    ),
    Ruling(
        "backstab",
        t("How long is a target open to a backstab?"),
        "combat#backstab",
        t("A target who has lost track of an attacker can be backstabbed. Nothing says when that ends."),
        t("It ends with that attacker's next attack, hit or miss, which gives them away."),
        t("It lasts until the target succeeds at a roll to notice."),
    ),
    Ruling(
        "broken-weapons",
        t("Which weapon does a parry damage, and what if it breaks?"),
        "combat#weapons",
        t(
            "In the published rules, parries damage weapons, which can break. They do not say what a broken one is "
            "still good for."
        ),
        t(
            "The damage goes to the melee weapon in hand, if the sheet gives it hit points. At 0 it can neither "
            "attack nor parry: its owner draws another, or fights bare-handed."
        ),
    ),
    Ruling(
        "reloading",
        t("How long does reloading take?"),
        "combat#weapons",
        t("In the published rules, a crossbow takes a round to reload. No time is given for a firearm."),
        t("Reloading any weapon takes the round's action."),
    ),
    Ruling(
        "weapons-at-hand",
        t("Which attacks need a weapon to be drawn?"),
        "combat#order",
        t("Drawing a weapon lowers the DEX rank. Claws, fists and a weapon in each hand are not mentioned."),
        t(
            "An attack with a weapon that is not in hand draws it, and drops the other for free. Natural weapons are "
            "always at hand, and so are all the melee weapons of a fighter with several attacks a round. Those "
            "attacks all come at the same rank."
        ),
    ),
    Ruling(
        "through-cover",
        t("What does a shot do through cover?"),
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
        t("What limit does POW set in total darkness?"),
        "combat#darkness",
        t("Rolls use POW as a percentage or are Difficult, whichever is lower. No multiplier is given."),
        t(
            "Halve the chance, then limit it to POW × 1: 11% for POW 11. The limit holds even when Easy cancels "
            "Difficult, and flat modifiers come after it."
        ),
        t("In total darkness, the chance is limited to POW × 5."),
        switch="pow-times-five",
    ),
    Ruling(
        "into-melee",
        t("What does firing into melee cost?"),
        "combat#melee",
        t("The chance is reduced by −20%. When the shooter is engaged as well, the shot is Difficult."),
        t(
            "Take 20 points off the chance: 70% becomes 50%. When the shooter is in melee too, the shot is Difficult "
            "instead."
        ),
        t("Firing into melee multiplies the chance by 0.8, rounded up."),
        switch="multiply",
    ),
    Ruling(
        "in-melee",
        t("When is a character in melee?"),
        "combat#melee",
        t("A shot at somebody in melee is harder. Nothing says when that begins or ends."),
        t(
            "A melee attack puts both sides in melee, until one of them leaves or is out of the fight, or the attacker "
            "turns on someone else."
        ),
        t("The GM says so at each shot."),
    ),
    Ruling(
        "dex-order",
        t("How long does drawing a weapon slow you, and who wins a tie?"),
        "combat#order",
        t(
            "Our source gives the cost of drawing or stowing a weapon, but not how long it lasts. The published rules "
            "break ties by weapon, then by skill."
        ),
        t(
            "Each weapon drawn or stowed lowers the rank, for that round only. Fighters with the same rank, kind of "
            "weapon and skill act together, so each can fell the other. A weapon whose length is not given counts as "
            "medium."
        ),
        t("Break the last ties with a roll."),
    ),
    Ruling(
        "dex-rank",
        t("When do you act at DEX rank 0 or below?"),
        "combat#order",
        t("Nothing covers a rank brought down to 0 or below."),
        t("The character acts last in the round. If there are several, the higher rank still goes first."),
        t("The action slips to the next round."),
    ),
    Ruling(
        "movement",
        t("How does movement lower a DEX rank?"),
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
        t("Does exactly half the hit points knock out?"),
        "combat#knockout",
        t("Our source says both that damage of exactly half the hit points knocks out, and that it does not."),
        t("It takes more than half of the full hit points, as in the published rules."),
        t("Damage of exactly half the full hit points is enough to knock out."),
        switch="half",
    ),
    Ruling(
        "knockout-miss",
        t("What does a blow deal if it fails to knock out?"),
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
        t("When does a fighter join in, or wake up?"),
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
        t("How much can First Aid restore?"),
        "injury#first-aid",
        t(
            "First Aid restores 1D3, once for each wound. The rule as we have it does not cover a light wound, a "
            "failed roll or a special success."
        ),
        t(
            "It takes a successful roll, with one try for each wound. It restores no more than that wound dealt, and "
            "a special success adds nothing. Each loss of hit points is a wound, whatever its cause. Other healing "
            "mends the treated wounds first, then the oldest."
        ),
        t("Roll the whole 1D3, whatever the wound."),
    ),
)
