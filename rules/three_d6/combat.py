"""Who acts first, how far an action carries, and what each pair of actions is worth."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.core import Distribution
from rules.three_d6 import checks, damage

ROUND_SECONDS = 6
ACTIONS_PER_TURN = 2
METRES_PER_ACTION = {"ground": 10, "air": 10, "water": 5}
METRES_PER_SUCCESS = 2

Action = Literal["hit", "proficiency", "plan", "defend", "move", "help_or_hinder"]
Kind = Literal["animal", "robot", "non_human", "human", "other"]
Tiebreak = Literal["physical", "kind", "player", "entry"]
ACTIONS: tuple[Action, ...] = ("hit", "proficiency", "plan", "defend", "move", "help_or_hinder")
KINDS: tuple[Kind, ...] = ("animal", "robot", "non_human", "human", "other")
"""In the order in which they act, at equal Physical."""
_TIEBREAKS: tuple[Tiebreak, ...] = ("physical", "kind", "player")
TACTICS: dict[str, tuple[Action, Action]] = {
    "plan_hit": ("plan", "hit"),
    "hit_defend": ("hit", "defend"),
    "hit_hinder": ("hit", "help_or_hinder"),
    "hit_move": ("hit", "move"),
    "full_defence": ("defend", "defend"),
}


class Character(NamedTuple):
    name: str
    physical: int
    kind: Kind = "human"
    player: bool = False

    def precedence(self) -> tuple[int, int, bool]:
        return precedence(self.physical, self.kind, self.player)


class Duellist(NamedTuple):
    physical: int
    attack: damage.Attack
    """Against the other side's protection."""
    advantage: bool = False
    disadvantage: bool = False


class Exchange(NamedTuple):
    """One activation and the opponent's reply. Damage is on average, misses included."""

    hit: Fraction
    dealt: Fraction
    struck: Fraction
    taken: Fraction

    @property
    def balance(self) -> Fraction:
        return self.dealt - self.taken


def precedence(physical: int, kind: Kind, player: bool) -> tuple[int, int, bool]:
    """The lowest acts first."""
    return -physical, KINDS.index(kind), not player


def acting_order(characters: Sequence[Character]) -> list[Character]:
    """Characters whom nothing separates stay in the order given."""
    return sorted(characters, key=Character.precedence)


def tiebreak(first: Character, second: Character) -> Tiebreak:
    """What puts one of these two ahead of the other."""
    pairs = zip(_TIEBREAKS, first.precedence(), second.precedence(), strict=True)
    return next((name for name, one, other in pairs if one != other), "entry")


def rough_metres(result: checks.Result) -> int:
    """How far one action goes on difficult terrain."""
    if result.critical_failure:
        return 0
    return METRES_PER_SUCCESS * result.successes * (damage.CRITICAL_FACTOR if result.critical_success else 1)


def rough_move(physical: int, *dice: int) -> Distribution:
    """The metres covered. Each action takes one test, with so many dice."""
    first, *others = (checks.distribution(physical, count, rough_metres) for count in dice)
    return sum(others, first)


def exchange(actions: Sequence[Action], you: Duellist, foe: Duellist) -> Exchange:
    """Spend these actions, then take the foe's attack. Help or Hinder is spent on hindering it."""
    you = you._replace(advantage=you.advantage or "plan" in actions)
    foe = foe._replace(
        attack=foe.attack._replace(defence=actions.count("defend")),
        disadvantage=foe.disadvantage or "help_or_hinder" in actions,
    )
    hit, dealt = _strike(you) if "hit" in actions else (Fraction(0), Fraction(0))
    return Exchange(hit, dealt, *_strike(foe))


def _strike(attacker: Duellist) -> tuple[Fraction, Fraction]:
    dice = checks.dice_count(attacker.advantage, attacker.disadvantage)
    return (
        checks.odds(attacker.physical, attacker.attack.needed, dice).success,
        attacker.attack.distribution(attacker.physical, dice).mean(),
    )
