"""The words of Vitality, for labels and the glossary."""

from rules.core import Term
from rules.vitality import t

SKILL = Term.of(
    t("Skill"),
    "attack#attack",
    t("How good a character is at something. A roll succeeds if it does not exceed this score."),
)
MAIN_ACTION = Term.of(
    t("Main action"),
    "attack#defence",
    t("One of a character's two actions. It is spent on an attack, a block or a dodge."),
)
MOVEMENT_ACTION = Term.of(
    t("Movement action"),
    "attack#defence",
    t("One of a character's two actions. If it is not spent on moving, it can be spent on a dodge."),
)
DODGE = Term.of(
    t("Dodge"),
    "attack#defence",
    t("A defence that costs either action. It is no use against the very largest attacks, such as a bomb."),
)
BLOCK = Term.of(
    t("Block"),
    "attack#defence",
    t("A defence that costs the main action. Some attacks can be blocked only with suitable equipment."),
)
COVER = Term.of(
    t("Cover"),
    "attack#cover",
    t("Something to hide behind. Solid cover stops shots, and partial cover gives the shooter a disadvantage."),
)
PRECISION = Term.of(t("Precision"), "attack#cover", t("The skill rolled to shoot."))
VITALITY = Term.of(
    t("Vitality"), "damage#hit", t("A character's health. Damage that gets past the armour is taken from it.")
)
ARMOUR_LEVELS = Term.of(
    t("Armour levels"),
    "damage#hit",
    t("How strong armour is: each level stops some damage. Some damage types ignore levels or wear them away."),
)
DAMAGE_TYPE = Term.of(
    t("Damage type"),
    "damage#types",
    t("The nature of a hit, such as blunt or piercing. There are nine, and they differ in what they do to armour."),
)
PILS = Term.of(
    t("Pils"),
    "damage#types",
    t("A damage type that ignores one armour level and wears one away. Our source does not explain the name."),
)
WOUND_ZONES = Term.of(
    t("Wound zones"),
    "damage#wounds",
    t("The bands of vitality below full health. A hit that ends in one causes a wound."),
)
MINION = Term.of(t("Minion"), "damage#wounds", t("A minor non-player character, whose wounds the GM only describes."))
FLEXIBILITY = Term.of(t("Flexibility"), "falls#fall", t("The skill rolled to land unhurt from a short fall."))
