"""Circumstances: on each side of a roll, only the largest counts."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof.benchmarks import TOP_RANK, rank_for
from rules.core import OURS

BONUSES = {
    "prone_adjacent": 1,
    "unseen_attacker": 3,
    "defender_restrained": 3,
    "surprised": 3,
    "defender_blind": 6,
    "helpless": 6,
}
DIFFICULTY_MODIFIERS = {
    "partial_cover": 1,
    "prone_ranged": 1,
    "unseen_defender": 3,
    "attacker_restrained": 3,
    "attacker_running": 3,
    "defender_sprinting": 3,
    "held_object": 3,
    "attacker_blind": 6,
    "attacker_sprinting": 6,
}
MANOEUVRE_BONUSES = {"distracted": 3}
MANOEUVRE_MODIFIERS = {"ram": 1, "sweep": 3}
PER_RANGE_RANK = 3
PACES = {
    "walking": 0,
    "running": DIFFICULTY_MODIFIERS["attacker_running"],
    "sprinting": DIFFICULTY_MODIFIERS["attacker_sprinting"],
}
RESTRAINED_SIX = "six"
BLINDNESS_CANCELS = "cancel"

_ATTACKER_CANNOT_SEE = {"unseen_defender", "attacker_blind"}
_NEED_SIGHT = {"unseen_attacker", "defender_blind"}


class Side(NamedTuple):
    """The bonuses, or the difficulty modifiers, that bear on one attack."""

    amounts: Mapping[str, int]
    void: Collection[str] = ()
    """Bonuses lost because the attacker cannot see either."""

    @property
    def kept(self) -> str | None:
        valid = [name for name in self.amounts if name not in self.void]
        return max(valid, key=self.amounts.__getitem__, default=None)

    @property
    def amount(self) -> int:
        return self.amounts[self.kept] if self.kept else 0


def bonuses(
    circumstances: Collection[str], assists: int = 0, restrained: str = OURS, both_blind: str = OURS, other: int = 0
) -> Side:
    """`assists` is the sum won by the allies of a coordinated attack.

    >>> bonuses(["unseen_attacker", "surprised"]).amount
    3
    """
    amounts = _present(BONUSES | MANOEUVRE_BONUSES, circumstances) | _given(assists=assists, bonus=other)
    if restrained == RESTRAINED_SIX and "defender_restrained" in amounts:
        amounts["defender_restrained"] = BONUSES["helpless"]
    return Side(amounts, _NEED_SIGHT if both_blind == OURS and neither_sees(circumstances) else ())


def neither_sees(circumstances: Collection[str]) -> bool:
    return not (_ATTACKER_CANNOT_SEE.isdisjoint(circumstances) or _NEED_SIGHT.isdisjoint(circumstances))


def difficulty_modifiers(circumstances: Collection[str], ranks_past_range: int = 0, other: int = 0) -> Side:
    summed = _given(range=PER_RANGE_RANK * ranks_past_range, modifier=other)
    return Side(_present(DIFFICULTY_MODIFIERS | MANOEUVRE_MODIFIERS, circumstances) | summed)


def ranks_past_range(range_rank: int, distance: Fraction | int) -> int:
    """How many ranks of the Affects column a distance lies past a power's own."""
    return max(0, (rank_for("affects", distance) or TOP_RANK) - range_rank)


def _present(table: Mapping[str, int], circumstances: Collection[str]) -> dict[str, int]:
    return {name: amount for name, amount in table.items() if name in circumstances}


def _given(**amounts: int) -> dict[str, int]:
    return {name: amount for name, amount in amounts.items() if amount}
