"""A character and their attacks, and the figures that the rules draw from them."""

from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof import attacks, damage

PROWESS, ACCURACY = "prowess", "accuracy"


class Attack(NamedTuple):
    name: str = ""
    attribute: str = PROWESS
    rating: int | None = None
    """The damage rating. Without one it follows from the rank and from Brawn."""
    rank: int | None = None
    penetrating: bool = False
    stunning: bool = False
    expertise: bool = False
    radius: Fraction | None = None

    @property
    def ranged(self) -> bool:
        return self.attribute == ACCURACY


class Character(NamedTuple):
    name: str
    player: bool
    brawn: int
    agility: int
    reason: int
    perception: int
    willpower: int
    prowess: int
    accuracy: int
    endurance: int
    protection: int
    force_field: int
    super_speed: int
    block_expertise: bool
    dodge_expertise: bool
    attacks: tuple[Attack, ...]

    def skill(self, ranged: bool) -> int:
        """The attribute that makes such an attack, and that opposes one."""
        return self.accuracy if ranged else self.prowess

    def layers(self, powers_on: bool = True) -> tuple[int, ...]:
        return tuple(layer for layer in (self.protection, self.force_field if powers_on else 0) if layer)

    def defence(self, reaction: str | None) -> tuple[int, bool]:
        """The attribute for a block or a dodge, and whether they have expertise in it."""
        return (self.agility, self.dodge_expertise) if reaction == "dodge" else (self.prowess, self.block_expertise)


def attacker(character: Character, attack: Attack) -> attacks.Attacker:
    """With neither a rating nor a rank, a hand-to-hand attack is made with bare hands."""
    stunning = attack.stunning
    if attack.rating is not None:
        rating = attack.rating
    elif attack.ranged:
        rating = attack.rank or 0
    elif attack.rank:
        rating = damage.weapon_rating(attack.rank, character.brawn)
    else:
        rating, stunning = character.brawn, stunning or damage.stuns(character.brawn)
    return attacks.Attacker(
        character.skill(attack.ranged), rating, attack.expertise, 0, attack.penetrating, stunning, attack.rank
    )
