"""The words of 3D6 Système, for labels and the glossary."""

from rules.core import Term
from rules.three_d6 import t

PHYSICAL = Term.of(
    t("Physical"), "tests#roll", t("The stat for fighting and moving, from 1 to 5. The highest Physical acts first.")
)
MENTAL = Term.of(t("Mental"), "injury#care", t("The stat tested to heal or repair, from 1 to 5."))
SOCIAL = Term.of(t("Social"), "tests#roll", t("The third stat, from 1 to 5. No combat rule tests it."))
SUCCESSES = Term.of(t("Successes"), "tests#roll", t("The dice of a roll that show the tested stat or less."))
ADVANTAGE = Term.of(t("Advantage"), "tests#advantage", t("A favourable circumstance: roll four dice instead of three."))
DISADVANTAGE = Term.of(
    t("Disadvantage"), "tests#advantage", t("An unfavourable circumstance: roll two dice instead of three.")
)
CRITICAL_SUCCESS = Term.of(
    t("Critical success"),
    "tests#criticals",
    t("Three dice alike, at or under the stat. The test succeeds, whatever its difficulty."),
)
CRITICAL_FAILURE = Term.of(
    t("Critical failure"), "tests#criticals", t("Three dice alike, above the stat. The test fails.")
)
ACTIVATION = Term.of(t("Activation"), "combat#actions", t("A character's turn in the round: two actions."))
STANCE = Term.of(
    t("Defensive stance"),
    "combat#defence",
    t("The effect of the Defend action: attackers need more successes to hit you."),
)
DIFFICULT_TERRAIN = Term.of(
    t("Difficult terrain"),
    "combat#movement",
    t("Ground such as soft sand or undergrowth, where each move takes a Physical test."),
)
ENERGY_POINTS = Term.of(
    t("Energy Points"), "injury#states", t("A character's health, EP for short. Each point of damage takes one away.")
)
BASE_DAMAGE = Term.of(t("Base damage"), "damage#weapons", t("What a weapon deals before extra successes, from 1 to 5."))
POWER_FACTOR = Term.of(
    t("Power Factor"),
    "damage#power-factor",
    t("A bonus added to damage when it suits the weapon, or to protection when it suits the armour."),
)
PROTECTION = Term.of(
    t("Protection"), "damage#protection", t("The points that armour or a shield takes off the damage of each hit.")
)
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
WEAKENED = Term.of(
    t("Weakened"), "injury#states", t("The state of a living being at 1 or 2 EP, who has a disadvantage on every test.")
)
SERIOUSLY_INJURED = Term.of(
    t("Seriously injured"), "injury#states", t("The state of a character at 0 EP, who cannot act.")
)
CRITICAL_CONDITION = Term.of(
    t("Critical condition"), "injury#states", t("The state of a character below 0 EP, who must be stabilised.")
)
CRIPPLED = Term.of(
    t("Crippled"),
    "injury#stabilising",
    t("The lifelong defect left by an untended critical condition or by botched care."),
)
