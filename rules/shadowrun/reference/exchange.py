"""What ranged and melee attacks share: their inputs, and the steps that build both pools."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.core import Flag, Output, Whole, Working, record
from rules.shadowrun import attacks, defence, t, terms
from rules.shadowrun.attacks import Attacker, Outcome, Setup, Target
from rules.shadowrun.damage import Armour, Kind, Penetration
from rules.shadowrun.melee import Blow
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.reference import caps, soaking
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.defence import EARLIER_DEFENCES, note_unaware
from rules.shadowrun.reference.defence import MODIFIERS as DEFENCE_MODIFIERS
from rules.shadowrun.reference.notation import Code, Rating, as_armour
from rules.shadowrun.reference.recoil import burst_reading, recoil_reading
from rules.shadowrun.reference.rolling import Modifiers, explain_pool, take
from rules.shadowrun.reference.shared import (
    ATTACK_DICE,
    ATTACK_POOL,
    ATTACK_ROLL,
    ATTACKER_EDGE,
    BONUS,
    DEFENCE_DICE,
    DEFENCE_POOL,
    DEFENCE_ROLL,
    DEFENDER_EDGE,
    HIGHEST_ATTRIBUTE,
    SOAK_EDGE,
    SOAK_ROLL,
    Reader,
    attribute_of,
    roll_input,
)

TARGET_BODY = attribute_of("body", t("Target's Body"))
_PUBLISHED = ("ruleset", ("published",))
RARE_INPUTS = (
    BONUS,
    ATTACKER_EDGE,
    DEFENDER_EDGE,
    SOAK_EDGE,
    EARLIER_DEFENCES,
    Whole("defender_wound_penalty", t("Defender's dice lost to wounds"), 0, 30, default=0, rare=True),
    *caps.ATTACKER_RATED,
    *caps.DEFENDER_RATED,
    soaking.KIND,
    Rating(
        "willpower",
        t("Target's Willpower"),
        1,
        HIGHEST_ATTRIBUTE,
        rare=True,
        hint=t("Type it to roll against an electric weapon's shock"),
    ),
    Flag("jolted", t("The attacker took a recent electric shock"), rare=True, when=_PUBLISHED),
    Flag("defender_jolted", t("The defender took a recent electric shock"), rare=True, when=_PUBLISHED),
)
ROLLS = (ATTACK_ROLL, DEFENCE_ROLL, SOAK_ROLL, roll_input("shock_roll", t("Roll against the shock"), rare=True))
OUTPUTS = (
    Output("hit", t("Chance to land"), main=True),
    soaking.main(soaking.MEAN_BOXES),
    Output("knockdown", terms.KNOCKDOWN, main=True),
    Output("attack_dice", ATTACK_DICE),
    Output("defence_dice", DEFENCE_DICE),
    soaking.SOAK_POOL,
    Output("hurt", t("At least one box")),
    Output("physical", t("Lands with Physical damage")),
    Output("glitch", t("Attacker glitches")),
    Output("net_hits", terms.NET_HITS),
    soaking.DAMAGE_VALUE,
    soaking.KIND_DEALT,
    soaking.BOXES,
    soaking.KNOCKED_DOWN,
    Output("shock_resisted", t("Resists the shock")),
)


class AttackInputs(NamedTuple):
    attack_pool: int
    base: int | Code
    ap: Penetration
    kind: Kind
    edge: int
    skill: int | None
    attribute: int | None
    bonus: int
    jolted: bool

    @property
    def rated(self) -> Rated:
        return Rated(self.skill, self.attribute)

    @property
    def figures(self) -> Attacker:
        base, kind, electric = Code.of(self.base)
        weapon = base, self.ap, kind or self.kind, electric
        return Attacker(self.attack_pool, *weapon, self.edge, *self.rated, self.bonus, self.jolted)


class DefenceInputs(NamedTuple):
    defence_pool: int
    body: int
    armour: int | Armour
    defender_edge: int
    soak_edge: int
    defender_skill: int | None
    defender_attribute: int | None
    defender_situations: tuple[str, ...]
    earlier_defences: int
    defender_wound_penalty: int
    willpower: int | None
    defender_jolted: bool
    full_defence: bool = False
    cover: str = "none"

    @property
    def edge_dice(self) -> int:
        return defence.edge_allowed(self.defender_edge, self.defender_situations)

    @property
    def figures(self) -> Target:
        return Target(
            pool=self.defence_pool,
            body=self.body,
            armour=as_armour(self.armour),
            full_defence=self.full_defence,
            edge=self.defender_edge,
            soak_edge=self.soak_edge,
            skill=self.defender_skill,
            attribute=self.defender_attribute,
            situations=self.defender_situations + (self.cover,) * (self.cover != "none"),
            earlier_defences=self.earlier_defences,
            wound_penalty=self.defender_wound_penalty,
            willpower=self.willpower,
            jolted=self.defender_jolted,
        )

    def rated(self, ranged: bool) -> Rated:
        skill = self.defender_skill if defence.holds_skill(ranged, self.full_defence) else None
        return Rated(skill, self.defender_attribute)


def set_up(inputs: Mapping[str, Any], table: Reader) -> Setup:
    """From either calculator's inputs. It asks only for the readings that bear on this attack."""
    attacker, defender, ruleset = record(AttackInputs, inputs), record(DefenceInputs, inputs), inputs["ruleset"]
    striker, target, readings = attacker.figures, defender.figures, OUR_READINGS
    how = record(Shot, inputs) if "burst" in inputs else record(Blow, inputs)
    if isinstance(how, Shot):
        readings = Readings(full_burst=burst_reading(table, how.burst), recoil=recoil_reading(table, *how.fired))
    readings = caps.cap_readings(table, attacker.rated, ruleset, attacker.edge, readings)
    readings = caps.cap_readings(table, defender.rated(isinstance(how, Shot)), ruleset, defender.edge_dice, readings)
    if "touch_only" not in how.situations:
        readings = soaking.soak_readings(table, target.body, target.soak_edge, ruleset, readings)
        if striker.electric or striker.ap == "half":
            readings = readings._replace(half_armour=soaking.rounding(table, target.armour.impact))
    return attacks.set_up(striker, target, how, ruleset, readings)


def play(work: Working, inputs: Mapping[str, Any]) -> Outcome:
    setup = set_up(inputs, work)
    played = attacks.roll(setup, lambda name, pool: take(inputs[name], pool))
    soaking.check_soak_hits(played.soak_hits, setup.soak, SOAK_ROLL.name)
    may_shock = Code.of(inputs["base"]).electric and not setup.attack.touch_only and (played.awaited or played.net_hits)
    if may_shock and not played.shock:
        work.conclude(soaking.RESIST_SHOCK)
    return played


def explain_attacker(work: Working, inputs: Mapping[str, Any], setup: Setup, table: Modifiers) -> None:
    attacker = record(AttackInputs, inputs)
    work.add("attack_dice", attacker.attack_pool, ATTACK_POOL.label)
    dice = attacker.attack_pool + table.explain(work, "attack_dice", setup.attack_modifiers)
    explain_pool(work, "attack_dice", dice, attacker.edge, setup.attack.pool)
    caps.explain_cap(work, attacker.rated, setup.attack.ruleset, attacker.edge)
    caps.note_typed_pool(work, attacker.skill)
    if not setup.attack.pool.dice:
        work.conclude(t("No dice are left: only Edge allows this attack."))


def explain_defender(work: Working, inputs: Mapping[str, Any], setup: Setup, ranged: bool) -> None:
    defender = record(DefenceInputs, inputs)
    rated, ruleset = defender.rated(ranged), setup.attack.ruleset
    work.add("defence_dice", defender.defence_pool, DEFENCE_POOL.label, "defence#pool")
    dice = defender.defence_pool + DEFENCE_MODIFIERS.explain(work, "defence_dice", setup.defence_modifiers)
    explain_pool(work, "defence_dice", dice, defender.edge_dice, setup.attack.defence)
    note_unaware(work, defender.defender_edge, defender.defender_situations)
    if rated.skill != defender.defender_skill and ruleset == "sheet":
        work.say(t("The defence is Reaction alone, so no skill caps its hits."), "tests#cap", "untrained-cap")
    caps.explain_cap(work, rated, ruleset, defender.edge_dice)
