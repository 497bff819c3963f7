"""Inputs, outputs and wording that several calculators have in common."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core import MAX_DICE, Choice, Faces, Output, Text, Whole
from rules.shadowrun import terms

HIGHEST_RATING = 30
HIGHEST_ARMOUR = 40
HIGHEST_DAMAGE = 60
HIGHEST_EDGE = 20

RULESET_NAMES = {"sheet": Text("House rules", "Règles maison"), "published": Text("Published game", "Jeu publié")}
OUTSIDE = Text("These figures come from outside the sheet.", "Ces chiffres ne viennent pas de l'aide de jeu.")
DICE_ROLLED = Text("Dice to roll", "Dés à lancer")
SUCCESS = Text("Success", "Réussite")
FAILURE = Text("Failure", "Échec")
ATTACK_DICE = Text("Attack dice", "Dés d'attaque")
DEFENCE_DICE = Text("Defence dice", "Dés de défense")
SOAK_DICE = Text("Soak dice", "Dés d'encaissement")
SKILL_NAME = Text("Skill", "Compétence")
ARMOUR_NAME = Text("Armour", "Armure")
OTHER = Text("Other modifier", "Autre modificateur")
SUCCESS_ODDS = Text("Chance of success", "Chances de réussite")
MEAN_HITS = Text("Average hits", "Succès en moyenne")
WITHOUT_SKILL = Text("Without the skill", "Sans la compétence")
HALF_IMPACT = Text("Half of Impact", "Moitié de l'Impact")
DICE_NAME = Text("Dice", "Dés")
DV = Text("DV", "VD")


def pool_input(name: str, label: Text, hint: Text | None = None) -> Whole:
    return Whole(name, label, 0, MAX_DICE, default=0, hint=hint)


def rating_input(name: str, label: Text, lowest: int = 0, rare: bool = False) -> Whole:
    return Whole(name, label, lowest, HIGHEST_RATING, default=lowest, rare=rare)


def edge_input(rare: bool = False) -> Whole:
    return Whole(
        "edge",
        Text("Edge dice", "Dés de Chance"),
        0,
        HIGHEST_EDGE,
        default=0,
        rare=rare,
        hint=Text("Added before the roll", "Ajoutés avant le jet"),
    )


def cap_input(name: str = "skill", label: Text = SKILL_NAME) -> Whole:
    return Whole(
        name,
        label,
        0,
        HIGHEST_RATING,
        rare=True,
        when=("ruleset", ("sheet",)),
        hint=Text("For the hit cap", "Pour le plafond de succès"),
    )


def inputs_for(inputs: Mapping[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    """The inputs that a rule's NamedTuple takes under the same names."""
    return {name: inputs[name] for name in fields if name in inputs}


def page(number: int) -> Text:
    return Text("French book, p. {n}.", "Livre de base, p. {n}.", n=number)


RULESET = Choice("ruleset", Text("Ruleset", "Version"), RULESET_NAMES, default="sheet", remembered=True)
RARE_RULESET = replace(RULESET, rare=True)
"""For calculators in which the two rulesets seldom differ."""
POOL = pool_input("pool", terms.POOL)
ATTACK_POOL = pool_input("attack_pool", Text("Attack pool", "Réserve d'attaque"))
DEFENCE_POOL = pool_input("defence_pool", Text("Defence pool", "Réserve de défense"))
THRESHOLD = Whole("threshold", terms.THRESHOLD, 1, MAX_DICE, default=1)
BODY = rating_input("body", terms.BODY, 1)
WILLPOWER = rating_input("willpower", terms.WILLPOWER, 1)
IMPACT = Whole("impact", Text("Impact armour", "Armure d'Impact"), 0, HIGHEST_ARMOUR, default=0)
NET_HITS = Whole("net_hits", terms.NET_HITS, 0, HIGHEST_DAMAGE, default=0)
SOAK_HITS = Whole("soak_hits", Text("Soak hits", "Succès pour encaisser"), 0, HIGHEST_DAMAGE, default=0)
MODIFIER = Whole("modifier", OTHER, -30, 30, default=0, rare=True)
WOUND_PENALTY = Whole("wound_penalty", Text("Dice lost to wounds", "Malus de blessures"), 0, 20, default=0, rare=True)

_SIXES_LAST = Text("Dice from sixes go last", "Dés nés d'un 6 à la fin")
DICE = Faces("dice", Text("Dice rolled", "Dés lancés"))
EXPLODING_DICE = Faces("dice", DICE.label, hint=_SIXES_LAST)
ATTACK_ROLL = Faces("attack_roll", Text("Attack roll", "Jet d'attaque"))
DEFENCE_ROLL = Faces("defence_roll", Text("Defence roll", "Jet de défense"))
SOAK_ROLL = Faces("soak_roll", Text("Soak roll", "Jet d'encaissement"))

CHANCE_OF_SUCCESS = Output("success", SUCCESS, main=True)
HITS_ROLLED = Output("hits", Text("Hits rolled", "Succès obtenus"))
SUCCEEDED = Output("succeeded", Text("This roll succeeds", "Ce jet réussit"))
