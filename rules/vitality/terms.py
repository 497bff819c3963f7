"""The words of Vitality, for labels and the glossary."""

from rules.core import Term
from rules.vitality import t

SKILL = Term.of(t("Skill"), "attack#attack", t("The score that a roll must not exceed."))
MAIN_ACTION = Term.of(t("Main action"), "attack#defence", t("It pays for an attack, a block or a dodge."))
MOVEMENT_ACTION = Term.of(t("Movement action"), "attack#defence", t("If unspent, it can pay for a dodge."))
DODGE = Term.of(
    t("Dodge"), "attack#defence", t("A defence paid with either action. It is no use against the very largest attacks.")
)
BLOCK = Term.of(
    t("Block"), "attack#defence", t("A defence paid with the main action. Some attacks call for suitable equipment.")
)
COVER = Term.of(t("Cover"), "attack#cover", t("Solid, it stops shots. Partial, it gives the shooter a disadvantage."))
PRECISION = Term.of(t("Precision"), "attack#cover", t("What a shooter rolls."))
VITALITY = Term.of(t("Vitality"), "damage#hit", t("What damage takes away, once past the armour."))
ARMOUR_LEVELS = Term.of(
    t("Armour levels"), "damage#hit", t("The measure of armour. Some damage types ignore them or wear them away.")
)
DAMAGE_TYPE = Term.of(t("Damage type"), "damage#types", t("One of nine. It says what a hit does to armour."))
PILS = Term.of(
    t("Pils"),
    "damage#types",
    t("A damage type that ignores one armour level and wears one away. The source does not explain the name."),
)
WOUND_ZONES = Term.of(
    t("Wound zones"),
    "damage#wounds",
    t("The bands of vitality below full health. A hit that ends in one causes a wound."),
)
MINION = Term.of(t("Minion"), "damage#wounds", t("A minor NPC, whose wounds are only narrated."))
FLEXIBILITY = Term.of(t("Flexibility"), "falls#fall", t("What you roll to land unhurt from a short fall."))
