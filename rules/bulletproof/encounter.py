"""A whole fight: the order of play, with each character's Endurance."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.bulletproof import order
from rules.bulletproof.attacks import Reaction
from rules.bulletproof.health import Health
from rules.core import Roster


class Fighter(NamedTuple):
    name: str
    health: Health
    roll: int | None = None
    """The total of their opening Perception roll, if the order was rolled for."""
    perception: int = 1
    player: bool = False
    plot_points: int = 0
    guard: Reaction | None = None
    """The defence that they have paid for, and can repeat until their next action."""
    prone: bool = False
    powers_off: bool = False
    """A staggering blow has switched their powers off until their next turn."""

    @property
    def standing(self) -> bool:
        """Conscious, whether prone or not."""
        return self.health.left > 0

    def outrolls(self, other: "Fighter") -> bool:
        """A roll counts only against another roll: it does not overtake someone who noticed the fight first."""
        if self.roll is None or other.roll is None:
            return False
        return (self.roll, self.player, self.perception) > (other.roll, other.player, other.perception)


class Fight(NamedTuple):
    fighters: tuple[Fighter, ...] = ()
    play: order.Encounter = order.Encounter(())
    acted: bool = False
    """Whoever is acting has spent their task action."""


ROSTER = Roster[Fighter](lambda fighter: fighter.name)
_REFRESH = ROSTER.set(guard=None, powers_off=False)


def enter(fight: Fight, fighter: Fighter, after: str | None = None, started: bool = True) -> Fight:
    """A newcomer goes behind `after`, or ahead of the first whose roll they beat, or last."""
    standing = fight.play.order
    place = _place(fight, standing, fighter)
    if after is None and standing and place == 0:
        play = fight.play._replace(order=(fighter.name, *standing))
    else:
        play = order.join(fight.play, fighter.name, after or (standing[place - 1] if place < len(standing) else None))
    return Fight((*fight.fighters, fighter), play if started else _reopened(play), fight.acted)


def seat(fight: Fight, rolls: Mapping[str, int], started: bool = True) -> Fight:
    """Those who have new Perception totals take their places as newcomers do. A round that has begun is played out."""
    fighters = tuple(
        Fighter(one.name, one.health, rolls[one.name], *one[3:]) if one.name in rolls else one for one in fight.fighters
    )
    fight = fight._replace(fighters=fighters)
    rolled = sorted(
        (one for one in fighters if one.name in rolls),
        key=lambda one: (one.roll, one.player, one.perception),
        reverse=True,
    )
    names = tuple(name for name in fight.play.order if name not in rolls)
    if names:
        for fighter in rolled:
            place = _place(fight, names, fighter)
            names = (*names[:place], fighter.name, *names[place:])
    play = fight.play._replace(order=names or tuple(one.name for one in rolled))
    return fight._replace(play=play if started else _reopened(play))


def leave(fight: Fight, name: str) -> Fight:
    others = tuple(fighter for fighter in fight.fighters if fighter.name != name)
    left = Fight(others, order.leave(fight.play, name), fight.acted)
    return next_turn(left) if fight.play.acting == name else left


def next_turn(fight: Fight) -> Fight:
    return _passed(fight, order.next_turn(fight.play))


def delay(fight: Fight) -> Fight:
    return _passed(fight, order.delay(fight.play))


def take_delayed(fight: Fight, name: str) -> Fight:
    return _REFRESH(fight, name)._replace(play=order.take_delayed(fight.play, name))


def skip_the_fallen(fight: Fight) -> Fight:
    """The unconscious keep their place in the order, but their turns go by."""
    name = fight.play.acting
    return fight if name is None or ROSTER.fighter(fight, name).standing else next_turn(fight)


def has_action(fight: Fight, name: str) -> bool:
    """Whether it is their turn, and its task action is still to spend."""
    return not fight.acted and fight.play.acting == name


def _passed(fight: Fight, play: order.Encounter) -> Fight:
    """The turn has moved on to `play`. Whoever gets it drops their guard, and switches their powers back on."""
    fighter = None
    while (name := play.acting) is not None and not (fighter := ROSTER.fighter(fight, name)).standing:
        play = order.next_turn(play)
    if play.log and play.log[0].round < play.round:
        # Earlier rounds bear on nothing, and would slow a long fight down.
        play = play._replace(log=tuple(turn for turn in play.log if turn.round == play.round))
    fight = Fight(fight.fighters, play)
    return _REFRESH(fight, name) if name and fighter and (fighter.guard or fighter.powers_off) else fight


def _place(fight: Fight, names: tuple[str, ...], fighter: Fighter) -> int:
    beaten = {other.name for other in fight.fighters if fighter.outrolls(other)}
    return next((place for place, name in enumerate(names) if name in beaten), len(names))


def _reopened(play: order.Encounter) -> order.Encounter:
    """The first round again, with the turns that are already lost or forced still to pay."""
    lost = tuple(turn.name for turn in play.log if turn.kind == "lost" and turn.name in play.order)
    forced = tuple(turn for turn in play.log if turn.kind == "forced")
    return order.next_turn(order.Encounter(play.order, owing=play.owing + lost, log=forced))
