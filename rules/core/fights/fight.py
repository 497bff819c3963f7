"""A fight at one moment. An `Encounter` is one with its past."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Generic, NewType, Self

from rules.core.declaring.switches import Switches
from rules.core.fights.effects import Condition, Link, Moment, Ongoing
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json, t

StoredCharacter = NewType("StoredCharacter", dict[str, Json])
_COPIERS: dict[type, Callable[[Any], Any]] = {}


@dataclass(eq=False, repr=False, slots=True)
class Fight(Generic[F, O]):
    """Changed in place and stored, as a `Fighter` is."""

    order: O
    title: str = ""
    cast: tuple[F, ...] = ()
    """Everyone who has joined. Their id is their place here, from 1."""
    sheets: tuple[StoredCharacter, ...] = ()
    """Copies, so that a change to a character never reaches a fight."""
    present: tuple[str, ...] = ()
    started: bool = False
    """Somebody has played their turn, or part of it."""
    settings: Mapping[str, str] = field(default_factory=dict)
    """The remembered inputs of its actions, such as the ruleset."""
    rulings: Mapping[str, str] = field(default_factory=dict)
    scene: Mapping[str, str] = field(default_factory=dict)
    """What is true for everybody, such as the light, where it is not the default."""
    conditions: tuple[Condition, ...] = ()
    links: tuple[Link, ...] = ()
    ongoing: tuple[Ongoing, ...] = ()

    fighters: dict[str, F] = field(init=False)
    """Those who are `present`."""
    switches: Switches = field(init=False)

    def gather(self) -> None:
        """After `present` or `order` has changed."""
        self.fighters = self.order.fighters = {who: self.cast[int(who) - 1] for who in self.present}

    def copy(self) -> Self:
        twin: Self = _copier(type(self))(self)
        twin.order = _copier(type(self.order))(self.order)
        twin.cast = tuple(map(_copier(type(self.cast[0])), self.cast)) if self.cast else ()
        twin.gather()
        return twin

    def name(self, who: str) -> str:
        return self.cast[int(who) - 1].name

    def plain(self, one: F) -> StoredCharacter:
        return self.sheets[one.sheet_number]

    def give_sheet(self, one: F, plain: dict[str, Json]) -> None:
        if plain not in self.sheets:
            self.sheets += (StoredCharacter(plain),)
        one.sheet_number = self.sheets.index(StoredCharacter(plain))
        one.take_sheet(plain)

    def amend(self, one: F, plain: dict[str, Json]) -> None:
        before = one.sheet
        self.give_sheet(one, plain)
        one.refit(before)
        self.order.reseat(one, self.started)

    def link_on(self, one: F, state: str = "held") -> Link | None:
        return next((link for link in self.links if link.on == one.id and link.state == state), None)

    def links_by(self, one: F, state: str = "held") -> list[Link]:
        return [link for link in self.links if link.by == one.id and link.state == state]

    def after(self, rounds: int) -> Moment:
        """This same point of the order, so many rounds on."""
        return Moment(self.order.round() + rounds, self.order.acting() if self.started else None)

    def has_come(self, moment: Moment) -> bool:
        now = self.order.round()
        return now > moment.round or (now == moment.round and moment.turn_of in (None, self.order.acting() or ""))


def not_allowed() -> InputError:
    return InputError("not_allowed", t("That cannot be done now."), "action")


def _copier(kind: type[Any]) -> Callable[[Any], Any]:
    """Written out as `dataclass` writes an `__init__`: a forecast copies every fighter for every fight."""
    if kind not in _COPIERS:
        lines = [f" twin.{one.name} = original.{one.name}" for one in fields(kind)]
        scope: dict[str, Any] = {"kind": kind}
        exec("\n".join(["def copy(original):", " twin = object.__new__(kind)", *lines, " return twin"]), scope)
        _COPIERS[kind] = scope["copy"]
    return _COPIERS[kind]
