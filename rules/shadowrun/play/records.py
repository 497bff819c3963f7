"""A character and their attacks, and the pools that follow from a sheet."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rules.core import OURS, Switches, half_up
from rules.core.characters.sheet import Skill
from rules.shadowrun import damage, defence, pools
from rules.shadowrun.attacks import Attacker, Target
from rules.shadowrun.damage import Armour, ArmourType, Kind, Penetration
from rules.shadowrun.reference.armour import encumbrance_reading

Mode = Literal["ss", "sa", "bf", "fa"]
"""Single shot, semi-automatic, burst fire or full automatic."""
GEAR = ("tracers", "magnification", "off_hand", "two_weapons")
"""The flags of an attack that are among a shooter's situations."""


class Attack(NamedTuple):
    name: str = ""
    pool: int | None = None
    base: int = 0
    kind: Kind = "physical"
    ap: Penetration = 0
    melee: bool = False
    mode: Mode = "ss"
    """The fastest that the weapon has."""
    bonus: int = 0
    """Dice from a smartgun or a specialisation, which `pool` leaves out."""
    compensation: int = 0
    reach: int = 0
    skill: int | None = None
    electric: bool = False
    heavy: bool = False
    ammo: int | None = None
    against: ArmourType | None = None
    area: bool = False
    falloff: int = 0
    choke: str | None = None
    gyro: int = 0
    tracers: bool = False
    magnification: bool = False
    off_hand: bool = False
    two_weapons: bool = False

    @property
    def explodes(self) -> bool:
        return (self.area or self.falloff > 0) and not self.melee


class Character(NamedTuple):
    name: str
    player: bool
    body: int
    agility: int
    reaction: int
    strength: int
    charisma: int
    intuition: int
    logic: int
    willpower: int
    edge: int
    passes: int
    ballistic: int
    impact: int
    dodge: int
    melee_skill: int
    gymnastics: int
    unarmed_skill: int
    soak_bonus: int
    extra_boxes: int
    pain_tolerance: int
    encumbrance: int | None
    unweighed: bool
    """The sheet dates from before encumbrance was counted, and its figures may hold it already."""
    vision: str
    karma: int | None
    attacks: tuple[Attack, ...]
    skills: tuple[Skill, ...]

    @property
    def armour(self) -> Armour:
        return Armour(self.ballistic, self.impact)

    @property
    def reach(self) -> int:
        """That of their longest melee weapon."""
        return max((attack.reach for attack in self.attacks if attack.melee), default=0)

    def slowed(self, switches: Switches) -> int:
        """The dice of Agility and Reaction that their armour costs."""
        if self.encumbrance is not None:
            return self.encumbrance
        rating = max(self.ballistic, self.impact)
        if self.unweighed or rating <= damage.ARMOUR_PER_BODY * self.body:
            return 0
        return -damage.encumbrance(self.body, rating, encumbrance_reading(switches, self.body, rating))

    def attribute(self, name: str, slowed: int) -> int:
        """As it is rolled."""
        rating: int = getattr(self, name)
        return max(0, rating - slowed) if slowed and name in ("agility", "reaction") else rating

    def ratings(self, slowed: int = 0) -> defence.Ratings:
        """They parry with the best melee skill that the sheet gives anywhere."""
        parry = max(
            self.melee_skill, self.unarmed_skill, *(attack.skill or 0 for attack in self.attacks if attack.melee)
        )
        return defence.Ratings(self.attribute("reaction", slowed), self.dodge, parry, self.gymnastics)


def unarmed(character: Character) -> Attack:
    """The Damage Value is from the published rules."""
    return Attack(base=half_up(character.strength), kind="stun", melee=True, skill=character.unarmed_skill or None)


def as_attacker(character: Character, attack: Attack, slowed: int = 0) -> Attacker:
    """With no pool on the sheet it is Agility + the skill, and a skill that is not given either is lacking."""
    pool, skill = attack.pool, attack.skill
    if pool is None:
        pool, skill = character.agility + (skill or pools.DEFAULTING), skill or 0
    attribute = max(1, character.attribute("agility", slowed)) if skill == 0 else None
    weapon = attack.base, attack.ap, attack.kind, attack.electric
    return Attacker(max(0, pool - slowed), *weapon, 0, skill, attribute, attack.bonus, against=attack.against)


@lru_cache(maxsize=256)
def as_target(
    character: Character, ranged: bool, slowed: int, full_defence: bool = False, parry_reading: str = OURS
) -> Target:
    """On full defence, they take the kind that rolls the most dice."""
    ratings, stances = character.ratings(slowed), defence.FULL_DEFENCES if full_defence else ("normal",)
    allowed = (defence.ratings_rolled(ratings, stance, ranged, parry_reading) for stance in stances)
    rolled = max(filter(None, allowed), key=pools.total)
    return Target(
        pool=pools.total(rolled),
        body=character.body,
        armour=character.armour,
        full_defence=full_defence,
        skill=max((rating.dice for rating in rolled if rating.key != "reaction"), default=None),
        attribute=max(1, ratings.reaction),
        willpower=character.willpower,
        soak_bonus=character.soak_bonus,
    )
