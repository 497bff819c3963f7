"""A whole fight: the order of play, with each character's Endurance."""

from typing import NamedTuple

from rules.bulletproof import order
from rules.bulletproof.health import Health


class Fighter(NamedTuple):
    name: str
    health: Health
    roll: int | None = None
    """The total of their opening Perception roll, if the order was rolled for."""
    perception: int = 1
    player: bool = False

    def precedence(self) -> tuple[int, bool, int]:
        """Among those who rolled, the lowest acts first."""
        return -(self.roll or 0), not self.player, -self.perception


class Fight(NamedTuple):
    fighters: tuple[Fighter, ...] = ()
    play: order.Encounter = order.Encounter(())


def enter(fight: Fight, fighter: Fighter, after: str | None = None, started: bool = True) -> Fight:
    """A newcomer goes behind `after`, or where their roll puts them, or last."""
    standing = fight.play.order
    if after is None and fighter.roll is not None:
        ahead = {other.name for other in fight.fighters if other.precedence() <= fighter.precedence()}
        after = next((name for name in reversed(standing) if name in ahead), None)
    if standing and after is None and fighter.roll is not None:
        play = fight.play._replace(order=(fighter.name, *standing))
    else:
        play = order.join(fight.play, fighter.name, after)
    return Fight((*fight.fighters, fighter), play if started else order.next_turn(order.Encounter(play.order)))


def leave(fight: Fight, name: str) -> Fight:
    left = Fight(tuple(fighter for fighter in fight.fighters if fighter.name != name), order.leave(fight.play, name))
    return next_turn(left) if fight.play.acting == name else left


def next_turn(fight: Fight) -> Fight:
    return skip_the_fallen(fight._replace(play=order.next_turn(fight.play)))


def skip_the_fallen(fight: Fight) -> Fight:
    """The unconscious keep their place in the order, but their turns go by."""
    fallen = {fighter.name for fighter in fight.fighters if fighter.health.state != "standing"}
    play = fight.play
    while play.acting in fallen:
        play = order.next_turn(play)
    if play.log and play.log[0].round < play.round:
        # Earlier rounds bear on nothing, and would slow a long fight down.
        play = play._replace(log=tuple(turn for turn in play.log if turn.round == play.round))
    return fight._replace(play=play)
