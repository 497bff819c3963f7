"""Rulings on falls, disease and poison."""

from rules.brp import t
from rules.core import Ruling

RULINGS = (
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
            "normal roll of CON × 5. The text takes 1 off for each hardship, but its example is a single scale."
        ),
        t(
            "Multiplier = day − the penalty for conditions + medicine, and at least 1. The chance stops at 100%. The "
            "penalty comes from that scale, where only the worst row counts."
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
        t("How fast a major disease drains a characteristic"),
        "disease#severity",
        t(
            "The severity table is announced but missing. The text ties each loss to a failed roll, while the English "
            "table gives a rate over time."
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
        t("CON lost to the disease"),
        "disease#severity",
        t("Nothing says whether lost CON weakens the recovery rolls."),
        t(
            "Recovery rolls keep the CON that the patient had on falling ill. A patient whose characteristic reaches "
            "0 is dead, and rolls no more."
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
        t("An antidote lowers the damage only: the poison rolls with its whole POT."),
        switch="damage-only",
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
