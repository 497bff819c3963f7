"""One hit, through armour and soak."""

from rules.core import (
    OURS,
    Chance,
    Faces,
    Mean,
    Output,
    Roll,
    Values,
    Whole,
    Working,
    calculator,
    constant,
    grid,
)
from rules.shadowrun import damage, monitor, recoil, t, terms
from rules.shadowrun.damage import Armour, Kind, Penetration, Soak, Weapon
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.notation import Code, Rating, as_armour
from rules.shadowrun.reference.recoil import BURST, SPREAD, burst_reading
from rules.shadowrun.reference.shared import (
    BODY,
    DV,
    EXTRA_BOXES,
    HIGHEST_ATTRIBUTE,
    HIGHEST_DAMAGE,
    PAIN_TOLERANCE,
    RULESET,
    SOAK_BONUS,
    SOAK_DICE,
    SOAK_HITS,
    SOAK_ROLL,
    edge_input,
)
from rules.shadowrun.reference.wounds import PHYSICAL_TICKED, STUN_TICKED
from rules.shadowrun.rulesets import Ruleset

soak_means = grid(
    "soak_means",
    t("Average boxes after the soak roll"),
    down=(DV, range(3, 15)),
    across=(SOAK_DICE, range(3, 19, 3)),
    cell=lambda damage_value, dice: Mean(damage.harm(constant(damage_value), Soak(dice)).boxes.mean()),
)


@calculator(
    "damage",
    t("Damage of an attack"),
    rule="damage#soak",
    inputs=[
        soaking.BASE,
        Whole("net_hits", terms.NET_HITS, 0, HIGHEST_DAMAGE, hint=t("Leave empty if no attack was rolled")),
        soaking.ARMOUR,
        soaking.AP,
        BODY,
        Rating("willpower", terms.WILLPOWER, 1, HIGHEST_ATTRIBUTE, hint=t("Type it to see the Stun track")),
        SOAK_HITS,
        BURST,
        SPREAD,
        RULESET,
        soaking.KIND,
        SOAK_BONUS,
        PHYSICAL_TICKED,
        STUN_TICKED,
        EXTRA_BOXES,
        PAIN_TOLERANCE,
        edge_input(rare=True),
        Faces("soak_roll", SOAK_ROLL.label, hint=t("Type the faces here, instead of the soak hits")),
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
    example={"base": 6, "net_hits": 2, "armour": 6, "ap": -1, "body": 4, "willpower": 3, "soak_hits": 3},
)
def damage_of_hit(
    work: Working,
    base: int | Code,
    net_hits: int | None,
    armour: int | Armour,
    ap: Penetration,
    body: int,
    soak_hits: int,
    ruleset: Ruleset,
    burst: str,
    spread: str,
    kind: Kind,
    soak_bonus: int,
    edge: int,
    soak_roll: Roll,
    willpower: int | None,
    stun: int,
    **wounds: int,
) -> Values:
    if net_hits == 0:
        return _miss(work)
    code, worn, net_hits = Code.of(base), as_armour(armour), net_hits or 0
    bonus = recoil.narrow_bonus(burst, spread, burst_reading(work, burst) if spread == "narrow" else OURS)
    weapon = damage.armed(code.value, ap, code.kind or kind, code.electric, bonus)
    if weapon.halves:
        weapon = weapon._replace(rounding=soaking.rounding(work, worn.impact))
    armour_type = damage.armour_met(weapon, projectile=True)
    rating = worn.rating(armour_type)
    soak = Soak(
        body, weapon.armour_left(rating), edge, ruleset, soaking.soak_readings(work, body, edge, ruleset), soak_bonus
    )
    damage_value, dealt = weapon.damage_value(net_hits), weapon.kind_dealt(net_hits, rating)
    if which := soaking.note_armour_type(work, armour, armour_type):
        work.conclude(which)
    _explain_damage_value(work, weapon, net_hits, rating, burst)
    soaking.explain_armour(work, body, rating, weapon)
    soaking.explain_edge(work, soak)
    if code.electric:
        work.conclude(soaking.RESIST_SHOCK)
    rolled = soaking.read_soak(soak_roll, soak)
    hits = soak_hits if rolled is None else rolled
    soaking.check_soak_hits(hits, soak, "soak_hits")
    work.add("boxes", damage_value, terms.DAMAGE_VALUE)
    work.add("boxes", -min(hits, damage_value), t("Cancelled by {n:hit|hits} on the soak roll", n=hits))
    outcome = soaking.after_soak(damage_value, hits, soak)
    before = monitor.mark(Monitor(body, willpower or 1, **wounds), stun if willpower else 0, "stun")
    soaking.draw(work, damage.Injury(damage_value, dealt, soak), hits, willpower, before)
    if rolled is not None:
        work.rolled(soaking.soak_line(work, damage_value, soak, hits))
    values: Values = {"damage_value": soaking.damage_code(damage_value, dealt), "kind": soaking.named_kind(dealt)}
    return values | outcome | soaking.soak_odds(work, damage_value, soak)


def _miss(work: Working) -> Values:
    text = t("With no net hit, the attack misses and deals no damage.")
    work.say(text)
    work.conclude(text)
    nothing: Values = {"damage_value": 0, "kind": None, "soak_dice": 0, "boxes": 0, "knocked_down": False}
    return nothing | {"mean_boxes": Mean(0), "knockdown": Chance(0)}


def _explain_damage_value(work: Working, weapon: Weapon, net_hits: int, armour: int, burst: str) -> None:
    work.add("damage_value", weapon.base, soaking.BASE.label)
    if net_hits:
        work.add("damage_value", net_hits, terms.NET_HITS)
    if weapon.burst_bonus:
        work.add(
            "damage_value",
            weapon.burst_bonus,
            t("Narrow burst, left out of the comparison with armour"),
            "ranged#bursts",
            "full-burst" if burst == "full" else None,
        )
    soaking.explain_kind(work, weapon, net_hits, armour)
