"""Basic Roleplaying's tracker, as it was in version 1."""

from rules.migrations.patches import Json
from rules.migrations.version_1.inputs import whole
from rules.migrations.version_1.replay import BaseTable, Fighter

_POINTS = {"points": whole(0, 999, 1)}


class Table(BaseTable):
    SHEET = {"dex": whole(1, 200, 10), "hit_points": whole(1, 999, 10)}
    MOVES = {"damage": _POINTS, "heal": _POINTS, "knock_out": {}, "wake": {}, "change_weapon": {}}

    def add(self, fighter: Fighter, started: bool) -> None:
        vars(fighter).update(lost=0, knocked_out=False, changes=0, acted=False)
        self.fighters.append(fighter)

    def remove(self, fighter: Fighter) -> None:
        self.fighters.remove(fighter)

    def next(self) -> None:
        due = [fighter for fighter in self.fighters if not fighter.acted and not fighter.knocked_out]
        if len(due) > 1:
            max(due, key=lambda fighter: fighter.dex - 5 * fighter.changes).acted = True
            return
        self.round += 1
        for fighter in self.fighters:
            fighter.changes, fighter.acted = 0, False

    def damage(self, fighter: Fighter, points: int) -> None:
        fighter.lost += points

    def heal(self, fighter: Fighter, points: int) -> None:
        fighter.lost = max(0, fighter.lost - points)

    def knock_out(self, fighter: Fighter) -> None:
        fighter.knocked_out = True

    def wake(self, fighter: Fighter) -> None:
        fighter.knocked_out = False

    def change_weapon(self, fighter: Fighter) -> None:
        fighter.changes += 1

    def figures(self, newcomer: Fighter) -> dict[str, Json]:
        return {"dex": newcomer.dex, "hit_points": newcomer.hit_points}

    def state(self) -> Json:
        # Version 1 let the fallen act. The fight opens on the turn where it was left, even if that turn is theirs.
        due = [old for old in self.fighters if not old.acted and not old.knocked_out]
        acting = max(due, key=lambda old: old.dex - 5 * old.changes, default=None)
        floor = acting.id if acting and acting.hit_points - acting.lost <= 2 else None
        fighters = list(map(_stored, self.fighters))
        return {"fighters": fighters, "round": self.round, "floor": floor, "attacked": False, "ranking": []}


def _stored(old: Fighter) -> Json:
    return {
        "name": old.id,
        "dex": old.dex,
        "full_hit_points": old.hit_points,
        "lost": old.lost,
        "knocked_out": old.knocked_out,
        "weapon_changes": old.changes,
        "acted": old.acted,
        "weapon_length": "medium",
        "skill": 0,
        "movement": "none",
        "dead": False,
        "last_blow": False,
    }
