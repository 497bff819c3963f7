"""The test against an electric shock."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core import OURS, Chance, Output, Signed, Values, Working, calculator
from rules.shadowrun import hazards, pools, t, terms
from rules.shadowrun.edge import Roll
from rules.shadowrun.reference import checks, late_edge, soaking
from rules.shadowrun.reference.outcome import shock_line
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
    Reader,
    edge_input,
)


def _dice(inputs: Mapping[str, Any], table: Reader) -> int:
    impact, ruleset = inputs["impact"], inputs["ruleset"]
    rounding = soaking.rounding(table, impact) if ruleset == "published" else OURS
    return hazards.shock_pool(inputs["body"], inputs["willpower"], impact, ruleset, rounding)


def set_up(inputs: Mapping[str, Any], table: Reader) -> Roll:
    return checks.set_up(inputs, table, "dice", _dice(inputs, table))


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
        late_edge.OWN.use,
        DICE,
        late_edge.OWN.roll,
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
def shock(work: Working, body: int, willpower: int, net_hits: int, **rest: Any) -> Values:
    inputs, ruleset, impact = rest | {"body": body, "willpower": willpower}, rest["ruleset"], rest["impact"]
    roll, size, turns = set_up(inputs, work), _dice(inputs, work), hazards.shock_turns(net_hits)
    work.add("dice_rolled", body, terms.BODY)
    work.add("dice_rolled", willpower, terms.WILLPOWER)
    if impact and ruleset == "published":
        work.add("dice_rolled", size - body - willpower, HALF_IMPACT, "rulesets#differences", "half-armour")
    checks.explain(work, inputs, size)
    pool = roll.pool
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
    if result := checks.play(work, inputs, roll):
        values["succeeded"] = result.hits >= hazards.SHOCK_THRESHOLD
        work.rolled(shock_line(result))
    return values
