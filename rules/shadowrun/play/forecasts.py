"""What a forecast keeps of an attack's form, from one attack to the next."""

from collections.abc import Hashable, Mapping
from functools import cache
from typing import Any

from rules.core import Switches
from rules.shadowrun import attacks, defence, phase
from rules.shadowrun.attacks import Setup
from rules.shadowrun.play import sides
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.reference.defence import EARLIER_DEFENCES
from rules.shadowrun.reference.exchange import is_ranged, set_up

_NO_MATTER = frozenset({"prone"})
"""To an attacker's own dice."""
_FULL_BURST = phase.bullets("full")
_LEFT_OUT = ("wound_penalty", "defender_wound_penalty", EARLIER_DEFENCES.name)


def key(act: Act) -> Hashable:
    """It leaves out wounds and earlier defences, which would call for ten times as many forms."""
    who, target, order, scene = act.who, act.target, act.fight.order, act.fight.scene
    spent = order.deeds and phase.spent(order.deeds, who.id, target.id)
    if (weapon := who.attacks[who.attack]).melee:
        held: Hashable = sides.friends_against(act), "running" in who.states and sides.charges(act)
    else:
        mode = who.mode if who.fire_mode else weapon.mode
        left = who.loaded(who.attack) if mode in ("bf", "fa") else None
        held = who.aims, mode, left if left and left < _FULL_BURST else None
    attacker = who.states and who.states - _NO_MATTER, who.jolted_turns > 0, who.called, spent, held
    guarded = target.full_defence != "no" and order.on_full_defence(target)
    guard = target.states, target.out, guarded, target.jolted_turns > 0
    return attacker, guard, scene.get("light") if scene else None


class Forms:
    """All the attacks that share a `key`."""

    def __init__(self, inputs: Mapping[str, Any], switches: Switches) -> None:
        self.setup = cache(lambda *lost: set_up({**inputs, **dict(zip(_LEFT_OUT, lost, strict=True))}, switches))
        play = None if inputs["spend_edge"] else attacks.counted(self.setup(0, 0, 0))
        aware, bullets = "unaware" not in inputs["defender_situations"], phase.bullets(inputs.get("burst", "none"))
        self.plain = play and (play, aware, aware and inputs["on_full_defence"], not is_ranged(inputs), bullets)
        """Its dice; whether the target defends, and in full; whether it is a blow; its bullets."""


def setup(act: Act) -> Setup:
    earlier = min(act.target.defences, EARLIER_DEFENCES.maximum)
    return act.read(Forms).setup(act.who.penalty, act.target.penalty, earlier)


def defence_lost(one: Fighter) -> int:
    """The dice that `key` leaves out."""
    return one.penalty - defence.PER_EARLIER_DEFENCE * min(one.defences, EARLIER_DEFENCES.maximum)
