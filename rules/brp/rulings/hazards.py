"""Rulings on falls, disease and poison."""

from rules.brp import t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "fall",
        t("Does a short fall hurt, and what does a Dodge remove?"),
        "falls#fall",
        t(
            "A fall deals 1D6 for every 3 m, or part of 3 m. No height is given as harmless. A Dodge takes 1D6 off "
            "the damage."
        ),
        t("Any drop counts. A Dodge removes one die before the roll."),
        t("Roll every die, then subtract another 1D6."),
    ),
    Ruling(
        "fall-limits",
        t("Is falling damage limited by armour, or by a maximum?"),
        "falls#limits",
        t("The rule mentions neither armour nor a greatest number of dice."),
        t("Armour does not help, and the dice have no ceiling."),
        t("Subtract armour, as for a blow."),
    ),
    Ruling(
        "recovery",
        t("What is CON multiplied by to recover?"),
        "disease#recovery",
        t(
            "The roll is CON × 2 on day 2 and CON × 3 on day 3, yet the example of bad conditions starts from a "
            "normal roll of CON × 5. Our source lowers the multiplier by 1 for each hardship, but its example ranks "
            "the hardships on a single scale."
        ),
        t(
            "Multiplier = day − the penalty for conditions + medicine, and at least 1. The chance stops at 100%. The "
            "penalty comes from that scale, where only the worst row counts."
        ),
        t("CON × 5 every day, before conditions and medicine."),
    ),
    Ruling(
        "minor-disease",
        t("What does a minor disease cost?"),
        "disease#effects",
        t("A minor disease costs 1 or 2 hit points at most, yet failed rolls are said to cost characteristic points."),
        t("Only major diseases drain characteristics."),
        t("Every disease does."),
    ),
    Ruling(
        "severity",
        t("How fast does a major disease drain a characteristic?"),
        "disease#severity",
        t(
            "Our source refers to a severity table, but leaves it out. Its text ties each loss to a failed roll, "
            "while the table in the published rules gives a rate, such as 1 point a day."
        ),
        t(
            "Catching the disease is the first failure, and costs a point at once. After that, the failures so far "
            "set the rate, and losses add up. This is deadly: the third failure leaves hours to live."
        ),
        t("Each failed roll costs one characteristic point, and nothing is lost between rolls."),
        switch="one-point",
    ),
    Ruling(
        "falling-con",
        t("Does lost CON weaken the recovery rolls?"),
        "disease#severity",
        t("Nothing says whether lost CON weakens the recovery rolls."),
        t(
            "Recovery rolls keep the CON that the patient had on falling ill. A patient whose characteristic reaches "
            "0 is dead, and rolls no more."
        ),
        t("Roll on what is left of CON each morning."),
    ),
    Ruling(
        "poisoned-characteristic",
        t("What becomes of a characteristic that a poison lowers?"),
        "poison#potency",
        t("A poison may attack a characteristic. Only the rules for disease say what follows from such a loss."),
        t("As for a disease: the character dies at 0, and otherwise regains 1 point a week."),
    ),
    Ruling(
        "antidote",
        t("What does an antidote lower?"),
        "poison#antidotes",
        t(
            "An antidote lowers the poison's potency (POT) before damage is worked out. Our source mentions neither "
            "the resistance roll nor an antidote taken afterwards."
        ),
        t("It lowers POT for the roll too, down to 0. One dose counts, and it must come before the poison."),
        t("An antidote lowers the damage only: the poison rolls with its whole POT."),
        switch="damage-only",
    ),
    Ruling(
        "antidote-doses",
        t("Does one antidote work on several doses?"),
        "poison#antidotes",
        t("Nothing says whether the first dose of poison uses the antidote up."),
        t("It works on every dose taken while it lasts."),
        t("It works on the first dose only."),
    ),
)
