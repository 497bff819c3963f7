"""A fight with what led to it, and the way back."""

from typing import Generic, NamedTuple

from rules.core.fights.patches import difference, patched
from rules.core.fights.playing import Fight
from rules.core.fights.shapes import Misfit, shape_of
from rules.core.fights.tracker import State, Tracker
from rules.core.wording.text import Json

UNDO_STEPS = 100


class Codec(Generic[State]):
    """One game's fights as JSON."""

    def __init__(self, tracker: Tracker[State]) -> None:
        self.tracker = tracker
        self.shape = shape_of(Fight, {State: type(tracker.empty)})  # type: ignore[misc]

    def read(self, data: Json) -> Fight[State]:
        """Raises Misfit."""
        fight: Fight[State] = self.shape.read(data)
        present = set(fight.present)
        if len(present) < len(fight.present) or not present <= ids(fight):
            raise Misfit("present")
        if not (self.tracker.sound(fight.state, sorted(present)) if present else fight.state == self.tracker.empty):
            raise Misfit("state")
        return fight


def ids(fight: Fight[State]) -> set[str]:
    """Of everyone who has joined."""
    return set(map(str, range(1, len(fight.cast) + 1)))


class History(NamedTuple, Generic[State]):
    codec: Codec[State]
    fight: Fight[State]
    stored: Json
    """`fight`, as JSON."""
    actions: list[Json]
    undo: list[Json]
    """A patch for each of the latest actions, back to the fight before it."""
    redo: list[Json]
    """Each undone action with the patch that brings it back, the next to redo last."""

    @classmethod
    def of(cls, codec: Codec[State], fight: Fight[State]) -> "History[State]":
        return cls(codec, fight, codec.shape.write(fight), [], [], [])

    def then(self, fight: Fight[State], action: Json) -> "History[State]":
        return self._after(fight, self.codec.shape.write(fight), action, [])

    def undone(self) -> "History[State]":
        if not self.undo:
            return self
        stored = patched(self.stored, self.undo[-1])
        redo = [*self.redo, [self.actions[-1], difference(stored, self.stored)]]
        return History(self.codec, self.codec.read(stored), stored, self.actions[:-1], self.undo[:-1], redo)

    def redone(self) -> "History[State]":
        if not self.redo:
            return self
        action, patch = self.redo[-1]
        stored = patched(self.stored, patch)
        return self._after(self.codec.read(stored), stored, action, self.redo[:-1])

    def _after(self, fight: Fight[State], stored: Json, action: Json, redo: list[Json]) -> "History[State]":
        undo = [*self.undo, difference(stored, self.stored)][-UNDO_STEPS:]
        return History(self.codec, fight, stored, [*self.actions, action], undo, redo)
