"""The test against an electric shock."""

from dataclasses import replace

from rules.core import OURS, Chance, Output, Roll, Signed, Values, Working, calculator
from rules.shadowrun import hazards, pools, t, terms
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.rolling import describe, finish_pool, headed, read_roll
from rules.shadowrun.reference.shared import (
    BODY,
    DICE,
    DICE_ROLLED,
    HALF_IMPACT,
    IMPACT,
    NET_HITS,
    RULESET,
    SUCCEEDED,
    WILLPOWER,
    edge_input,
)
from rules.shadowrun.rulesets import Ruleset


@calculator(
    "shock",
    t("Resist a shock"),
    rule="hazards#shock",
    inputs=[
        BODY,
        WILLPOWER,
        NET_HITS,
        RULESET,
        replace(IMPACT, when=("ruleset", ("published",))),
        edge_input(rare=True),
        DICE,
    ],
    outputs=[
        Output("resisted", t("Stays up"), main=True),
        Output("turns", t("Turns on the ground if it fails"), main=True),
        Output("dice_rolled", DICE_ROLLED, main=True),
        Output("modifier", t("Penalty, even if resisted")),
        soaking.KIND_DEALT,
        SUCCEEDED,
    ],
    example={"body": 4, "willpower": 3, "net_hits": 2},
)
def shock(
    work: Working, body: int, willpower: int, net_hits: int, ruleset: Ruleset, impact: int, edge: int, dice: Roll
) -> Values:
    rounding = soaking.rounding(work, impact) if ruleset == "published" else OURS
    size, turns = hazards.shock_pool(body, willpower, impact, ruleset, rounding), hazards.shock_turns(net_hits)
    work.add("dice_rolled", body, terms.BODY)
    work.add("dice_rolled", willpower, terms.WILLPOWER)
    if impact and ruleset == "published":
        work.add("dice_rolled", size - body - willpower, HALF_IMPACT, "rulesets#differences", "half-armour")
    pool = finish_pool(work, "dice_rolled", size, edge, ruleset=ruleset)
    work.say(t("It takes at least {n} hits to stay up.", n=hazards.SHOCK_THRESHOLD))
    work.add("turns", hazards.SHOCK_TURNS, t("Combat Turns on the ground, unable to attack"), ruling="shock-time")
    work.add("turns", net_hits, terms.NET_HITS)
    work.say(t("The shock also deals Stun damage, which has its own soak roll."), "hazards#kind", "hazard-kind")
    values: Values = {
        "resisted": Chance(pools.success(pool, hazards.SHOCK_THRESHOLD)),
        "turns": turns,
        "dice_rolled": pool.dice,
        "kind": soaking.named_kind("stun"),
    }
    if modifier := hazards.SHOCK_MODIFIER[ruleset]:
        values["modifier"] = Signed(modifier)
        work.conclude(
            t("Even on a success, the target is at {dice:+} dice for {n} Combat Turns.", dice=modifier, n=turns)
        )
    if result := read_roll(dice, pool):
        values["succeeded"] = up = result.hits >= hazards.SHOCK_THRESHOLD
        state = t("Stays up") if up else t("Down for {n} turns", n=turns)
        work.rolled(headed(state, describe(result)))
    return values
