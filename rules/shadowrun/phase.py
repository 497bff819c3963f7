"""What a fighter has done in the Action Phase under way, and what that leaves them."""

from functools import lru_cache
from typing import NamedTuple

from rules.shadowrun import actions, recoil

FIRING = {"none": "semi_automatic", "short": "short_burst", "long": "long_burst", "full": "full_burst"}
"""The action that each burst takes. One bullet is `semi_automatic`, whatever the gun."""
ATTACKS = (*FIRING.values(), "melee", "throw")
_BURSTS = {action: burst for burst, action in FIRING.items()}


class Deed(NamedTuple):
    who: str
    action: str
    """One of the Free, Simple and Complex `actions`."""
    target: str | None = None


@lru_cache(maxsize=4096)
def done_by(deeds: tuple[Deed, ...], who: str) -> tuple[str, ...]:
    return tuple([deed.action for deed in deeds if deed.who == who])


@lru_cache(maxsize=256)
def fits(done: tuple[str, ...], *more: str) -> bool:
    return bool(actions.remainders(actions.cost((*done, *more))))


@lru_cache(maxsize=256)
def bursts(done: tuple[str, ...]) -> tuple[str, ...]:
    """The size of each shot, where "none" is one bullet."""
    return tuple(_BURSTS[action] for action in done if action in _BURSTS)


@lru_cache(maxsize=4096)
def spent(deeds: tuple[Deed, ...], who: str, target: str) -> tuple[tuple[str, ...], bool] | tuple[()]:
    """All that their phase so far does to an attack on `target`."""
    return (done, shot_at_another(deeds, who, target)) if (done := done_by(deeds, who)) else ()


@lru_cache(maxsize=256)
def has_attack_left(done: tuple[str, ...], melee: bool, single_shot: bool) -> bool:
    if melee or not done:
        return fits(done, "melee")
    return fits(done, "semi_automatic") and not (single_shot and any(action in ATTACKS for action in done))


def bullets(burst: str) -> int:
    return recoil.BULLETS["single" if burst == "none" else burst]


def shot_at_another(deeds: tuple[Deed, ...], who: str, target: str) -> bool:
    return any(deed.who == who and deed.target not in (None, target) for deed in deeds)
