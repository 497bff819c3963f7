"""Where the combat chapter is silent or disagrees with itself, and how we read it."""

from rules.core import Ruling
from rules.three_d6 import t

RULINGS = (
    Ruling(
        "triples",
        t("What is a triple on two or four dice?"),
        "tests#criticals",
        t(
            "A triple (three dice alike) is critical. Nothing is said of rolls with an advantage or a "
            "disadvantage, which use four dice or two."
        ),
        t(
            "Any three dice alike among four make a triple. A critical failure yields nothing, whatever the fourth "
            "die shows. Two dice never give a critical."
        ),
    ),
    Ruling(
        "power-factor",
        t("Does a Power Factor change a test?"),
        "tests#roll",
        t("Difficulties 5 to 10 call for a Power Factor. We could not confirm what it does to the roll."),
        t("Our odds leave it out of tests. It counts only for damage and protection, where our source describes it."),
    ),
    Ruling(
        "opposed",
        t("Who wins when two characters test against each other?"),
        "tests#opposed",
        t("Our source has no rule for it."),
        t(
            "Both roll, and more successes win. A critical success beats any plain roll, and a critical failure loses "
            "to any. In a tie, neither side gains anything."
        ),
        t("Only one side rolls, against a difficulty that the GM sets."),
    ),
    Ruling(
        "broken-weapon",
        t("What do you fight with once your weapon breaks?"),
        "combat#attack",
        t(
            "A critical failure puts the weapon out of use. Our source does not say for how long, "
            "or what bare hands risk."
        ),
        t(
            "The weapon stays out of use until the GM says that it is repaired. Its owner takes their best other "
            "weapon, which costs no action, or else fights bare-handed. Fists, feet, teeth and claws never break."
        ),
    ),
    Ruling(
        "last-tie",
        t("Who acts first in a complete tie?"),
        "combat#order",
        t(
            "Nothing separates two characters of the same Physical and kind of creature, when both are players' "
            "or both are the GM's."
        ),
        t("They act in the order in which they were listed."),
    ),
    Ruling(
        "latecomer",
        t("When does a latecomer act?"),
        "combat#order",
        t("Nothing covers a character who arrives during a round."),
        t("They take their usual place in the order. If it has gone by, they wait for the next round."),
        t("They act at once."),
    ),
    Ruling(
        "help-hinder",
        t("How long do Help and Hinder last?"),
        "combat#actions",
        t("Help applies to one test. No length is given for Hinder."),
        t("Both apply to the next test of the character concerned."),
        t("Hinder lasts for the opponent's whole activation."),
    ),
    Ruling(
        "reaction",
        t("When do you declare a defence out of turn?"),
        "combat#defence",
        t(
            "Defending out of turn gives a full defence and costs the next activation. Our source says neither "
            "when to declare it nor when it ends."
        ),
        t(
            "Declare it before the attacker rolls. It replaces a simple stance, and holds against everyone until the "
            "lost activation begins."
        ),
        t("It can be declared after the roll, or covers one attack only."),
    ),
    Ruling(
        "rough-ground",
        t("How far do you get on difficult terrain?"),
        "combat#movement",
        t(
            "A critical success doubles the distance, but our source does not say of which moves. Difficult water "
            "gives a disadvantage, but no test is named."
        ),
        t(
            "A critical success doubles only a move on difficult terrain, even if that goes further than an "
            "ordinary move. Difficult water takes the same Physical test, at a disadvantage."
        ),
        t("A move on difficult terrain never goes further than one on open ground."),
    ),
    Ruling(
        "extra-successes",
        t("Which successes add damage?"),
        "damage#hit",
        t(
            "The rule adds the successes beyond those needed: 2 successes with a light pistol cost 3 EP. The closing "
            "example adds them all, and finds 4 EP."
        ),
        t("We follow the rule: only the successes beyond those needed add damage."),
        t("Every success adds 1 to the damage, as in the closing example."),
        switch="example",
    ),
    Ruling(
        "critical-damage",
        t("What does a critical success double?"),
        "damage#hit",
        t(
            "A critical success doubles the base damage, and extra successes raise the base damage. Our source "
            "does not say which comes first."
        ),
        t(
            "Double the weapon's base damage alone. Then add extra successes and Power Factor, and take off "
            "protection, down to 0."
        ),
        t("A critical success doubles the extra successes as well as the weapon's base damage."),
        switch="double-all",
    ),
    Ruling(
        "protection",
        t("Which protections add up, and against what?"),
        "damage#protection",
        t("Our source does not say whether protections add up, or whether they stop damage per turn."),
        t("Add the best armour and the best shield. Neither helps against damage per turn."),
        t("Armour and a shield do not add up: only the better of the two counts."),
        switch="best-only",
    ),
    Ruling(
        "per-turn",
        t("When is damage per turn taken?"),
        "damage#per-turn",
        t(
            "This damage is taken each turn until the victim is healed. Our source does not say at what moment, or "
            "whether several causes add up."
        ),
        t(
            "The victim takes it as their activation begins, even below 0 EP. Stabilising counts as healing, and "
            "ends it. Of several causes at once, only the worst counts."
        ),
        t("The victim takes it at the end of the round, or from every cause."),
    ),
    Ruling(
        "automatic",
        t("Does anything reduce automatic damage?"),
        "damage#automatic",
        t(
            "Automatic damage cannot be avoided, and physical protection is useless. Nothing is said of a roll, "
            "or of supernatural protection."
        ),
        t(
            "There is no roll, so no extra success and no critical. Supernatural protection still counts. Dealing it "
            "as an attack takes the Hit action."
        ),
        t("No protection of any kind counts."),
    ),
    Ruling(
        "zero-ep",
        t("Is a character at 0 EP conscious?"),
        "injury#states",
        t("A character at 0 EP passes out, yet one who is stabilised to 0 EP wakes up."),
        t(
            "The minute of unconsciousness comes only when damage leaves a character at exactly 0 EP. Care that "
            "restores EP cuts it short."
        ),
    ),
    Ruling(
        "self-stabilise",
        t("How often can you try to stabilise yourself?"),
        "injury#stabilising",
        t(
            "A character in critical condition may try to stabilise themselves, although they seem to be "
            "unconscious. The number of tries is not given."
        ),
        t(
            "One attempt. If it fails and nobody helps, they come round at 0 EP after two minutes, Crippled for "
            "life. Further damage meanwhile gives no new attempt and does not lengthen the wait."
        ),
        t("One attempt each round."),
    ),
    Ruling(
        "defect",
        t("Are Crippled and Disabled the same defect?"),
        "injury#stabilising",
        t(
            "A lifelong injury is a defect on the character sheet. Our source calls it Crippled after a critical "
            "condition, and Disabled after botched care."
        ),
        t("They are the same defect, which we call Crippled."),
        t("They are two defects, and a character can have both."),
    ),
    Ruling(
        "robot-repair",
        t("How many EP does a repair give a robot?"),
        "injury#care",
        t("Each success restores 1 EP, yet a robot is also said to regain twice its Physical."),
        t("Any successful repair restores twice the robot's Physical, doubled again by a critical success."),
        t("The robot regains twice its Physical for each success, or twice its Physical on top of the successes."),
    ),
    Ruling(
        "care-limits",
        t("How much can care restore?"),
        "injury#care",
        t("Our source sets no ceiling on care, and does not say how it works below 0 EP or how often it can be tried."),
        t(
            "A patient below 0 EP is stabilised first, so care counts from 0. It stops at their full EP. The GM "
            "decides on further tries."
        ),
    ),
    Ruling(
        "half-day",
        t("How long is half a day?"),
        "injury#rest",
        t("Living beings heal by the half-day, which is not defined."),
        t("It is 12 hours, and only whole periods count."),
    ),
)
