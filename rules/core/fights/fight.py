"""A fight at one moment: the game's own state, and what every game's fights have besides."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Generic, NamedTuple, NewType

from rules.core.characters.reading import Read, read_character
from rules.core.fights.combat import AnyCombat
from rules.core.fights.tracker import State
from rules.core.inputs.errors import InputError
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

StoredCharacter = NewType("StoredCharacter", dict[str, Json])


class Condition(NamedTuple):
    """Words of the game master's own on a combatant."""

    text: str
    ends: int | None = None
    """The round in which it ends."""
    on_turn_of: str | None = None
    """It ends as this combatant's turn comes, as it began in theirs. Without one, it ends as that round opens."""


class Member(NamedTuple):
    name: str
    sheet: int
    """A place in the fight's `sheets`."""
    group: str | None = None
    """The id of the first of those who act as one."""
    target: str | None = None
    attack: int = 0
    conditions: tuple[Condition, ...] = ()


class Fight(NamedTuple, Generic[State]):
    state: State
    title: str = ""
    cast: tuple[Member, ...] = ()
    """Everyone who has joined. Their id is their place here, from 1."""
    sheets: tuple[StoredCharacter, ...] = ()
    """Copies, so that a change to a character never reaches a fight."""
    present: tuple[str, ...] = ()
    """The ids of those still in the fight."""
    started: bool = False
    """Somebody has played their turn, or part of it."""
    settings: Mapping[str, str] = {}
    """The remembered inputs of its moves, such as the ruleset."""
    rulings: Mapping[str, str] = {}

    def member(self, who: str) -> Member:
        return self.cast[int(who) - 1]

    def name(self, who: str) -> str:
        return self.member(who).name

    def plain(self, who: str) -> StoredCharacter:
        return self.sheets[self.member(who).sheet]

    def is_player(self, who: str) -> bool:
        return bool(self.plain(who)["player"])

    def changed(self, who: str, **fields: Any) -> "Fight[State]":
        at = int(who) - 1
        return self._replace(cast=(*self.cast[:at], self.cast[at]._replace(**fields), *self.cast[at + 1 :]))

    def holding(self, plain: dict[str, Json]) -> "tuple[Fight[State], int]":
        """The fight with this sheet among its own, and its place there."""
        sheets = self.sheets if plain in self.sheets else (*self.sheets, StoredCharacter(plain))
        return self._replace(sheets=sheets), sheets.index(StoredCharacter(plain))


def character(combat: AnyCombat, plain: Json) -> Read:
    """A stored sheet. Each request opens all of a fight's again, so they are read once."""
    return _character(_Same(combat), json.dumps(plain))


def not_allowed() -> InputError:
    return InputError("not_allowed", t("That cannot be done now."), "action")


class _Same(NamedTuple):
    """A declaration as a cache's key."""

    combat: AnyCombat

    def __hash__(self) -> int:
        return id(self.combat)


@lru_cache(maxsize=1024)
def _character(key: _Same, text: str) -> Read:
    return read_character(key.combat.sheet, json.loads(text), Locale())
