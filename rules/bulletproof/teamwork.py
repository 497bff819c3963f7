"""Several characters on one target: combined attacks add damage, coordinated ones add to the roll."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof import attacks, damage, tasks
from rules.core import Distribution, constant

ASSIST_DIFFICULTY = tasks.CHALLENGING
ASSIST: dict[tasks.Degree, int] = {"failure": 0, "success": 1, "extreme": 2}


def combined_rating(hits: Sequence[int]) -> int:
    """The best of the attacks that hit, and a point for each other one.

    >>> combined_rating([8, 6])
    9
    """
    return max(hits) + damage.PER_EXTRA_HIT * (len(hits) - 1) if hits else 0


def combined_ratings(attackers: Iterable[tuple[int, int]], difficulty: int) -> Distribution:
    """The rating reached by attackers given as (score, rating). Extreme successes are taken as overwhelming."""
    raised = damage.OVERWHELMING
    return _reached((tasks.ways(tasks.odds(score, difficulty)), rating, rating + raised) for score, rating in attackers)


def _reached(blows: Iterable[tuple[Sequence[int], int, int]]) -> Distribution:
    """Each has its ways to miss, to hit and to be extreme, and then its ratings for those last two."""
    ways = {(0, 0): 1}  # By best rating so far, and number of hits.
    for (miss, hit, extreme), rating, extreme_rating in blows:
        before, ways = ways, {}
        for (best, hits), weight in before.items():
            for state, share in (
                ((best, hits), miss),
                ((max(best, rating), hits + 1), hit),
                ((max(best, extreme_rating), hits + 1), extreme),
            ):
                ways[state] = ways.get(state, 0) + weight * share
    ratings: dict[int, int] = {}
    for (best, hits), weight in ways.items():
        reached = combined_rating([best] * hits)
        ratings[reached] = ratings.get(reached, 0) + weight
    return Distribution(ratings)


class Volley(NamedTuple):
    base: int
    """The place of the attack that would do most by itself."""
    hits: int
    rating: int
    damage: int


def volley(setups: Sequence[attacks.Setup], outcomes: Sequence[attacks.Outcome]) -> Volley | None:
    """What whole attacks come to together, once rolled. None if none lands."""
    blows = {
        place: _blow(setup, outcome.effect)
        for place, (setup, outcome) in enumerate(zip(setups, outcomes, strict=True))
        if outcome.landed
    }
    if not blows:
        return None
    base = max(blows, key=lambda place: blows[place][0] - blows[place][1])
    best, protection = blows[base]
    rating = combined_rating([best] * len(blows))
    return Volley(base, len(blows), rating, damage.damage(rating, protection))


def volley_harm(setups: Sequence[attacks.Setup]) -> Distribution:
    """The odds of a `volley`'s damage."""
    thickest, throws = max(_blow(setup, None)[1] for setup in setups), tasks.TWO_DICE.total**2

    def weighed(setup: attacks.Setup) -> tuple[list[int], int, int]:
        odds = attacks.prospects(*setup)
        hit, extreme = (int(chance * (1 - odds.stopped) * throws) for chance in (odds.roll.ordinary, odds.roll.extreme))
        (rating, protection), (raised, _) = _blow(setup, None), _blow(setup, setup.attacker.extreme_effect)
        # Meeting less protection than the others is as good as a higher rating.
        return [throws - hit - extreme, hit, extreme], rating + thickest - protection, raised + thickest - protection

    return _reached(map(weighed, setups)).map(lambda rating: damage.damage(rating, thickest))


def _blow(setup: attacks.Setup, effect: attacks.Effect | None) -> tuple[int, int]:
    attacker = attacks.boosted(setup.attacker, setup.situation)
    return attacks.rating_reached(attacker, effect), attacks.protection_met(attacker, setup.target)


def helping(attribute: int, hindrance: int = 0) -> tasks.Attempt:
    return tasks.Attempt(attribute, ASSIST_DIFFICULTY + hindrance)


def assisted(setup: attacks.Setup, bonus: int) -> attacks.Setup:
    return setup._replace(situation=setup.situation._replace(assists=setup.situation.assists + bonus))


def chance_with(setup: attacks.Setup, helpers: Iterable[tasks.Attempt]) -> Fraction:
    """That a whole attack hits, with this help."""
    won = assists(helper.score - helper.difficulty + ASSIST_DIFFICULTY for helper in helpers).chances()
    return sum(
        (chance * attacks.attempt(assisted(setup, bonus)).odds.success for bonus, chance in won.items()), Fraction(0)
    )


def assist(total: int) -> int:
    """What one helper's roll is worth."""
    return ASSIST[tasks.degree(total, ASSIST_DIFFICULTY)]


def assists(helpers: Iterable[int]) -> Distribution:
    """The bonus won together by helpers with these attributes."""
    return sum(((tasks.TWO_DICE + helper).map(assist) for helper in helpers), constant(0))


def coordinated_odds(score: int, difficulty: int, won: Distribution, other_bonus: int = 0) -> tasks.Odds:
    """The assists are one bonus, so they count only when they beat the attacker's other one."""
    success = extreme = Fraction(0)
    for bonus, chance in won.chances().items():
        odds = tasks.odds(score + max(bonus, other_bonus), difficulty)
        success += chance * odds.success
        extreme += chance * odds.extreme
    return tasks.Odds(success, extreme)
