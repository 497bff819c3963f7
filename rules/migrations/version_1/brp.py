"""Basic Roleplaying's tracker, as it was in version 1."""

from rules.brp import encounter
from rules.migrations.version_1.replay import BaseTable, Fighter, whole

_POINTS = (whole("points", 0, 999, 1),)


class Table(BaseTable):
    SHEET = (whole("dex", 1, 200, 10), whole("hit_points", 1, 999, 10))
    MOVES = {"damage": _POINTS, "heal": _POINTS, "knock_out": (), "wake": (), "change_weapon": ()}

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

    def state(self) -> encounter.Encounter:
        fighters = (
            encounter.Fighter(old.id, old.dex, old.hit_points, old.lost, old.knocked_out, old.changes, old.acted)
            for old in self.fighters
        )
        state = encounter.Encounter(tuple(fighters), self.round)
        # Version 1 let the fallen act. The fight opens on the turn where it was left, even if that turn is theirs.
        due = [old for old in self.fighters if not old.acted and not old.knocked_out]
        acting = max(due, key=lambda old: old.dex - 5 * old.changes, default=None)
        fallen = acting is not None and state.fighters[self.fighters.index(acting)].out
        return state._replace(floor=acting.id) if acting and fallen else state
