"""What the damage page leaves open, and how we read it."""

from rules.core import Ruling
from rules.vitality import t

RULINGS = (
    Ruling(
        "die",
        t("The test die"),
        "attack#attack",
        t(
            "A roll succeeds at or under the skill. The die is not named, and no roll is described for a dodge, a "
            "block or Flexibility."
        ),
        t("You choose a d20 or a d100. All these rolls work in the same way, and no face succeeds or fails by itself."),
    ),
    Ruling(
        "circumstances",
        t("Bonuses and advantage"),
        "attack#circumstances",
        t("The GM may give an advantage, a disadvantage, a bonus or a penalty. None of them is defined."),
        t(
            "A bonus or penalty changes the skill. Our odds leave advantage and disadvantage out, since we do not "
            "know what they do."
        ),
    ),
    Ruling(
        "spend-order",
        t("Paying for a defence"),
        "attack#defence",
        t("The table lists the defences that unspent actions allow, but not which action each one uses."),
        t("A dodge spends movement first. Each attack allows one defence, and a failed defence is spent too."),
    ),
    Ruling(
        "refresh",
        t("When actions come back"),
        "attack#defence",
        t("The page does not say when spent actions return."),
        t("At the start of each round. An action spent on defence before your turn is missing from that turn."),
        t("At the start of your own turn."),
    ),
    Ruling(
        "initiative",
        t("Order of play"),
        "attack#defence",
        t("Initiative is named, but the page does not say how it is set."),
        t(
            "You supply the numbers. The highest goes first, and ties go to whoever was listed first. A newcomer "
            "whose place has gone by waits for the next round."
        ),
    ),
    Ruling(
        "unblockable",
        t("Which attacks pierce"),
        "attack#limits",
        t(
            "Piercing attacks and explosions cannot be blocked without equipment. Piercing is also the name of one "
            "damage type."
        ),
        t("This covers piercing, powder and Pils damage, besides explosive."),
        t("Only the piercing type, besides explosive."),
    ),
    Ruling(
        "no-defence",
        t("NPCs who do not roll"),
        "attack#npcs",
        t("Successful attacks hit such NPCs outright."),
        t("The attack roll is still made. Only the defence is skipped."),
    ),
    Ruling(
        "critical-defence",
        t("Critical defences"),
        "attack#criticals",
        t(
            "Their effects are marked as needing rebalancing. Neither the critical range nor the timing of an "
            "initiative swap is given."
        ),
        t("You supply the range, as the highest roll that is critical. A swap holds from the next round."),
        t("The swap is immediate."),
    ),
    Ruling(
        "armour-points",
        t("Points per armour level"),
        "damage#hit",
        t("Armour is subtracted in points, but ignored and worn in levels and half-levels. No rate is given."),
        t(
            "You set the points per level, 1 unless you change it. Multiply by the levels that are not ignored, and "
            "round down."
        ),
        t("Round the points of armour up: two and a half points stop 3 damage."),
        switch="round-up",
    ),
    Ruling(
        "wear-order",
        t("When armour wears"),
        "damage#wear",
        t("The page does not say whether armour wears before or after it stops the hit."),
        t("It wears afterwards, even if no damage got through, and never below 0."),
        t("Armour wears first, so the same hit already meets less of it."),
        switch="before",
    ),
    Ruling(
        "who-wears",
        t("Which types wear armour"),
        "damage#wear",
        t("Electricity is said to spare armour, as if the other types all harmed it."),
        t("Only powder, Pils and corrosive damage wear it: they alone have a figure."),
        t("Every type but electric wears it."),
    ),
    Ruling(
        "burnt",
        t("Burnt through armour"),
        "damage#types",
        t("Burning damage inflicts the burnt state. The page does not describe it, or say whether armour prevents it."),
        t("Any burning hit inflicts it. What it does is up to the GM."),
        t("Only a hit that gets through the armour."),
    ),
    Ruling(
        "wound",
        t("When a hit wounds"),
        "damage#wounds",
        t("A wound follows when vitality lands in a wound zone. The zones are on a page that we do not have."),
        t(
            "Each hit that deals damage and ends in a wound zone causes a wound. You supply the zones. Minions get "
            "narration only."
        ),
        t("A hit causes a wound only if it takes vitality into a new wound zone."),
        switch="on-entering",
    ),
    Ruling(
        "healing",
        t("No vitality left, and healing"),
        "damage#wounds",
        t("Coma, death and healing are on pages that we do not have."),
        t(
            "The encounter tracker lets vitality go below 0, and keeps that character in the order until the GM "
            "removes them. Healing stops at the starting vitality, and removes no wound."
        ),
    ),
    Ruling(
        "fall",
        t("Between two heights"),
        "falls#fall",
        t("The bands are in whole metres, and armour is not mentioned."),
        t("Drop the fraction of a metre. Armour does not help."),
        t("Round the height of a fall up to the next whole metre."),
        switch="round-up",
    ),
)
