"""What a fight knows about one attack, and the figures and the shot that follow from it."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core import OURS
from rules.shadowrun import attack, encounter, exchange, phase, recoil
from rules.shadowrun.encounter import Encounter, Fighter
from rules.shadowrun.exchange import Attacker, Setup, Target
from rules.shadowrun.melee import Blow
from rules.shadowrun.phase import Action
from rules.shadowrun.play.characters import Attack, Character, Mode, as_attacker, as_target
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import Readings
from rules.shadowrun.rulesets import Ruleset

MOST_DEFENCES = 99
"""No pool outlasts this many."""

_SEMI, _BURSTS = ("none", "none"), ("short", "short")
_VOLLEYS: dict[Mode, tuple[tuple[str, ...], ...]] = {
    "ss": (("none",),),
    "sa": (_SEMI,),
    "bf": (_SEMI, _BURSTS),
    "fa": (_SEMI, _BURSTS, ("short", "long"), ("long", "short"), ("long", "long"), ("full",)),
}
"""The shots that can fill a phase."""
_AFTER = {None: "first_shot", "none": "after_single", "short": "after_short", "long": "after_long"}


class Pairing(NamedTuple):
    """All that stays the same from one of these attacks to the next."""

    attacker: Character
    attack: Attack
    defender: Character
    ruleset: Ruleset
    readings: Readings
    parry_reading: str = OURS


class Situation(NamedTuple):
    done: tuple[Action, ...] = ()
    """By the attacker, in this phase."""
    new_target: bool = False
    wound_penalty: int = 0
    jolted: bool = False
    earlier_defences: int = 0
    defender_wound_penalty: int = 0
    defender_jolted: bool = False
    prone: bool = False
    out: bool = False
    full_defence: bool = False


def situation(state: Encounter, attacker: Fighter, at: int) -> Situation:
    defender, deeds = state.fighters[at], state.deeds
    hurt = defender.condition
    return Situation(
        phase.done_by(deeds, attacker.name) if deeds else (),
        phase.shot_at_another(deeds, attacker.name, defender.name) if deeds else False,
        -attacker.condition.modifier,
        attacker.jolted_turns > 0,
        min(defender.defences, MOST_DEFENCES),
        -hurt.modifier,
        defender.jolted_turns > 0,
        hurt.prone,
        hurt.out,
        encounter.on_full_defence(state, at),
    )


def figures(pairing: Pairing, now: Situation, burst: str) -> tuple[Attacker, Target, Shot | Blow]:
    """What `exchange.resolve` takes. Somebody who is out of the fight does not defend."""
    weapon = pairing.attack
    attacker = as_attacker(pairing.attacker, weapon)._replace(jolted=now.jolted)
    target = as_target(pairing.defender, not weapon.melee, now.full_defence, pairing.parry_reading)._replace(
        situations=("unaware",) * now.out + ("prone",) * now.prone,
        earlier_defences=now.earlier_defences,
        wound_penalty=now.defender_wound_penalty,
        jolted=now.defender_jolted,
    )
    if weapon.melee:
        return attacker, target, Blow(reach=weapon.reach - pairing.defender.reach, wound_penalty=now.wound_penalty)
    same_phase = phase.fits(now.done, phase.FIRING[burst])
    shot = Shot(
        burst=burst,
        recoil=_AFTER[phase.last_burst(now.done) if same_phase else None],
        compensation=weapon.compensation,
        heavy=weapon.heavy,
        extra_targets=int(now.new_target and same_phase),
        wound_penalty=now.wound_penalty,
    )
    return attacker, target, shot


def set_up(pairing: Pairing, now: Situation, burst: str) -> Setup:
    return exchange.set_up(*figures(pairing, now, burst), pairing.ruleset, pairing.readings)


def usual_burst(pairing: Pairing, done: tuple[Action, ...]) -> str:
    """The next shot of the best volley. A short burst stands in for one that the phase no longer allows."""
    if pairing.attack.melee or pairing.attack.mode in ("ss", "sa"):
        return "none"
    volley = best_volley(pairing)[1]
    if not done or not phase.fits(done, "semi_automatic"):
        return volley[0]
    earlier, burst = phase.last_burst(done), volley[-1]
    return "short" if burst == "full" or recoil.clash(earlier or "none", burst, pairing.ruleset) else burst


@lru_cache(maxsize=256)
def best_volley(pairing: Pairing) -> tuple[Fraction, tuple[str, ...]]:
    """The narrow shots of one phase that deal the most boxes on average between unhurt fighters, and that average."""
    volleys = _VOLLEYS["ss" if pairing.attack.melee else pairing.attack.mode]
    allowed = [one for one in volleys if len(one) == 1 or not recoil.clash(one[0], one[1], pairing.ruleset)]
    return max(((_mean_boxes(pairing, volley), volley) for volley in allowed), key=lambda rated: rated[0])


def can_hurt(pairing: Pairing) -> bool:
    """A soak roll can always fail, so one die to attack with is enough."""
    return best_volley(pairing)[0] > 0


def _mean_boxes(pairing: Pairing, volley: tuple[str, ...]) -> Fraction:
    total = Fraction(0)
    for fired, burst in enumerate(volley):
        now = Situation(tuple(phase.FIRING[earlier] for earlier in volley[:fired]), earlier_defences=fired)
        total += attack.odds(set_up(pairing, now, burst).attack).mean_boxes
    return total
