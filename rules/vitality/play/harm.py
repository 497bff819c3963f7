"""What follows from damage, whichever action dealt it."""

from contextlib import suppress
from functools import lru_cache

from rules.core.fights.dice import Awaited
from rules.core.fights.effects import Hurt, Offer, SetState
from rules.vitality import damage
from rules.vitality.play.effects import AddWound, WearArmour
from rules.vitality.play.fighter import Fighter, Wound
from rules.vitality.play.kinds import Act, Effects
from rules.vitality.reference.shared import LOCATION

_zone = lru_cache(maxsize=1024)(damage.wound_zone)
_OFFER_LOCATION = Offer(LOCATION.name)


def loss(act: Act, points: int) -> Effects:
    """The target loses vitality, and may be wounded."""
    yield Hurt(act.target.id, points)
    if zone := wound_zone(act, points):
        location, in_calculator = None, LOCATION.name in act.form.values
        if in_calculator:
            yield _OFFER_LOCATION
            # The action does not wait for this die, which can be rolled later.
            with suppress(Awaited):
                location = act.dice.face(LOCATION.name, damage.LOCATION_DIE)
        yield AddWound(act.target.id, Wound(zone, location), quiet=in_calculator and act.form["vitality"] is not None)


def wound_zone(act: Act, points: int) -> int:
    """From the target as they stand, unless other figures were typed for this action."""
    form, one = act.form, act.target
    zones = form["zones"] if "zones" in form.given else one.zones
    vitality = form["vitality"] if "vitality" in form.given else one.vitality
    return _zone(vitality, points, tuple(zones), act.switches.reading("wound")) if zones else 0


def marks(one: Fighter, kind: damage.DamageType) -> Effects:
    """What a hit leaves, even if the armour stops all of it."""
    if kind.wears and one.half_levels:
        yield WearArmour(one.id, kind.wears)
    if kind.burns and "burnt" not in one.states:
        yield SetState(one.id, "burnt")
