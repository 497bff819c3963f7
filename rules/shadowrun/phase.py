"""What a fighter has done in the Action Phase under way, and what that leaves them."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rules.shadowrun import actions

Action = Literal["semi_automatic", "short_burst", "long_burst", "full_burst", "melee", "stand_up", "full_defence"]
"""One bullet is `semi_automatic`, whatever the gun."""

FIRING: dict[str, Action] = {
    "none": "semi_automatic",
    "short": "short_burst",
    "long": "long_burst",
    "full": "full_burst",
}
"""The action that each burst takes."""
_BURSTS = {action: burst for burst, action in FIRING.items()}


class Deed(NamedTuple):
    who: str
    action: Action
    target: str | None = None


def done_by(deeds: tuple[Deed, ...], who: str) -> tuple[Action, ...]:
    return tuple([deed.action for deed in deeds if deed.who == who])


@lru_cache(maxsize=256)
def fits(done: tuple[Action, ...], action: Action) -> bool:
    return bool(actions.remainders(actions.cost((*done, action))))


def after(deeds: tuple[Deed, ...], deed: Deed) -> tuple[Deed, ...]:
    """The game master may allow an action for which there is no room. It then starts that fighter's count afresh."""
    if deeds and not fits(done_by(deeds, deed.who), deed.action):
        deeds = tuple(other for other in deeds if other.who != deed.who)
    return (*deeds, deed)


def last_burst(done: tuple[Action, ...]) -> str | None:
    """The size of the latest shot, where "none" is one bullet. None if they have not fired."""
    return next((_BURSTS[action] for action in reversed(done) if action in _BURSTS), None)


def shot_at_another(deeds: tuple[Deed, ...], who: str, target: str) -> bool:
    return any(deed.who == who and deed.target not in (None, target) for deed in deeds)
