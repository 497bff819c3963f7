"""Which bursts a gun fires when nobody says, and the recoil that they leave."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core import Switches
from rules.shadowrun import attack_odds, attacks, phase, recoil
from rules.shadowrun.attacks import Attacker, Target
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.play.records import GEAR, Attack, Mode, as_attacker, as_target
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import Readings
from rules.shadowrun.reference.ranged import EARLIER_BULLETS
from rules.shadowrun.rulesets import Ruleset

_AFTER = {None: "first_shot", "none": "after_single", "short": "after_short", "long": "after_long"}
_RULINGS = [name.replace("_", "-") for name in Readings._fields]
_SEMI, _BURSTS = ("none", "none"), ("short", "short")
_VOLLEYS: dict[Mode, tuple[tuple[str, ...], ...]] = {
    "ss": (("none",),),
    "sa": (_SEMI,),
    "bf": (_SEMI, _BURSTS),
    "fa": (_SEMI, _BURSTS, ("short", "long"), ("long", "short"), ("long", "long"), ("full",)),
}
"""The shots that can fill a phase."""


class Volley(NamedTuple):
    mean_boxes: Fraction
    bursts: tuple[str, ...]


def best_volley(act: Act) -> Volley:
    """The narrow shots of one phase that deal the most boxes on average between unhurt fighters."""
    # A copy, so that an answer lists only the rulings that its calculator leant on.
    reading = Switches(act.switches.chosen, act.switches.game).reading
    readings = Readings(*map(reading, _RULINGS))
    who, target = act.who, act.target
    gun = who.weapon if who.mode == who.weapon.mode else who.weapon._replace(mode=who.mode)
    sides = as_attacker(who.sheet, gun, who.slowed), as_target(target.sheet, True, target.slowed)
    return _best(gun, *sides, act.form["ruleset"], readings)


def usual_burst(act: Act, done: tuple[str, ...]) -> str:
    """The next shot of the best volley, or a shorter one if the phase or the magazine calls for it."""
    if act.who.mode in ("ss", "sa"):
        return "none"
    volley, fired, left = best_volley(act).bursts, phase.bursts(done), act.who.loaded(act.who.attack)
    burst = volley[-1] if fired else volley[0]
    clashes = fired and recoil.clash(fired[-1], burst, act.form["ruleset"])
    if clashes or (burst == "full" and not phase.fits(done, "full_burst")):
        burst = "short"
    if left and left < phase.bullets(burst):
        return next(shorter for shorter in ("long", "short", "none") if phase.bullets(shorter) <= left)
    return burst


def recoil_inputs(done: tuple[str, ...], burst: str, ruleset: Ruleset) -> dict[str, object]:
    """Shots that cannot share a phase with this one are given as bullets, since the game master has allowed them."""
    fired = phase.bursts(done)
    shots = ["single" if shot == "none" else shot for shot in (*fired, burst)]
    if not fired or (len(fired) == 1 and not recoil.clash(shots[0], shots[1], ruleset)):
        return {"recoil": _AFTER[fired[0] if fired else None], "earlier_bullets": 0}
    return {"recoil": "first_shot", "earlier_bullets": min(sum(map(phase.bullets, fired)), EARLIER_BULLETS.maximum)}


@lru_cache(maxsize=256)
def _best(gun: Attack, attacker: Attacker, target: Target, ruleset: Ruleset, readings: Readings) -> Volley:
    gear, target = tuple(name for name in GEAR if getattr(gun, name)), target._replace(situations=(gun.choke or "",))

    def mean(fired: int, earlier: str | None, burst: str) -> Fraction:
        shot = Shot(gear, burst, _AFTER[earlier], gun.compensation, gun.heavy, gun.gyro)
        setup = attacks.set_up(attacker, target._replace(earlier_defences=fired), shot, ruleset, readings)
        return attack_odds.odds(setup.attack).mean_boxes

    allowed = (one for one in _VOLLEYS[gun.mode] if len(one) == 1 or not recoil.clash(one[0], one[1], ruleset))
    rated = (Volley(sum(map(mean, (0, 1), (None, *one), one), Fraction(0)), one) for one in allowed)
    return max(rated, key=lambda volley: volley.mean_boxes)
