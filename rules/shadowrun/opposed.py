"""One pool against another, or against a group."""

from fractions import Fraction
from math import lcm

from rules.core import OURS, Distribution
from rules.shadowrun import explosions, pools
from rules.shadowrun.pools import Pool

MOST_GROUP_DICE = 5


def group_bonus(members: int, reading: str = OURS) -> int:
    """One defender is no group, however its members are counted."""
    return min(members if reading == "count-all" and members > 1 else members - 1, MOST_GROUP_DICE)


def net_hits(actor: Pool, defender: Pool, exact_below: int = 0) -> Distribution:
    """The actor's hits less the defender's. A tie is the defender's.

    If a side's dice explode without limit, the outcome at its end stands for all beyond, and is `exact_below` or more
    from 0.
    """
    if pools.is_unbounded(defender):
        if not pools.is_unbounded(actor):
            return -net_hits(defender, actor, exact_below)
        return _both_unbounded(actor, defender, max(exact_below, pools.reach(actor), pools.reach(defender)))
    top = max(exact_below, pools.reach(actor))
    net = pools.hits(actor, top + pools.reach(defender)) - pools.hits(defender)
    return net.map(lambda hits: min(hits, top))


def winning_hits(actor: Pool, defender: Pool, exact_below: int = 0) -> Distribution:
    """As `net_hits`, with every tie or loss at 0."""
    if actor != Pool(actor.dice) or defender != Pool(defender.dice):
        return net_hits(actor, defender, exact_below).map(lambda hits: max(0, hits))
    # By how far they fall short of the best result, plain dice generate (1 + 2x)^actor × (2 + x)^defender.
    # Differentiating that gives each coefficient from the two before it.
    mine, theirs = actor.dice, defender.dice
    near, far = 4 * mine + theirs, 2 * (mine + theirs + 1)
    weights, earlier, weight = {}, 0, 1 << theirs
    for short in range(mine):
        weights[mine - short] = weight
        earlier, weight = weight, ((near - 5 * short) * weight + (far - 2 * short) * earlier) // (2 * short + 2)
    weights[0] = 3 ** (mine + theirs) - sum(weights.values())
    return Distribution(weights)


def lumped_mean(actor: Pool, defender: Pool, net: Distribution) -> Fraction:
    """What the hits lumped into the highest outcome of `net`, from `net_hits` or `winning_hits`, add to its mean."""
    if not pools.is_unbounded(actor):
        return Fraction(0)
    if pools.is_unbounded(defender):
        exact = explosions.lead(actor.dice, defender.dice, 1).mean
    else:
        behind = net_hits(actor, defender).map(lambda hits: min(0, hits)).mean()
        exact = pools.mean_hits(actor) - pools.mean_hits(defender) - behind
    return exact - net.map(lambda hits: max(0, hits)).mean()


def _both_unbounded(actor: Pool, defender: Pool, top: int) -> Distribution:
    ahead, behind = explosions.lead(actor.dice, defender.dice, top), explosions.lead(defender.dice, actor.dice, top)
    chances = [*reversed(behind.chances), Fraction(1) - sum(ahead.chances) - sum(behind.chances), *ahead.chances]
    scale = lcm(*(chance.denominator for chance in chances))
    return Distribution({hits: int(chance * scale) for hits, chance in enumerate(chances, -top)})
