"""A fight with what led to it, and the way back."""

from typing import Generic, NamedTuple

from rules.core.characters.reading import stored_character
from rules.core.characters.sheet import AnySheet
from rules.core.fights.combat import Combat
from rules.core.fights.fight import Fight, StoredCharacter
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.patches import difference, patched
from rules.core.fights.shapes import Misfit, Shape, shape_of
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json

UNDO_STEPS = 100


class _Sheets(Shape):
    def __init__(self, sheet: AnySheet) -> None:
        self.sheet = sheet

    def read(self, data: Json) -> Json:
        try:
            stored_character(self.sheet, data)
        except (InputError, TypeError, ValueError, RecursionError):
            raise Misfit from None
        return data


class Codec(Generic[F, O]):
    """One game's fights as JSON."""

    def __init__(self, combat: Combat[F, O]) -> None:
        self.combat = combat
        kinds = {F: combat.fighter, O: combat.order, StoredCharacter: _Sheets(combat.fighter.SHEET)}  # type: ignore[misc]
        self.shape = shape_of(Fight, kinds)

    def read(self, data: Json) -> Fight[F, O]:
        """Raises Misfit."""
        fight: Fight[F, O] = self.shape.read(data)
        if len(set(fight.present)) < len(fight.present) or not set(fight.present) <= ids(fight):
            raise Misfit("present")
        if any(one.sheet_number >= len(fight.sheets) for one in fight.cast):
            raise Misfit("cast")
        self.check(self.combat.opened(fight))
        return fight

    def check(self, fight: Fight[F, O]) -> None:
        """Raises Misfit if its parts do not agree."""
        named = {held.who for held in fight.conditions} | {waiting.who for waiting in fight.ongoing}
        if not named.union(*(link[:2] for link in fight.links)) <= fight.fighters.keys():
            raise Misfit("present")
        if not fight.present:
            sound = self.shape.part("order").write(fight.order) == self.shape.part("order").write(self.combat.order())
        else:
            try:
                sound = fight.order.is_sound()
            except LookupError:
                sound = False
        if not sound:
            raise Misfit("order")


def ids(fight: Fight[F, O]) -> set[str]:
    """Of everyone who has joined."""
    return set(map(str, range(1, len(fight.cast) + 1)))


class Encounter(NamedTuple, Generic[F, O]):
    codec: Codec[F, O]
    fight: Fight[F, O]
    """Play on a copy of it."""
    stored: Json
    """`fight`, as JSON."""
    actions: list[Json]
    undo: list[Json]
    """A patch for each of the latest actions, back to the fight before it."""
    redo: list[Json]
    """Each undone action with the patch that brings it back, the next to redo last."""

    @classmethod
    def new(cls, codec: Codec[F, O]) -> "Encounter[F, O]":
        fight = codec.combat.new_fight()
        return cls(codec, fight, codec.shape.write(fight), [], [], [])

    def then(self, fight: Fight[F, O], action: Json) -> "Encounter[F, O]":
        return self._after(fight, self.codec.shape.write(fight), action, [])

    def undone(self) -> "Encounter[F, O]":
        if not self.undo:
            return self
        stored = patched(self.stored, self.undo[-1])
        redo = [*self.redo, [self.actions[-1], difference(stored, self.stored)]]
        return Encounter(self.codec, self.codec.read(stored), stored, self.actions[:-1], self.undo[:-1], redo)

    def redone(self) -> "Encounter[F, O]":
        if not self.redo:
            return self
        action, patch = self.redo[-1]
        stored = patched(self.stored, patch)
        return self._after(self.codec.read(stored), stored, action, self.redo[:-1])

    def _after(self, fight: Fight[F, O], stored: Json, action: Json, redo: list[Json]) -> "Encounter[F, O]":
        undo = [*self.undo, difference(stored, self.stored)][-UNDO_STEPS:]
        return Encounter(self.codec, fight, stored, [*self.actions, action], undo, redo)
