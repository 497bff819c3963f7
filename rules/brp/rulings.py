"""Where the spot rules are silent or disagree with themselves, and what we do about it."""

from rules.brp import t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "special-rounding",
        t("Rounding a special success"),
        "rolls#degrees",
        t("The SRD's prose rounds a fifth of the chance up. Its table rounds to the nearest."),
        t("Follow the table: 62% is special up to 12, and 63% up to 13."),
        t("Round up."),
    ),
    Ruling(
        "extreme-rolls",
        t("The ends of the d100"),
        "rolls#degrees",
        t(
            "01–05 always succeeds. We could not confirm that 96–00 always fails in the SRD, and our fumble bands "
            "above 50% extend the pattern of the lower ones."
        ),
        t(
            "01–05 passes any skill or CON roll, even at 0%. Only a fumble overrides a high skill, so 100% or more "
            "fails on 00 alone. A CON roll has no fumble, and is certain at 100%."
        ),
        t("96–00 fails on any roll."),
    ),
    Ruling(
        "stacking",
        t("Several modifiers"),
        "rolls#roll",
        t("Nothing says how Easy, Difficult and flat modifiers combine."),
        t(
            "Several reasons to be Easy count once, and so do several reasons to be Difficult. Easy and Difficult "
            "then cancel. Flat modifiers come last, and the chance stops at 0."
        ),
    ),
    Ruling(
        "resistance-edges",
        t("A gap of 10 or more"),
        "rolls#resistance",
        t("The table runs from 5% to 95%. It has no figure from a gap of 10."),
        t("The result is automatic: 0% or 100%."),
        t("01 still succeeds and 00 still fails."),
    ),
    Ruling(
        "special-damage",
        t("Damage on a special success"),
        "combat#attack",
        t("The spot rules do not say what a special success adds to an attack, nor how a parry or a Dodge is settled."),
        t(
            "Our figures are for ordinary damage, against a target who does not defend. A special success is "
            "reported, and its effect is yours to apply."
        ),
    ),
    Ruling(
        "ambush",
        t("Springing an ambush"),
        "combat#ambush",
        t(
            "Spotting an ambush is an opposed roll, which the chapter does not explain. Only ranged attacks are "
            "called Easy."
        ),
        t(
            "The attacker must succeed, and the GM settles the case where the target succeeds too. In melee the "
            "attacks keep their usual chance: the gain is a round with no blow in return."
        ),
        t("A melee ambush is Easy too."),
    ),
    Ruling(
        "through-cover",
        t("Shooting through cover"),
        "combat#cover",
        t("A shot that would have hit in the open strikes the cover, and the GM decides whether it goes through."),
        t(
            "What goes through reaches the target, less the cover's points and then armour. A shot that is already "
            "Difficult loses no chance to cover, and so never strikes it."
        ),
        t("Any roll between the final chance and the full skill strikes the cover."),
    ),
    Ruling(
        "total-darkness",
        t("Total darkness"),
        "combat#darkness",
        t("Rolls use POW as a percentage or are Difficult, whichever is lower. No multiplier is given."),
        t(
            "Take the lower of POW × 1 and the Difficult chance. The limit holds even when Easy cancels Difficult, "
            "and flat modifiers come after it."
        ),
        t("POW × 5."),
    ),
    Ruling(
        "into-melee",
        t("Firing into melee"),
        "combat#melee",
        t("The chance is reduced by −20%. When the shooter is engaged as well, the shot is Difficult."),
        t("Take off 20 points. When the shooter is engaged too, Difficult replaces that penalty."),
        t("Multiply the chance by 0.8."),
    ),
    Ruling(
        "dex-order",
        t("Order of DEX ranks"),
        "combat#order",
        t(
            "The chapter gives the cost of drawing or stowing a weapon. It does not give the order of a round, nor "
            "how long the cost lasts."
        ),
        t(
            "The highest rank acts first, and equal ranks act together. Each weapon drawn or stowed counts, for that "
            "round only."
        ),
        t("Break ties by skill or by a roll."),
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
        "in-and-out",
        t("Joining and leaving a fight"),
        "combat#order",
        t("The spot rules do not cover a late arrival, 0 hit points, healing, or how long a knockout lasts."),
        t(
            "A newcomer acts in the current round, at once if their rank has gone by. Only a knockout takes someone "
            "out of the order, until the GM wakes them. Hit points can go below 0, and healing stops at the full "
            "total."
        ),
    ),
    Ruling(
        "knockout-tie",
        t("Exactly half"),
        "combat#knockout",
        t("Damage of exactly half the hit points appears in both outcomes of the French text."),
        t("It takes more than half, as in the English SRD."),
        t("Half is enough."),
    ),
    Ruling(
        "knockout-miss",
        t("A blow that fails to knock out"),
        "combat#knockout",
        t("The blow deals minimum damage. Armour is not mentioned again."),
        t(
            "Take the lowest total that the dice allow, less armour, and never below 0. A die that is subtracted "
            "counts at its highest face."
        ),
        t("Ignore armour."),
    ),
    Ruling(
        "fall",
        t("Short falls and dodging"),
        "falls#fall",
        t("A fall deals 1D6 for each 3 m, rounded up, with no lowest height. A Dodge takes off 1D6."),
        t("Any drop counts. A Dodge removes one die before the roll."),
        t("Roll every die, then subtract another 1D6."),
    ),
    Ruling(
        "fall-limits",
        t("Armour and long falls"),
        "falls#limits",
        t("The rule mentions neither armour nor a greatest number of dice."),
        t("Armour does not help, and the dice have no ceiling."),
        t("Subtract armour, as for a blow."),
    ),
    Ruling(
        "recovery",
        t("The recovery multiplier"),
        "disease#recovery",
        t(
            "The roll is CON × 2 on day 2 and CON × 3 on day 3, yet the example of bad conditions starts from a "
            "normal roll of CON × 5."
        ),
        t(
            "Multiplier = day − bad conditions + medicine, and at least 1. The chance stops at 100%. The example's "
            "conditions are steps on one scale, so only the worst counts."
        ),
        t("CON × 5 every day, before conditions and medicine."),
    ),
    Ruling(
        "minor-disease",
        t("What a minor disease costs"),
        "disease#effects",
        t("A minor disease costs 1 or 2 hit points at most, yet failed rolls are said to cost characteristic points."),
        t("Only major diseases drain characteristics."),
        t("Every disease does."),
    ),
    Ruling(
        "severity",
        t("Counting the losses"),
        "disease#severity",
        t(
            "The severity table is announced but missing. The text ties each loss to a failed roll, while the "
            "English table gives a rate over time."
        ),
        t(
            "Catching the disease is the first failure, and costs a point at once. After that, the failures so far "
            "set the rate, and losses add up. This is deadly: the third failure leaves hours to live."
        ),
        t("Each failed roll costs one point, and no more."),
    ),
    Ruling(
        "falling-con",
        t("CON lost to the disease"),
        "disease#severity",
        t("Nothing says whether lost CON weakens the recovery rolls."),
        t(
            "Recovery rolls keep the CON that the patient had on falling ill. The odds by day assume that the "
            "patient lives to roll."
        ),
        t("Roll on what is left of CON each morning."),
    ),
    Ruling(
        "antidote",
        t("What an antidote lowers"),
        "poison#antidotes",
        t(
            "An antidote lowers POT before damage is worked out. The resistance roll is not mentioned, nor an "
            "antidote taken afterwards."
        ),
        t("It lowers POT for the roll too, down to 0. One dose counts, and it must come before the poison."),
        t("It lowers the damage only."),
    ),
    Ruling(
        "antidote-doses",
        t("One antidote, several doses"),
        "poison#antidotes",
        t("Nothing says whether the first dose of poison uses the antidote up."),
        t("It works on every dose taken while it lasts."),
        t("It works on the first dose only."),
    ),
)
