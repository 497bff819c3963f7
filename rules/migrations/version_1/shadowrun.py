"""Shadowrun's tracker, as it was in version 1."""

from rules.migrations.version_1.replay import BaseTable, Fighter, choice, whole
from rules.shadowrun import encounter
from rules.shadowrun.condition import Condition

_HIT = (
    whole("points", 0, 60, 1),
    whole("soak_hits", 0, 60, 0),
    choice("kind", "physical", "stun"),
    choice("ruleset", "sheet", "published"),
)
_NUMBER = (whole("number", 0, 99, 0),)


def _track(attribute: int) -> int:
    return 8 + (attribute + 1) // 2


class Table(BaseTable):
    SHEET = (
        whole("initiative", 0, 99, 0),
        whole("passes", 1, 5, 1),
        whole("body", 1, 30, 1),
        whole("willpower", 1, 30, 1),
    )
    MOVES = {"damage": _HIT, "heal": _HIT, "initiative": _NUMBER, "shock": _NUMBER} | dict.fromkeys(
        ("defend", "drop", "stand", "go_first", "extra_pass"), ()
    )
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

    def state(self) -> encounter.Encounter:
        acted = tuple(at for at, old in enumerate(self.fighters) if old.acted)
        return encounter.Encounter(tuple(map(_today, self.fighters)), self.round, self.initiative_pass, acted)


def _today(old: Fighter) -> encounter.Fighter:
    condition = Condition(old.body, old.willpower, old.physical, old.stun, old.prone)
    # Version 1 ordered by the scores as typed, so only later wounds may lower them.
    return encounter.Fighter(
        old.id,
        condition,
        old.passes,
        old.extra,
        old.first,
        old.defences,
        old.shocked,
        old.initiative,
        wounds_in_initiative=-condition.modifier,
    )
