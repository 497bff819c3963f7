"""What ambush, cover, darkness and a melee do to a chance."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from rules.brp import rolls
from rules.core import OURS, half_up

EASY = ("easy", "ambush", "backstab")
DIFFICULT = (
    "difficult",
    "against_backstab",
    "against_missile",
    "cover",
    "near_darkness",
    "total_darkness",
    "both_engaged",
    "knockout",
)
INTO_MELEE = -20
LENIENT_POW_MULTIPLIER = 5
"""For a table that reads total darkness as POW × 5."""
THIN_WOOD = 4
"""The damage that a thin wooden wall might stop."""

Landing = Literal["target", "cover", "miss"]


class Adjusted(NamedTuple):
    """A skill at each stage on its way to a chance."""

    scaled: int
    """After Easy or Difficult."""
    capped: int
    """After the limit of total darkness."""
    melee: int
    """The penalty for firing into a melee, or 0."""
    chance: int


def adjust(
    skill: int,
    circumstances: Collection[str] = (),
    power: int | None = None,
    modifier: int = 0,
    darkness: str = OURS,
    into_melee: str = OURS,
) -> Adjusted:
    """`power` is POW, which only total darkness needs. `darkness` and `into_melee` are readings of their rulings.

    >>> adjust(60, ["cover", "into_melee"]).chance
    10
    """
    scaled = capped = _scale(skill, circumstances)
    if "total_darkness" in circumstances:
        if power is None:
            raise ValueError("total darkness needs POW")
        capped = min(scaled, darkness_limit(power, darkness))
    melee = _melee_penalty(capped, into_melee) if fires_from_outside(circumstances) else 0
    return Adjusted(scaled, capped, melee, max(0, capped + melee + modifier))


def darkness_limit(power: int, darkness: str = OURS) -> int:
    return power * LENIENT_POW_MULTIPLIER if darkness == "pow-times-five" else power


def fires_from_outside(circumstances: Collection[str]) -> bool:
    """A shooter who is in the melee too has a Difficult shot instead of the penalty."""
    return "into_melee" in circumstances and "both_engaged" not in circumstances


def smallest_cover(siz: int) -> int:
    """The lowest SIZ of an object that shelters a character."""
    return half_up(siz)


def landing(roll: int, covered_chance: int, open_chance: int) -> Landing:
    """A shot that only the cover spoiled strikes the cover."""
    if roll <= rolls.highest_success(covered_chance):
        return "target"
    return "cover" if roll <= rolls.highest_success(open_chance) else "miss"


def _melee_penalty(chance: int, into_melee: str) -> int:
    """As a share of the chance, it leaves what remains rounded up."""
    return -(chance * -INTO_MELEE // rolls.SIDES) if into_melee == "multiply" else INTO_MELEE


def _scale(skill: int, circumstances: Collection[str]) -> int:
    easier, harder = (any(key in circumstances for key in kind) for kind in (EASY, DIFFICULT))
    if easier == harder:
        return skill
    return rolls.easy(skill) if easier else rolls.difficult(skill)
