"""A whole attack as one distribution: to hit, defence and soak."""

from fractions import Fraction
from typing import NamedTuple

from rules.core import Distribution
from rules.shadowrun import damage, opposed, pools
from rules.shadowrun.damage import Soak, Weapon
from rules.shadowrun.pools import Pool
from rules.shadowrun.rulesets import Ruleset


class Attack(NamedTuple):
    pool: Pool
    defence: Pool
    weapon: Weapon
    body: int
    armour: int = 0
    ruleset: Ruleset = "sheet"

    @property
    def soak(self) -> Soak:
        return Soak(self.body, self.weapon.armour_left(self.armour), ruleset=self.ruleset)


class Odds(NamedTuple):
    hit: Fraction
    physical: Fraction
    """The chance of a hit whose damage is Physical."""
    knockdown: Fraction
    boxes: Distribution
    """A miss is 0. If the attack's dice explode without limit, the last outcome stands for all above it."""
    mean_boxes: Fraction


def odds(attack: Attack) -> Odds:
    weapon, soak = attack.weapon, attack.soak
    # From this many net hits on, whatever the soak roll, the target is down and one more hit is one more box.
    far = pools.reach(attack.pool) + soak.pool.dice
    net = opposed.net_hits(attack.pool, attack.defence, far)
    harm = damage.harm(net.map(lambda hits: weapon.damage_value(hits) if hits > 0 else 0), soak)
    # So the hits lumped into the last outcome add to the mean just what they add to the mean of the net hits.
    lumped = pools.mean_hits(attack.pool) - pools.mean_hits(attack.defence) - net.mean()
    last_exact = weapon.damage_value(far - soak.pool.dice)
    return Odds(
        hit=net.at_least(1),
        physical=net.chance(lambda hits: hits > 0 and weapon.kind_dealt(hits, attack.armour) == "physical"),
        knockdown=harm.knockdown,
        boxes=harm.boxes.map(lambda taken: min(taken, last_exact)),
        mean_boxes=harm.boxes.mean() + lumped,
    )
