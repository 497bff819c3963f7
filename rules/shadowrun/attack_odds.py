"""A whole attack as one distribution: to hit, defence and soak."""

from fractions import Fraction
from typing import NamedTuple

from rules.core import Distribution, constant
from rules.shadowrun import damage, opposed, pools
from rules.shadowrun.damage import Soak, Weapon
from rules.shadowrun.pools import Pool
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.rulesets import Ruleset


class Attack(NamedTuple):
    pool: Pool
    defence: Pool
    weapon: Weapon
    body: int
    armour: int = 0
    ruleset: Ruleset = "sheet"
    soak_edge: int = 0
    readings: Readings = OUR_READINGS
    touch_only: bool = False
    soak_bonus: int = 0

    @property
    def soak(self) -> Soak:
        armour = self.weapon.armour_left(self.armour)
        return Soak(self.body, armour, self.soak_edge, self.ruleset, self.readings, self.soak_bonus)


class Odds(NamedTuple):
    hit: Fraction
    physical: Fraction
    """The chance of a hit whose damage is Physical."""
    knockdown: Fraction
    boxes: Distribution
    """A miss is 0. If the attack's dice explode without limit, the last outcome stands for all above it."""
    mean_boxes: Fraction


def odds(attack: Attack) -> Odds:
    weapon, soak, never = attack.weapon, attack.soak, Fraction(0)
    pool, reach, piercing = attack.pool, pools.reach(attack.pool), max(1, weapon.net_hits_to_pierce(attack.armour))
    # From this many net hits on, whatever the soak roll, the target is down and one more hit is one more box.
    far = max(piercing, reach + pools.reach(soak.pool))
    net = opposed.winning_hits(pool, attack.defence, far)
    hit = Fraction(net.total - net.weights.get(0, 0), net.total)
    if attack.touch_only:
        return Odds(hit, never, never, constant(0), never)
    physical = net.at_least(piercing) if weapon.kind == "physical" else never
    if pools.is_unbounded(pool) and pools.is_unbounded(soak.pool):
        boxes, lumped = _against_unlimited_soak(attack)
        knockdown = boxes.at_least(min(soak.body, damage.ALWAYS_KNOCKS_DOWN))
    else:
        base = weapon.damage_value(0)
        boxes, knockdown = damage.harm(net.map(lambda hits: hits and base + hits), soak)
        if not pools.is_unbounded(pool):
            return Odds(hit, physical, knockdown, boxes, boxes.mean())
        # So the hits lumped into the last outcome add to the mean just what they add to the mean of the net hits.
        lumped = opposed.lumped_mean(pool, attack.defence, net)
    last_exact = weapon.damage_value(reach)
    return Odds(hit, physical, knockdown, boxes.map(lambda taken: min(taken, last_exact)), boxes.mean() + lumped)


def _against_unlimited_soak(attack: Attack) -> tuple[Distribution, Fraction]:
    """The boxes, and what their last outcome leaves out of the mean.

    No number of net hits is sure to get through. So the defence and the soak are taken as one roll, as if a miss could
    hurt too, and then the misses are put back at 0.
    """
    base, soak, exploding = attack.weapon.damage_value(0), attack.soak, pools.is_unbounded(attack.defence)
    resisting = soak.pool._replace(dice=soak.pool.dice + attack.defence.dice * exploding)
    plain = constant(0) if exploding else pools.hits(attack.defence)
    margin = opposed.net_hits(attack.pool, resisting, base + pools.reach(attack.pool) + max(plain.weights))
    as_if = (margin - plain + base).map(lambda left: max(0, left))
    misses = opposed.net_hits(attack.pool, attack.defence, base).map(lambda hits: 0 if hits > 0 else base + hits)
    undue = misses - soak.hits(base)
    hurt = {
        taken: weight * undue.total - undue.weights.get(taken, 0) * as_if.total
        for taken, weight in as_if.weights.items()
        if taken
    }
    boxes = Distribution(hurt | {0: as_if.total * undue.total - sum(hurt.values())})
    return boxes, opposed.lumped_mean(attack.pool, resisting, margin)
