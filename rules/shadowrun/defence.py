"""The defender's pool."""

from typing import NamedTuple

from rules.core import OURS
from rules.shadowrun import melee, recoil
from rules.shadowrun.pools import Modifier

ALWAYS = {"prone": -2, "moving_vehicle": 3}
RANGED_ONLY = {
    "partial_cover": 2,
    "good_cover": 4,
    "running": 2,
    "in_melee": -3,
    "medium_spread": -2,
    "wide_spread": -4,
    "area_attack": -2,
}
MELEE_ONLY = {"receiving_charge": melee.RECEIVING_CHARGE}
SITUATIONS = ALWAYS | RANGED_ONLY | MELEE_ONLY
OVERRIDDEN_BY = {"partial_cover": "good_cover", "medium_spread": "wide_spread"}
PER_EARLIER_DEFENCE = -1
FULL_DEFENCES = ("full_dodge", "full_parry", "acrobatic")


class Ratings(NamedTuple):
    reaction: int
    dodge: int = 0
    melee: int = 0
    gymnastics: int = 0


class Guard(NamedTuple):
    situations: tuple[str, ...] = ()
    """Keys of SITUATIONS, and "unaware"."""
    earlier_defences: int = 0
    wound_penalty: int = 0
    ranged: bool = True
    wide_burst: str = "none"
    reach: int = 0
    """Dice won or lost through Reach."""


def ratings_rolled(ratings: Ratings, stance: str, ranged: bool, parry_reading: str = OURS) -> list[Modifier] | None:
    """The ratings that make up the pool, taking the better skill where there is a choice. None if not allowed."""
    reaction, dodge, parry, gymnastics = map(Modifier, Ratings._fields, ratings)
    if stance == "full_parry":
        doubled = [reaction, parry] if parry_reading == "both" else [parry]
        return None if ranged else [reaction, parry, *doubled]
    usual = [reaction] if ranged else [reaction, parry if parry.dice > dodge.dice else dodge]
    return usual + {"normal": [], "full_dodge": [dodge], "acrobatic": [gymnastics]}[stance]


def holds_skill(ranged: bool, full_defence: bool) -> bool:
    """An ordinary defence against a shot is Reaction alone, so no skill caps it."""
    return full_defence or not ranged


def edge_allowed(edge: int, situations: tuple[str, ...]) -> int:
    """Someone who is unaware of the attack makes no roll to spend it on."""
    return 0 if "unaware" in situations else edge


def modifiers(dice: int, guard: Guard, burst_reading: str = OURS) -> list[Modifier]:
    """Everything that changes a defence pool of `dice`."""
    ticked = guard.situations
    if "unaware" in ticked:
        return [Modifier("unaware", -dice)]
    applies = ALWAYS | (RANGED_ONLY if guard.ranged else MELEE_ONLY)
    found = [
        *(
            Modifier(key, amount, counts=key in applies and OVERRIDDEN_BY.get(key) not in ticked)
            for key, amount in SITUATIONS.items()
            if key in ticked
        ),
        Modifier(
            f"wide_{guard.wide_burst}", -recoil.burst_effect(guard.wide_burst, burst_reading), counts=guard.ranged
        ),
        Modifier("reach", guard.reach),
        Modifier("earlier_defences", PER_EARLIER_DEFENCE * guard.earlier_defences),
        Modifier("wounds", -guard.wound_penalty),
    ]
    return [modifier for modifier in found if modifier.dice]
