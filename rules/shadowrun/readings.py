"""How a table reads the rulings that bear on a roll or an attack."""

from typing import NamedTuple

from rules.core import OURS


class Readings(NamedTuple):
    """Each is `ours`, or the `switch` of the ruling of that name."""

    untrained_cap: str = OURS
    edge_cap: str = OURS
    full_burst: str = OURS
    recoil: str = OURS
    half_armour: str = OURS


OUR_READINGS = Readings()
