"""A condition monitor: a character's two tracks. Each function returns a new one."""

from functools import lru_cache
from typing import NamedTuple

from rules.shadowrun.damage import Kind

TRACK_BASE = 8
BOXES_PER_PENALTY = 3

# A forecast asks these of every fighter at every step, and few monitors ever differ.
_remembered = lru_cache(maxsize=4096)


class Monitor(NamedTuple):
    body: int
    willpower: int
    physical: int = 0
    """It can run past the end of its track."""
    stun: int = 0
    extra_boxes: int = 0
    """On the Physical track."""
    pain_tolerance: int = 0
    """The boxes of each track that bring no wound modifier."""

    @property
    def physical_track(self) -> int:
        return track(self.body) + self.extra_boxes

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
        ticked = min(self.physical, self.physical_track), self.stun
        return sum(wound_modifier(boxes, self.pain_tolerance) for boxes in ticked)


def track(attribute: int) -> int:
    return TRACK_BASE + (attribute + 1) // 2


def wound_modifier(boxes: int, pain_tolerance: int = 0) -> int:
    """For one track."""
    return -(max(0, boxes - pain_tolerance) // BOXES_PER_PENALTY)


@_remembered
def mark(state: Monitor, boxes: int, kind: Kind) -> Monitor:
    """Tick boxes. Stun that its track cannot hold becomes Physical."""
    _check(boxes)
    stun = min(boxes, state.stun_track - state.stun) if kind == "stun" else 0
    return state._replace(stun=state.stun + stun, physical=state.physical + boxes - stun)


def heal(state: Monitor, boxes: int, kind: Kind) -> Monitor:
    _check(boxes)
    if kind == "stun":
        return state._replace(stun=max(0, state.stun - boxes))
    return state._replace(physical=max(0, state.physical - boxes))


def _check(boxes: int) -> None:
    if boxes < 0:
        raise ValueError("boxes cannot be negative")
