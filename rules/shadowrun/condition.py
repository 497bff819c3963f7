"""A character's two condition tracks. Each function returns a new state."""

from functools import lru_cache
from typing import NamedTuple

from rules.shadowrun import damage
from rules.shadowrun.damage import Kind
from rules.shadowrun.rulesets import Ruleset

TRACK_BASE = 8
BOXES_PER_PENALTY = 3

# A forecast asks these of every fighter at every step, and few conditions ever differ.
_remembered = lru_cache(maxsize=4096)


class Condition(NamedTuple):
    body: int
    willpower: int
    physical: int = 0
    """It can run past the end of its track."""
    stun: int = 0
    prone: bool = False

    @property
    def physical_track(self) -> int:
        return track(self.body)

    @property
    def stun_track(self) -> int:
        return track(self.willpower)

    @property
    @_remembered
    def out(self) -> bool:
        return self.physical >= self.physical_track or self.stun >= self.stun_track

    @property
    def overflow(self) -> int:
        return max(0, self.physical - self.physical_track)

    @property
    def dead(self) -> bool:
        return self.overflow > self.body

    @property
    @_remembered
    def modifier(self) -> int:
        return wound_modifier(min(self.physical, self.physical_track)) + wound_modifier(self.stun)

    @property
    def must_roll_to_stand(self) -> bool:
        return self.prone and self.physical + self.stun > 0


def track(attribute: int) -> int:
    return TRACK_BASE + (attribute + 1) // 2


def wound_modifier(boxes: int) -> int:
    """For one track."""
    return -(boxes // BOXES_PER_PENALTY)


def mark(state: Condition, boxes: int, kind: Kind) -> Condition:
    """Tick boxes. Stun that its track cannot hold becomes Physical."""
    _check(boxes)
    stun = min(boxes, state.stun_track - state.stun) if kind == "stun" else 0
    return state._replace(stun=state.stun + stun, physical=state.physical + boxes - stun)


def take_hit(state: Condition, damage_value: int, soak_hits: int, kind: Kind, ruleset: Ruleset = "sheet") -> Condition:
    _check(damage_value, soak_hits)
    boxes = damage.boxes(damage_value, soak_hits)
    return suffer(state, boxes, kind, damage.knocks_down(damage_value, boxes, state.body, ruleset))


@_remembered
def suffer(state: Condition, boxes: int, kind: Kind, knocked_down: bool) -> Condition:
    marked = mark(state, boxes, kind)
    return marked._replace(prone=True) if knocked_down else marked


def heal(state: Condition, boxes: int, kind: Kind) -> Condition:
    _check(boxes)
    if kind == "stun":
        return state._replace(stun=max(0, state.stun - boxes))
    return state._replace(physical=max(0, state.physical - boxes))


def stand_up(state: Condition) -> Condition:
    return state._replace(prone=False)


def _check(*counts: int) -> None:
    if min(counts) < 0:
        raise ValueError("boxes and hits cannot be negative")
