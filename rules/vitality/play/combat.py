"""An attack between two combatants: what the fight supplies, and what follows from it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from rules.core import Choice
from rules.core.fights.combat import Bout, Combat, Initiative, Track, Wear, countdown
from rules.core.odds.cup import Cup
from rules.core.wording.text import Json
from rules.vitality import attacks, combat, damage, encounter, losses, t, terms
from rules.vitality.encounter import Encounter, Fighter
from rules.vitality.play.records import Attack, Character
from rules.vitality.play.roles import attack_inputs
from rules.vitality.play.sheet import SHEET
from rules.vitality.reference import shared
from rules.vitality.reference.attack import make_attack
from rules.vitality.reference.tracker import INITIATIVE, ROSTER, TRACKER

Duel: TypeAlias = Bout[Character, Attack]

_REWARD = Choice(
    "reward",
    t("For the critical dodge"),
    {"hamper": t("Attacker at a disadvantage"), "swap": t("Swap initiative")},
    default="hamper",
)


def _free_defence(state: Encounter, at: int, defender: Character, threat: combat.Threat) -> combat.Defence | None:
    """The best that does not cost an attack. Once their turn has gone by, an unspent main action is free too."""
    fighter = state.fighters[at]
    actions = fighter.actions
    if fighter.vitality <= 0:
        return None
    if actions.main and state.order.index(at) >= state.turn:
        actions = combat.Actions(actions.movement, False)
    dodge = defender.dodge if combat.max_dodges(actions, threat) else 0
    block = defender.block if combat.can_block(actions, threat) else 0
    return "block" if block > dodge else "dodge" if dodge else None


def _defence_skill(defender: Character, defence: str | None) -> int:
    return defender.block if defence == "block" else defender.dodge if defence == "dodge" else 0


def _worn(fighter: Fighter, bout: Duel) -> damage.Armour:
    rate = bout.settings.get(shared.POINTS_PER_LEVEL.name)
    return fighter.armour if rate is None else damage.Armour(fighter.armour.levels, int(rate))


def _supply(state: Encounter, bout: Duel, given: Mapping[str, Any]) -> dict[str, Json]:
    at, defender = ROSTER.position(state, bout.target), bout.defender
    target = state.fighters[at]
    exceptions = {name: given[name] for name in ("equipped", "unblockable", "undodgeable") if name in given}
    known = {"equipped": defender.equipped, "undodgeable": encounter.is_free(ROSTER.fighter(state, bout.who), target)}
    circumstances = attacks.Circumstances(**known | exceptions)
    threat = attacks.threat(damage.TYPES[given.get("type", bout.attack.type)], circumstances)
    defence = given.get("defence") or _free_defence(state, at, defender, threat)
    return (
        attack_inputs(bout.attack)
        | known
        | {
            "defence": defence or "none",
            "defence_skill": _defence_skill(defender, defence),
            "critical": defender.critical,
            "armour": float(target.armour.levels),
            "points_per_level": _worn(target, bout).points_per_level,
            "vitality": target.vitality if target.vitality > 0 else None,
            "zones": [] if target.minion else list(target.zone_tops),
        }
    )


def _apply(state: Encounter, bout: Duel, inputs: Mapping[str, Any], outcome: attacks.Outcome) -> tuple[Encounter, int]:
    by, at = ROSTER.position(state, bout.who), ROSTER.position(state, bout.target)
    after = encounter.exchange(state, by, at, outcome, swaps=inputs["reward"] == "swap")
    return after, outcome.hit.taken if outcome.hit else 0


def _readings(bout: Duel) -> damage.Readings:
    return damage.Readings(*map(bout.switches.reading, ("armour-points", "wear-order", "wound")))


def _sides(bout: Duel) -> int:
    return combat.DICE[bout.settings.get(shared.DIE.name, shared.DIE.default)]


def _striker(bout: Duel) -> Callable[[Encounter, Cup], tuple[Encounter, int]]:
    defender, dice, sides, readings = bout.defender, bout.attack.damage, _sides(bout), _readings(bout)
    attacker = attacks.Attacker(bout.attack.skill, damage.TYPES[bout.attack.type])
    usual, free = (attacks.Circumstances(equipped=defender.equipped, undodgeable=won) for won in (False, True))
    threats, dice_sides = {each: attacks.threat(attacker.kind, each) for each in (usual, free)}, dice.sides()

    def strike(state: Encounter, cup: Cup) -> tuple[Encounter, int]:
        by, at = ROSTER.position(state, bout.who), ROSTER.position(state, bout.target)
        fighter = state.fighters[at]
        circumstances = free if encounter.is_free(state.fighters[by], fighter) else usual
        defence = _free_defence(state, at, defender, threats[circumstances])
        skill, zones = _defence_skill(defender, defence), () if fighter.minion else fighter.zone_tops
        target = attacks.Target(_worn(fighter, bout), defence, skill, defender.critical, fighter.vitality, zones)
        rolls = attacks.Rolls(cup.randint(1, sides))
        while (outcome := attacks.resolve(attacker, target, circumstances, rolls, readings)).awaits:
            if outcome.awaits == "defence":
                rolls = attacks.Rolls(rolls.attack, cup.randint(1, sides))
            else:
                total = dice.total(tuple(cup.randint(1, size) for size in dice_sides))
                rolls = attacks.Rolls(rolls.attack, rolls.defence, total)
        return encounter.exchange(state, by, at, outcome), outcome.hit.taken if outcome.hit else 0

    return strike


def _mean(state: Encounter, bout: Duel) -> Fraction:
    at, kind = ROSTER.position(state, bout.target), damage.TYPES[bout.attack.type]
    threat = attacks.threat(kind, attacks.Circumstances(equipped=bout.defender.equipped))
    skill = _defence_skill(bout.defender, _free_defence(state, at, bout.defender, threat))
    stopped = damage.points_stopped(kind, _worn(state.fighters[at], bout), _readings(bout))
    landed = combat.attack_odds(bout.attack.skill, skill, _sides(bout)).landed
    return landed * losses.through_armour(bout.attack.damage, stopped, []).mean


def _can_hurt(bout: Duel, levels: Fraction | int) -> bool:
    rate = int(bout.settings.get(shared.POINTS_PER_LEVEL.name, shared.POINTS_PER_LEVEL.default))
    armour, kind = damage.Armour(levels, rate), damage.TYPES[bout.attack.type]
    hits = damage.hits_to_drain(1, bout.attack.damage.maximum(), kind, armour, _readings(bout))
    return bout.attack.skill > 0 and hits is not None


def _refit(state: Encounter, who: str, character: Character, before: Character | None) -> Encounter:
    if before is None:
        return state
    fighter = ROSTER.fighter(state, who)
    levels = fighter.armour.levels if character.armour == before.armour else character.armour
    refitted = ROSTER.set(
        vitality=fighter.vitality + character.vitality - fighter.full_vitality,
        full_vitality=character.vitality,
        armour=fighter.armour._replace(levels=levels),
        zone_tops=character.zones,
        minion=character.minion,
    )(state, who)
    moved = character.initiative != before.initiative
    started = (state.round, state.turn) != (1, 0) or not all(all(one.actions) for one in state.fighters)
    return _seat(refitted, {who: character.initiative}, started) if moved else refitted


def _carry(state: Encounter, who: str, last: Encounter, was: str) -> Encounter:
    old = ROSTER.fighter(last, was)
    return ROSTER.set(vitality=old.vitality, armour=old.armour, wounds=old.wounds, burnt=old.burnt)(state, who)


def _seat(state: Encounter, scores: Mapping[str, int], started: bool) -> Encounter:
    return encounter.reorder(state, [scores.get(one.name, one.initiative) for one in state.fighters], started)


def _tracks(state: Encounter, who: str) -> list[Track]:
    fighter = ROSTER.fighter(state, who)
    return countdown(terms.VITALITY, fighter.vitality, fighter.full_vitality)


COMBAT = Combat(
    tracker=TRACKER,
    sheet=SHEET,
    refit=_refit,
    carry=_carry,
    tracks=_tracks,
    calculators=[make_attack],
    calculator=lambda attack: make_attack,
    quick=["defence", "cover", "modifier", "reward"],
    lasting=["cover", "modifier"],
    supply=_supply,
    apply=_apply,
    ready=lambda state, who, attack: (fighter := ROSTER.fighter(state, who)).actions.main and fighter.vitality > 0,
    acting=lambda state: state.fighters[state.acting].name,
    round=lambda state: state.round,
    status=lambda state, who: "standing" if ROSTER.fighter(state, who).vitality > 0 else "down",
    striker=_striker,
    mean=_mean,
    can_hurt=lambda bout: _can_hurt(bout, bout.defender.armour),
    wear=Wear(
        strips=lambda bout: bout.attack.skill > 0 and damage.TYPES[bout.attack.type].wears > 0,
        can_hurt_now=lambda state, bout: _can_hurt(bout, ROSTER.fighter(state, bout.target).armour.levels),
        can_hurt_bare=lambda bout: _can_hurt(bout, 0),
    ),
    tactics=t(
        "The initiative on each sheet sets the order. Nobody moves, so each character can dodge once a round. Nobody "
        "gives up an attack to block. Our source does not say what a wound, a burn or a disadvantage does, nor when "
        "a character at 0 vitality dies, so none of these is counted."
    ),
    options=[_REWARD],
    only_if={"reward": lambda outcome: outcome.critical_defence and outcome.defence == "dodge"},
    initiative=Initiative(INITIATIVE, _seat),
    deaths=False,
)
