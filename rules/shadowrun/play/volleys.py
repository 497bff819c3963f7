"""Which bursts a gun fires when nobody says."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core import Switches
from rules.shadowrun import attack_odds, attacks, phase, recoil
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.play.records import Attack, Character, Mode, as_attacker, as_target
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import Readings
from rules.shadowrun.rulesets import Ruleset

AFTER = {None: "first_shot", "none": "after_single", "short": "after_short", "long": "after_long"}
"""The calculator's `recoil`, by the last burst fired."""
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
    readings = Readings(*(reading(name.replace("_", "-")) for name in Readings._fields))
    return _best(act.who.sheet, act.who.weapon, act.target.sheet, act.form["ruleset"], readings)


def usual_burst(act: Act, done: tuple[phase.Action, ...]) -> str:
    """The next shot of the best volley. A short burst stands in for one that the phase no longer allows."""
    if act.who.weapon.mode in ("ss", "sa"):
        return "none"
    volley = best_volley(act).bursts
    if not done or not phase.fits(done, "semi_automatic"):
        return volley[0]
    earlier, burst = phase.last_burst(done), volley[-1]
    return "short" if burst == "full" or recoil.clash(earlier or "none", burst, act.form["ruleset"]) else burst


@lru_cache(maxsize=256)
def _best(shooter: Character, gun: Attack, victim: Character, ruleset: Ruleset, readings: Readings) -> Volley:
    attacker, target = as_attacker(shooter, gun), as_target(victim, ranged=True)

    def mean(fired: int, earlier: str | None, burst: str) -> Fraction:
        shot = Shot(burst=burst, recoil=AFTER[earlier], compensation=gun.compensation, heavy=gun.heavy)
        setup = attacks.set_up(attacker, target._replace(earlier_defences=fired), shot, ruleset, readings)
        return attack_odds.odds(setup.attack).mean_boxes

    allowed = (one for one in _VOLLEYS[gun.mode] if len(one) == 1 or not recoil.clash(one[0], one[1], ruleset))
    rated = (Volley(sum(map(mean, (0, 1), (None, *one), one), Fraction(0)), one) for one in allowed)
    return max(rated, key=lambda volley: volley.mean_boxes)
