"""An attack between two combatants: what the fight supplies, and what follows from it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from rules.bulletproof import aftermath, attacks, encounter, t, terms
from rules.bulletproof.encounter import ROSTER, Fight, Fighter
from rules.bulletproof.initiative import Entrant
from rules.bulletproof.play.records import Attack, Character, attacker
from rules.bulletproof.play.roles import attacker_inputs
from rules.bulletproof.play.sheet import SHEET
from rules.bulletproof.reference.attack import attack as attack_calculator
from rules.bulletproof.reference.attack_dice import EFFECTS
from rules.bulletproof.reference.damage import stunning_reading
from rules.bulletproof.reference.tracker import INITIATIVE, TRACKER
from rules.core import OURS, Choice, InputError
from rules.core.fights.combat import Bout, Combat, Initiative, Status, Track, countdown
from rules.core.odds.cup import Cup
from rules.core.wording.text import Json

Duel: TypeAlias = Bout[Character, Attack]
Stance: TypeAlias = tuple[attacks.Reaction | None, bool, bool, bool]
"""All that an attack needs of its target's state: their guard, and whether prone, conscious and without powers."""

_EFFECT = Choice("effect", terms.EXTREME_SUCCESS, EFFECTS, default="overwhelming")
_AT_EASE: Stance = (None, False, True, False)


def _stance(fighter: Fighter) -> Stance:
    standing = fighter.standing
    return fighter.guard if standing else None, fighter.prone, standing, fighter.powers_off


def _facing(bout: Duel, stance: Stance) -> tuple[attacks.Target, attacks.Situation]:
    (reaction, prone, standing, powers_off), defender, ranged = stance, bout.defender, bout.attack.ranged
    target = attacks.Target(
        defender.skill(ranged),
        defender.layers(powers_on=not powers_off),
        defender.agility if ranged else None,
        reaction,
        *defender.defence(reaction),
        defender.brawn,
        defender.willpower,
        active_powers=bool(defender.force_field) and not powers_off,
    )
    lying = ["prone_ranged" if ranged else "prone_adjacent"] if prone else []
    return target, attacks.Situation(tuple(lying if standing else [*lying, "helpless"]))


def _readings(bout: Duel) -> attacks.Readings:
    return attacks.Readings(*map(bout.switches.reading, ("restrained", "both-blind", "ranged-defence")))


def _supply(fight: Fight, bout: Duel, given: Mapping[str, Any]) -> dict[str, Json]:
    fighter = ROSTER.fighter(fight, bout.target)
    spent = given.get("plot_points", ())
    for name, spender, cost in (
        (bout.attacker.name, ROSTER.fighter(fight, bout.who), len(set(spent) - {"defence"})),
        (bout.defender.name, fighter, "defence" in spent),
    ):
        if cost > spender.plot_points:
            message = t(
                "{name} has {n:plot point|plot points}, which is too few for that.", name=name, n=spender.plot_points
            )
            raise InputError("not_allowed", message, "plot_points")
    stance = _stance(fighter)
    target, situation = _facing(bout, (given.get("reaction", stance[0]), *stance[1:]))
    effect = given.get("extreme_effect") or given.get(_EFFECT.name) or _EFFECT.default
    return {
        **attacker_inputs(bout.attacker, bout.attack),
        **target._asdict(),
        "protection": list(target.protection),
        "reaction": target.reaction or "none",
        "endurance": fighter.health.left if fighter.standing else None,
        "circumstances": list(situation.circumstances),
        "extreme_effect": effect,
        _EFFECT.name: effect,
    }


def _apply(fight: Fight, bout: Duel, inputs: Mapping[str, Any], outcome: attacks.Outcome) -> tuple[Fight, int]:
    reorder = bout.switches.reading("reorder") if outcome.reaction and outcome.reaction.degree == "extreme" else OURS
    stunning = stunning_reading(
        ROSTER.fighter(fight, bout.target).health, outcome.damage, outcome.stunning, bout.switches
    )
    reaction = inputs["reaction"] if outcome.reaction else None
    after = aftermath.exchange(
        fight, bout.who, bout.target, outcome, reaction, inputs["plot_points"], reorder, stunning
    )
    return after, outcome.damage


def _striker(bout: Duel) -> Callable[[Fight, Cup], tuple[Fight, int]]:
    striking, readings = attacker(bout.attacker, bout.attack), _readings(bout)

    @cache
    def resolved(stance: Stance, *totals: int) -> attacks.Outcome:
        target, situation = _facing(bout, stance)
        return attacks.resolve(striking, target, attacks.Rolls(*totals), situation, readings)

    def strike(fight: Fight, cup: Cup) -> tuple[Fight, int]:
        stance, roll = _stance(ROSTER.fighter(fight, bout.target)), _two_dice(cup)
        if (outcome := resolved(stance, roll)).awaits:
            outcome = resolved(stance, roll, _two_dice(cup))
        return _apply(fight, bout, {"reaction": stance[0], "plot_points": ()}, outcome)

    return strike


def _two_dice(cup: Cup) -> int:
    return cup.randint(1, 6) + cup.randint(1, 6)


def _mean(bout: Duel, stance: Stance) -> Fraction:
    target, situation = _facing(bout, stance)
    return attacks.prospects(attacker(bout.attacker, bout.attack), target, situation, _readings(bout)).mean


def _status(fight: Fight, who: str) -> Status:
    fighter = ROSTER.fighter(fight, who)
    return "standing" if fighter.standing else "dead" if fighter.health.state == "dying" else "down"


def _refit(fight: Fight, who: str, character: Character, before: Character | None) -> Fight:
    if before is None:
        return fight
    fighter = ROSTER.fighter(fight, who)
    return ROSTER.set(
        health=fighter.health._replace(endurance=character.endurance),
        perception=character.perception,
        player=character.player,
    )(fight, who)


def _carry(fight: Fight, who: str, last: Fight, was: str) -> Fight:
    old = ROSTER.fighter(last, was)
    return ROSTER.set(health=old.health, plot_points=old.plot_points)(fight, who)


def _tracks(fight: Fight, who: str) -> list[Track]:
    health = ROSTER.fighter(fight, who).health
    return countdown(terms.ENDURANCE, health.left, health.endurance)


def _perception_roll(fight: Fight, who: str, character: Character, cup: Cup) -> int:
    return Entrant(who, character.perception, character.super_speed).score + _two_dice(cup)


COMBAT = Combat(
    tracker=TRACKER,
    sheet=SHEET,
    refit=_refit,
    carry=_carry,
    tracks=_tracks,
    calculators=[attack_calculator],
    calculator=lambda attack: attack_calculator,
    quick=["reaction", _EFFECT.name, "common", "plot_points"],
    supply=_supply,
    apply=_apply,
    ready=lambda fight, who, attack: encounter.has_action(fight, who) and ROSTER.fighter(fight, who).standing,
    acting=lambda fight: fight.play.acting,
    round=lambda fight: fight.play.round,
    status=_status,
    striker=_striker,
    mean=lambda fight, bout: _mean(bout, _stance(ROSTER.fighter(fight, bout.target))),
    can_hurt=lambda bout: _mean(bout, _AT_EASE) > 0,
    tactics=t(
        "Every extreme success is an overwhelming attack. Nobody gives up a turn to block or dodge, but whoever is "
        "already doing so carries on. Everyone is in range, nobody teams up for an attack, and a character who is "
        "“probably dead” counts as dead."
    ),
    options=[_EFFECT],
    only_if={_EFFECT.name: lambda outcome: outcome.effect is not None},
    opening=lambda fight, who: "stand" if ROSTER.fighter(fight, who).prone else None,
    initiative=Initiative(INITIATIVE, encounter.seat, _perception_roll),
)
