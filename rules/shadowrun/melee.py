"""Close combat: its modifiers, knocking someone down and holding them."""

from typing import NamedTuple

from rules.shadowrun import ranged, sight
from rules.shadowrun.pools import Modifier

SITUATIONS = {"charging": 2, "better_position": 2, "opponent_prone": 3, "touch_only": 2, "off_hand": -2}
PER_FRIEND = 1
MOST_FROM_FRIENDS = 4
PER_REACH = 1
RECEIVING_CHARGE = 1


class Blow(NamedTuple):
    situations: tuple[str, ...] = ()
    friends: int = 0
    reach: int = 0
    defender_reach: int = 0
    reach_hinders: bool = False
    """Whoever has the longer Reach takes dice from the other side instead of gaining them."""
    targets: int = 1
    visibility: str | None = None
    vision: str = "normal"
    wound_penalty: int = 0
    modifier: int = 0


def share_prone(blow: Blow, defender: tuple[str, ...]) -> tuple[Blow, tuple[str, ...]]:
    """A prone defender is in both sides' modifiers. Said of either, it holds for both."""
    if "opponent_prone" not in blow.situations and "prone" not in defender:
        return blow, defender
    return blow._replace(situations=(*blow.situations, "opponent_prone")), (*defender, "prone")


def reach_dice(blow: Blow) -> tuple[int, int]:
    """What Reach does to the attack pool and to the defence pool."""
    dice = PER_REACH * (blow.reach - blow.defender_reach)
    return (dice, 0) if (dice > 0) != blow.reach_hinders else (0, -dice)


def modifiers(dice: int, blow: Blow) -> list[Modifier]:
    found = [
        ranged.split(dice, blow.targets),
        Modifier("friends", min(PER_FRIEND * blow.friends, MOST_FROM_FRIENDS)),
        Modifier("reach", reach_dice(blow)[0]),
        *(Modifier(key, amount) for key, amount in SITUATIONS.items() if key in blow.situations),
        *sight.modifiers(blow.visibility, blow.vision),
        Modifier("wounds", -blow.wound_penalty),
        Modifier("other", blow.modifier),
    ]
    return [modifier for modifier in found if modifier.dice or modifier.key == "visibility"]


def net_hits_to_take_down(strength: int, body: int) -> int:
    """The attack must land, and Strength plus its net hits must beat Body."""
    return max(1, body - strength + 1)


def hits_to_escape(net_hits: int) -> int:
    return net_hits + 1
