"""Knocking someone down, subduing them, and what follows in the hold."""

from rules.core import Bar, Chance, Faces, Output, Roll, Values, Whole, Working, breakdown, calculator, grid
from rules.shadowrun import melee, opposed, pools, t, terms
from rules.shadowrun.damage import Soak
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.exchange import ATTACKER_SKILL, MISS, TARGET_BODY, read_exchange
from rules.shadowrun.reference.opposed import DEFENDER_SKILL
from rules.shadowrun.reference.rolling import describe, explain_cap, headed, in_turn, read_roll
from rules.shadowrun.reference.shared import (
    ATTACK_POOL,
    ATTACK_ROLL,
    CHANCE_OF_SUCCESS,
    DEFENCE_POOL,
    DEFENCE_ROLL,
    HIGHEST_DAMAGE,
    IMPACT,
    RARE_RULESET,
    SOAK_ROLL,
    SUCCEEDED,
    cap_input,
    pool_input,
    rating_input,
)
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
        rating_input("strength", _STRENGTH, 1),
        TARGET_BODY,
        RARE_RULESET,
        ATTACKER_SKILL,
        DEFENDER_SKILL,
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
def takedown(
    work: Working,
    attack_pool: int,
    defence_pool: int,
    strength: int,
    body: int,
    ruleset: Ruleset,
    skill: int | None,
    defender_skill: int | None,
    attack_roll: Roll,
    defence_roll: Roll,
) -> Values:
    pool, defence = pools.build(attack_pool, 0, skill, ruleset), pools.build(defence_pool, 0, defender_skill, ruleset)
    needed, net = melee.net_hits_to_take_down(strength, body), opposed.net_hits(pool, defence)
    work.say(t("Make a melee attack: {a:die|dice} against {d}.", a=attack_pool, d=defence_pool))
    explain_cap(work, pool, skill)
    explain_cap(work, defence, defender_skill)
    work.say(
        t(
            "It must land, and Strength ({strength}) + net hits must beat Body ({body}). That takes "
            "{n:net hit|net hits}.",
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
    if exchange := read_exchange(work, pool, defence, attack_roll, defence_roll):
        net_hits, rolls = exchange
        work.rolled(headed(_DOWN if net_hits >= needed else _RESISTED if net_hits else MISS, rolls))
        values |= {"net_hits": net_hits, "succeeded": net_hits >= needed}
    return values


@calculator(
    "hold",
    t("In a hold"),
    rule="melee#hold",
    inputs=[
        rating_input("strength", t("Holder's Strength"), 1),
        Whole(
            "net_hits",
            terms.NET_HITS,
            1,
            HIGHEST_DAMAGE,
            default=1,
            hint=t("When the hold was made"),
        ),
        pool_input("escape_pool", t("Pool to break free"), t("Strength + Unarmed")),
        rating_input("body", t("Victim's Body"), 1),
        IMPACT,
        RARE_RULESET,
        cap_input(label=t("Victim's Unarmed skill")),
        Faces("escape_roll", t("Roll to break free")),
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
def hold(
    work: Working,
    strength: int,
    net_hits: int,
    escape_pool: int,
    body: int,
    impact: int,
    ruleset: Ruleset,
    skill: int | None,
    escape_roll: Roll,
    soak_roll: Roll,
) -> Values:
    needed, soak = melee.hits_to_escape(net_hits), Soak(body, impact, ruleset=ruleset)
    pool = pools.build(escape_pool, 0, skill, ruleset)
    work.say(t("Breaking free takes {n} hits.", n=needed), ruling="escape")
    explain_cap(work, pool, skill)
    work.say(t("A squeeze deals the holder's Strength: {code}.", code=soaking.damage_code(strength, "stun")))
    soaking.explain_impact(work, body, impact, halved=False)
    values = {"escape": Chance(pools.success(pool, needed))} | soaking.soak_odds(work, strength, soak)
    attempt = read_roll(escape_roll, pool)
    if not attempt or attempt.hits < needed:
        values |= soaking.roll_soak(work, soak_roll, strength, soak)
    if attempt:
        values["escaped"] = free = attempt.hits >= needed
        line = headed(t.context("out of a hold", "Free") if free else t("Still held"), describe(attempt))
        work.rolled(in_turn(line, work.outcome) if work.outcome else line)
    return values
