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

    def outrolls(self, other: "Fighter") -> bool:
        """A roll counts only against another roll: it does not overtake someone who noticed the fight first."""
        if self.roll is None or other.roll is None:
            return False
        return (self.roll, self.player, self.perception) > (other.roll, other.player, other.perception)


class Fight(NamedTuple):
    fighters: tuple[Fighter, ...] = ()
    play: order.Encounter = order.Encounter(())


def enter(fight: Fight, fighter: Fighter, after: str | None = None, started: bool = True) -> Fight:
    """A newcomer goes behind `after`, or ahead of the first whose roll they beat, or last."""
    standing = fight.play.order
    beaten = {other.name for other in fight.fighters if fighter.outrolls(other)}
    place = next((place for place, name in enumerate(standing) if name in beaten), len(standing))
    if after is None and standing and place == 0:
        play = fight.play._replace(order=(fighter.name, *standing))
    else:
        play = order.join(fight.play, fighter.name, after or (standing[place - 1] if beaten else None))
    return Fight((*fight.fighters, fighter), play if started else _reopened(play))


def _reopened(play: order.Encounter) -> order.Encounter:
    """The first round again, with the turns that are already lost or forced still to pay."""
    lost = tuple(turn.name for turn in play.log if turn.kind == "lost" and turn.name in play.order)
    forced = tuple(turn for turn in play.log if turn.kind == "forced")
    return order.next_turn(order.Encounter(play.order, owing=play.owing + lost, log=forced))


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
