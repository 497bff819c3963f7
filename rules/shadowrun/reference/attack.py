"""A whole ranged attack."""

from rules.core import Choice, Flag, Values, Working, calculator, in_records
from rules.shadowrun import defence, t
from rules.shadowrun.ranged import Shot
from rules.shadowrun.readings import Readings
from rules.shadowrun.reference import exchange, soaking
from rules.shadowrun.reference.defence import situations_input
from rules.shadowrun.reference.exchange import AttackInputs, DefenceInputs, Rolls
from rules.shadowrun.reference.ranged import MODIFIERS, RECOIL_IF_ASKED, SHOOTER, SHOT_INPUTS, check_shot, note_shot
from rules.shadowrun.reference.recoil import BURST, SPREAD, burst_reading, recoil_reading
from rules.shadowrun.reference.shared import ATTACK_POOL, DEFENCE_POOL, RULESET
from rules.shadowrun.rulesets import Ruleset

_COVER = Choice(
    "cover",
    t("Target's cover"),
    {"none": t.context("cover", "None"), "partial_cover": t("Partial"), "good_cover": t.context("cover", "Good")},
    default="none",
)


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
        _COVER,
        RECOIL_IF_ASKED,
        *SHOT_INPUTS,
        RULESET,
        *exchange.RARE_INPUTS,
        Flag(
            "full_defence",
            t("Full defence: the defence pool holds a skill"),
            rare=True,
            when=("ruleset", ("sheet",)),
        ),
        SHOOTER,
        situations_input("defender_situations", *defence.RANGED_ONLY),
        *exchange.ROLLS,
    ],
    outputs=exchange.OUTPUTS,
    example={"attack_pool": 11, "defence_pool": 4, "base": 5, "ap": -1, "body": 4, "armour": 8, "recoil": "first_shot"},
)
@in_records(attacker=AttackInputs, defender=DefenceInputs, shot=Shot, rolls=Rolls)
def ranged_attack(
    work: Working, attacker: AttackInputs, defender: DefenceInputs, shot: Shot, rolls: Rolls, ruleset: Ruleset
) -> Values:
    check_shot(shot, ruleset)
    readings = Readings(full_burst=burst_reading(work, shot.burst), recoil=recoil_reading(work, *shot.fired))
    played = exchange.play(work, attacker, defender, shot, rolls, ruleset, readings)
    exchange.explain_attacker(work, attacker, played.setup, MODIFIERS)
    note_shot(work, shot, played.setup.attack_modifiers)
    exchange.explain_defender(work, defender, played.setup, ranged=True)
    return exchange.tell(work, defender, played, "full-burst" if shot.burst == "full" else None)
