"""Bulletproof Blues' tracker, as it was in version 1."""

from rules.migrations.patches import Json
from rules.migrations.version_1.inputs import flag, line, whole
from rules.migrations.version_1.replay import BaseTable, Fighter

_POINTS = {"points": whole(0, 200, 1)}


def _standing(fighter: Fighter) -> bool:
    return bool(fighter.lost + fighter.stunned < fighter.endurance)


def _total(fighter: Fighter) -> tuple[int, bool, int]:
    return fighter.roll, fighter.player, fighter.perception


class Table(BaseTable):
    SHEET = {
        "endurance": whole(1, 100, 6),
        "roll": whole(1, 60, None),
        "after": line,
        "player": flag,
        "perception": whole(1, 14, 1),
    }
    MOVES = {
        **dict.fromkeys(("damage", "stun", "heal"), _POINTS),
        **{name: {} for name in ("take_delayed", "force", "stagger", "rest", "delay")},
        "reorder": {"attacker": line},
    }

    def __init__(self) -> None:
        super().__init__()
        self.round = 0
        self.order: list[Fighter] = []
        self.sequence: list[Fighter] = []
        self.position = 0
        self.log: list[Json] = []

    @property
    def acting(self) -> Fighter | None:
        return self.sequence[self.position] if self.position < len(self.sequence) else None

    def add(self, fighter: Fighter, started: bool) -> None:
        after = vars(fighter).pop("after")
        vars(fighter).update(lost=0, stunned=0, recent=0, holding=False, owed=0, gone=False)
        self.fighters.append(fighter)
        beaten = [
            place
            for place, other in enumerate(self.order)
            if fighter.roll and other.roll and _total(fighter) > _total(other)
        ]
        if after is None and beaten[:1] == [0]:
            self.order.insert(0, fighter)
        else:
            after = after or (self.order[beaten[0] - 1] if beaten else None)
            self.order.insert(self.order.index(after) + 1 if after else len(self.order), fighter)
            if self.acting and (after is None or after in self.sequence[self.position :]):
                self.sequence.insert(self.sequence.index(after) + 1 if after else len(self.sequence), fighter)
        if not started:
            self.round, self.sequence, self.position = 0, [], 0
            self._pass_turn()

    def remove(self, fighter: Fighter) -> None:
        self.fighters.remove(fighter)
        self.order.remove(fighter)
        fighter.gone, fighter.owed = True, 0
        if self.acting is fighter:
            self.next()

    def next(self) -> None:
        self._pass_turn()
        while (acting := self.acting) and not _standing(acting):
            self._pass_turn()

    def _pass_turn(self) -> None:
        if self.acting is None:
            self.round, self.sequence, self.position, self.log = self.round + 1, list(self.order), 0, []
        else:
            self.position += 1
        while acting := self.acting:
            if acting.owed:
                acting.owed -= 1
                self._note(acting, "lost")
            elif not acting.gone:
                acting.holding = False
                self._note(acting, "usual")
                return
            self.position += 1

    def _note(self, fighter: Fighter, kind: str) -> None:
        self.log.append({"round": self.round, "name": fighter.id, "kind": kind})

    def damage(self, fighter: Fighter, points: int) -> None:
        fighter.lost += points
        fighter.recent += points

    def stun(self, fighter: Fighter, points: int) -> None:
        fighter.stunned += points

    def heal(self, fighter: Fighter, points: int) -> None:
        lasting = min(points, fighter.lost)
        fighter.lost -= lasting
        fighter.stunned, fighter.recent = max(0, fighter.stunned - points + lasting), max(0, fighter.recent - lasting)

    def rest(self, fighter: Fighter) -> None:
        vars(fighter).update(lost=fighter.lost - (fighter.recent + 1) // 2, stunned=0, recent=0)

    def delay(self, fighter: Fighter) -> None:
        fighter.holding = True
        self.log = [turn for turn in self.log if (turn["name"], turn["kind"]) != (fighter.id, "usual")]
        self.next()

    def take_delayed(self, fighter: Fighter) -> None:
        fighter.holding = False
        self._note(fighter, "delayed")

    def force(self, fighter: Fighter) -> None:
        fighter.owed, fighter.holding = fighter.owed + (not fighter.holding), False
        self._note(fighter, "forced")

    def stagger(self, fighter: Fighter) -> None:
        if fighter.holding:
            fighter.holding = False
            self._note(fighter, "lost")
        else:
            fighter.owed = max(1, fighter.owed)

    def reorder(self, fighter: Fighter, attacker: Fighter) -> None:
        if self.order.index(attacker) < self.order.index(fighter):
            self.order.remove(attacker)
            self.order.insert(self.order.index(fighter) + 1, attacker)

    def figures(self, newcomer: Fighter) -> dict[str, Json]:
        return {"perception": newcomer.perception, "endurance": newcomer.endurance}

    def state(self) -> Json:
        play = {
            "order": [old.id for old in self.order],
            "round": self.round,
            "sequence": [old.id for old in self.sequence],
            "position": self.position,
            "holding": sorted(old.id for old in self.fighters if old.holding),
            "owing": [old.id for old in self.fighters for _ in range(old.owed)],
            "log": list(self.log),
        }
        return {"fighters": list(map(_stored, self.fighters)), "play": play, "acted": False}


def _stored(old: Fighter) -> Json:
    health = {"endurance": old.endurance, "lost": old.lost, "stunned": old.stunned, "recent": old.recent}
    return {
        "name": old.id,
        "health": health | {"stunning_kills": False},
        "roll": old.roll,
        "perception": old.perception,
        "player": old.player,
        "plot_points": 1 if old.player else 0,
        "guard": None,
        "prone": False,
        "powers_off": False,
    }
