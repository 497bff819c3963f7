"""What players call a game's calculators, options and results, besides their own labels."""

from collections.abc import Mapping
from typing import NamedTuple

ODDS = "odds, probability, probabilité, percentage, pourcentage, statistics, statistiques"
CHANCES = f"{ODDS}, chance"
"""For a game where « Chance » is not the name of a score."""
DAMAGE = "damage, dégâts, dommages"
MEAN_DAMAGE = f"{DAMAGE}, average damage, dégâts moyens, dommages moyens"
ROLL = "roll, dice, test, check, skill check, skill roll, jet, jet de dés, jet de compétence, test de compétence"
ATTACK = "attack, attack roll, strike, attaque, attaquer, jet d'attaque, frapper"
FALL = "fall, fell, fallen, drop, chute, tomber"


class Phrasebook(NamedTuple):
    """Each value lists phrases of both languages, with commas. A phrase counts only when all of it is typed."""

    names: Mapping[str, str]
    """By calculator. The answer is the same without them, so nothing that modifies a roll belongs here."""
    cues: Mapping[str, str]
    """By calculator: phrases that point to it, but must still name one of its inputs, options or results."""
    options: Mapping[str, str]
    """By "input=option", or by a flag's name."""
    results: Mapping[str, str]
    """By the name of an output."""
