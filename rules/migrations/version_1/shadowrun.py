"""Shadowrun's tracker, as it was in version 1."""

from rules.migrations.patches import Json
from rules.migrations.version_1.inputs import choice, whole
from rules.migrations.version_1.replay import BaseTable, Fighter

_HIT = {
    "points": whole(0, 60, 1),
    "soak_hits": whole(0, 60, 0),
    "kind": choice("physical", "stun"),
    "ruleset": choice("sheet", "published"),
}
_NUMBER = {"number": whole(0, 99, 0)}


def _track(attribute: int) -> int:
    return 8 + (attribute + 1) // 2


class Table(BaseTable):
    SHEET = {
        "initiative": whole(0, 99, 0),
        "passes": whole(1, 5, 1),
        "body": whole(1, 30, 1),
        "willpower": whole(1, 30, 1),
    }
    MOVES = {"damage": _HIT, "heal": _HIT, "initiative": _NUMBER, "shock": _NUMBER} | {
        name: {} for name in ("defend", "drop", "stand", "go_first", "extra_pass")
    }
    initiative_pass = 1

    def add(self, fighter: Fighter, started: bool) -> None:
        vars(fighter).update(
            physical=0, stun=0, prone=False, extra=False, first=False, defences=0, shocked=0, acted=False
        )
        self.fighters.append(fighter)
        self.initiative(fighter, fighter.initiative)

    def remove(self, fighter: Fighter) -> None:
        self.fighters.remove(fighter)

    def next(self) -> None:
        if due := self._due():
            acting = next((fighter for fighter in due if fighter.first), due[0])
            acting.defences, acting.first, acting.acted = 0, False, True
        if len(due) > 1:
            return
        self.initiative_pass += 1
        for fighter in self.fighters:
            fighter.acted = False
        if not self._due():
            self.round, self.initiative_pass = self.round + 1, 1
            for fighter in self.fighters:
                fighter.extra, fighter.shocked = False, max(0, fighter.shocked - 1)

    def _due(self) -> list[Fighter]:
        return [
            fighter
            for fighter in self.fighters
            if not fighter.acted
            and fighter.passes + fighter.extra >= self.initiative_pass
            and fighter.physical < _track(fighter.body)
            and fighter.stun < _track(fighter.willpower)
        ]

    def damage(self, fighter: Fighter, points: int, soak_hits: int, kind: str, ruleset: str) -> None:
        boxes = max(0, points - soak_hits)
        stun = min(boxes, _track(fighter.willpower) - fighter.stun) if kind == "stun" else 0
        fighter.stun += stun
        fighter.physical += boxes - stun
        fighter.prone |= boxes >= fighter.body or (points if ruleset == "sheet" else boxes) >= 10

    def heal(self, fighter: Fighter, points: int, kind: str, **_: object) -> None:
        setattr(fighter, kind, max(0, getattr(fighter, kind) - points))

    def initiative(self, fighter: Fighter, number: int) -> None:
        fighter.initiative = number
        self.fighters.sort(key=lambda other: -other.initiative)

    def shock(self, fighter: Fighter, number: int) -> None:
        fighter.prone, fighter.shocked = True, max(fighter.shocked, 2 + number)

    def defend(self, fighter: Fighter) -> None:
        fighter.defences += 1

    def drop(self, fighter: Fighter) -> None:
        fighter.prone = True

    def stand(self, fighter: Fighter) -> None:
        fighter.prone = False

    def go_first(self, fighter: Fighter) -> None:
        fighter.first = True

    def extra_pass(self, fighter: Fighter) -> None:
        fighter.extra = True

    def figures(self, newcomer: Fighter) -> dict[str, Json]:
        return {"body": newcomer.body, "willpower": newcomer.willpower, "passes": newcomer.passes}

    def state(self) -> Json:
        return {
            "fighters": list(map(_stored, self.fighters)),
            "turn": self.round,
            "initiative_pass": self.initiative_pass,
            "acted": [at for at, old in enumerate(self.fighters) if old.acted],
            "deeds": [],
        }


def _stored(old: Fighter) -> Json:
    return {
        "name": old.id,
        "condition": {name: getattr(old, name) for name in ("body", "willpower", "physical", "stun", "prone")},
        "passes": old.passes,
        "extra_pass": old.extra,
        "goes_first": old.first,
        "defences": old.defences,
        "shocked_turns": old.shocked,
        "initiative": old.initiative,
        # Version 1 ordered by the scores as typed, so only later wounds may lower them.
        "wounds_in_initiative": min(old.physical, _track(old.body)) // 3 + old.stun // 3,
        "initiative_due": False,
        "full_defence": "no",
        "jolted_turns": 0,
        "edge": 0,
        "edge_spent": 0,
        "owes_phase": False,
    }
