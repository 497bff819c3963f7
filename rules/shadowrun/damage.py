"""From a Damage Value to boxes: armour, the soak roll and knockdown."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from rules.core import OURS, Distribution
from rules.shadowrun import edge, hazards, pools
from rules.shadowrun.edge import Point
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.readings import OUR_READINGS, Readings
from rules.shadowrun.rulesets import Ruleset

ALWAYS_KNOCKS_DOWN = 10
ARMOUR_PER_BODY = 2
ENCUMBRANCE_STEP = 2

Kind = Literal["physical", "stun"]
ArmourType = Literal["ballistic", "impact"]
Penetration = int | Literal["half"]


class Armour(NamedTuple):
    ballistic: int
    impact: int

    def rating(self, armour_type: ArmourType) -> int:
        return self.ballistic if armour_type == "ballistic" else self.impact


class Weapon(NamedTuple):
    base: int
    ap: int = 0
    burst_bonus: int = 0
    kind: Kind = "physical"
    halves: bool = False
    """It meets half of the armour, before `ap`."""
    rounding: str = OURS

    def damage_value(self, net_hits: int) -> int:
        return self.base + net_hits + self.burst_bonus

    def armour_faced(self, armour: int) -> int:
        return hazards.half(armour, self.rounding) if self.halves else armour

    def armour_left(self, armour: int) -> int:
        return max(0, self.armour_faced(armour) + self.ap)

    def net_hits_to_pierce(self, armour: int) -> int:
        """The DV must exceed the armour. A narrow burst's bonus stays out of that comparison."""
        return self.armour_left(armour) - self.base + 1

    def kind_dealt(self, net_hits: int, armour: int) -> Kind:
        return self.kind if net_hits >= self.net_hits_to_pierce(armour) else "stun"


def armed(
    base: int, ap: Penetration, kind: Kind, electric: bool = False, burst_bonus: int = 0, rounding: str = OURS
) -> Weapon:
    """A weapon from its line in a table. Electricity halves armour, and `half` does not halve it again."""
    return Weapon(base, 0 if ap == "half" else ap, burst_bonus, kind, electric or ap == "half", rounding)


def armour_met(weapon: Weapon, projectile: bool) -> ArmourType:
    """Stun rounds, lasers and electric weapons meet Impact, like any blow or blast."""
    return "ballistic" if projectile and weapon.kind == "physical" and not weapon.halves else "impact"


class Soak(NamedTuple):
    """A soak roll. `armour` is what is left after penetration or halving."""

    body: int
    armour: int = 0
    edge: int = 0
    ruleset: Ruleset = "sheet"
    readings: Readings = OUR_READINGS
    bonus: int = 0
    """Dice that are neither Body nor armour, such as those of bone lacing."""
    late: Point | None = None

    @property
    def uncapped(self) -> int:
        return self.armour + self.bonus

    @property
    @lru_cache(maxsize=1024)  # noqa: B019
    def pool(self) -> Pool:
        return pools.build(self.body + self.uncapped, self.edge, ruleset=self.ruleset)

    @property
    def body_dice(self) -> Pool:
        """The part of the pool that the sheet caps."""
        return pools.build(self.body, self.edge, self.body, self.ruleset, readings=self.readings)

    @property
    def most_hits(self) -> int | None:
        """None if its dice explode without limit."""
        pool = self.pool
        if pools.is_unbounded(pool):
            return None
        return pools.reach(self.body_dice) + pools.reach(Pool(self.uncapped, pool.explosion))

    def hits(self, ceiling: int) -> Distribution:
        """Exact below the ceiling, which stands for all above it."""
        if not self.edge or self.body_dice.cap is None:
            return pools.hits(self.pool, ceiling)
        armour = pools.hits(Pool(self.uncapped, self.pool.explosion), ceiling)
        return (pools.hits(self.body_dice, ceiling) + armour).map(lambda hits: min(hits, ceiling))

    def read(self, faces: pools.Rolled) -> int:
        """Body and Edge dice come first, then armour dice, then the explosions in the same order."""
        if isinstance(faces, int):
            return faces
        if not self.edge:
            return pools.count_hits(faces)
        own, dice = faces[: self.body_dice.dice], self.pool.dice
        exploded = faces[dice : dice + own.count(pools.EXPLODES_ON)]
        return pools.count_hits(faces) - pools.read(self.body_dice, [*own, *exploded]).lost_to_cap

    def roll(self, dice: pools.Dice) -> tuple[int, str | None] | None:
        """The hits, and what a point of Edge did after the roll."""
        if (rolled := dice("soak_roll", self.pool)) is None:
            return None
        hits = self.read(rolled)
        if not (point := self.late):
            return hits, None
        test = edge.Test(self.pool.dice, point.edge, 0, ruleset=self.ruleset)
        if not (final := edge.improved(Result(hits, 0, 0, False), point, test, dice)):
            return None
        cap = self._replace(edge=point.edge).body_dice.cap
        if point.use != "after" or cap is None:
            return final.hits, final.late_edge
        # Hits that were only counted go to the armour dice first.
        others = min(hits, self.uncapped) if isinstance(rolled, int) else pools.count_hits(rolled[self.body :])
        return min(final.hits, cap + others), final.late_edge


class Injury(NamedTuple):
    """Damage that needs no attack roll, before its soak."""

    value: int
    kind: Kind
    soak: Soak


class Harm(NamedTuple):
    boxes: Distribution
    knockdown: Fraction


def boxes(damage_value: int, soak_hits: int) -> int:
    return max(0, damage_value - soak_hits)


def knocks_down(damage_value: int, taken: int, body: int, ruleset: Ruleset = "sheet") -> bool:
    return taken >= body or (damage_value if ruleset == "sheet" else taken) >= ALWAYS_KNOCKS_DOWN


def harm(damage_values: Distribution, soak: Soak) -> Harm:
    """What a Damage Value, itself a matter of chance, does after the soak roll."""
    soaked = soak.hits(max(damage_values.weights))
    taken = _left_after(damage_values, soaked)
    if soak.ruleset == "published":
        return Harm(taken, taken.at_least(min(soak.body, ALWAYS_KNOCKS_DOWN)))
    at_most, floored = list(accumulate(soaked.weights.values())), 0
    for value, weight in damage_values.weights.items():
        if value >= ALWAYS_KNOCKS_DOWN:
            floored += weight * soaked.total
        elif value >= soak.body:
            floored += weight * at_most[min(value - soak.body, len(at_most) - 1)]
    return Harm(taken, Fraction(floored, taken.total))


def _left_after(damage_values: Distribution, soaked: Distribution) -> Distribution:
    """The difference, stopping at 0. With the weights side by side in two integers, it takes one multiplication."""
    total, most = damage_values.total * soaked.total, max(soaked.weights)
    width, highest = total.bit_length() // 8 + 1, max(damage_values.weights)
    dealt = b"".join([damage_values.weights.get(value, 0).to_bytes(width) for value in range(highest, 0, -1)])
    cancelled = b"".join([soaked.weights.get(hits, 0).to_bytes(width) for hits in range(most + 1)])
    product = (int.from_bytes(dealt) * int.from_bytes(cancelled)).to_bytes(width * (highest + most))
    left = {highest - at: int.from_bytes(product[at * width : (at + 1) * width]) for at in range(highest)}
    left[0] = total - sum(left.values())
    return Distribution(left)


def weighing_rating(pieces: Sequence[int], ruleset: Ruleset = "sheet") -> int:
    """What encumbers, for one of the two ratings. Only the best piece protects, in both rulesets."""
    return sum(pieces) if ruleset == "published" else max(pieces, default=0)


def encumbrance(body: int, rating: int, reading: str = OURS) -> int:
    """The modifier to Agility and Reaction for the higher of the two armour ratings.

    >>> encumbrance(body=3, rating=9)
    -2
    """
    over = max(0, rating - ARMOUR_PER_BODY * body)
    return -(over // ENCUMBRANCE_STEP) if reading == "full-steps" else -over // ENCUMBRANCE_STEP
