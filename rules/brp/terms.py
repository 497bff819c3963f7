"""The game's words, for labels and the glossary."""

from rules.brp import t
from rules.core import Term

SKILL = Term.of(t("Skill"), "rolls#roll", t("A percentage to roll at or under on d100."))
EASY = Term.of(t("Easy"), "rolls#roll", t("A roll made at twice the chance."))
DIFFICULT = Term.of(t("Difficult"), "rolls#roll", t("A roll made at half the chance, rounded up."))
SPECIAL = Term.of(
    t("Special success"),
    "rolls#degrees",
    t(
        "A roll at or under a fifth of the chance: 12 or less at 60%. On an attack, it adds the weapon's maximum "
        "damage."
    ),
)
FUMBLE = Term.of(t("Fumble"), "rolls#degrees", t("The worst failure, on the highest rolls."))
OPPOSED_ROLL = Term.of(
    t("Opposed roll"), "rolls#opposed", t("Both sides roll a skill, and the better degree of success wins.")
)
RESISTANCE_TABLE = Term.of(
    t("Resistance table"),
    "rolls#resistance",
    t("Gives the chance that one score, the active one, overcomes another that resists it, the passive one."),
)
STR = Term.of(t("STR"), "rolls#character", t("Strength, which sets the damage bonus together with Size."))
CON = Term.of(t("CON"), "rolls#character", t("Constitution, which resists disease and poison."))
SIZ = Term.of(t("SIZ"), "rolls#character", t("Size, of a character or an object."))
INT = Term.of(t("INT"), "rolls#character", t("Intelligence, which is rolled to have an idea."))
DEX = Term.of(t("DEX"), "combat#order", t("Dexterity, which sets the order of a round and the starting Dodge."))
POW = Term.of(
    t("POW"),
    "combat#darkness",
    t("Power, a characteristic. Read as a percentage, it limits combat rolls in total darkness."),
)
HIT_POINTS = Term.of(t("Hit points"), "rolls#character", t("What damage wears down: the average of CON and SIZ."))
DAMAGE_BONUS = Term.of(t("Damage bonus"), "rolls#character", t("Dice added to damage or taken from it, by STR + SIZ."))
ROUND = Term.of(t("Round"), "rolls#time", t("The unit of combat time: 12 seconds."))
TURN = Term.of(t("Turn"), "rolls#time", t("Five minutes, not one character's action."))
AMBUSH = Term.of(t("Ambush"), "combat#ambush", t("A first round of attacks from hiding."))
BACKSTAB = Term.of(t("Backstab"), "combat#backstab", t("An Easy attack on someone who has lost track of you."))
COVER = Term.of(t("Cover"), "combat#cover", t("A shelter that makes ranged attacks Difficult."))
ARMOUR = Term.of(t("Armour"), "combat#attack", t("Points taken off a blow's damage."))
DEX_RANK = Term.of(t("DEX rank"), "combat#order", t("When a character acts in the round, from their Dexterity."))
KNOCKOUT = Term.of(
    t("Knockout"), "combat#knockout", t("A blow that leaves its target unconscious, with no hit point lost.")
)
PARRY = Term.of(t("Parry"), "combat#defence", t("A roll of a weapon's skill to stop a blow."))
DODGE = Term.of(t("Dodge"), "combat#defence", t("The skill that avoids a blow or softens a fall."))
UNCONSCIOUS = Term.of(t("Unconscious"), "injury#states", t("Unable to act, at 2 hit points or fewer."))
FIRST_AID = Term.of(
    t("First Aid"), "injury#first-aid", t("The skill that restores 1D3 hit points, once for each wound.")
)
STAMINA_ROLL = Term.of(
    t("Stamina roll"), "disease#exposure", t("A roll at a chance of CON × 5, to avoid catching a disease.")
)
SEVERITY = Term.of(t("Severity"), "disease#severity", t("How fast a major disease drains a characteristic."))
POT = Term.of(t("POT"), "poison#potency", t("Potency: the strength of a poison or an antidote."))
ANTIDOTE = Term.of(
    t("Antidote"), "poison#antidotes", t("A remedy taken before a poison. Its potency is subtracted from the poison's.")
)
