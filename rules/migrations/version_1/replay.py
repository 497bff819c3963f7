"""What all five trackers did alike in version 1."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any, ClassVar

from rules.core import InputError
from rules.core.wording.text import t
from rules.migrations.patches import Json
from rules.migrations.version_1.inputs import Inputs, line, read, whole

Fighter = SimpleNamespace
_MOST_COMBATANTS = 200


class BaseTable:
    """One game's fight, changed in place. Each move is a method of the same name."""

    SHEET: ClassVar[Inputs]
    MOVES: ClassVar[Mapping[str, Inputs]]

    def __init__(self) -> None:
        self.fighters: list[Fighter] = []
        self.round = 1

    def figures(self, newcomer: Fighter) -> dict[str, Json]:
        """What their sheet holds in version 2."""
        raise NotImplementedError

    def state(self) -> Json:
        """As version 2 stores it. It shares nothing that a later move changes."""
        raise NotImplementedError


class Replay:
    def __init__(self, new_table: type[BaseTable]) -> None:
        self.new_table = new_table
        self.table: Any = new_table()
        self.cast: list[Json] = []
        self.sheets: list[Json] = []
        self.present: dict[str, Fighter] = {}
        self.started = False
        self.settings: dict[str, str] = {}

    def fight(self) -> Json:
        """As version 2 stores it."""
        return {
            "state": self.table.state(),
            "title": "",
            "cast": list(self.cast),
            "sheets": list(self.sheets),
            "present": list(self.present),
            "started": self.started,
            "settings": dict(self.settings),
            "rulings": {},
        }

    def play(self, action: Json) -> Json:
        """Gives the action as it is logged."""
        if not isinstance(action, dict) or not isinstance(name := action.get("do"), str):
            raise _not_allowed()
        if name == "add":
            return {"do": name, "inputs": self._add(action.get("inputs"))}
        if name == "next" and self.present:
            self.table.next()
            self.started = True
            return {"do": name}
        who = action.get("who")
        if not isinstance(who, str) or who not in self.present or name not in ("remove", *self.table.MOVES):
            raise _not_allowed()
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
        given, neutral = self._read({"name": line, "copies": whole(1, 100, 1), **self.table.SHEET}, raw)
        name, copies = given.pop("name"), given.pop("copies")
        if not name or len(self.present) + copies > _MOST_COMBATANTS:
            raise _not_allowed()
        figures = self.table.figures(Fighter(**given))
        sheet = {"name": name, "player": given.get("player", False), **figures, "attacks": [], "notes": ""}
        if sheet not in self.sheets:
            self.sheets.append(sheet)
        member = {"sheet": self.sheets.index(sheet), "group": None, "target": None, "attack": 0}
        for copy in range(1, copies + 1):
            self.cast.append({"name": f"{name} {copy}" if copies > 1 else name, **member, "conditions": []})
            fighter = Fighter(id=str(len(self.cast)), **given)
            self.present[fighter.id] = fighter
            self.table.add(fighter, self.started)
        return neutral

    def _remove(self, who: str) -> None:
        fighter = self.present.pop(who)
        if self.present:
            self.table.remove(fighter)
        else:
            self.table, self.started = self.new_table(), False

    def _read(self, inputs: Inputs, raw: Json) -> tuple[dict[str, Any], Json]:
        if not inputs:
            return {}, {}
        values, neutral = read(inputs, raw)
        for name in values.keys() & {"after", "attacker"}:
            if values[name] not in self.present and (values[name] or name == "attacker"):
                raise _not_allowed()
            values[name] = self.present.get(values[name])
        return values, neutral


def _not_allowed() -> InputError:
    return InputError("not_allowed", t("That cannot be done now."))
