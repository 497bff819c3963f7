"""One hit, through armour and soak."""

from rules.core import (
    Faces,
    Mean,
    Output,
    Roll,
    Values,
    Working,
    calculator,
    constant,
    grid,
)
from rules.shadowrun import damage, t, terms
from rules.shadowrun.damage import Kind, Soak, Weapon
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.recoil import BURST, SPREAD
from rules.shadowrun.reference.shared import (
    BODY,
    DV,
    NET_HITS,
    RULESET,
    SOAK_DICE,
    SOAK_HITS,
    SOAK_ROLL,
    edge_input,
    page,
)
from rules.shadowrun.rulesets import Ruleset

soak_means = grid(
    "soak_means",
    t("Average boxes after the soak roll"),
    down=(DV, range(3, 15)),
    across=(SOAK_DICE, range(3, 19, 3)),
    cell=lambda damage_value, dice: Mean(damage.harm(constant(damage_value), Soak(dice)).boxes.mean()),
    notes=[page(162)],
)


@calculator(
    "damage",
    t("Damage of a hit"),
    rule="damage#soak",
    inputs=[
        soaking.BASE,
        NET_HITS,
        soaking.ARMOUR,
        soaking.AP,
        BODY,
        SOAK_HITS,
        BURST,
        SPREAD,
        RULESET,
        soaking.KIND,
        edge_input(rare=True),
        Faces("soak_roll", SOAK_ROLL.label, hint=t("Replaces the soak hits")),
    ],
    outputs=[
        Output("damage_value", DV, main=True),
        soaking.main(soaking.SOAK_POOL),
        soaking.main(soaking.BOXES),
        soaking.KIND_DEALT,
        soaking.KNOCKED_DOWN,
        Output("mean_boxes", t("Average boxes, before rolling")),
        Output("knockdown", t("Knockdown, before rolling")),
    ],
    example={"base": 6, "net_hits": 2, "armour": 6, "ap": -1, "body": 4, "soak_hits": 3},
)
def damage_of_hit(
    work: Working,
    base: int,
    net_hits: int,
    armour: int,
    ap: int,
    body: int,
    soak_hits: int,
    ruleset: Ruleset,
    burst: str,
    spread: str,
    kind: Kind,
    edge: int,
    soak_roll: Roll,
) -> Values:
    weapon = soaking.weapon_of(base, ap, kind, burst, spread)
    soak = Soak(body, weapon.armour_left(armour), edge, ruleset)
    damage_value, dealt = weapon.damage_value(net_hits), weapon.kind_dealt(net_hits, armour)
    _explain_damage_value(work, weapon, net_hits, armour, burst)
    soaking.explain_armour(work, body, armour, weapon)
    soaking.explain_edge(work, soak)
    rolled = soaking.read_soak(soak_roll, soak)
    hits = soak_hits if rolled is None else rolled
    work.add("boxes", damage_value, terms.DAMAGE_VALUE)
    work.add("boxes", -min(hits, damage_value), t("Soaked by {n:hit|hits}", n=hits))
    outcome, line = soaking.after_soak(damage_value, hits, soak)
    if rolled is not None:
        work.rolled(line)
    values: Values = {"damage_value": soaking.damage_code(damage_value, dealt), "kind": soaking.named_kind(dealt)}
    return values | outcome | soaking.soak_odds(work, damage_value, soak)


def _explain_damage_value(work: Working, weapon: Weapon, net_hits: int, armour: int, burst: str) -> None:
    work.add("damage_value", weapon.base, soaking.BASE.label)
    work.add("damage_value", net_hits, terms.NET_HITS)
    if weapon.burst_bonus:
        work.add(
            "damage_value",
            weapon.burst_bonus,
            t("Narrow burst, left out of the comparison with armour"),
            "ranged#bursts",
            "full-burst" if burst == "full" else None,
        )
    words: Values = {"value": weapon.base + net_hits, "armour": weapon.armour_left(armour)}
    if weapon.kind_dealt(net_hits, armour) == "physical":
        work.say(t("{value} beats armour {armour}: the damage is Physical.", **words))
    elif weapon.kind == "physical":
        work.say(t("{value} does not beat armour {armour}: the damage becomes Stun.", **words))
