"""The order of play, as steps that each return a new encounter."""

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


class Encounter(NamedTuple):
    """`Encounter(order)` is a fight about to begin: `next_turn` opens its first round."""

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


def next_turn(encounter: Encounter) -> Encounter:
    """Pass to the next character who has a turn, then to the environment, then to a new round.

    >>> next_turn(Encounter(("Nova", "Cobra"))).acting
    'Nova'
    """
    standing, number, sequence, position, holding, owing, log = encounter
    if position < len(sequence):
        position += 1
    else:
        number, sequence, position = number + 1, standing, 0
    while position < len(sequence):
        name = sequence[position]
        if name in owing:
            first = owing.index(name)
            owing, log = owing[:first] + owing[first + 1 :], (*log, Turn(number, name, "lost"))
        elif name in standing:
            holding, log = holding and holding - {name}, (*log, Turn(number, name, "usual"))
            break
        position += 1
    return Encounter(standing, number, sequence, position, holding, owing, log)


def join(encounter: Encounter, name: str, after: str | None = None) -> Encounter:
    """Add a character behind another, or last. They act this round if that place is still to come."""
    if name in encounter.order:
        raise NotAllowed("already_in", name)
    if after is not None:
        _check_present(encounter, after)
    joined = encounter._replace(order=_inserted(encounter.order, name, after))
    to_come = encounter.sequence[encounter.position :]
    if to_come and name not in encounter.sequence and (after is None or after in to_come):
        return joined._replace(sequence=_inserted(encounter.sequence, name, after))
    return joined


def leave(encounter: Encounter, name: str) -> Encounter:
    """Take a character out of the fight."""
    _check_present(encounter, name)
    return _released(encounter, name)._replace(
        order=_without(encounter.order, name), owing=_without(encounter.owing, name)
    )


def delay(encounter: Encounter) -> Encounter:
    """Whoever is acting keeps their turn in hand, and play moves on."""
    name = encounter.acting
    if name is None or name not in encounter.order:
        raise NotAllowed("no_turn", name)
    log = tuple(turn for turn in encounter.log if turn != Turn(encounter.round, name, "usual"))
    return next_turn(encounter._replace(holding=encounter.holding | {name}, log=log))


def take_delayed(encounter: Encounter, name: str) -> Encounter:
    """Cut in with a turn kept in hand. Play then resumes where it was."""
    if name not in encounter.holding:
        raise NotAllowed("nothing_held", name)
    return _logged(_released(encounter, name), name, "delayed")


def can_force(encounter: Encounter, name: str) -> bool:
    return Turn(encounter.round, name, "forced") not in encounter.log


def force(encounter: Encounter, name: str) -> Encounter:
    """Defend now, at the price of the first turn still available. Once a round."""
    _check_present(encounter, name)
    if not can_force(encounter, name):
        raise NotAllowed("forced_twice", name)
    return give_up_turn(encounter, name)


def give_up_turn(encounter: Encounter, name: str) -> Encounter:
    """The price of a forced action: the turn in hand, or else the next one that is not gone already."""
    if name in encounter.holding:
        return _logged(_released(encounter, name), name, "forced")
    return _logged(encounter._replace(owing=(*encounter.owing, name)), name, "forced")


def stagger(encounter: Encounter, name: str) -> Encounter:
    """Lose the next turn, unless it is gone already."""
    _check_present(encounter, name)
    if name in encounter.holding:
        return _logged(_released(encounter, name), name, "lost")
    return encounter if name in encounter.owing else encounter._replace(owing=(*encounter.owing, name))


def reorder(encounter: Encounter, defender: str, attacker: str, reading: str = OURS) -> Encounter:
    """After an extreme block or dodge, the attacker acts behind the defender from the next round on."""
    _check_present(encounter, defender)
    _check_present(encounter, attacker)
    if defender == attacker:
        raise NotAllowed("same_character", defender)
    if encounter.order.index(attacker) > encounter.order.index(defender):
        return encounter
    if reading == SWAP:
        swapped = {attacker: defender, defender: attacker}
        return encounter._replace(order=tuple(swapped.get(name, name) for name in encounter.order))
    return encounter._replace(order=_inserted(_without(encounter.order, attacker), attacker, defender))


def _check_present(encounter: Encounter, name: str) -> None:
    if name not in encounter.order:
        raise NotAllowed("absent", name)


def _logged(encounter: Encounter, name: str, kind: Kind) -> Encounter:
    return encounter._replace(log=(*encounter.log, Turn(encounter.round, name, kind)))


def _released(encounter: Encounter, name: str) -> Encounter:
    return encounter._replace(holding=encounter.holding - {name})


def _inserted(names: tuple[str, ...], name: str, after: str | None) -> tuple[str, ...]:
    place = len(names) if after is None else names.index(after) + 1
    return (*names[:place], name, *names[place:])


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)
