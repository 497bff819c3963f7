"""The game's words, for labels and the glossary."""

from rules.bulletproof import t
from rules.core import Term

RANK = Term.of(t("Rank"), "benchmarks#table", t("The level of an attribute or power, from 1 to 14."))
BRAWN = Term.of(t("Brawn"), "benchmarks#throwing", t("The attribute for lifting, throwing and punching."))
AGILITY = Term.of(t("Agility"), "movement#ground", t("The attribute for moving and dodging."))
PROWESS = Term.of(t("Prowess"), "attacks#roll", t("The attribute for hand-to-hand combat."))
ACCURACY = Term.of(t("Accuracy"), "attacks#roll", t("The attribute for ranged combat."))
WILLPOWER = Term.of(
    t("Willpower"),
    "attacks#mind-games",
    t("The attribute for distracting, taunting and shaking off a staggering blow."),
)
REASON = Term.of(
    t("Reason"), "environment#sleep", t("The attribute for thinking, and the first that lack of sleep wears down.")
)
PERCEPTION = Term.of(
    t("Perception"), "order-of-play#start", t("The attribute for noticing things, rolled to see who acts first.")
)
ENDURANCE = Term.of(
    t("Endurance"), "damage#unconsciousness", t("The points that damage takes away. At 0, a character is unconscious.")
)
DIFFICULTY = Term.of(t("Difficulty"), "task-rolls#roll", t("The total that a roll must reach."))
EXTREME_SUCCESS = Term.of(
    t("Extreme success"), "task-rolls#extreme", t("A total that beats the difficulty by 3 or more.")
)
EXPERTISE = Term.of(t("Expertise"), "task-rolls#modifiers", t("Training worth +3 on the rolls it covers."))
DAMAGE_RATING = Term.of(
    t("Damage rating"), "damage#rating", t("The Endurance that an attack takes away, before protection.")
)
PROTECTION = Term.of(
    t("Protection"), "damage#protection", t("Armour or a power that is subtracted from an attack's damage rating.")
)
OVERWHELMING = Term.of(
    t("Overwhelming"), "attacks#extreme", t("An effect of an extreme success: the attack gains one rank.")
)
SMASHING = Term.of(
    t("Smashing"), "attacks#extreme", t("An effect of an extreme success: the attack can send its target flying.")
)
STAGGERING = Term.of(
    t("Staggering"), "attacks#extreme", t("An effect of an extreme success: the attack can cost its target a turn.")
)
PENETRATING = Term.of(t("Penetrating"), "damage#protection", t("An attack that halves protection."))
STUNNING = Term.of(
    t("Stunning damage"),
    "damage#stunning",
    t("Temporary damage, gone after the fight. Not the same as a staggering attack."),
)
ROUND = Term.of(t("Round"), "time#rounds", t("About six seconds, in which everyone gets a turn."))
TASK_ACTION = Term.of(t("Task action"), "time#actions", t("The one attack or skill roll of a turn."))
MOVEMENT_ACTION = Term.of(t("Movement action"), "time#actions", t("The one move of a turn, or standing up."))
FORCED_ACTION = Term.of(
    t("Forced action"), "order-of-play#force", t("A defence made at once, paid for with the next turn.")
)
EFFECTIVE_RANGE = Term.of(
    t("Effective range"), "movement#range", t("How far a power or weapon reaches with no penalty.")
)
RESTRAINED = Term.of(t("Restrained"), "attacks#grapple", t("Held in a grapple, but not helpless."))
PRONE = Term.of(t("Prone"), "defence#prone", t("Lying down: easier to hit up close, harder from afar."))
PLOT_POINT = Term.of(t("Plot point"), "plot-points#spending", t("A player's token, spent to bend a roll or the story."))
IMMUNITY = Term.of(t("Immunity"), "environment#defences", t("A power that cancels one kind of hazard."))
