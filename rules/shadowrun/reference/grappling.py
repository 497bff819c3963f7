"""Knocking someone down, subduing them, and what follows in the hold."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core import Bar, Chance, Choice, Output, Values, Whole, Working, breakdown, calculator, grid, joined
from rules.shadowrun import melee, opposed, pools, t, terms
from rules.shadowrun.attacks import Outcome, Setup
from rules.shadowrun.damage import Injury
from rules.shadowrun.edge import Roll
from rules.shadowrun.reference import caps, checks, exchange, late_edge, outcome, soaking
from rules.shadowrun.reference.exchange import TARGET_BODY
from rules.shadowrun.reference.melee import BLOW_INPUTS, MODIFIERS, REACH, STRIKER, STRUCK
from rules.shadowrun.reference.rolling import against, before_defence, describe, typed_pool
from rules.shadowrun.reference.shared import (
    ATTACK_DICE,
    ATTACK_POOL,
    CHANCE_OF_SUCCESS,
    DEFENCE_DICE,
    DEFENCE_POOL,
    HIGHEST_DAMAGE,
    IMPACT,
    RARE_RULESET,
    SOAK_BONUS,
    SOAK_EDGE,
    SOAK_ROLL,
    SUCCEEDED,
    Reader,
    attribute_of,
    edge_input,
    pool_input,
    roll_input,
)
from rules.shadowrun.reference.soaking import MISS

_STRENGTH = t("Strength")
_NEEDED = t("Net hits needed")
_RESISTED = t("Lands, but the target holds firm")
_DOWN = t("Down or held")

takedown_hits = grid(
    "takedown_hits",
    t("Net hits to trip or subdue"),
    down=(_STRENGTH, range(1, 9)),
    across=(TARGET_BODY.label, range(2, 11)),
    cell=melee.net_hits_to_take_down,
)


def set_up_takedown(inputs: Mapping[str, Any], table: Reader) -> Setup:
    """A melee attack that ends with the defence roll."""
    setup = exchange.set_up(inputs, table)
    return setup._replace(attack=setup.attack._replace(touch_only=True))


@calculator(
    "takedown",
    t("Trip or subdue"),
    rule="melee#takedown",
    inputs=[
        ATTACK_POOL,
        DEFENCE_POOL,
        attribute_of("strength", _STRENGTH),
        TARGET_BODY,
        RARE_RULESET,
        replace(REACH, rare=True),
        *BLOW_INPUTS,
        *exchange.ROLL_INPUTS,
        replace(STRIKER, options={key: label for key, label in STRIKER.options.items() if key != "touch_only"}),
        STRUCK,
        *exchange.OPPOSED_ROLLS,
    ],
    outputs=[
        CHANCE_OF_SUCCESS,
        Output("net_hits_needed", _NEEDED, main=True),
        Output("attack_dice", ATTACK_DICE),
        Output("defence_dice", DEFENCE_DICE),
        Output("net_hits", terms.NET_HITS),
        SUCCEEDED,
    ],
    example={"attack_pool": 10, "defence_pool": 6, "strength": 4, "body": 5},
)
def takedown(work: Working, **inputs: Any) -> Values:
    setup, strength, body = set_up_takedown(inputs, work), inputs["strength"], inputs["body"]
    exchange.explain_attacker(work, inputs, setup, MODIFIERS)
    exchange.explain_defender(work, inputs, setup)
    pool, defence, needed = setup.attack.pool, setup.attack.defence, melee.net_hits_to_take_down(strength, body)
    net = opposed.net_hits(pool, defence, needed)
    work.say(
        t(
            "The attack must land, and Strength ({strength}) + net hits must beat the target's Body ({body}). That "
            "takes at least {n:net hit|net hits}.",
            strength=strength,
            body=body,
            n=needed,
        )
    )
    success = net.at_least(needed)
    work.chart(
        breakdown(
            t("Odds of the attack"),
            Bar(MISS, net.at_most(0), "bad"),
            Bar(_RESISTED, net.at_least(1) - success),
            Bar(_DOWN, success, "best"),
        )
    )
    values: Values = {"success": Chance(success), "net_hits_needed": needed}
    values |= {"attack_dice": pool.dice, "defence_dice": defence.dice}
    return values | _tell_takedown(work, exchange.play(work, inputs, setup), needed)


def _tell_takedown(work: Working, played: Outcome, needed: int) -> Values:
    if not played.attack:
        return {}
    if played.awaited:
        work.rolled(before_defence(played.attack))
        return {}
    if played.net_hits >= needed:
        line = t("The attack overpowers the target: {rolls}.")
    else:
        line = t("The attack lands, but the target holds firm: {rolls}.") if played.net_hits else outcome.MISSES
    work.rolled(line.filled(rolls=against(played.attack, played.defence)))
    return {"net_hits": played.net_hits, "succeeded": played.net_hits >= needed}


def set_up_escape(inputs: Mapping[str, Any], table: Reader) -> Roll:
    return checks.set_up(
        inputs, table, "escape_roll", inputs["escape_pool"], caps.Rated(inputs["skill"], inputs["attribute"])
    )


def set_up_squeeze(inputs: Mapping[str, Any], table: Reader) -> Injury:
    return Injury(inputs["strength"], "stun", soaking.soak_of(table, inputs, inputs["impact"], late_edge.SOAK))


@calculator(
    "hold",
    t("In a hold"),
    rule="melee#hold",
    inputs=[
        attribute_of("strength", t("Holder's Strength")),
        Whole(
            "net_hits",
            terms.NET_HITS,
            1,
            HIGHEST_DAMAGE,
            default=1,
            hint=t("Type those of the attack that made the hold"),
        ),
        pool_input(
            "escape_pool",
            t("Pool to break free"),
            t("Type Strength + Unarmed Combat, or Strength {n:+} without the skill", n=pools.DEFAULTING),
        ),
        attribute_of("body", t("Victim's Body")),
        IMPACT,
        RARE_RULESET,
        Choice(
            "attempt",
            t("What is tried"),
            {"both": t("Both"), "escape": t("Break free"), "squeeze": t("Squeeze")},
            default="both",
            rare=True,
        ),
        edge_input(True, label=t("Edge dice to break free")),
        late_edge.OWN.use,
        SOAK_BONUS,
        SOAK_EDGE,
        late_edge.SOAK.use,
        caps.skill_input(label=t("Victim's Unarmed skill")),
        caps.attribute_input(t("Victim's Strength")),
        roll_input("escape_roll", t("Roll to break free")),
        late_edge.OWN.roll,
        SOAK_ROLL,
        late_edge.SOAK.roll,
    ],
    outputs=[
        Output("escape", t("Breaks free"), main=True),
        Output("mean_boxes", t("Average Stun per squeeze"), main=True),
        soaking.SOAK_POOL,
        Output("escaped", t("Free on this roll")),
        soaking.KNOCKDOWN,
        soaking.BOXES,
        soaking.KNOCKED_DOWN,
    ],
    example={"strength": 6, "net_hits": 2, "escape_pool": 7, "body": 3, "impact": 4},
)
def hold(work: Working, **inputs: Any) -> Values:
    values = _escape(work, inputs) if inputs["attempt"] != "squeeze" else {}
    if inputs["attempt"] == "escape":
        return values
    injury, escaping = set_up_squeeze(inputs, work), work.outcome
    code = soaking.damage_code(injury.value, injury.kind)
    work.say(t("A squeeze has the holder's Strength as its Damage Value: {code}.", code=code))
    soaking.explain_impact(work, injury.soak, inputs["impact"], halved=False)
    values |= soaking.soak_odds(work, injury.value, injury.soak)
    if not values.get("escaped") and (squeezed := soaking.roll_soak(work, inputs, injury)):
        work.rolled(joined(escaping, work.outcome))
        values |= squeezed
    return values


def _escape(work: Working, inputs: Mapping[str, Any]) -> Values:
    needed, roll = melee.hits_to_escape(inputs["net_hits"]), set_up_escape(inputs, work)
    work.say(t("Breaking free takes at least {n} hits.", n=needed), ruling="escape")
    rated = caps.Rated(inputs["skill"], inputs["attribute"])
    typed_pool(work, inputs["escape_pool"], late_edge.OWN.read(inputs)[0], rated, inputs["ruleset"])
    caps.note_typed_pool(work, rated.skill)
    values: Values = {"escape": Chance(pools.success(roll.pool, needed))}
    if attempt := checks.play(work, inputs, roll):
        values["escaped"] = free = attempt.hits >= needed
        line = t("The hold breaks: {hits}, for {n} needed.") if free else t("The hold stays: {hits}, for {n} needed.")
        work.rolled(line.filled(hits=describe(attempt), n=needed))
    return values
