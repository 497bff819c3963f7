"""Vitality's tracker, as it was in version 1."""

import math
from fractions import Fraction

from rules.migrations.patches import Json
from rules.migrations.version_1.inputs import Inputs, choice, flag, halves, line, whole, wholes
from rules.migrations.version_1.replay import BaseTable, Fighter

_IGNORED = {"piercing": 1, "pils": 1, "electric": 20}
_WORN: dict[str, Fraction | int] = {"powder": Fraction(1, 2), "pils": 1, "corrosive": 2}
_HIT: Inputs = {
    "points": whole(0, 1000, 1),
    "type": choice("blunt", "slashing piercing powder pils explosive corrosive burning electric"),
}
_ATTACKER: Inputs = {"attacker": line}


class Table(BaseTable):
    SHEET = {
        "vitality": whole(1, 1000, 10),
        "armour": halves(20),
        "initiative": whole(0, 999, 0),
        "points_per_level": whole(1, 20, 1),
        "zones": wholes(1000, most=10),
        "minion": flag,
    }
    MOVES = {"damage": _HIT, "lose": _HIT, "heal": _HIT, "swap_initiative": _ATTACKER, "hamper": _ATTACKER} | {
        name: {} for name in ("dodge", "block", "end_burn", "move", "attack")
    }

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

    def figures(self, newcomer: Fighter) -> dict[str, Json]:
        armour = int(newcomer.armour) if newcomer.armour.denominator == 1 else float(newcomer.armour)
        rare = {"zones": " ".join(map(str, newcomer.zones)), "minion": newcomer.minion}
        usual = {"vitality": newcomer.vitality, "armour": armour, "initiative": newcomer.initiative}
        return usual | {name: given for name, given in rare.items() if given}

    def state(self) -> Json:
        position = {old.id: at for at, old in enumerate(self.fighters)}
        return {
            "fighters": list(map(_stored, self.fighters)),
            "order": [position[old.id] for old in self.order],
            "next_order": [position[old.id] for old in self.next_order],
            "round": self.round,
            "turn": self.turn,
        }


def _stored(old: Fighter) -> Json:
    return {
        "name": old.id,
        "vitality": old.vitality,
        "armour": {"levels": str(old.armour), "points_per_level": old.points_per_level},
        "zone_tops": list(old.zones),
        "minion": old.minion,
        "actions": {"movement": old.movement, "main": old.main},
        "wounds": list(old.wounds),
        "burnt": old.burnt,
        "hampered": old.hampered,
        "initiative": old.initiative,
        "full_vitality": old.full,
        "strikes_back": "",
    }
