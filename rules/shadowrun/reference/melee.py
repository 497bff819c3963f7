"""The melee modifiers, and a whole melee attack."""

from typing import Any

from rules.core import Choices, Flag, Signed, Text, Values, Whole, Working, calculator
from rules.shadowrun import defence, melee, terms
from rules.shadowrun.attack import Attack
from rules.shadowrun.reference import exchange, soaking
from rules.shadowrun.reference.defence import situations_input
from rules.shadowrun.reference.ranged import CALLED, MODIFIER_OR_CALLED_SHOT, OFF_HAND, POOR_SIGHT, WOUNDS
from rules.shadowrun.reference.rolling import Entry, Modifiers, finish_pool
from rules.shadowrun.reference.shared import (
    ATTACK_POOL,
    DEFENCE_POOL,
    HIGHEST_ARMOUR,
    IMPACT,
    RULESET,
    WOUND_PENALTY,
    inputs_for,
    page,
)
from rules.shadowrun.reference.sight import VISIBILITY, VISION

_FRIENDS = Text("Friends in the melee", "Alliés dans la mêlée")
_SITUATIONS = {
    "charging": Text("Charging", "L'attaquant charge"),
    "better_position": Text("Better position", "Meilleure position"),
    "opponent_prone": Text("Opponent prone", "Adversaire à terre"),
    "touch_only": Text("Only trying to touch", "Cherche juste à toucher"),
    "off_hand": OFF_HAND,
}

MODIFIERS = Modifiers(
    "melee_modifiers",
    "melee#modifiers",
    {
        "friends": Entry(
            _FRIENDS,
            Text(
                "{n:+} each, up to {most:+}",
                "{n:+} chacun, jusqu'à {most:+}",
                n=melee.PER_FRIEND,
                most=melee.MOST_FROM_FRIENDS,
            ),
        ),
        "reach": Entry(
            Text("Difference in Reach", "Écart d'Allonge"),
            Text("{n:+} per point", "{n:+} par point", n=melee.PER_REACH),
        ),
        **{key: Entry(label, Signed(melee.SITUATIONS[key])) for key, label in _SITUATIONS.items()},
        "receiving_charge": Entry(
            Text("Receiving a charge", "Recevoir une charge"),
            Text("{n:+} to defend", "{n:+} en défense", n=melee.RECEIVING_CHARGE),
            "charge",
        ),
        "split": Entry(
            Text("Several targets", "Plusieurs cibles"), Text("split the pool", "réserve partagée"), "split-pool"
        ),
        "visibility": POOR_SIGHT,
        "wounds": WOUNDS,
        "called_shot": CALLED,
    },
)
melee_modifiers = MODIFIERS.as_table(Text("Melee modifiers", "Modificateurs de mêlée"), [page(159)])


@calculator(
    "melee",
    Text("Melee attack", "Attaque de mêlée"),
    rule="melee#attack",
    inputs=[
        ATTACK_POOL,
        DEFENCE_POOL,
        soaking.BASE,
        soaking.AP,
        exchange.TARGET_BODY,
        Whole("armour", IMPACT.label, 0, HIGHEST_ARMOUR, default=0),
        Whole("reach", terms.REACH, -10, 10, default=0, hint=Text("Yours less theirs", "La vôtre moins la sienne")),
        RULESET,
        Whole("friends", _FRIENDS, 0, 20, default=0, rare=True),
        Whole("targets", Text("Targets", "Cibles"), 1, 10, default=1, rare=True),
        WOUND_PENALTY,
        MODIFIER_OR_CALLED_SHOT,
        VISIBILITY,
        VISION,
        *exchange.RARE_INPUTS,
        Flag(
            "reach_hinders",
            Text("Reach takes dice from the other side", "L'Allonge retire des dés à l'autre camp"),
            rare=True,
        ),
        Choices("situations", Text("The attacker", "L'attaquant"), MODIFIERS.options(*melee.SITUATIONS), rare=True),
        situations_input("defender_situations", *defence.MELEE_ONLY),
        *exchange.ROLLS,
    ],
    outputs=exchange.OUTPUTS,
    example={"attack_pool": 10, "defence_pool": 7, "base": 6, "ap": -1, "body": 4, "armour": 4, "reach": 1},
)
def melee_attack(work: Working, attack_pool: int, defence_pool: int, **inputs: Any) -> Values:
    ruleset, blow = inputs["ruleset"], melee.Blow(**inputs_for(inputs, melee.Blow._fields))
    work.add("attack_dice", attack_pool, ATTACK_POOL.label)
    modified = attack_pool + MODIFIERS.explain(work, "attack_dice", melee.modifiers(attack_pool, blow))
    pool = finish_pool(work, "attack_dice", modified, inputs["edge"], inputs["skill"], ruleset)
    parry = exchange.defender_pool(
        work, defence_pool, inputs, defence.Guard(ranged=False, reach=melee.reach_dice(blow)[1])
    )
    if "touch_only" in blow.situations:
        work.conclude(
            Text(
                "For a mere touch, only the chance to hit matters.",
                "Pour un simple contact, seules comptent les chances de toucher.",
            )
        )
    weapon = soaking.weapon_of(inputs["base"], inputs["ap"], inputs["kind"])
    return exchange.resolve(work, Attack(pool, parry, weapon, inputs["body"], inputs["armour"], ruleset), inputs)
