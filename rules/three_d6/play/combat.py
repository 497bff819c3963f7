"""An attack between two combatants: what the fight supplies, and what follows from it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from rules.core import Choice, Flag
from rules.core.fights.combat import Bout, Combat, Track, countdown
from rules.core.odds.cup import Cup
from rules.core.wording.text import Json
from rules.three_d6 import checks, combat, damage, encounter, exchanges, strikes, t, terms
from rules.three_d6.encounter import Encounter, Fighter
from rules.three_d6.exchanges import position
from rules.three_d6.play import arrivals
from rules.three_d6.play.records import BARE_HANDS, Attack, Character
from rules.three_d6.play.roles import target_inputs, weapon_inputs
from rules.three_d6.play.sheet import SHEET
from rules.three_d6.reference.attack import make_attack
from rules.three_d6.reference.tracker import TRACKER

Duel: TypeAlias = Bout[Character, Attack]

_SPARE = Choice(
    "spare",
    t("Other action"),
    {"keep": t("Keep it"), "plan": t.context("button", "Plan"), "defend": t("Defend")},
    default="keep",
)
_REACT = Flag("react", t("Target defends out of turn"))
_USUAL_STANCE = 1
"""In a forecast, everyone spends one action on defence."""

_read = cache(checks.read)


def _fighter(state: Encounter, who: str) -> Fighter:
    return state.fighters[position(state, who)]


def _wielded(state: Encounter, who: str, character: Character, attack: Attack) -> Attack:
    broken = _fighter(state, who).broken
    if attack.name not in broken:
        return attack
    whole = (other for other in character.attacks if other.name not in broken)
    return max(whole, key=lambda other: (other.base + other.power_factor, other.base), default=BARE_HANDS)


def _breakable(attack: Attack) -> str | None:
    return None if attack is BARE_HANDS else attack.name


def _supply(state: Encounter, bout: Duel, given: Mapping[str, Any]) -> dict[str, Json]:
    attacker, target = _fighter(state, bout.who), _fighter(state, bout.target)
    now = {
        "physical": bout.attacker.physical,
        "advantage": given.get(_SPARE.name) == "plan" or encounter.has_advantage(attacker),
        "disadvantage": encounter.has_disadvantage(attacker),
        "defence": (exchanges.braced(target) if given.get(_REACT.name) else target).stance,
        "ep": target.ep if target.ep > 0 else None,
    }
    return weapon_inputs(bout.attack) | target_inputs(bout.defender) | now


def _apply(state: Encounter, bout: Duel, inputs: Mapping[str, Any], strike: strikes.Strike) -> tuple[Encounter, int]:
    by, at = position(state, bout.who), position(state, bout.target)
    if inputs[_REACT.name]:
        state = state.with_fighter(at, exchanges.braced(state.fighters[at]))
    handed_one = inputs["weapon"] != "unarmed" if inputs["weapon"] else inputs["base"] != BARE_HANDS.base
    weapon = bout.attack.name if handed_one else _breakable(bout.attack)
    return exchanges.attack(state, by, at, weapon, strike, inputs[_SPARE.name]), strike.damage


def _sides(bout: Duel, attack: Attack, stance: int) -> tuple[strikes.Attacker, strikes.Target]:
    defender = bout.defender
    return (
        strikes.Attacker(bout.attacker.physical, attack.base, attack.power_factor),
        strikes.Target(defender.protection, defender.shield_points, defender.protection_factor, stance),
    )


def _readings(bout: Duel) -> strikes.Readings:
    return strikes.Readings(*map(bout.switches.reading, ("extra-successes", "critical-damage", "protection")))


def _striker(bout: Duel) -> Callable[[Encounter, Cup], tuple[Encounter, int]]:
    who, target, attacker, readings = bout.who, bout.target, bout.attacker, _readings(bout)

    @cache
    def resolved(attack: Attack, stance: int, result: checks.Result) -> strikes.Strike:
        return strikes.resolve(*_sides(bout, attack, stance), result, readings)

    def strike(state: Encounter, cup: Cup) -> tuple[Encounter, int]:
        by, at, attack = position(state, who), position(state, target), _wielded(state, who, attacker, bout.attack)
        faces = tuple(cup.faces(encounter.attack_dice(state.fighters[by])))
        struck = resolved(attack, state.fighters[at].stance, _read(faces, attacker.physical))
        return exchanges.attack(state, by, at, _breakable(attack), struck), struck.damage

    return strike


def _sum(bout: Duel, stance: int) -> damage.Attack:
    return strikes.attack_on(*_sides(bout, bout.attack, stance), _readings(bout))


def _mean(state: Encounter, bout: Duel) -> Fraction:
    return _sum(bout, _USUAL_STANCE).distribution(bout.attacker.physical).mean()


def _tracks(state: Encounter, who: str) -> list[Track]:
    fighter = _fighter(state, who)
    return countdown(terms.ENERGY_POINTS, fighter.ep, fighter.max_ep)


COMBAT = Combat(
    tracker=TRACKER,
    sheet=SHEET,
    refit=arrivals.refit,
    carry=arrivals.carry,
    tracks=_tracks,
    calculators=[make_attack],
    calculator=lambda attack: make_attack,
    quick=[_SPARE.name, _REACT.name, "advantage", "disadvantage"],
    supply=_supply,
    apply=_apply,
    ready=lambda state, who, attack: "hit" in encounter.open_actions(_fighter(state, who)),
    acting=lambda state: state.fighters[state.turn].character.name,
    round=lambda state: state.round,
    status=lambda state, who: "standing" if _fighter(state, who).ep > 0 else "down",
    striker=_striker,
    mean=_mean,
    can_hurt=lambda bout: _sum(bout, 0).damage(checks.Result(checks.USUAL_DICE, critical_success=True)) > 0,
    tactics=t(
        "Each character spends one action on Defend and the other on Hit. Nobody plans, helps, hinders, gives care or "
        "defends out of turn. A broken weapon gives way to the best one left, then to bare hands. A character at 0 "
        "Energy Points or less is down; death is the table's decision, so it is not counted."
    ),
    options=[_SPARE, _REACT],
    deaths=False,
    opening=lambda state, who: "defend" if _fighter(state, who).actions_left == combat.ACTIONS_PER_TURN else None,
    wielded=_wielded,
)
