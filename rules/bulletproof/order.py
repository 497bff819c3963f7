"""The order of play, as steps that each return new `Turns`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from rules.core import OURS

SWAP = "swap"

Kind = Literal["usual", "delayed", "forced", "lost"]
Reason = Literal["absent", "already_in", "no_turn", "nothing_held", "forced_twice", "same_character"]


class NotAllowed(ValueError):
    """A step that the rules or the state of the fight forbid."""

    def __init__(self, reason: Reason, name: str | None) -> None:
        super().__init__(f"{reason}: {name}")
        self.reason, self.name = reason, name


class Turn(NamedTuple):
    round: int
    name: str
    kind: Kind


class Turns(NamedTuple):
    """`Turns(order)` is a fight about to begin: `next_turn` opens its first round."""

    order: tuple[str, ...]
    """The standing order, which each new round copies."""
    round: int = 0
    sequence: tuple[str, ...] = ()
    """This round's order."""
    position: int = 0
    holding: frozenset[str] = frozenset()
    """Who has a delayed turn in hand."""
    owing: tuple[str, ...] = ()
    """A name for each coming turn that is already forced or lost."""
    log: tuple[Turn, ...] = ()

    @property
    def acting(self) -> str | None:
        """Whose turn it is. None is the environment, which closes every round."""
        return self.sequence[self.position] if self.position < len(self.sequence) else None


def next_turn(turns: Turns, idle: Callable[[str], bool] | None = None) -> Turns:
    """Pass to the next character who has a turn, then to the environment, then to a new round.

    A tracker says whose turns go by, as they are `idle`. Its log keeps only this round's unusual turns.

    >>> next_turn(Turns(("Nova", "Cobra"))).acting
    'Nova'
    """
    standing, number, sequence, position, holding, owing, log = turns
    if position < len(sequence):
        position += 1
    else:
        number, sequence, position, log = number + 1, standing, 0, () if idle and number else log
    while position < len(sequence):
        name = sequence[position]
        if name in owing:
            first = owing.index(name)
            owing, log = owing[:first] + owing[first + 1 :], (*log, Turn(number, name, "lost"))
        elif sequence is standing or name in standing:
            holding, log = holding and holding - {name}, log if idle else (*log, Turn(number, name, "usual"))
            if not (idle and idle(name)):
                break
        position += 1
    return Turns(standing, number, sequence, position, holding, owing, log)


def join(turns: Turns, name: str, after: str | None = None) -> Turns:
    """Add a character behind another, or last. They act this round if that place is still to come."""
    if name in turns.order:
        raise NotAllowed("already_in", name)
    if after is not None:
        _check_present(turns, after)
    joined = turns._replace(order=_inserted(turns.order, name, after))
    to_come = turns.sequence[turns.position :]
    if to_come and name not in turns.sequence and (after is None or after in to_come):
        return joined._replace(sequence=_inserted(turns.sequence, name, after))
    return joined


def leave(turns: Turns, name: str) -> Turns:
    """Take a character out of the fight."""
    _check_present(turns, name)
    return _released(turns, name)._replace(order=_without(turns.order, name), owing=_without(turns.owing, name))


def delay(turns: Turns, idle: Callable[[str], bool] | None = None) -> Turns:
    """Whoever is acting keeps their turn in hand, and play moves on."""
    name = turns.acting
    if name is None or name not in turns.order:
        raise NotAllowed("no_turn", name)
    log = tuple(turn for turn in turns.log if turn != Turn(turns.round, name, "usual"))
    return next_turn(turns._replace(holding=turns.holding | {name}, log=log), idle)


def take_delayed(turns: Turns, name: str) -> Turns:
    """Cut in with a turn kept in hand. Play then resumes where it was."""
    if name not in turns.holding:
        raise NotAllowed("nothing_held", name)
    return _logged(_released(turns, name), name, "delayed")


def can_force(turns: Turns, name: str) -> bool:
    return Turn(turns.round, name, "forced") not in turns.log


def force(turns: Turns, name: str) -> Turns:
    """Defend now, at the price of the first turn still available. Once a round."""
    _check_present(turns, name)
    if not can_force(turns, name):
        raise NotAllowed("forced_twice", name)
    return give_up_turn(turns, name)


def give_up_turn(turns: Turns, name: str) -> Turns:
    """The price of a forced action: the turn in hand, or else the next one that is not gone already."""
    if name in turns.holding:
        return _logged(_released(turns, name), name, "forced")
    return Turns(*turns[:5], (*turns.owing, name), (*turns.log, Turn(turns.round, name, "forced")))


def stagger(turns: Turns, name: str) -> Turns:
    """Lose the next turn, unless it is gone already."""
    _check_present(turns, name)
    if name in turns.holding:
        return _logged(_released(turns, name), name, "lost")
    return turns if name in turns.owing else turns._replace(owing=(*turns.owing, name))


def reorder(turns: Turns, defender: str, attacker: str, reading: str = OURS) -> Turns:
    """After an extreme block or dodge, the attacker acts behind the defender from the next round on."""
    _check_present(turns, defender)
    _check_present(turns, attacker)
    if defender == attacker:
        raise NotAllowed("same_character", defender)
    if turns.order.index(attacker) > turns.order.index(defender):
        return turns
    if reading == SWAP:
        swapped = {attacker: defender, defender: attacker}
        return turns._replace(order=tuple(swapped.get(name, name) for name in turns.order))
    return turns._replace(order=_inserted(_without(turns.order, attacker), attacker, defender))


def _check_present(turns: Turns, name: str) -> None:
    if name not in turns.order:
        raise NotAllowed("absent", name)


def _logged(turns: Turns, name: str, kind: Kind) -> Turns:
    return turns._replace(log=(*turns.log, Turn(turns.round, name, kind)))


def _released(turns: Turns, name: str) -> Turns:
    return turns._replace(holding=turns.holding - {name})


def _inserted(names: tuple[str, ...], name: str, after: str | None) -> tuple[str, ...]:
    place = len(names) if after is None else names.index(after) + 1
    return (*names[:place], name, *names[place:])


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)
