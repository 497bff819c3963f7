"""An attack between two combatants: what the fight supplies, and what follows from it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from rules.brp import attack_odds, attacks, damage, defences, encounter, injury, rolls, t, terms
from rules.brp.encounter import Encounter, Fighter
from rules.brp.play.records import Attack, Character
from rules.brp.play.roles import attacker_inputs, parry_skill, target_inputs
from rules.brp.play.sheet import SHEET
from rules.brp.reference.attack import attack as calculator
from rules.brp.reference.tracker import ROSTER, TRACKER
from rules.core.fights.combat import Bout, Combat, Status, Track, countdown
from rules.core.odds.cup import Cup
from rules.core.wording.text import Json

Duel: TypeAlias = Bout[Character, Attack]
Guard: TypeAlias = tuple[defences.Defence, int]


def _weapon(state: Encounter, bout: Duel) -> Attack:
    """Somebody who joined with a skill but no sheet attacks with that skill."""
    if bout.attacker.attacks:
        return bout.attack
    return bout.attack._replace(skill=ROSTER.fighter(state, bout.who).skill or bout.attack.skill)


def _guard(target: Fighter, bout: Duel, weapon: damage.Weapon, asked: defences.Defence | None = None) -> Guard:
    """The defence that was asked for, or else the better one, with its skill."""
    defender, in_hand = bout.defender, 0 if target.weapon_length == "missile" else target.skill
    if asked == "parry":
        best = max((one.skill for one in defender.attacks if one.weapon == "melee"), default=0)
        return asked, parry_skill(defender, in_hand or best)
    if asked:
        return asked, defender.dodge if asked == "dodge" else 0
    if not defences.can_defend(weapon) or (target.out and not target.last_blow):
        return "none", 0
    return defences.better(parry_skill(defender, in_hand), defender.dodge)


def _supply(state: Encounter, bout: Duel, given: Mapping[str, Any]) -> dict[str, Json]:
    target = ROSTER.fighter(state, bout.target)
    guard = _guard(target, bout, given.get("weapon", bout.attack.weapon), given.get("defence"))
    return {
        **attacker_inputs(bout.attacker, _weapon(state, bout)),
        **target_inputs(bout.defender, *guard),
        "hit_points": target.full_hit_points,
        "hit_points_left": None if target.out else target.hit_points,
    }


def _apply(state: Encounter, bout: Duel, inputs: Mapping[str, Any], outcome: attacks.Outcome) -> tuple[Encounter, int]:
    by, at = ROSTER.position(state, bout.who), ROSTER.position(state, bout.target)
    state = encounter.strike(state, by, at, outcome.dealt, outcome.knocked_out)
    attacker, used = state.fighters[by], bout.attack
    if bout.attacker.attacks and (attacker.skill != used.skill or attacker.weapon_length != used.reach):
        state = encounter.update(state, by, encounter.wield(attacker, used.reach, used.skill))
    return state, outcome.dealt


def _plain_attack(bout: Duel, weapon: Attack, guard: Guard) -> attacks.Attack:
    """With no circumstance, only one ruling bears on it."""
    attacker = attacks.Attacker(weapon.skill, weapon.damage, bout.attacker.bonus, weapon.weapon)
    readings = attacks.Readings(special_rounding=bout.switches.reading("special-rounding"))
    return attacks.Attack(attacker, attacks.Target(bout.defender.armour, *guard), (), readings)


def _striker(bout: Duel) -> Callable[[Encounter, Cup], tuple[Encounter, int]]:
    dice = _plain_attack(bout, bout.attack, ("none", 0)).damage_dice()
    sides, resolve, kind = dice.sides(), attacks.resolve, bout.attack.weapon

    @cache
    def against(skill: int, guard: Guard) -> attacks.Attack:
        return _plain_attack(bout, bout.attack._replace(skill=skill), guard)

    @cache
    def begun(skill: int, guard: Guard, roll: int) -> attacks.Outcome:
        return resolve(against(skill, guard), attacks.Rolled(roll))

    def strike(state: Encounter, cup: Cup) -> tuple[Encounter, int]:
        skill, guard = _weapon(state, bout).skill, _guard(ROSTER.fighter(state, bout.target), bout, kind)
        roll, answer = cup.randint(1, rolls.SIDES), None
        outcome = begun(skill, guard, roll)
        if outcome.awaits == "defence":
            answer = cup.randint(1, rolls.SIDES)
            outcome = resolve(against(skill, guard), attacks.Rolled(roll, answer))
        if outcome.awaits == "damage":
            total = dice.total(tuple([cup.randint(1, size) for size in sides]))
            outcome = resolve(against(skill, guard), attacks.Rolled(roll, answer, total))
        return _apply(state, bout, {}, outcome)

    return strike


def _mean(state: Encounter, bout: Duel) -> Fraction:
    guard = _guard(ROSTER.fighter(state, bout.target), bout, bout.attack.weapon)
    blow = _plain_attack(bout, _weapon(state, bout), guard)
    return attack_odds.mean_damage(attack_odds.odds(blow), attack_odds.means(blow))


def _can_hurt(bout: Duel) -> bool:
    """Any attack can land, since the lowest rolls always succeed and the highest fails any defence."""
    return attack_odds.deals_at_least(_plain_attack(bout, bout.attack, ("none", 0)), 1) > 0


def _refit(state: Encounter, who: str, character: Character, before: Character | None) -> Encounter:
    at = ROSTER.position(state, who)
    fighter = state.fighters[at]
    if before:
        fighter = fighter._replace(dex=character.dex, full_hit_points=character.hit_points)
    if character.attacks and (not before or before.attacks != character.attacks):
        place = _place_in_hand(fighter, before) if before else 0
        held = character.attacks[place if place < len(character.attacks) else 0]
        fighter = encounter.wield(fighter, held.reach, held.skill)
    elif before and before.attacks and not character.attacks:
        fighter = fighter._replace(skill=0)
    return encounter.update(state, at, fighter)


def _place_in_hand(fighter: Fighter, character: Character) -> int:
    held = (fighter.weapon_length, fighter.skill)
    return next((place for place, one in enumerate(character.attacks) if (one.reach, one.skill) == held), 0)


def _carry(state: Encounter, who: str, last: Encounter, was: str) -> Encounter:
    """The last round has ended for the dying. A knockout lasts until the GM ends it."""
    old = ROSTER.fighter(encounter.next_round(last), was)
    at = ROSTER.position(state, who)
    hurt = state.fighters[at]._replace(lost=old.lost, knocked_out=old.knocked_out, dead=old.dead)
    return encounter.update(state, at, encounter.wield(hurt, old.weapon_length, old.skill))


def _ready(state: Encounter, who: str, attack: Attack) -> bool:
    if state.attacked and state.floor == who:
        return False
    fighter = ROSTER.fighter(state, who)
    return not fighter.acted and (not fighter.out or fighter.last_blow)


def _acting(state: Encounter) -> str | None:
    at = encounter.current(state)
    return None if at is None else state.fighters[at].name


def _status(state: Encounter, who: str) -> Status:
    """The dying count as dead, since a forecast heals nobody."""
    fighter = state.fighters[ROSTER.position(state, who)]
    if not fighter.out or fighter.last_blow:
        return "standing"
    return "dead" if fighter.dead or injury.state(fighter.hit_points) == "dying" else "down"


def _tracks(state: Encounter, who: str) -> list[Track]:
    fighter = ROSTER.fighter(state, who)
    return countdown(terms.HIT_POINTS, fighter.hit_points, fighter.full_hit_points)


COMBAT = Combat(
    tracker=TRACKER,
    sheet=SHEET,
    refit=_refit,
    carry=_carry,
    tracks=_tracks,
    calculators=[calculator],
    calculator=lambda attack: calculator,
    quick=["defence", "circumstances"],
    supply=_supply,
    apply=_apply,
    ready=_ready,
    acting=_acting,
    round=lambda state: state.round,
    status=_status,
    striker=_striker,
    mean=_mean,
    can_hurt=_can_hurt,
    tactics=t(
        "Fighters act in order of DEX, and start with their first listed weapon in hand. Changing weapons costs "
        "nothing here. Against every attack, the target parries or dodges, whichever they do better. Shots have no "
        "penalty for cover or melee, and no bonus for an ambush. Nobody gives First Aid, so a fighter who drops to "
        "{n} hit points dies.",
        n=injury.DYING_AT,
    ),
)
