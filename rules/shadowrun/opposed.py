"""One pool against another, or against a group."""

from rules.core import Distribution
from rules.shadowrun import pools
from rules.shadowrun.pools import Pool

MOST_GROUP_DICE = 5


def group_bonus(members: int) -> int:
    return min(members - 1, MOST_GROUP_DICE)


def net_hits(actor: Pool, defender: Pool, exact_below: int = 0) -> Distribution:
    """The actor's hits less the defender's, whose dice must not explode without limit. A tie is the defender's.

    If the actor's do, the last outcome stands for all above it, and is at least `exact_below`.
    """
    if pools.is_unbounded(defender):
        raise ValueError("only the actor's dice may explode without limit")
    top = max(exact_below, pools.reach(actor))
    net = pools.hits(actor, top + pools.reach(defender)) - pools.hits(defender)
    return net.map(lambda hits: min(hits, top))
