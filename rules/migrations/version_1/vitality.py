"""Vitality's tracker, as it was in version 1."""

import math
from fractions import Fraction

from rules.core import Flag, Line, Number, Wholes
from rules.migrations.version_1.replay import UNLABELLED, BaseTable, Fighter, choice, whole
from rules.vitality import encounter
from rules.vitality.combat import Actions
from rules.vitality.damage import Armour

_IGNORED = {"piercing": 1, "pils": 1, "electric": 20}
_WORN: dict[str, Fraction | int] = {"powder": Fraction(1, 2), "pils": 1, "corrosive": 2}
_HIT = (
    whole("points", 0, 1000, 1),
    choice("type", "blunt", "slashing piercing powder pils explosive corrosive burning electric"),
)
_ATTACKER = (Line("attacker", UNLABELLED),)


class Table(BaseTable):
    SHEET = (
        whole("vitality", 1, 1000, 10),
        Number("armour", UNLABELLED, 0, 20, step=Fraction(1, 2), default=0),
        whole("initiative", 0, 999, 0),
        whole("points_per_level", 1, 20, 1),
        Wholes("zones", UNLABELLED, 0, 1000, most=10),
        Flag("minion", UNLABELLED),
    )
    MOVES = {
        "damage": _HIT,
        "lose": _HIT,
        "heal": _HIT,
        "swap_initiative": _ATTACKER,
        "hamper": _ATTACKER,
    } | dict.fromkeys(("dodge", "block", "end_burn", "move", "attack"), ())

    def __init__(self) -> None:
        super().__init__()
        self.order: list[Fighter] = []
        self.next_order: list[Fighter] = []
        self.turn = 0

    def add(self, fighter: Fighter, started: bool) -> None:
        vars(fighter).update(full=fighter.vitality, movement=True, main=True, wounds=(), burnt=False, hampered=False)
        place = sum(other.initiative >= fighter.initiative for other in self.fighters)
        self.fighters.append(fighter)
        self.order.insert(place, fighter)
        self.next_order.insert(place, fighter)
        self.turn = self.turn + (place <= self.turn) if started else 0

    def remove(self, fighter: Fighter) -> None:
        while self.order[self.turn] is fighter:
            self.next()
        self.turn -= self.order.index(fighter) < self.turn
        for listed in (self.fighters, self.order, self.next_order):
            listed.remove(fighter)

    def next(self) -> None:
        self.turn += 1
        if self.turn == len(self.order):
            self.order, self.round, self.turn = list(self.next_order), self.round + 1, 0
            for fighter in self.fighters:
                fighter.movement = fighter.main = True

    def damage(self, fighter: Fighter, points: int, type: str) -> None:
        stopped = math.floor(fighter.points_per_level * max(0, fighter.armour - _IGNORED.get(type, 0)))
        self.lose(fighter, max(0, points - stopped), type)
        fighter.armour = max(0, fighter.armour - _WORN.get(type, 0))
        fighter.burnt |= type == "burning"

    def lose(self, fighter: Fighter, points: int, type: str) -> None:
        fighter.vitality -= points
        zone = sum(fighter.vitality <= top for top in set(fighter.zones))
        if points and zone and not fighter.minion:
            fighter.wounds += (zone,)

    def heal(self, fighter: Fighter, points: int, type: str) -> None:
        fighter.vitality = min(fighter.full, fighter.vitality + points)

    def swap_initiative(self, fighter: Fighter, attacker: Fighter) -> None:
        fighter.initiative, attacker.initiative = attacker.initiative, fighter.initiative
        one, other = self.next_order.index(fighter), self.next_order.index(attacker)
        self.next_order[one], self.next_order[other] = attacker, fighter

    def hamper(self, fighter: Fighter, attacker: Fighter) -> None:
        attacker.hampered = True

    def dodge(self, fighter: Fighter) -> None:
        setattr(fighter, "movement" if fighter.movement else "main", False)

    def block(self, fighter: Fighter) -> None:
        fighter.main = False

    def end_burn(self, fighter: Fighter) -> None:
        fighter.burnt = False

    def move(self, fighter: Fighter) -> None:
        fighter.movement = False

    def attack(self, fighter: Fighter) -> None:
        fighter.main = fighter.hampered = False

    def state(self) -> encounter.Encounter:
        position = {old.id: at for at, old in enumerate(self.fighters)}
        order, next_order = (tuple(position[old.id] for old in listed) for listed in (self.order, self.next_order))
        return encounter.Encounter(tuple(map(_today, self.fighters)), order, next_order, self.round, self.turn)


def _today(old: Fighter) -> encounter.Fighter:
    return encounter.Fighter(
        old.id,
        old.vitality,
        Armour(old.armour, old.points_per_level),
        zone_tops=old.zones,
        minion=old.minion,
        actions=Actions(old.movement, old.main),
        wounds=old.wounds,
        burnt=old.burnt,
        hampered=old.hampered,
        initiative=old.initiative,
        full_vitality=old.full,
    )
