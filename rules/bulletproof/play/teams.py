"""Who combines attacks with whom in a forecast, and on which foe."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from rules.bulletproof import attacks, teamwork
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act
from rules.bulletproof.play.order import Order
from rules.bulletproof.reference import explosion
from rules.bulletproof.reference.attack import set_up
from rules.core.forecast.reach import Reach


class Team(NamedTuple):
    gain: Fraction
    """The damage of a round on average, less what they would deal apart."""
    foe: str
    attacks: Mapping[str, int]
    """Its members, each with the place of their attack."""


class Blow(NamedTuple):
    """One attack on Endurance, against one foe."""

    margin: int
    """Its damage rating, less the protection that it meets."""
    mean: Fraction
    place: int
    aimed_with: str | None
    """None for a blast, which does not combine."""
    setup: attacks.Setup | None


class Teams:
    """For one side. Those whose ordinary hits hurt no standing foe team up, with one stronger friend if it pays."""

    def __init__(self, reach: Reach[Fighter, Order], allies: Sequence[str], foes: Sequence[str]) -> None:
        self._kinds = reach.kinds
        of_kind = {kind: who for who, kind in reach.kinds.items()}
        self._of_kinds = cache(lambda kind, foe: _blows([act for _, act in reach.duel(of_kind[kind], of_kind[foe])]))
        self._among = lru_cache(maxsize=1024)(self._formed)
        self.prey = {
            who: frozenset(foe for foe in foes if any(blow.margin > 0 for blow in self._blows(who, foe)))
            for who in allies
        }
        self.needed = any(len(prey) < len(foes) for prey in self.prey.values())

    def among(self, allies: Sequence[str], foes: Sequence[str]) -> Mapping[str, Team]:
        """The team of each who has one, when these are left standing."""
        first_of_each_kind = {self._kinds[foe]: foe for foe in reversed(foes)}
        return self._among(tuple(allies), tuple(reversed(first_of_each_kind.values())))

    def _blows(self, who: str, foe: str) -> Sequence[Blow]:
        return self._of_kinds(self._kinds[who], self._kinds[foe])

    def _formed(self, allies: tuple[str, ...], foes: tuple[str, ...]) -> dict[str, Team]:
        teams: dict[str, Team] = {}
        while True:
            free = [who for who in allies if who not in teams]
            best = max(self._possible(free, foes), key=lambda team: team.gain, default=None)
            if not best or best.gain <= 0:
                return teams
            teams |= dict.fromkeys(best.attacks, best)

    def _possible(self, free: Sequence[str], foes: Sequence[str]) -> Iterator[Team]:
        stuck = [who for who in free if self.prey[who].isdisjoint(foes)]
        leaders = {self._kinds[who]: who for who in free if who not in stuck}.values()
        for foe in foes:
            for way in dict.fromkeys(blow.aimed_with for who in stuck for blow in self._blows(who, foe)):
                best = {who: blow for who in free for blow in self._blows(who, foe) if way and blow.aimed_with == way}
                for added in ((), *([who] for who in leaders)):
                    if len(team := {who: best[who] for who in (*added, *stuck) if who in best}) > 1:
                        together = _mean(tuple(blow.setup for blow in team.values() if blow.setup))
                        apart = sum(max(blow.mean for one in foes for blow in self._blows(who, one)) for who in team)
                        yield Team(together - apart, foe, {who: blow.place for who, blow in team.items()})


def _blows(acts: Sequence[Act]) -> list[Blow]:
    """The strongest last."""
    blows = []
    for act in (act for act in acts if act.who.weapon.damages == attacks.ENDURANCE):
        if act.who.weapon.radius:
            blast = act.read(explosion.set_up)
            blows.append(Blow(blast.damage, blast.aim.odds.success * blast.damage, act.who.attack, None, None))
            continue
        setup = act.read(set_up)
        margin = setup.attacker.rating - attacks.protection_met(setup.attacker, setup.target)
        blows.append(Blow(margin, attacks.prospects(*setup).mean, act.who.attack, act.who.weapon.attribute, setup))
    return sorted(blows, key=lambda blow: (blow.margin, blow.mean))


@lru_cache(maxsize=512)
def _mean(setups: tuple[attacks.Setup, ...]) -> Fraction:
    return teamwork.volley_harm(setups).mean()
