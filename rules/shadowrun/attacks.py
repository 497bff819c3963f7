"""One attack as it is played: from both sides' figures and the dice to what happened."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rules.shadowrun import damage, defence, hazards, melee, pools, ranged, recoil
from rules.shadowrun.attack_odds import Attack
from rules.shadowrun.damage import Armour, ArmourType, Kind, Penetration, Soak
from rules.shadowrun.defence import Guard
from rules.shadowrun.edge import Point, Roll, Test, planned
from rules.shadowrun.melee import Blow
from rules.shadowrun.pools import Modifier, Pool, Result
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.rulesets import Ruleset

Awaited = Literal["attack", "defence", "soak", "shock"]
Count: TypeAlias = tuple[bool, int, Kind | None, int, bool, int | None]
"""Whether any die was rolled, the net hits, the kind of damage, the boxes, a knockdown, the hits against a shock."""
Counted: TypeAlias = Callable[[Callable[[], float], int, int], Count]
"""It takes a source of chance, and the dice that each side has lost since its `Setup`."""


class Attacker(NamedTuple):
    pool: int
    base: int
    ap: Penetration = 0
    kind: Kind = "physical"
    electric: bool = False
    edge: int = 0
    skill: int | None = None
    attribute: int | None = None
    """With `skill`, it sets the hit cap. Neither adds a die."""
    bonus: int = 0
    """Dice from a smartgun or a specialisation."""
    jolted: bool = False
    """Still under the published rules' penalty for an electric shock."""
    late: Point | None = None
    against: ArmourType | None = None
    """With none, it follows from the kind of weapon."""
    spent_by_distance: int = 0


class Target(NamedTuple):
    pool: int
    body: int
    armour: Armour = Armour(0, 0)
    full_defence: bool = False
    """The pool holds a skill, even against a shot."""
    edge: int = 0
    soak_edge: int = 0
    skill: int | None = None
    attribute: int | None = None
    situations: tuple[str, ...] = ()
    earlier_defences: int = 0
    wound_penalty: int = 0
    willpower: int | None = None
    """Without it, the test against an electric shock is left to the players."""
    jolted: bool = False
    soak_bonus: int = 0
    late: Point | None = None
    soak_late: Point | None = None


class Setup(NamedTuple):
    """All that is known before a die is rolled."""

    attack: Attack
    attack_modifiers: Sequence[Modifier]
    defence_modifiers: Sequence[Modifier]
    armour_type: ArmourType
    attack_roll: Roll
    defence_roll: Roll
    soak: Soak
    shock: Pool | None = None
    """The target's test against an electric weapon."""
    beyond_blast: bool = False


class Outcome(NamedTuple):
    setup: Setup
    awaited: Awaited | None = None
    """The roll that is missing. The fields that hang on it keep their defaults."""
    attack: Result | None = None
    defence: Result | None = None
    """None too when the attack scored no hit."""
    net_hits: int = 0
    damage_value: int = 0
    kind: Kind | None = None
    """None for a miss or a mere touch."""
    soak_hits: int = 0
    soak_late_edge: str | None = None
    boxes: int = 0
    knocked_down: bool = False
    shock: Result | None = None

    @property
    def shock_resisted(self) -> bool:
        return self.shock is None or self.shock.hits >= hazards.SHOCK_THRESHOLD


def roll(setup: Setup, dice: pools.Dice) -> Outcome:
    """Play a shot or a blow, as far as the dice go."""
    made = setup.attack
    if (first := setup.attack_roll.play(dice)) is None:
        return Outcome(setup, "attack")
    if not first.hits or setup.beyond_blast:
        return Outcome(setup, None, first)
    if (second := setup.defence_roll.play(dice)) is None:
        return Outcome(setup, "defence", first)
    net_hits = max(0, first.hits - second.hits)
    if not net_hits or made.touch_only:
        return Outcome(setup, None, first, second, net_hits)
    value, kind = made.weapon.damage_value(net_hits), made.weapon.kind_dealt(net_hits, made.armour)
    if (soaked := setup.soak.roll(dice)) is None:
        return Outcome(setup, "soak", first, second, net_hits, value, kind)
    boxes = damage.boxes(value, soaked[0])
    down = damage.knocks_down(value, boxes, made.body, made.ruleset)
    shock = pools.roll(dice, "shock_roll", setup.shock) if setup.shock else None
    awaited: Awaited | None = "shock" if setup.shock and not shock else None
    return Outcome(setup, awaited, first, second, net_hits, value, kind, *soaked, boxes, down, shock)


def counted(setup: Setup) -> Counted | None:
    """For a forecast: `roll`, with the same dice only counted. It takes no Edge, touch or spent blast."""
    made, misses = setup.attack, float(pools.HIT_FROM - 1)
    if made.touch_only or setup.beyond_blast or setup.attack_roll.late or setup.defence_roll.late or setup.soak.late:
        return None
    (attacking, _, cap), (defending, _, defence_cap), soaking = made.pool, made.defence, range(setup.soak.pool.dice)
    wound, shocking = (
        _wounds(made.weapon, made.armour, made.body, made.ruleset),
        setup.shock.dice if setup.shock else None,
    )

    def play(random: Callable[[], float], attack_lost: int, defence_lost: int) -> Count:
        hits = len([1 for _ in range(attacking - attack_lost) if random() * 6.0 >= misses])
        if not (hits := pools.capped(hits, cap)):
            return attacking > attack_lost, 0, None, 0, False, None
        hits -= pools.capped(len([1 for _ in range(defending - defence_lost) if random() * 6.0 >= misses]), defence_cap)
        if hits <= 0:
            return True, 0, None, 0, False, None
        kind, boxes, down = wound(hits, len([1 for _ in soaking if random() * 6.0 >= misses]))
        shock = None if shocking is None else len([1 for _ in range(shocking) if random() * 6.0 >= misses])
        return True, hits, kind, boxes, down, shock

    return play


@lru_cache(maxsize=256)
def _wounds(
    weapon: damage.Weapon, armour: int, body: int, ruleset: Ruleset
) -> Callable[[int, int], tuple[Kind, int, bool]]:
    @cache
    def wound(net_hits: int, soak_hits: int) -> tuple[Kind, int, bool]:
        boxes = damage.boxes(value := weapon.damage_value(net_hits), soak_hits)
        return weapon.kind_dealt(net_hits, armour), boxes, damage.knocks_down(value, boxes, body, ruleset)

    return wound


def set_up(
    attacker: Attacker,
    target: Target,
    how: Shot | Blow,
    ruleset: Ruleset = "sheet",
    readings: Readings = OUR_READINGS,
) -> Setup:
    if isinstance(how, Shot):
        wide = how.burst if how.spread == "wide" else "none"
        guard = Guard(target.situations, target.earlier_defences, target.wound_penalty, True, wide)
        bonus = recoil.narrow_bonus(how.burst, how.spread, readings.full_burst)
    else:
        how, situations = melee.share_prone(how, target.situations)
        reach = melee.reach_dice(how)[1]
        guard, bonus = Guard(situations, target.earlier_defences, target.wound_penalty, False, reach=reach), 0
    aware, jolt = "unaware" not in guard.situations, hazards.SHOCK_MODIFIER[ruleset]
    mine = _attack_modifiers(attacker.pool, how, attacker.bonus, jolt * attacker.jolted, readings.recoil)
    theirs = _defence_modifiers(target.pool, guard, jolt * (target.jolted and aware), readings.full_burst)
    dice = attacker.pool + pools.total(mine)
    test = Test(dice, attacker.edge, 0, attacker.skill, ruleset, attacker.attribute, readings)
    striking = planned("attack_roll", test, attacker.late)
    skill = target.skill if defence.holds_skill(guard.ranged, target.full_defence) else None
    test = Test(target.pool + pools.total(theirs), target.edge * aware, 0, skill, ruleset, target.attribute, readings)
    guarding = planned("defence_roll", test, target.late if aware else None)
    base = max(0, attacker.base - attacker.spent_by_distance)
    weapon = damage.armed(base, attacker.ap, attacker.kind, attacker.electric, bonus, readings.half_armour)
    projectile = guard.ranged and "area_attack" not in guard.situations
    armour_type = attacker.against or damage.armour_met(weapon, projectile)
    worn, touch_only = target.armour.rating(armour_type), "touch_only" in how.situations
    resisting = target.body, worn, ruleset, target.soak_edge, readings, touch_only, target.soak_bonus
    made = Attack(striking.pool, guarding.pool, weapon, *resisting)
    shock = None
    if attacker.electric and target.willpower and not touch_only:
        shock = Pool(hazards.shock_pool(target.body, target.willpower, worn, ruleset, readings.half_armour))
    soak = made.soak._replace(late=target.soak_late) if target.soak_late else made.soak
    beyond = bool(attacker.spent_by_distance and not base)
    return Setup(made, mine, theirs, armour_type, striking, guarding, soak, shock, beyond)


def spent_by_distance(falloff: int, distance: Fraction | int) -> int:
    """The DV that a blast has lost so many metres from its centre.

    >>> spent_by_distance(2, Fraction(7, 2))
    6
    """
    return falloff * int(distance)


# A forecast meets each side's situation with many of the other's.
@lru_cache(maxsize=1024, typed=True)
def _attack_modifiers(dice: int, how: Shot | Blow, bonus: int, jolt: int, reading: str) -> Sequence[Modifier]:
    found = ranged.modifiers(dice, how, reading) if isinstance(how, Shot) else melee.modifiers(dice, how)
    return *found, *(own for own in (Modifier("bonus", bonus), Modifier("jolted", jolt)) if own.dice)


@lru_cache(maxsize=1024)
def _defence_modifiers(dice: int, guard: Guard, jolt: int, reading: str) -> Sequence[Modifier]:
    return *defence.modifiers(dice, guard, reading), *[Modifier("jolted", jolt)] * bool(jolt)
