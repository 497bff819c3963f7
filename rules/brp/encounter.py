"""The state of a fight: whose turn it is, the hit points left, and who has fallen."""

from operator import attrgetter
from typing import NamedTuple

from rules.brp import injury, timing
from rules.core import Positive

_RANKED_BY = attrgetter("dex", "weapon_changes", "movement", "weapon_length", "skill")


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
    last_blow: bool = False
    """Felled by someone who acts at the very same moment, and so still due their own action."""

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
        return self.dead or self.knocked_out or self.full_hit_points - self.lost <= injury.UNCONSCIOUS_AT


class Encounter(NamedTuple):
    """Functions name a fighter by their position in `fighters`."""

    fighters: tuple[Fighter, ...] = ()
    round: int = 1
    floor: str | None = None
    """Who is moving, changing weapons or attacking. The turn stays theirs until they have said all of it."""
    attacked: bool = False
    """Whoever has the floor has made their attack."""
    ranking: tuple[int, ...] = ()
    """`order`, kept for as long as it holds, or empty. So change `fighters` through this module's functions only."""


def change_weapon(fighter: Fighter) -> Fighter:
    """Draw or stow a weapon, which costs DEX ranks until the round ends."""
    return fighter._replace(weapon_changes=fighter.weapon_changes + 1)


def move(fighter: Fighter, movement: timing.Movement) -> Fighter:
    """`movement` is all that the fighter moves this round."""
    return fighter._replace(movement=movement)


def wield(fighter: Fighter, weapon_length: timing.Length, skill: int) -> Fighter:
    return fighter._replace(weapon_length=weapon_length, skill=skill)


def wound(fighter: Fighter, points: int) -> Fighter:
    return fighter._replace(lost=fighter.lost + _not_negative(points))


def heal(fighter: Fighter, points: int) -> Fighter:
    """The dead stay as they are."""
    restored = injury.restored(_not_negative(points), fighter.lost)
    return fighter if fighter.dead else fighter._replace(lost=fighter.lost - restored)


def wake(fighter: Fighter) -> Fighter:
    return fighter._replace(knocked_out=False)


def join(encounter: Encounter, fighter: Fighter) -> Encounter:
    return encounter._replace(fighters=(*encounter.fighters, fighter), ranking=())


def leave(encounter: Encounter, position: int) -> Encounter:
    fighters = list(encounter.fighters)
    del fighters[position]
    return encounter._replace(fighters=tuple(fighters), ranking=())


def update(encounter: Encounter, position: int, fighter: Fighter) -> Encounter:
    before, number, floor, attacked, ranking = encounter
    fighters = list(before)
    fighters[position] = fighter
    holds = _RANKED_BY(fighter) == _RANKED_BY(before[position])
    return Encounter(tuple(fighters), number, floor, attacked, ranking if holds else ())


def strike(encounter: Encounter, by: int, at: int, damage: int, knocks_out: bool = False) -> Encounter:
    """An attack, whether or not it lands. One that is made out of turn costs no action."""
    attacker, target = encounter.fighters[by], encounter.fighters[at]
    in_turn = current(encounter) == by
    if damage or knocks_out:
        hurt = wound(target, damage)
        if knocks_out:
            hurt = hurt._replace(knocked_out=True)
        if in_turn and hurt.out and not target.out and not target.acted and target.precedence == attacker.precedence:
            hurt = hurt._replace(last_blow=True)
        encounter = update(encounter, at, hurt)
    if attacker.last_blow:
        encounter = update(encounter, by, _done(attacker))
    elif in_turn:
        encounter = Encounter(encounter.fighters, encounter.round, attacker.name, True, encounter.ranking)
    return encounter


def order(encounter: Encounter) -> tuple[int, ...]:
    """Everyone, highest DEX rank first. Those who act together keep the order in which they joined."""
    if encounter.ranking:
        return encounter.ranking
    precedences = [fighter.precedence for fighter in encounter.fighters]
    return tuple(sorted(range(len(precedences)), key=precedences.__getitem__, reverse=True))


def current(encounter: Encounter) -> int | None:
    """Who acts now. None when nobody is left to act this round."""
    fighters, floor = encounter.fighters, encounter.floor
    if floor is not None:
        for at, fighter in enumerate(fighters):
            if fighter.name == floor and not fighter.acted:
                return at
    for at in encounter.ranking or order(encounter):
        fighter = fighters[at]
        if not fighter.acted and (not fighter.out or fighter.last_blow):
            return at
    return None


def is_outranked(encounter: Encounter) -> bool:
    """Whether moving or changing weapons has put the current fighter's action after somebody else's."""
    position = None if encounter.floor is None or encounter.attacked else current(encounter)
    if position is None or encounter.fighters[position].out:
        return False
    return position != current(encounter._replace(floor=None))


def advance(encounter: Encounter) -> Encounter:
    """End the current fighter's action, and the round after the last one. One who is outranked has yet to act."""
    position, fighters = current(encounter), list(encounter.fighters)
    if position is not None and not is_outranked(encounter):
        fighters[position] = _done(fighters[position])
    encounter = Encounter(tuple(fighters), encounter.round, None, False, encounter.ranking)
    return next_round(encounter) if current(encounter) is None else encounter


def settle(encounter: Encounter) -> Encounter:
    """The round ends once nobody is left to act in it, unless nobody could act in the next."""
    if not encounter.ranking:
        encounter = encounter._replace(ranking=order(encounter))
    position = current(encounter)
    if encounter.floor is not None:
        acting = None if position is None else encounter.fighters[position]
        if acting is None or acting.name != encounter.floor or acting.out:
            return settle(_floor_given_up(encounter))
    if position is None and not all(fighter.out for fighter in encounter.fighters):
        return settle(next_round(encounter))
    return encounter


def next_round(encounter: Encounter) -> Encounter:
    slowed = any(fighter.weapon_changes or fighter.movement != "none" for fighter in encounter.fighters)
    ranking = () if slowed else encounter.ranking
    return Encounter(tuple(map(_end_round, encounter.fighters)), encounter.round + 1, ranking=ranking)


def _floor_given_up(encounter: Encounter) -> Encounter:
    """Whoever falls after attacking has had their action, even if they are brought round."""
    spent = encounter.floor if encounter.attacked else None
    fighters = tuple(_done(fighter) if fighter.name == spent else fighter for fighter in encounter.fighters)
    return encounter._replace(fighters=fighters, floor=None, attacked=False)


def _done(fighter: Fighter) -> Fighter:
    # Spelled out, here and below, because `_replace` is too slow for a forecast.
    name, dex, full, lost, knocked_out, changes, _, length, skill, movement, dead, _ = fighter
    return Fighter(name, dex, full, lost, knocked_out, changes, True, length, skill, movement, dead, False)


def _end_round(fighter: Fighter) -> Fighter:
    name, dex, full, lost, knocked_out, _, _, length, skill, _, dead, _ = fighter
    dead = dead or full - lost <= injury.DYING_AT
    return Fighter(name, dex, full, lost, knocked_out, 0, False, length, skill, "none", dead, False)


def _not_negative(points: int) -> int:
    if points < 0:
        raise ValueError("points cannot be negative")
    return points
