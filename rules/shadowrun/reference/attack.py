"""A whole ranged attack."""

from rules.core import Values, Working, calculator, in_records
from rules.shadowrun import defence, t
from rules.shadowrun.attack import Attack
from rules.shadowrun.ranged import Shot
from rules.shadowrun.reference import exchange, soaking
from rules.shadowrun.reference.defence import situations_input
from rules.shadowrun.reference.exchange import Attacker, Defender, Rolls
from rules.shadowrun.reference.ranged import RECOIL_IF_ASKED, SHOOTER, SHOT_INPUTS, explain_shot
from rules.shadowrun.reference.recoil import BURST, SPREAD
from rules.shadowrun.reference.shared import ATTACK_POOL, DEFENCE_POOL, RULESET
from rules.shadowrun.rulesets import Ruleset


@calculator(
    "attack",
    t("Ranged attack"),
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
@in_records(attacker=Attacker, defender=Defender, shot=Shot, rolls=Rolls)
def ranged_attack(
    work: Working, attacker: Attacker, defender: Defender, shot: Shot, rolls: Rolls, spread: str, ruleset: Ruleset
) -> Values:
    work.add("attack_dice", attacker.attack_pool, ATTACK_POOL.label)
    pool = attacker.pool(work, explain_shot(work, attacker.attack_pool, shot, ruleset), ruleset)
    dodge = defender.pool(work, defence.Guard(wide_burst=shot.burst if spread == "wide" else "none"), ruleset)
    if shot.burst != "none" and not (shot.recoil or shot.compensation or shot.heavy):
        work.conclude(t("Recoil is taken to be in the attack pool already."))
    weapon = soaking.weapon_of(attacker.base, attacker.ap, attacker.kind, shot.burst, spread)
    made = Attack(pool, dodge, weapon, defender.body, defender.armour, ruleset)
    return exchange.resolve(work, made, rolls, "full-burst" if shot.burst == "full" else None)
