"""What all five trackers did alike in version 1."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any, ClassVar

from rules.core import Choice, Field, InputError, Line, Whole, joined
from rules.core.fights.fight import not_allowed
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

UNLABELLED = joined()
Fighter = SimpleNamespace
_MOST_COMBATANTS = 200


def whole(name: str, lowest: int, highest: int, default: int | None) -> Whole:
    return Whole(name, UNLABELLED, lowest, highest, default=default)


def choice(name: str, default: str, others: str) -> Choice:
    return Choice(name, UNLABELLED, dict.fromkeys([default, *others.split()]), default=default)


class BaseTable:
    """One game's fight, changed in place. Each move is a method of the same name."""

    SHEET: ClassVar[Sequence[Field]]
    MOVES: ClassVar[Mapping[str, Sequence[Field]]]

    def __init__(self) -> None:
        self.fighters: list[Fighter] = []
        self.round = 1

    def state(self) -> object:
        raise NotImplementedError


class Replay:
    def __init__(self, new_table: type[BaseTable]) -> None:
        self.new_table = new_table
        self.table: Any = new_table()
        self.cast: list[str] = []
        self.present: dict[str, Fighter] = {}
        self.started = False
        self.settings: dict[str, str] = {}

    def play(self, action: Json) -> Json:
        """Gives the action as it is logged."""
        if not isinstance(action, dict) or not isinstance(name := action.get("do"), str):
            raise not_allowed()
        if name == "add":
            return {"do": name, "inputs": self._add(action.get("inputs"))}
        if name == "next" and self.present:
            self.table.next()
            self.started = True
            return {"do": name}
        who = action.get("who")
        if not isinstance(who, str) or who not in self.present or name not in ("remove", *self.table.MOVES):
            raise not_allowed()
        if name == "remove":
            self._remove(who)
            return {"do": name, "who": who}
        values, neutral = self._read(self.table.MOVES[name], action.get("inputs"))
        getattr(self.table, name)(self.present[who], **values)
        self.started = True
        if "ruleset" in neutral:
            self.settings["ruleset"] = neutral["ruleset"]
        return {"do": name, "who": who} | ({"inputs": neutral} if neutral else {})

    def _add(self, raw: Json) -> Json:
        sheet, neutral = self._read((Line("name", UNLABELLED), whole("copies", 1, 100, 1), *self.table.SHEET), raw)
        name, copies = sheet.pop("name"), sheet.pop("copies")
        if not name or len(self.present) + copies > _MOST_COMBATANTS:
            raise not_allowed()
        for copy in range(1, copies + 1):
            self.cast.append(f"{name} {copy}" if copies > 1 else name)
            fighter = Fighter(id=str(len(self.cast)), **sheet)
            self.present[fighter.id] = fighter
            self.table.add(fighter, self.started)
        return neutral

    def _remove(self, who: str) -> None:
        fighter = self.present.pop(who)
        if self.present:
            self.table.remove(fighter)
        else:
            self.table, self.started = self.new_table(), False

    def _read(self, fields: Sequence[Field], raw: Json) -> tuple[dict[str, Any], Json]:
        if not fields:
            return {}, {}
        if not isinstance(raw, dict) or not raw:
            raise InputError("missing", t("Its inputs are missing."))
        inputs = read_fields(fields, raw, Locale())
        inputs.check()
        values = inputs.values()
        for name in values.keys() & {"after", "attacker"}:
            if values[name] not in self.present and (values[name] or name == "attacker"):
                raise not_allowed()
            values[name] = self.present.get(values[name])
        return values, inputs.neutral()
