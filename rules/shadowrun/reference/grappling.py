"""Knocking someone down, subduing them, and what follows in the hold."""

from rules.core import (
    Bar,
    Chance,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
    grid,
    in_records,
)
from rules.shadowrun import melee, opposed, pools, t, terms
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import caps, soaking
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.exchange import TARGET_BODY
from rules.shadowrun.reference.rolling import against, describe, headed, in_turn, read_reply, read_roll, typed_pool
from rules.shadowrun.reference.shared import (
    ATTACK_POOL,
    ATTACK_ROLL,
    ATTACKER_EDGE,
    CHANCE_OF_SUCCESS,
    DEFENCE_POOL,
    DEFENCE_ROLL,
    DEFENDER_EDGE,
    HIGHEST_DAMAGE,
    IMPACT,
    RARE_RULESET,
    SOAK_EDGE,
    SOAK_ROLL,
    SUCCEEDED,
    attribute_of,
    edge_input,
    pool_input,
    roll_input,
)
from rules.shadowrun.reference.soaking import MISS
from rules.shadowrun.rulesets import Ruleset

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
        ATTACKER_EDGE,
        DEFENDER_EDGE,
        *caps.ATTACKER_RATED,
        *caps.DEFENDER_RATED,
        ATTACK_ROLL,
        DEFENCE_ROLL,
    ],
    outputs=[
        CHANCE_OF_SUCCESS,
        Output("net_hits_needed", _NEEDED, main=True),
        Output("net_hits", terms.NET_HITS),
        SUCCEEDED,
    ],
    example={"attack_pool": 10, "defence_pool": 6, "strength": 4, "body": 5},
)
@in_records(rated=Rated)
def takedown(
    work: Working,
    attack_pool: int,
    defence_pool: int,
    strength: int,
    body: int,
    ruleset: Ruleset,
    edge: int,
    defender_edge: int,
    rated: Rated,
    defender_skill: int | None,
    defender_attribute: int | None,
    attack_roll: Roll,
    defence_roll: Roll,
) -> Values:
    work.say(t("Make a melee attack: {a:die|dice} against {d}.", a=attack_pool, d=defence_pool))
    pool = typed_pool(work, attack_pool, edge, rated, ruleset)
    caps.note_typed_pool(work, rated.skill)
    defence = typed_pool(work, defence_pool, defender_edge, Rated(defender_skill, defender_attribute), ruleset)
    needed = melee.net_hits_to_take_down(strength, body)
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
    if exchange := _read_both(work, pool, defence, attack_roll, defence_roll):
        net_hits, rolls = exchange
        work.rolled(headed(_DOWN if net_hits >= needed else _RESISTED if net_hits else MISS, rolls))
        values |= {"net_hits": net_hits, "succeeded": net_hits >= needed}
    return values


def _read_both(
    work: Working, pool: Pool, defence: Pool, attack_roll: Roll, defence_roll: Roll
) -> tuple[int, Text] | None:
    """The net hits and the words for both rolls. None until enough has been rolled to know."""
    if not (first := read_roll(attack_roll, pool)):
        return None
    if not first.hits:
        return 0, describe(first)
    if not (second := read_reply(defence_roll, defence)):
        work.rolled(headed(t("Before the defence"), describe(first)))
        return None
    return max(0, first.hits - second.hits), against(first, second)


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
        edge_input(True, label=t("Edge dice to break free")),
        SOAK_EDGE,
        caps.skill_input(label=t("Victim's Unarmed skill")),
        caps.attribute_input(t("Victim's Strength")),
        roll_input("escape_roll", t("Roll to break free")),
        SOAK_ROLL,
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
@in_records(rated=Rated)
def hold(
    work: Working,
    strength: int,
    net_hits: int,
    escape_pool: int,
    body: int,
    impact: int,
    ruleset: Ruleset,
    edge: int,
    soak_edge: int,
    rated: Rated,
    escape_roll: Roll,
    soak_roll: Roll,
) -> Values:
    needed, soak = melee.hits_to_escape(net_hits), soaking.soak_of(work, body, impact, soak_edge, ruleset)
    work.say(t("Breaking free takes at least {n} hits.", n=needed), ruling="escape")
    pool = typed_pool(work, escape_pool, edge, rated, ruleset)
    caps.note_typed_pool(work, rated.skill)
    work.say(
        t(
            "A squeeze has the holder's Strength as its Damage Value: {code}.",
            code=soaking.damage_code(strength, "stun"),
        )
    )
    soaking.explain_impact(work, soak, impact, halved=False)
    values = {"escape": Chance(pools.success(pool, needed))} | soaking.soak_odds(work, strength, soak)
    attempt = read_roll(escape_roll, pool)
    if not attempt or attempt.hits < needed:
        values |= soaking.roll_soak(work, soak_roll, strength, soak)
    if attempt:
        values["escaped"] = free = attempt.hits >= needed
        line = headed(t.context("out of a hold", "Free") if free else t("Still held"), describe(attempt))
        work.rolled(in_turn(line, work.outcome) if work.outcome else line)
    return values
