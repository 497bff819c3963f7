"""The game's words, for labels and the glossary."""

from rules.core import Term
from rules.shadowrun import t

POOL = Term.of(t("Dice pool"), "tests#test", t("The six-sided dice rolled for a test: attribute, skill and modifiers."))
HITS = Term.of(t("Hits"), "tests#test", t("The dice that show a 5 or a 6."))
THRESHOLD = Term.of(t("Threshold"), "tests#test", t("The least number of hits with which a test succeeds."))
NET_HITS = Term.of(t("Net hits"), "tests#opposed", t("The hits left once the defender's are taken away."))
GLITCH = Term.of(t("Glitch"), "tests#glitches", t("A mishap, when half the pool or more shows a 1."))
CRITICAL_GLITCH = Term.of(t("Critical glitch"), "tests#glitches", t("A glitch on a roll with no hit."))
CRITICAL_SUCCESS = Term.of(
    t("Critical success"), "tests#critical", t("A roll with at least four hits more than its threshold.")
)
HIT_CAP = Term.of(t("Hit cap"), "tests#cap", t("A house rule: a roll keeps at most twice the skill in hits."))
EDGE = Term.of(
    t("Edge"), "edge#spending", t("The luck attribute. Its points are spent to improve a roll or to act sooner.")
)
ACTION_PHASE = Term.of(t("Action Phase"), "actions#phase", t("One character's moment to act in an Initiative Pass."))
INITIATIVE = Term.of(t("Initiative"), "actions#initiative", t("The score that says who acts first in each pass."))
FREE_ACTION = Term.of(t("Free Action"), "actions#free", t("The briefest kind of action: a word, a gesture."))
SIMPLE_ACTION = Term.of(t("Simple Action"), "actions#simple", t("An action that takes half a phase, such as a shot."))
COMPLEX_ACTION = Term.of(
    t("Complex Action"), "actions#complex", t("An action that takes the phase, such as a melee attack.")
)
TAKE_AIM = Term.of(t("Take Aim"), "actions#simple", t("A Simple Action that adds a die to the attack."))
CALLED_SHOT = Term.of(t("Called Shot"), "actions#free", t("A Free Action that picks the spot to strike."))
BURST = Term.of(
    t("Burst"), "ranged#bursts", t("Several bullets in one attack: narrow to hurt more, wide to land more often.")
)
RECOIL = Term.of(t("Recoil"), "ranged#recoil", t("The dice lost for each bullet of a phase after the first."))
REACH = Term.of(t("Reach"), "melee#modifiers", t("The advantage of the longer arm or weapon."))
FULL_DEFENCE = Term.of(t("Full defence"), "defence#full", t("A Complex Action that adds a skill to the defence."))
BODY = Term.of(
    t("Body"),
    "damage#soak",
    t("The attribute for toughness. It soaks damage, and sets the length of the Physical track."),
)
WILLPOWER = Term.of(t("Willpower"), "damage#wounds", t("The attribute that sets the length of the Stun track."))
DAMAGE_VALUE = Term.of(
    t("Damage Value"), "damage#soak", t("DV: the boxes of damage that an attack deals before the soak roll.")
)
PENETRATION = Term.of(t("Penetration"), "damage#soak", t("AP: a weapon's modifier to armour, most often negative."))
BALLISTIC = Term.of(t("Ballistic"), "damage#armour", t("The armour rating against bullets, bolts and arrows."))
IMPACT = Term.of(t("Impact"), "damage#armour", t("The armour rating against blows and blasts."))
KNOCKDOWN = Term.of(t("Knockdown"), "damage#knockdown", t("Being thrown to the ground by the force of an attack."))
WOUND_MODIFIER = Term.of(t("Wound modifier"), "damage#wounds", t("The dice lost to the boxes ticked on both tracks."))
OVERFLOW = Term.of(t("Overflow"), "damage#overflow", t("The Physical boxes taken past the end of the track."))
KARMA = Term.of(t("Karma"), "advancement#karma", t("The points that buy a character's advancement."))
