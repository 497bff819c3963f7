"""One attack as it is played: from both sides' figures and the dice to what happened."""

from typing import Literal, NamedTuple

from rules.shadowrun import damage, defence, hazards, melee, pools, ranged, recoil
from rules.shadowrun.attack_odds import Attack
from rules.shadowrun.damage import Armour, ArmourType, Kind, Penetration, Soak
from rules.shadowrun.defence import Guard
from rules.shadowrun.melee import Blow
from rules.shadowrun.pools import Modifier, Pool, Result
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.rulesets import Ruleset

Awaited = Literal["attack", "defence", "soak", "shock"]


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


class Setup(NamedTuple):
    """All that is known before a die is rolled."""

    attack: Attack
    attack_modifiers: list[Modifier]
    defence_modifiers: list[Modifier]
    armour_type: ArmourType
    soak: Soak
    soak_pool: Pool
    shock: Pool | None = None
    """The target's test against an electric weapon."""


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
    boxes: int = 0
    knocked_down: bool = False
    shock: Result | None = None

    @property
    def shock_resisted(self) -> bool:
        return self.shock is None or self.shock.hits >= hazards.SHOCK_THRESHOLD


def roll(setup: Setup, dice: pools.Dice) -> Outcome:
    """Play a shot or a blow, as far as the dice go."""
    made = setup.attack
    if (first := pools.roll(dice, "attack_roll", made.pool)) is None:
        return Outcome(setup, "attack")
    if not first.hits:
        return Outcome(setup, None, first)
    if (second := pools.roll(dice, "defence_roll", made.defence)) is None:
        return Outcome(setup, "defence", first)
    net_hits = max(0, first.hits - second.hits)
    if not net_hits or made.touch_only:
        return Outcome(setup, None, first, second, net_hits)
    value, kind = made.weapon.damage_value(net_hits), made.weapon.kind_dealt(net_hits, made.armour)
    if (soaking := dice("soak_roll", setup.soak_pool)) is None:
        return Outcome(setup, "soak", first, second, net_hits, value, kind)
    boxes = damage.boxes(value, soaked := setup.soak.read(soaking))
    down = damage.knocks_down(value, boxes, made.body, made.ruleset)
    shock = pools.roll(dice, "shock_roll", setup.shock) if setup.shock else None
    awaited: Awaited | None = "shock" if setup.shock and not shock else None
    return Outcome(setup, awaited, first, second, net_hits, value, kind, soaked, boxes, down, shock)


def set_up(
    attacker: Attacker,
    target: Target,
    how: Shot | Blow,
    ruleset: Ruleset = "sheet",
    readings: Readings = OUR_READINGS,
) -> Setup:
    if isinstance(how, Shot):
        mine = ranged.modifiers(attacker.pool, how, readings.recoil)
        wide = how.burst if how.spread == "wide" else "none"
        guard = Guard(target.situations, target.earlier_defences, target.wound_penalty, True, wide)
        bonus = recoil.narrow_bonus(how.burst, how.spread, readings.full_burst)
    else:
        how, situations = melee.share_prone(how, target.situations)
        mine = melee.modifiers(attacker.pool, how)
        reach = melee.reach_dice(how)[1]
        guard, bonus = Guard(situations, target.earlier_defences, target.wound_penalty, False, reach=reach), 0
    mine += _own_modifiers(attacker.bonus, attacker.jolted, ruleset)
    theirs = defence.modifiers(target.pool, guard, readings.full_burst)
    theirs += _own_modifiers(0, target.jolted and "unaware" not in guard.situations, ruleset)
    pool = pools.build(
        attacker.pool + pools.total(mine), attacker.edge, attacker.skill, ruleset, attacker.attribute, readings
    )
    edge = defence.edge_allowed(target.edge, guard.situations)
    skill = target.skill if defence.holds_skill(guard.ranged, target.full_defence) else None
    guarding = pools.build(target.pool + pools.total(theirs), edge, skill, ruleset, target.attribute, readings)
    weapon = damage.armed(attacker.base, attacker.ap, attacker.kind, attacker.electric, bonus, readings.half_armour)
    armour_type = damage.armour_met(weapon, projectile=guard.ranged and "area_attack" not in guard.situations)
    worn, touch_only = target.armour.rating(armour_type), "touch_only" in how.situations
    made = Attack(pool, guarding, weapon, target.body, worn, ruleset, target.soak_edge, readings, touch_only)
    shock = None
    if attacker.electric and target.willpower and not touch_only:
        shock = Pool(hazards.shock_pool(target.body, target.willpower, worn, ruleset, readings.half_armour))
    return Setup(made, mine, theirs, armour_type, made.soak, made.soak.pool, shock)


def _own_modifiers(bonus: int, jolted: bool, ruleset: Ruleset) -> list[Modifier]:
    found = (Modifier("bonus", bonus), Modifier("jolted", hazards.SHOCK_MODIFIER[ruleset] * jolted))
    return [modifier for modifier in found if modifier.dice]
