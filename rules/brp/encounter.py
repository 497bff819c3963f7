"""The state of a fight: whose turn it is, and the hit points left.

The spot rules set no threshold for death or for passing out from wounds, so hit points may fall below 0 and take
nobody out of the order. Only a knockout does.
"""

from typing import NamedTuple

from rules.brp import timing
from rules.core import Positive


class Fighter(NamedTuple):
    name: str
    dex: int
    full_hit_points: Positive
    lost: int = 0
    knocked_out: bool = False
    weapon_changes: int = 0
    """Weapons drawn or stowed this round."""
    acted: bool = False

    @property
    def hit_points(self) -> int:
        return self.full_hit_points - self.lost

    @property
    def rank(self) -> int:
        return timing.dex_rank(self.dex, self.weapon_changes)


class Encounter(NamedTuple):
    """Functions name a fighter by their position in `fighters`."""

    fighters: tuple[Fighter, ...] = ()
    round: int = 1
    floor: str | None = None
    """Who is changing weapons. The turn stays theirs until they have said all of it."""


def change_weapon(fighter: Fighter) -> Fighter:
    """Draw or stow a weapon, which costs DEX ranks until the round ends."""
    return fighter._replace(weapon_changes=fighter.weapon_changes + 1)


def wound(fighter: Fighter, points: int) -> Fighter:
    return fighter._replace(lost=fighter.lost + _not_negative(points))


def heal(fighter: Fighter, points: int) -> Fighter:
    return fighter._replace(lost=max(0, fighter.lost - _not_negative(points)))


def wake(fighter: Fighter) -> Fighter:
    return fighter._replace(knocked_out=False)


def join(encounter: Encounter, fighter: Fighter) -> Encounter:
    return encounter._replace(fighters=(*encounter.fighters, fighter))


def leave(encounter: Encounter, position: int) -> Encounter:
    fighters = list(encounter.fighters)
    del fighters[position]
    return encounter._replace(fighters=tuple(fighters))


def update(encounter: Encounter, position: int, fighter: Fighter) -> Encounter:
    fighters = list(encounter.fighters)
    fighters[position] = fighter
    return encounter._replace(fighters=tuple(fighters))


def order(encounter: Encounter) -> tuple[int, ...]:
    """Everyone, highest DEX rank first. Equal ranks keep the order in which they joined."""
    groups = timing.acting_order([fighter.rank for fighter in encounter.fighters])
    return tuple(position for group in groups for position in group)


def current(encounter: Encounter) -> int | None:
    """Who acts now. None when nobody is left to act this round."""
    fighters = encounter.fighters
    due = [at for at in order(encounter) if not fighters[at].acted and not fighters[at].knocked_out]
    return next((at for at in due if fighters[at].name == encounter.floor), due[0] if due else None)


def is_outranked(encounter: Encounter) -> bool:
    """Whether changing weapons has put the current fighter's action after somebody else's."""
    return encounter.floor is not None and current(encounter) != current(encounter._replace(floor=None))


def advance(encounter: Encounter) -> Encounter:
    """End the current fighter's action, and the round after the last one. One who is outranked has yet to act."""
    outranked, position = is_outranked(encounter), current(encounter)
    encounter = encounter._replace(floor=None)
    if position is not None and not outranked:
        encounter = update(encounter, position, encounter.fighters[position]._replace(acted=True))
    return next_round(encounter) if current(encounter) is None else encounter


def settle(encounter: Encounter) -> Encounter:
    """The round ends once nobody is left to act in it, unless nobody could act in the next."""
    position = current(encounter)
    if position is None or encounter.fighters[position].name != encounter.floor:
        encounter = encounter._replace(floor=None)
    return next_round(encounter) if position is None and current(next_round(encounter)) is not None else encounter


def next_round(encounter: Encounter) -> Encounter:
    fresh = tuple(fighter._replace(weapon_changes=0, acted=False) for fighter in encounter.fighters)
    return Encounter(fresh, encounter.round + 1)


def _not_negative(points: int) -> int:
    if points < 0:
        raise ValueError("points cannot be negative")
    return points
