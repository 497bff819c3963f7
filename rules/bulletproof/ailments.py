"""Poison, disease and radiation: Brawn rolls that repeat, each failure costing a point of Endurance."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.bulletproof import tasks
from rules.bulletproof.hazards import CLOCKS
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


def first_difficulty(rank: int, against_rank: str = OURS) -> int:
    return rank if against_rank == BARE_RANK else tasks.opposed(rank)


def difficulty(ailment: Ailment, rank: int, rolls_made: int = 0, against_rank: str = OURS) -> int:
    """Radiation sickness makes its own weekly roll harder."""
    return first_difficulty(rank, against_rank) + (rolls_made if ailment == "radiation" else 0)


def losses(
    ailment: Ailment, score: int, rank: int, most: int, against_rank: str = OURS, ill: bool = False
) -> Distribution:
    """Endurance lost before the ailment ends with no cure, up to `most`. One who is `ill` has already failed a roll.

    >>> losses("poison", score=4, rank=4, most=4).at_least(2)
    Fraction(49, 144)
    """
    first = tasks.odds(score, difficulty(ailment, rank, 0, against_rank))
    if ailment == "radiation":
        weeks = range(most if first.failure else 0)
        return _run(tasks.odds(score, difficulty(ailment, rank, week, against_rank)).failure for week in weeks)
    # An ordinary success changes nothing for a chronic disease: only failures and extreme successes compete.
    again = first.failure / (first.failure + first.extreme) if ailment == "chronic" else first.failure
    return _run([again if ill else first.failure, *[again] * most][:most])


def course(
    ailment: Ailment,
    score: int,
    rank: int,
    most: int,
    rolls: Sequence[int],
    against_rank: str = OURS,
    ill: bool = False,
) -> Course:
    """Follow a run of 2d6 totals. Those after the end are not read."""
    lost = 0
    for made, roll in enumerate(rolls):
        degree = tasks.degree(score + roll, difficulty(ailment, rank, made, against_rank))
        lost = min(most, lost + (degree == "failure"))
        needs_extreme = ailment == "chronic" and (ill or made > 0)
        if lost == most or degree == "extreme" or (degree == "success" and not needs_extreme):
            return Course(made + 1, lost, over=True)
    return Course(len(rolls), lost, over=False)


class Case(NamedTuple):
    """One character against one ailment, from where they stand."""

    ailment: Ailment
    score: int
    rank: int
    most: int
    """Losses end at death, or at 0 Endurance for what cannot kill."""
    against_rank: str = OURS
    modifier: int = 0
    failures: int = 0
    """The rolls that they have failed so far."""

    @property
    def rank_now(self) -> int:
        return self.rank + self.modifier + (self.failures if self.ailment == "radiation" else 0)

    @property
    def first_roll(self) -> tasks.Attempt:
        return tasks.Attempt(self.score, first_difficulty(self.rank_now, self.against_rank))

    def losses(self) -> Distribution:
        return losses(self.ailment, self.score, self.rank_now, self.most, self.against_rank, self.failures > 0)

    def course(self, rolls: Sequence[int]) -> Course:
        return course(self.ailment, self.score, self.rank_now, self.most, rolls, self.against_rank, self.failures > 0)


def penalty(cause: str, toll: int) -> int:
    """What a long hazard adds to every difficulty, from the points that it has cost or the rolls failed against it.

    >>> penalty("chronic", 2), penalty("radiation", 2), penalty("sleep", 2)
    (2, 1, 0)
    """
    if cause in CLOCKS:
        return toll if CLOCKS[cause].hinders else 0
    # A week of radiation sickness lies between two rolls.
    return {"acute": ACUTE_PENALTY, "radiation": max(0, toll - 1)}.get(cause, toll)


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
