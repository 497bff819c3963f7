"""A fight with what led to it, and the way back."""

from typing import Generic, NamedTuple

from rules.core.fights.combat import AnyCombat
from rules.core.fights.fight import Fight, StoredCharacter, character
from rules.core.fights.patches import difference, patched
from rules.core.fights.shapes import Misfit, Shape, shape_of
from rules.core.fights.tracker import State
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json

UNDO_STEPS = 100


class _Sheets(Shape):
    def __init__(self, combat: AnyCombat) -> None:
        self.combat = combat

    def read(self, data: Json) -> Json:
        try:
            plain = character(self.combat, data).plain
        except (InputError, TypeError, ValueError, RecursionError):
            raise Misfit from None
        if plain != data:
            raise Misfit
        return data


class Codec(Generic[State]):
    """One game's fights as JSON."""

    def __init__(self, combat: AnyCombat) -> None:
        self.combat = combat
        self.shape = shape_of(Fight, {State: type(combat.tracker.empty), StoredCharacter: _Sheets(combat)})  # type: ignore[misc]

    def read(self, data: Json) -> Fight[State]:
        """Raises Misfit."""
        fight: Fight[State] = self.shape.read(data)
        self.check(fight)
        return fight

    def check(self, fight: Fight[State]) -> None:
        """Raises Misfit if its parts do not agree."""
        present, tracker = set(fight.present), self.combat.tracker
        if len(present) < len(fight.present) or not present <= ids(fight):
            raise Misfit("present")
        if any(member.sheet >= len(fight.sheets) for member in fight.cast):
            raise Misfit("cast")
        if not (tracker.sound(fight.state, sorted(present)) if present else fight.state == tracker.empty):
            raise Misfit("state")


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
