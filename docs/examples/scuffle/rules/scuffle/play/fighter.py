"""A character in a fight, and whose turn it is."""

from rules.core.fights.fighter import State
from rules.core.fights.points import PointsFighter
from rules.core.fights.round_robin import RoundRobin
from rules.scuffle import t
from rules.scuffle.play.sheet import SHEET, STAMINA, Attack, Character
from rules.scuffle.reference.blows import ON_GUARD

STATES = {"guarded": State(ON_GUARD, t("{who} is on guard."), t("{who} is no longer on guard."))}


class Fighter(PointsFighter[Character, Attack]):
    SHEET = SHEET
    POINTS = STAMINA
    STATES = STATES


class Order(RoundRobin[Fighter]):
    def rank(self, one: Fighter) -> int:
        return one.sheet.speed
