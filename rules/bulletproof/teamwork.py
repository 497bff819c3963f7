"""Several characters on one target: combined attacks add damage, coordinated ones add to the roll."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rules.bulletproof import damage, tasks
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
    ways = {(0, 0): 1}  # By best rating so far, and number of hits.
    for score, rating in attackers:
        miss, hit, extreme = tasks.ways(tasks.odds(score, difficulty))
        before, ways = ways, {}
        for (best, hits), weight in before.items():
            for state, share in (
                ((best, hits), miss),
                ((max(best, rating), hits + 1), hit),
                ((max(best, rating + damage.OVERWHELMING), hits + 1), extreme),
            ):
                ways[state] = ways.get(state, 0) + weight * share
    ratings: dict[int, int] = {}
    for (best, hits), weight in ways.items():
        reached = combined_rating([best] * hits)
        ratings[reached] = ratings.get(reached, 0) + weight
    return Distribution(ratings)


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
