"""Poison, disease and radiation: Brawn rolls that repeat, each failure costing a point of Endurance."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.bulletproof import tasks
from rules.bulletproof.damage import fatal_loss
from rules.bulletproof.timing import HOUR, MINUTE, ROUND_SECONDS
from rules.core import OURS, Distribution

USUAL_PATHOGEN = 4
BARE_RANK = "bare-rank"
ACUTE_PENALTY = 1
RADIATION_TREATMENT = 3
POISON_PACES = {"potent": ROUND_SECONDS, "normal": MINUTE, "weak": HOUR}
RADIATION = {"fallout": 4, "plutonium": 6, "reactor": 8, "nuclear_explosion": 10}

Ailment = Literal["poison", "chronic", "radiation"]
Route = Literal["injected", "inhaled", "ingested", "contact"]
Effect = Literal["hold", "blindness", "non_lethal", "corrosive"]


class Poison(NamedTuple):
    rank: int
    route: Route
    effects: tuple[Effect, ...] = ()


POISONS = {
    "copper_sulphate": Poison(3, "injected"),
    "lead_arsenate_gas": Poison(3, "inhaled"),
    "lead_arsenate_solid": Poison(3, "ingested"),
    "rattlesnake": Poison(3, "injected"),
    "scorpion": Poison(3, "injected"),
    "atropine": Poison(4, "injected"),
    "paris_green_gas": Poison(4, "inhaled"),
    "paris_green_solid": Poison(4, "ingested"),
    "puffer_fish": Poison(4, "injected", ("hold",)),
    "arsenic": Poison(5, "ingested"),
    "blue_ringed_octopus": Poison(5, "injected"),
    "tear_gas": Poison(5, "inhaled", ("blindness",)),
    "chloroform": Poison(6, "inhaled", ("non_lethal",)),
    "cyanide": Poison(6, "injected"),
    "ddt": Poison(6, "inhaled"),
    "mustard_gas": Poison(6, "inhaled", ("blindness", "corrosive")),
    "belladonna": Poison(8, "injected"),
    "chloral_hydrate": Poison(8, "ingested", ("non_lethal",)),
    "curare": Poison(8, "injected"),
    "knockout_gas": Poison(8, "inhaled", ("non_lethal",)),
    "cyanogen": Poison(8, "inhaled"),
    "sarin": Poison(8, "inhaled"),
    "strychnine": Poison(8, "injected"),
    "vx_contact": Poison(8, "contact"),
    "vx_inhaled": Poison(10, "inhaled"),
}


class Course(NamedTuple):
    """Where a run of Brawn rolls has led."""

    rolls: int
    lost: int
    over: bool
    """The character threw it off, or has nothing more to lose."""


def most_lost(endurance: int, lethal: bool = True) -> int:
    """Losses end at death, or at 0 Endurance for what cannot kill."""
    return fatal_loss(endurance) if lethal else endurance


def first_difficulty(rank: int, against_rank: str = OURS) -> int:
    return rank if against_rank == BARE_RANK else tasks.opposed(rank)


def difficulty(ailment: Ailment, rank: int, rolls_made: int = 0, against_rank: str = OURS) -> int:
    """Radiation sickness makes its own weekly roll harder."""
    return first_difficulty(rank, against_rank) + (rolls_made if ailment == "radiation" else 0)


def losses(ailment: Ailment, score: int, rank: int, most: int, against_rank: str = OURS) -> Distribution:
    """Endurance lost before the ailment ends with no cure, up to `most`.

    >>> losses("poison", score=4, rank=4, most=4).at_least(2)
    Fraction(49, 144)
    """
    first = tasks.odds(score, difficulty(ailment, rank, 0, against_rank))
    if ailment == "radiation":
        weeks = range(most if first.failure else 0)
        return _run(tasks.odds(score, difficulty(ailment, rank, week, against_rank)).failure for week in weeks)
    # An ordinary success changes nothing for a chronic disease: only failures and extreme successes compete.
    again = first.failure / (first.failure + first.extreme) if ailment == "chronic" else first.failure
    return _run([first.failure] + [again] * (most - 1))


def course(
    ailment: Ailment, score: int, rank: int, most: int, rolls: Sequence[int], against_rank: str = OURS
) -> Course:
    """Follow a run of 2d6 totals. Those after the end are not read."""
    lost = 0
    for made, roll in enumerate(rolls):
        degree = tasks.degree(score + roll, difficulty(ailment, rank, made, against_rank))
        lost += degree == "failure"
        needs_extreme = ailment == "chronic" and made > 0
        if lost == most or degree == "extreme" or (degree == "success" and not needs_extreme):
            return Course(made + 1, lost, over=True)
    return Course(len(rolls), lost, over=False)


def acute_days(roll: int, care: bool) -> int:
    """How long an acute infection lasts, from its 2d6."""
    return roll // 2 if care else roll


def _run(failures: Iterable[Fraction]) -> Distribution:
    """How many failures come in a row, given the chance of each one after those before it."""
    chances = list(failures)
    still_going = math.prod(chance.denominator for chance in chances)
    weights = {}
    for count, chance in enumerate(chances):
        going_on = still_going // chance.denominator * chance.numerator
        weights[count], still_going = still_going - going_on, going_on
    return Distribution(weights | {len(chances): still_going})
