"""The state of a fight: whose turn it is, the hit points left, and who has fallen."""

from typing import NamedTuple

from rules.brp import injury, timing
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
    weapon_length: timing.Length = "medium"
    skill: int = 0
    """With the weapon in hand."""
    movement: timing.Movement = "none"
    """This round."""
    dead: bool = False

    @property
    def hit_points(self) -> int:
        return self.full_hit_points - self.lost

    @property
    def rank(self) -> int:
        return timing.dex_rank(self.dex, self.weapon_changes, self.movement)

    @property
    def precedence(self) -> timing.Precedence:
        return timing.precedence(self.rank, self.weapon_length, self.skill)

    @property
    def out(self) -> bool:
        return self.dead or self.knocked_out or injury.state(self.hit_points) != "standing"


class Encounter(NamedTuple):
    """Functions name a fighter by their position in `fighters`."""

    fighters: tuple[Fighter, ...] = ()
    round: int = 1
    floor: str | None = None
    """Who is moving or changing weapons. The turn stays theirs until they have said all of it."""


def change_weapon(fighter: Fighter) -> Fighter:
    """Draw or stow a weapon, which costs DEX ranks until the round ends."""
    return fighter._replace(weapon_changes=fighter.weapon_changes + 1)


def move(fighter: Fighter, movement: timing.Movement) -> Fighter:
    """`movement` is all that the fighter moves this round."""
    return fighter._replace(movement=movement)


def wound(fighter: Fighter, points: int) -> Fighter:
    return fighter._replace(lost=fighter.lost + _not_negative(points))


def heal(fighter: Fighter, points: int) -> Fighter:
    """The dead stay as they are."""
    restored = injury.restored(_not_negative(points), fighter.lost)
    return fighter if fighter.dead else fighter._replace(lost=fighter.lost - restored)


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
    """Everyone, highest DEX rank first. Those who act together keep the order in which they joined."""
    groups = timing.acting_order([fighter.precedence for fighter in encounter.fighters])
    return tuple(position for group in groups for position in group)


def current(encounter: Encounter) -> int | None:
    """Who acts now. None when nobody is left to act this round."""
    fighters = encounter.fighters
    waiting = [at for at in order(encounter) if not fighters[at].acted]
    due = next((at for at in waiting if not fighters[at].out), None)
    return next((at for at in waiting if fighters[at].name == encounter.floor), due)


def is_outranked(encounter: Encounter) -> bool:
    """Whether moving or changing weapons has put the current fighter's action after somebody else's."""
    position = None if encounter.floor is None else current(encounter)
    if position is None or encounter.fighters[position].out:
        return False
    return position != current(encounter._replace(floor=None))


def advance(encounter: Encounter) -> Encounter:
    """End the current fighter's action, and the round after the last one. One who is outranked has yet to act."""
    outranked, position = is_outranked(encounter), current(encounter)
    encounter = encounter._replace(floor=None)
    if position is not None and not outranked:
        encounter = update(encounter, position, encounter.fighters[position]._replace(acted=True))
    return next_round(encounter) if current(encounter) is None else encounter


def settle(encounter: Encounter) -> Encounter:
    """The round ends once nobody is left to act in it, unless nobody could act in the next."""
    if not any(
        fighter.name == encounter.floor and not fighter.out and not fighter.acted for fighter in encounter.fighters
    ):
        encounter = encounter._replace(floor=None)
    over = current(encounter) is None and current(next_round(encounter)) is not None
    return next_round(encounter) if over else encounter


def next_round(encounter: Encounter) -> Encounter:
    return Encounter(tuple(map(_end_round, encounter.fighters)), encounter.round + 1)


def _end_round(fighter: Fighter) -> Fighter:
    dead = fighter.dead or injury.state(fighter.hit_points) == "dying"
    return fighter._replace(weapon_changes=0, movement="none", acted=False, dead=dead)


def _not_negative(points: int) -> int:
    if points < 0:
        raise ValueError("points cannot be negative")
    return points
