"""What the damage page leaves open, and how we read it."""

from rules.core import Ruling
from rules.vitality import t

RULINGS = (
    Ruling(
        "die",
        t("How is a skill rolled, and on which die?"),
        "attack#attack",
        t(
            "A roll succeeds at or under the skill. The die is not named, and no roll is described for a dodge, a "
            "block or Flexibility."
        ),
        t(
            "You choose a d20 or a d100. All these rolls work in the same way, and no face succeeds or fails by "
            "itself. By default, a fight takes a d20 if no skill is over 20, and a d100 if every skill is. With "
            "both kinds of skill, you must choose."
        ),
    ),
    Ruling(
        "opposed",
        t("How does one character oppose another?"),
        "attack#tests",
        t("Our source sets one roll against another only for an attack and its defence."),
        t("Any opposed test goes the same way: you win if your roll succeeds and your opponent's then fails."),
    ),
    Ruling(
        "circumstances",
        t("What do a bonus and an advantage do?"),
        "attack#circumstances",
        t("The GM may give an advantage, a disadvantage, a bonus or a penalty. None of them is defined."),
        t(
            "A bonus or penalty changes the skill. Our odds leave advantage and disadvantage out, since we do not "
            "know what they do. In a fight, a bonus or penalty given to a character counts in all their skill rolls, "
            "defences included, until you change it."
        ),
    ),
    Ruling(
        "shots",
        t("Which attacks does cover hinder?"),
        "attack#cover",
        t("Cover counts against Precision rolls. Our source does not list the weapons that use that skill."),
        t(
            "Say on the sheet whether an attack is a shot. Where it does not say, we take piercing, powder and Pils "
            "attacks for shots."
        ),
    ),
    Ruling(
        "spend-order",
        t("Which action does a defence spend?"),
        "attack#defence",
        t("Our source lists the defences that unspent actions allow, but not which action each one uses."),
        t(
            "A dodge spends the movement action first. Each attack allows one defence, which costs its action "
            "even if it fails."
        ),
    ),
    Ruling(
        "refresh",
        t("When do spent actions come back?"),
        "attack#defence",
        t("Our source does not say when spent actions return."),
        t("At the start of each round. An action spent on defence before your turn is missing from that turn."),
        t("At the start of your own turn."),
    ),
    Ruling(
        "initiative",
        t("Who acts first?"),
        "attack#defence",
        t("Initiative is named, but our source does not say how it is set."),
        t(
            "You give each character an initiative. The highest goes first, and ties go to whoever was listed "
            "first. A newcomer whose place has gone by waits for the next round."
        ),
    ),
    Ruling(
        "unblockable",
        t("Which attacks need equipment to block?"),
        "attack#limits",
        t(
            "Piercing attacks and explosions cannot be blocked without equipment. Piercing is also the name of one "
            "damage type."
        ),
        t("Blocking takes equipment against piercing, powder, Pils and explosive damage."),
        t("Blocking takes equipment only against piercing and explosive damage."),
    ),
    Ruling(
        "no-defence",
        t("Do you roll to hit an NPC who never defends?"),
        "attack#npcs",
        t("Some non-player characters (NPCs) never roll a defence. Successful attacks hit them outright."),
        t("The attack roll is still made. Only the defence is skipped."),
    ),
    Ruling(
        "critical-defence",
        t("When is a defence critical?"),
        "attack#criticals",
        t(
            "Our source marks the effects of a critical defence as provisional. It says neither which rolls are "
            "critical nor when a swap of initiative takes effect."
        ),
        t("You give the highest roll that is critical. A swap of initiative holds from the next round."),
        t("The swap is immediate."),
    ),
    Ruling(
        "free-attack",
        t("When is the free attack made?"),
        "attack#criticals",
        t("A critical block wins a free attack with no extra bonus. Our source does not say how long it can wait."),
        t(
            "It is lost when your next turn ends, or if you spend your main action first. It takes no bonus to hit, "
            "no damage bonus and no advantage. Penalties still count."
        ),
    ),
    Ruling(
        "explosion",
        t("How does an explosion hit several targets?"),
        "damage#types",
        t("Explosive damage affects an area. Our source gives neither its size nor the rolls to make."),
        t(
            "The GM says who is in the area. The attack and the damage are rolled once. Each target has their own "
            "defence and their own armour."
        ),
    ),
    Ruling(
        "armour-points",
        t("How much damage does an armour level stop?"),
        "damage#hit",
        t(
            "Armour is taken off damage in points, but it is ignored and worn away in levels and half-levels. Our "
            "source does not say how many points make a level."
        ),
        t(
            "A level stops 1 point of damage, unless you set another figure. Multiply it by the levels that are "
            "not ignored, and round down."
        ),
        t("Round the points of armour up: two and a half points stop 3 damage."),
        switch="round-up",
    ),
    Ruling(
        "wear-order",
        t("Does armour wear before or after the hit?"),
        "damage#wear",
        t("Our source does not say whether armour wears before or after it stops the hit."),
        t("It wears afterwards, even if no damage got through, and never below 0."),
        t("Armour wears first, so the same hit already meets less of it."),
        switch="before",
    ),
    Ruling(
        "who-wears",
        t("Which damage types wear armour?"),
        "damage#wear",
        t("Electricity is said to spare armour, as if the other types all harmed it."),
        t("Only powder, Pils and corrosive damage wear armour: our source gives a figure for these alone."),
        t("Every type but electric wears it."),
    ),
    Ruling(
        "burnt",
        t("Does armour prevent the burnt state?"),
        "damage#types",
        t(
            "Burning damage inflicts the burnt state. Our source does not describe it, or say whether armour "
            "prevents it."
        ),
        t("Any burning hit inflicts it. What it does is up to the GM."),
        t("Only a hit that gets through the armour inflicts the burnt state."),
    ),
    Ruling(
        "wound",
        t("When does a hit cause a wound?"),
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
        t("What happens at 0 vitality?"),
        "damage#wounds",
        t("Coma, death and healing are on pages that we do not have."),
        t(
            "Vitality can go below 0. At 0 or less, a character neither takes turns nor defends. The GM says who "
            "is in a coma or dead, except that a fall can kill outright. Healing stops at the starting vitality, "
            "and removes no wound."
        ),
    ),
    Ruling(
        "fall",
        t("How is the height of a fall rounded?"),
        "falls#fall",
        t("The table of falls gives heights in whole metres, and does not mention armour."),
        t("Drop the fraction of a metre. Armour does not help."),
        t("Round the height of a fall up to the next whole metre."),
        switch="round-up",
    ),
)
