"""The words of 3D6 Système, for labels and the glossary."""

from rules.core import Term
from rules.three_d6 import t

PHYSICAL = Term.of(
    t("Physical"), "tests#roll", t("The stat for fighting and moving. It also sets the order of action.")
)
MENTAL = Term.of(t("Mental"), "injury#care", t("The stat tested to heal or repair."))
SOCIAL = Term.of(t("Social"), "tests#roll", t("The third stat. No combat rule tests it."))
SUCCESSES = Term.of(t("Successes"), "tests#roll", t("The dice that show the stat or less."))
ADVANTAGE = Term.of(t("Advantage"), "tests#advantage", t("Roll one die more."))
DISADVANTAGE = Term.of(t("Disadvantage"), "tests#advantage", t("Roll one die fewer."))
CRITICAL_SUCCESS = Term.of(
    t("Critical success"), "tests#criticals", t("A triple at or under the stat. It succeeds whatever was needed.")
)
CRITICAL_FAILURE = Term.of(t("Critical failure"), "tests#criticals", t("A triple above the stat. The test fails."))
ACTIVATION = Term.of(t("Activation"), "combat#order", t("A character's turn in the round: two actions."))
STANCE = Term.of(t("Defensive stance"), "combat#defence", t("What Defend gives: attackers need more successes."))
DIFFICULT_TERRAIN = Term.of(t("Difficult terrain"), "combat#movement", t("Where each move takes a Physical test."))
ENERGY_POINTS = Term.of(t("Energy Points"), "injury#states", t("EP for short: what damage takes away."))
BASE_DAMAGE = Term.of(t("Base damage"), "damage#weapons", t("What a weapon deals before extra successes, from 1 to 5."))
POWER_FACTOR = Term.of(
    t("Power Factor"),
    "damage#power-factor",
    t("Added to damage or to protection, when it suits the weapon or the armour."),
)
PROTECTION = Term.of(t("Protection"), "damage#protection", t("Taken off the damage of each hit."))
DAMAGE_PER_TURN = Term.of(
    t("Damage per turn"),
    "damage#per-turn",
    t("What fire, poison, acid or lack of air costs, until the victim is treated."),
)
AUTOMATIC = Term.of(
    t("Automatic damage"),
    "damage#automatic",
    t("Psychic or magical damage, which no dodge or physical protection stops."),
)
WEAKENED = Term.of(t("Weakened"), "injury#states", t("At 1 or 2 EP, a living being has a disadvantage on everything."))
SERIOUSLY_INJURED = Term.of(t("Seriously injured"), "injury#states", t("At 0 EP, and unable to act."))
CRITICAL_CONDITION = Term.of(t("Critical condition"), "injury#states", t("Below 0 EP, and in need of stabilising."))
CRIPPLED = Term.of(
    t("Crippled"),
    "injury#stabilising",
    t("The lifelong defect left by an untended critical condition or by botched care."),
)
