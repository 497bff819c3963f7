"""The modifiers to a shot."""

from typing import NamedTuple

from rules.core import OURS
from rules.shadowrun import recoil, sight
from rules.shadowrun.pools import Modifier

SITUATIONS = {
    "smartgun": 2,
    "laser_sight": 1,
    "point_blank": 2,
    "running": -2,
    "moving_vehicle": -3,
    "from_cover": -2,
    "in_melee": -3,
    "off_hand": -2,
    "blind_fire": -6,
}
MOVEMENT = ("running", "moving_vehicle")
PER_AIM = 1
PER_EXTRA_TARGET = -2
EARLIER_SHOT = {"first_shot": "none", "after_single": "single", "after_short": "short", "after_long": "long"}


class Shot(NamedTuple):
    situations: tuple[str, ...] = ()
    """Keys of SITUATIONS, and "tracers", "magnification" or "two_weapons"."""
    burst: str = "none"
    recoil: str | None = None
    """A key of EARLIER_SHOT. With none, and nothing else that bears on recoil, the pool already includes it."""
    compensation: int = 0
    heavy: bool = False
    gyro: int = 0
    aim: int = 0
    extra_targets: int = 0
    range: str = "short"
    visibility: str | None = None
    vision: str = "normal"
    wound_penalty: int = 0
    modifier: int = 0
    spread: str = "narrow"
    earlier_bullets: int = 0

    @property
    def counts_recoil(self) -> bool:
        return bool(self.recoil or self.compensation or self.heavy or self.earlier_bullets)

    @property
    def fired(self) -> tuple[str, str]:
        """The earlier shot of the phase, and this one."""
        return EARLIER_SHOT[self.recoil or "first_shot"], "single" if self.burst == "none" else self.burst


def split(dice: int, ways: int) -> Modifier:
    """What a pool loses when it is shared out evenly."""
    return Modifier("split", max(0, dice) // ways - max(0, dice))


def modifiers(dice: int, shot: Shot, recoil_reading: str = OURS) -> list[Modifier]:
    """Everything that changes a pool of `dice` for this shot."""
    close = shot.range == "point_blank"
    ticked, distance = shot.situations + ("point_blank",) * close, 0 if close else sight.RANGES[shot.range]
    found = [
        split(dice, 2 if "two_weapons" in ticked else 1),
        Modifier("aim", PER_AIM * shot.aim),
        *(
            Modifier(key, amount, counts=key != "laser_sight" or "smartgun" not in ticked)
            for key, amount in SITUATIONS.items()
            if key in ticked
        ),
        Modifier("tracers", recoil.TRACERS[shot.burst] if "tracers" in ticked else 0),
        Modifier("extra_targets", PER_EXTRA_TARGET * shot.extra_targets),
        Modifier("range", distance),
        Modifier("magnification", -distance if "magnification" in ticked else 0),
        *sight.modifiers(shot.visibility, shot.vision, counts="blind_fire" not in ticked),
        *recoil_modifiers(shot, recoil_reading),
        Modifier("wounds", -shot.wound_penalty),
        Modifier("other", shot.modifier),
    ]
    return [modifier for modifier in found if modifier.dice or modifier.key == "visibility"]


def recoil_modifiers(shot: Shot, reading: str = OURS) -> list[Modifier]:
    """A gyro mount soaks up what compensation leaves, then the penalties for moving."""
    built_up = recoil.built_up(*shot.fired, reading=reading, earlier=shot.earlier_bullets) if shot.counts_recoil else 0
    compensated = min(built_up, shot.compensation)
    left = max(0, built_up - compensated - shot.gyro)
    movement = -sum(SITUATIONS[key] for key in MOVEMENT if key in shot.situations)
    return [
        Modifier("recoil", -built_up),
        Modifier("compensation", compensated),
        Modifier("gyro", min(shot.gyro, built_up - compensated + movement)),
        Modifier("heavy", recoil.modifier(left, heavy=shot.heavy) + left),
    ]
