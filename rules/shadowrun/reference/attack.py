"""A whole ranged attack."""

from typing import Any

from rules.core import Text, Values, Working, calculator
from rules.shadowrun import defence
from rules.shadowrun.attack import Attack
from rules.shadowrun.reference import exchange, soaking
from rules.shadowrun.reference.defence import situations_input
from rules.shadowrun.reference.ranged import RECOIL_IF_ASKED, SHOOTER, SHOT_INPUTS, explain_shot
from rules.shadowrun.reference.recoil import BURST, SPREAD
from rules.shadowrun.reference.rolling import finish_pool
from rules.shadowrun.reference.shared import ATTACK_POOL, DEFENCE_POOL, RULESET


@calculator(
    "attack",
    Text("Ranged attack", "Attaque à distance"),
    rule="ranged#attack",
    inputs=[
        ATTACK_POOL,
        DEFENCE_POOL,
        soaking.BASE,
        soaking.AP,
        exchange.TARGET_BODY,
        soaking.ARMOUR,
        BURST,
        SPREAD,
        RULESET,
        RECOIL_IF_ASKED,
        *SHOT_INPUTS,
        *exchange.RARE_INPUTS,
        SHOOTER,
        situations_input("defender_situations", *defence.RANGED_ONLY),
        *exchange.ROLLS,
    ],
    outputs=exchange.OUTPUTS,
    example={"attack_pool": 11, "defence_pool": 4, "base": 5, "ap": -1, "body": 4, "armour": 8},
)
def ranged_attack(work: Working, attack_pool: int, defence_pool: int, **inputs: Any) -> Values:
    ruleset, burst, spread = inputs["ruleset"], inputs["burst"], inputs["spread"]
    work.add("attack_dice", attack_pool, ATTACK_POOL.label)
    pool = finish_pool(
        work, "attack_dice", explain_shot(work, attack_pool, inputs), inputs["edge"], inputs["skill"], ruleset
    )
    dodge = exchange.defender_pool(
        work, defence_pool, inputs, defence.Guard(wide_burst=burst if spread == "wide" else "none")
    )
    if burst != "none" and not (inputs["recoil"] or inputs["compensation"] or inputs["heavy"]):
        work.conclude(
            Text(
                "Recoil is taken to be in the attack pool already.",
                "Le recul est supposé déjà déduit de la réserve d'attaque.",
            )
        )
    weapon = soaking.weapon_of(inputs["base"], inputs["ap"], inputs["kind"], burst, spread)
    made = Attack(pool, dodge, weapon, inputs["body"], inputs["armour"], ruleset)
    return exchange.resolve(work, made, inputs, "full-burst" if burst == "full" else None)
