"""What ranged and melee attacks share: their inputs, and the steps that build both pools."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core import Choice, Flag, Output, Working, record
from rules.shadowrun import attacks, defence, t, terms
from rules.shadowrun.attacks import Attacker, Outcome, Setup, Target
from rules.shadowrun.melee import Blow
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.reference import caps, late_edge, soaking
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.defence import EARLIER_DEFENCES, note_unaware
from rules.shadowrun.reference.defence import MODIFIERS as DEFENCE_MODIFIERS
from rules.shadowrun.reference.notation import Code, Rating, as_armour
from rules.shadowrun.reference.recoil import burst_reading, recoil_reading
from rules.shadowrun.reference.rolling import Modifiers, explain_pool, typed_dice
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
    HITS_ROLLED,
    JOLTED,
    MEAN_HITS,
    SOAK_BONUS,
    SOAK_EDGE,
    SOAK_ROLL,
    WOUND_PENALTY,
    Reader,
    attribute_of,
    roll_input,
)

TARGET_BODY = attribute_of("body", t("Target's Body"))
AGAINST = Choice(
    "against",
    t("Armour that it meets"),
    {"ballistic": terms.BALLISTIC, "impact": terms.IMPACT},
    blank=t("By the kind of weapon"),
    rare=True,
)
ROLL_INPUTS = (
    BONUS,
    ATTACKER_EDGE,
    late_edge.ATTACK.use,
    DEFENDER_EDGE,
    late_edge.DEFENCE.use,
    EARLIER_DEFENCES,
    replace(WOUND_PENALTY, name="defender_wound_penalty", label=t("Defender's dice lost to wounds")),
    *caps.ATTACKER_RATED,
    *caps.DEFENDER_RATED,
    replace(JOLTED, label=t("The attacker took a recent electric shock")),
    replace(JOLTED, name="defender_jolted", label=t("The defender took a recent electric shock")),
)
"""The rare inputs that bear on the attack and the defence."""
RARE_INPUTS = (
    *ROLL_INPUTS,
    soaking.KIND,
    AGAINST,
    SOAK_BONUS,
    SOAK_EDGE,
    late_edge.SOAK.use,
    Rating(
        "willpower",
        t("Target's Willpower"),
        1,
        HIGHEST_ATTRIBUTE,
        rare=True,
        hint=t("Type it to roll against an electric weapon's shock"),
    ),
)
ALONE = Flag("alone", t("No target: only the attacker's roll"), rare=True)
OPPOSED_ROLLS = (ATTACK_ROLL, late_edge.ATTACK.roll, DEFENCE_ROLL, late_edge.DEFENCE.roll)
ROLLS = (
    *OPPOSED_ROLLS,
    SOAK_ROLL,
    late_edge.SOAK.roll,
    roll_input("shock_roll", t("Roll against the shock"), rare=True),
)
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
ALONE_OUTPUTS = (Output("mean_hits", MEAN_HITS, main=True), soaking.main(HITS_ROLLED))


def _attacker(inputs: Mapping[str, Any]) -> Attacker:
    """A takedown has no weapon's figures."""
    base, kind, electric = Code.of(inputs.get("base", 0))
    edge, late = late_edge.ATTACK.read(inputs)
    return Attacker(
        inputs["attack_pool"],
        base,
        inputs.get("ap", 0),
        kind or inputs.get("kind", "physical"),
        electric,
        edge,
        inputs["skill"],
        inputs["attribute"],
        inputs["bonus"],
        inputs["jolted"],
        late,
        inputs.get("against"),
        attacks.spent_by_distance(inputs["falloff"], inputs["distance"]) if "falloff" in inputs else 0,
    )


def _target(inputs: Mapping[str, Any]) -> Target:
    (edge, late), (soak_edge, soak_late) = late_edge.DEFENCE.read(inputs), late_edge.SOAK.read(inputs)
    cover = inputs.get("cover", "none")
    return Target(
        pool=inputs["defence_pool"],
        body=inputs["body"],
        armour=as_armour(inputs.get("armour", 0)),
        full_defence=inputs.get("full_defence", False),
        edge=edge,
        soak_edge=soak_edge,
        skill=inputs["defender_skill"],
        attribute=inputs["defender_attribute"],
        situations=inputs["defender_situations"]
        + (cover,) * (cover != "none")
        + ("area_attack",) * ("falloff" in inputs),
        earlier_defences=inputs["earlier_defences"],
        wound_penalty=inputs["defender_wound_penalty"],
        willpower=inputs.get("willpower"),
        jolted=inputs["defender_jolted"],
        soak_bonus=inputs.get("soak_bonus", 0),
        late=late,
        soak_late=soak_late,
    )


def is_ranged(inputs: Mapping[str, Any]) -> bool:
    return "range" in inputs


def _defence_rated(target: Target, ranged: bool) -> Rated:
    return Rated(target.skill if defence.holds_skill(ranged, target.full_defence) else None, target.attribute)


def set_up(inputs: Mapping[str, Any], table: Reader) -> Setup:
    """From the inputs of any attack's calculator. It asks only for the readings that bear on this attack."""
    attacker, target, ruleset, readings = _attacker(inputs), _target(inputs), inputs["ruleset"], OUR_READINGS
    how = record(Shot, inputs) if (ranged := is_ranged(inputs)) else record(Blow, inputs)
    if isinstance(how, Shot):
        recoil = recoil_reading(table, *how.fired, earlier=how.earlier_bullets)
        readings = Readings(full_burst=burst_reading(table, how.burst), recoil=recoil)
    spent = attacker.edge or bool(attacker.late)
    readings = caps.cap_readings(table, Rated(attacker.skill, attacker.attribute), ruleset, spent, readings)
    spent = defence.edge_allowed(target.edge or bool(target.late), target.situations)
    readings = caps.cap_readings(table, _defence_rated(target, ranged), ruleset, spent, readings)
    if "touch_only" not in how.situations:
        readings = soaking.soak_readings(table, target.body, inputs.get("soak_edge", 0), ruleset, readings)
        if attacker.electric or attacker.ap == "half":
            halved = target.armour.rating(attacker.against or "impact")
            readings = readings._replace(half_armour=soaking.rounding(table, halved))
    return attacks.set_up(attacker, target, how, ruleset, readings)


def play(work: Working, inputs: Mapping[str, Any], setup: Setup) -> Outcome:
    played = attacks.roll(setup, typed_dice(inputs))
    if not played.soak_late_edge:
        soaking.check_soak_hits(played.soak_hits, setup.soak, SOAK_ROLL.name)
    for roll, result in ((setup.attack_roll, played.attack), (setup.defence_roll, played.defence)):
        if roll.late and result:
            late_edge.note_kept(work, roll.late[0], result.late_edge)
    may_shock = _attacker(inputs).electric and not setup.attack.touch_only and (played.awaited or played.net_hits)
    if may_shock and not played.shock:
        work.conclude(soaking.RESIST_SHOCK)
    return played


def explain_attacker(work: Working, inputs: Mapping[str, Any], setup: Setup, table: Modifiers) -> None:
    attacker = _attacker(inputs)
    work.add("attack_dice", attacker.pool, ATTACK_POOL.label)
    dice = attacker.pool + table.explain(work, "attack_dice", setup.attack_modifiers)
    explain_pool(work, "attack_dice", dice, attacker.edge, setup.attack.pool)
    caps.explain_cap(work, Rated(attacker.skill, attacker.attribute), setup.attack.ruleset, attacker.edge)
    caps.note_typed_pool(work, attacker.skill)
    if not setup.attack.pool.dice:
        work.conclude(t("No dice are left: only Edge allows this attack."))


def explain_defender(work: Working, inputs: Mapping[str, Any], setup: Setup) -> None:
    target, ruleset = _target(inputs), setup.attack.ruleset
    rated, edge = _defence_rated(target, is_ranged(inputs)), defence.edge_allowed(target.edge, target.situations)
    work.add("defence_dice", target.pool, DEFENCE_POOL.label, "defence#pool")
    dice = target.pool + DEFENCE_MODIFIERS.explain(work, "defence_dice", setup.defence_modifiers)
    explain_pool(work, "defence_dice", dice, edge, setup.attack.defence)
    note_unaware(work, target.edge, target.situations)
    if rated.skill != target.skill and ruleset == "sheet":
        work.say(t("The defence is Reaction alone, so no skill caps its hits."), "tests#cap", "untrained-cap")
    caps.explain_cap(work, rated, ruleset, edge)
