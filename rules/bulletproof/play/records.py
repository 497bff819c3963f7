"""A character and their attacks, and the figures that the rules draw from them."""

from fractions import Fraction
from typing import NamedTuple

from rules.bulletproof import attacks, damage, terms
from rules.bulletproof.play.names import letters, spellings
from rules.bulletproof.reference.shared import ATTRIBUTES
from rules.core.characters.sheet import Skill

PROWESS, ACCURACY, WILLPOWER = "prowess", "accuracy", "willpower"
HANDS, WEAPON, POWER = "hands", "weapon", "power"
_DAMAGED = {attacks.ENDURANCE: terms.ENDURANCE, **ATTRIBUTES}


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
    means: str | None = None
    """What a Prowess attack is made with, if the sheet says."""
    drains: str | None = None
    """The name of the attribute or the power that it damages in place of Endurance."""

    @property
    def ranged(self) -> bool:
        return self.attribute != PROWESS

    @property
    def damages(self) -> str:
        """Endurance, the id of an attribute, or else "power"."""
        if not self.drains:
            return attacks.ENDURANCE
        name = letters(self.drains)
        return next((what for what in _DAMAGED if name in spellings(what, _DAMAGED[what])), "power")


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
    mass: Fraction | None
    immunities: tuple[str, ...]
    heat_immunity: int
    regeneration: int
    super_senses: bool
    attacks: tuple[Attack, ...]
    skills: tuple[Skill, ...]

    def layers(self, powers_on: bool = True) -> tuple[int, ...]:
        return tuple(layer for layer in (self.protection, self.force_field if powers_on else 0) if layer)

    def defence(self, reaction: str | None) -> tuple[int, bool]:
        """The attribute for a block or a dodge, and whether they have expertise in it."""
        return (self.agility, self.dodge_expertise) if reaction == "dodge" else (self.prowess, self.block_expertise)


def means(character: Character, attack: Attack) -> str:
    """Where the sheet does not say, a rating below Brawn can only be a weapon's rank. Any other stands."""
    if attack.ranged:
        return POWER
    if attack.means:
        return attack.means
    if attack.damages != attacks.ENDURANCE or attack.radius:
        return POWER
    if attack.rating is None:
        return WEAPON if attack.rank else HANDS
    return WEAPON if attack.rating < character.brawn else POWER


def attacker(character: Character, attack: Attack) -> attacks.Attacker:
    rating = attack.rank or 0 if attack.rating is None else attack.rating
    rank, stunning, made_with = attack.rank, attack.stunning, means(character, attack)
    if made_with == WEAPON:
        rating, rank = damage.weapon_rating(rating, character.brawn), rank or rating or None
    elif made_with == HANDS:
        rating, stunning = character.brawn, stunning or damage.stuns(character.brawn)
    return attacks.Attacker(
        getattr(character, attack.attribute),
        rating,
        attack.expertise,
        penetrating=attack.penetrating,
        stunning=stunning,
        rank=rank,
        damages=attack.damages,
    )
