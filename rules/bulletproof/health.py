"""A character's Endurance through a fight and the rest that follows. Each step returns a new state."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from rules.bulletproof import damage
from rules.core import OURS, Positive, half_up


class Health(NamedTuple):
    endurance: Positive
    """The normal value."""
    lost: int = 0
    stunned: int = 0
    recent: int = 0
    """The part of `lost` that no rest has halved yet."""
    stunning_kills: bool = False
    """The last blow fell under the reading by which stunning damage counts towards death."""

    @property
    def left(self) -> int:
        return self.endurance - self.lost - self.stunned

    @property
    def state(self) -> damage.State:
        return self._state_after(0)

    @property
    def to_drop(self) -> int:
        """The further loss that knocks them out."""
        return max(0, self.left)

    @property
    def to_die(self) -> int:
        return next(points for points in count() if self._state_after(points) == "dying")

    def _state_after(self, points: int) -> damage.State:
        reading = damage.STUNNING_KILLS if self.stunning_kills else OURS
        return damage.state(self.endurance, self.lost + points, self.stunned, reading)


@lru_cache(maxsize=1024)
def hurt(health: Health, points: int, stunning: bool = False, reading: str = OURS) -> Health:
    """Lose Endurance, protection already taken off. `reading` is that of the ruling stunning.

    >>> hurt(Health(6), 20, stunning=True).state
    'unconscious'
    """
    lasting, temporary = (0, points) if stunning else (points, 0)
    kills = reading == damage.STUNNING_KILLS
    return Health(health.endurance, health.lost + lasting, health.stunned + temporary, health.recent + lasting, kills)


def regain(health: Health, points: int, only_stunning: bool = False) -> Health:
    """Points given back by a power or by the GM: lasting damage first, then stunning (ruling coming-round)."""
    lasting = 0 if only_stunning else min(points, health.lost)
    stunned = max(0, health.stunned - (points - lasting))
    return health._replace(lost=health.lost - lasting, stunned=stunned, recent=max(0, health.recent - lasting))


def rest(health: Health) -> Health:
    """Half an hour's rest, or a plot point spent to rally."""
    return Health(health.endurance, lost=health.lost - half_up(health.recent))
