"""What follows from damage, whichever action dealt it."""

from rules.core.fights.effects import Hurt, SetState
from rules.vitality import damage
from rules.vitality.play.effects import AddWound, WearArmour
from rules.vitality.play.fighter import LOSS, Fighter, Wound
from rules.vitality.play.kinds import Act, Effects


def loss(act: Act, points: int, told: bool = False) -> Effects:
    """The target loses vitality. A wound is `told` if the action's calculator has already said so."""
    yield Hurt(act.target.id, points, LOSS)
    if zone := wound_zone(act, points):
        yield AddWound(act.target.id, Wound(zone), quiet=told)


def wound_zone(act: Act, points: int) -> int:
    """From the target as they stand, unless other figures were typed for this action."""
    form, one = act.form, act.target
    zones = form["zones"] if "zones" in form.given else one.zones
    vitality = form["vitality"] if "vitality" in form.given else one.vitality
    return damage.wound_zone(vitality, points, zones, act.switches.reading("wound")) if zones else 0


def marks(one: Fighter, kind: damage.DamageType) -> Effects:
    """What a hit leaves, even if the armour stops all of it."""
    if kind.wears and one.half_levels:
        yield WearArmour(one.id, kind.wears)
    if kind.burns and "burnt" not in one.states:
        yield SetState(one.id, "burnt")
