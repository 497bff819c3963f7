"""From a damage rating to Endurance lost, and back to health."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.bulletproof.benchmarks import benchmark
from rules.bulletproof.tasks import Degree
from rules.core import OURS, half_up

HUMAN_RANK = 3
"""Up to this rank, bare hands only stun."""
WEAPON_BONUS = 1
OVERWHELMING = 1
PER_EXTRA_HIT = 1
EXPLOSION_DIFFICULTY = 9
KNIFE_RANK = 1
PISTOL_RANK = 3
GRENADE_RATING = 5
GRENADE_RADIUS = benchmark(4).throws
"""The book's 50 feet: ruling feet."""
STUNNING_KILLS = "kills"
VESTS = {"light": 1, "normal": 2, "heavy": 3}
REST_MINUTES = 30
DAYS_PER_POINT = {"care": 1, "no_care": 7}

State = Literal["standing", "unconscious", "dying"]


class Recovery(NamedTuple):
    after_rest: int
    """What is still lost after the short rest."""
    days: int


def stuns(rank: int) -> bool:
    """Whether a bare-handed attack of this rank does temporary damage."""
    return rank <= HUMAN_RANK


def weapon_rating(weapon: int, brawn: int) -> int:
    """A hand-to-hand weapon's damage rating.

    >>> weapon_rating(weapon=1, brawn=2)
    3
    """
    return max(weapon, brawn + WEAPON_BONUS)


def protection_value(layers: Iterable[int], penetrating: bool = False) -> int:
    """Only the best layer counts, and a penetrating attack halves it in the defender's favour."""
    best = max(layers, default=0)
    return half_up(best) if penetrating else best


def damage(rating: int, protection: int) -> int:
    return max(0, rating - protection)


def dealt(degree: Degree, rating: int, protection: int) -> int:
    """The damage of an attack roll, an extreme success being overwhelming."""
    return 0 if degree == "failure" else damage(rating_reached(degree, rating), protection)


def rating_reached(degree: Degree, rating: int) -> int:
    return rating + OVERWHELMING if degree == "extreme" else rating


def hits_to_drop(endurance: int, damage_per_hit: int) -> int | None:
    return -(-endurance // damage_per_hit) if damage_per_hit else None


def hits_to_combine(rating: int, protection: int) -> int:
    """How many equal attacks must land together for one point to get through."""
    return 1 + max(0, protection + 1 - rating)


def explosion_rating(rating: int, radius: Fraction | int, distance: Fraction | int) -> int:
    if 2 * distance <= radius:
        return rating
    return half_up(rating) if distance <= radius else 0


def fatal_loss(endurance: int) -> int:
    """The loss that takes Endurance to the negative of its normal value."""
    return 2 * endurance


def state(endurance: int, lost: int, stunned: int = 0, stunning: str = OURS) -> State:
    """A character of this normal Endurance, after lasting and stunning damage. As we rule, stunning never kills."""
    if lost + (stunned if stunning == STUNNING_KILLS else 0) >= fatal_loss(endurance):
        return "dying"
    return "unconscious" if lost + stunned >= endurance else "standing"


def recovery(lost: int, care: bool, older: int = 0) -> Recovery:
    """`older` is the part of `lost` that an earlier rest has already halved."""
    after_rest = lost - half_up(lost - older)
    return Recovery(after_rest, after_rest * _days_per_point(care))


def healed(days: int, care: bool) -> int:
    """What time gives back, after the short rest."""
    return days // _days_per_point(care)


def _days_per_point(care: bool) -> int:
    return DAYS_PER_POINT["care" if care else "no_care"]
