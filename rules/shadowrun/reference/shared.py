"""Inputs, outputs and wording that several calculators have in common."""

from dataclasses import replace
from typing import TypeAlias

from rules.core import MAX_DICE, Choice, Faces, Flag, Output, Switches, Text, Whole, Working
from rules.shadowrun import t, terms
from rules.shadowrun.reference.notation import ImpactRating, Rating

Reader: TypeAlias = Working | Switches
"""Either says how the table reads a ruling."""

HIGHEST_RATING = 30
HIGHEST_ATTRIBUTE = 60
HIGHEST_ARMOUR = 40
HIGHEST_DAMAGE = 60
HIGHEST_EDGE = 20

RULESET_NAMES = {"sheet": t("House rules"), "published": t("Published rules")}
OUTSIDE = t("From the published rules.")
DICE_ROLLED = t("Dice to roll")
SUCCESS = t("Success")
FAILURE = t("Failure")
ATTACK_DICE = t("Attack dice")
DEFENCE_DICE = t("Defence dice")
SOAK_DICE = t("Soak dice")
SKILL_NAME = t("Skill")
ARMOUR_NAME = t("Armour")
OTHER = t("Other modifier")
SUCCESS_ODDS = t("Chance of success")
MEAN_HITS = t("Average hits")
WITHOUT_SKILL = t("Without the skill")
HALF_IMPACT = t("Half of Impact")
DICE_NAME = t("Dice")
DV = t("DV")


def pool_input(name: str, label: Text, hint: Text | None = None) -> Rating:
    return Rating(name, label, 0, MAX_DICE, default=0, hint=hint)


def attribute_of(name: str, label: Text) -> Rating:
    return Rating(name, label, 1, HIGHEST_ATTRIBUTE, default=1)


def skill_of(name: str, label: Text) -> Rating:
    return Rating(name, label, 0, HIGHEST_RATING, default=0)


def edge_input(rare: bool = False, name: str = "edge", label: Text | None = None) -> Rating:
    return Rating(
        name,
        label or t("Edge dice"),
        0,
        HIGHEST_EDGE,
        default=0,
        rare=rare,
        hint=t("Type your Edge if you spend a point before the roll"),
    )


def page(number: int) -> Text:
    return t("French core book, p. {n}.", n=number)


RULESET = Choice("ruleset", t("Rules in use"), RULESET_NAMES, default="sheet", remembered=True)
RARE_RULESET = replace(RULESET, rare=True)
"""For calculators in which the two rulesets seldom differ."""
POOL = pool_input("pool", terms.POOL)
ATTACK_POOL = pool_input("attack_pool", t("Attack pool"))
DEFENCE_POOL = pool_input("defence_pool", t("Defence pool"))
THRESHOLD = Whole("threshold", terms.THRESHOLD, 1, MAX_DICE, default=1)
BODY = attribute_of("body", terms.BODY)
REACTION = attribute_of("reaction", t("Reaction"))
SLOWED_REACTION = replace(REACTION, minimum=0)
"""As it is rolled: encumbrance may leave none."""
WILLPOWER = attribute_of("willpower", terms.WILLPOWER)
IMPACT = ImpactRating("impact", t("Impact armour"), 0, HIGHEST_ARMOUR, default=0)
NET_HITS = Whole("net_hits", terms.NET_HITS, 0, HIGHEST_DAMAGE, default=0)
SOAK_HITS = Whole("soak_hits", t("Soak hits"), 0, HIGHEST_DAMAGE, default=0)
MODIFIER = Whole("modifier", OTHER, -30, 30, default=0, rare=True)
BONUS = Whole(
    "bonus", t("Bonus dice"), 0, 10, default=0, rare=True, hint=t("Type the dice of a smartgun or a specialisation")
)
WOUND_PENALTY = Whole("wound_penalty", t("Dice lost to wounds"), 0, 40, default=0, rare=True)
SOAK_BONUS = Whole("soak_bonus", t("Extra soak dice"), 0, 30, default=0, rare=True)
EXTRA_BOXES = Whole("extra_boxes", t("Extra Physical boxes"), 0, 30, default=0, rare=True)
PAIN_TOLERANCE = Whole(
    "pain_tolerance",
    t("Pain tolerance"),
    0,
    30,
    default=0,
    rare=True,
    hint=t("Type how many boxes of each track bring no wound modifier"),
)
JOLTED = Flag("jolted", t("Recent electric shock"), rare=True, when=("ruleset", ("published",)))
ATTACKER_EDGE = edge_input(True, label=t("Edge dice to attack"))
DEFENDER_EDGE = edge_input(True, "defender_edge", t("Edge dice to defend"))
SOAK_EDGE = edge_input(True, "soak_edge", t("Edge dice to soak"))

_FACES_OR_HITS = t("Type the faces, or “3 hits”")
_SIXES_LAST = t("Type the faces, ending with the extra dice from sixes, or “3 hits”")


def roll_input(name: str, label: Text, rare: bool = False) -> Faces:
    return Faces(name, label, hint=_FACES_OR_HITS, rare=rare)


DICE = roll_input("dice", t("Dice rolled"))
EXPLODING_DICE = Faces("dice", DICE.label, hint=_SIXES_LAST)
ATTACK_ROLL = roll_input("attack_roll", t("Attack roll"))
DEFENCE_ROLL = roll_input("defence_roll", t("Defence roll"))
SOAK_ROLL = roll_input("soak_roll", t("Soak roll"))

CHANCE_OF_SUCCESS = Output("success", SUCCESS, main=True)
HITS_ROLLED = Output("hits", t("Hits rolled"))
SUCCEEDED = Output("succeeded", t("This roll succeeds"))
